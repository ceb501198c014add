//! Handing a node its boot script, once all that goes into it is known.

use std::net::Ipv4Addr;

use super::{NodeCaller, unknown_node};
use crate::model::{BootStage, Deployment, NodeStatus, Note, Secret};
use crate::service::{Error, ProblemCode, Result, Service};

const POLL_SECONDS: u64 = 5;
/// Nodes wait longer in a large deployment, so they ask less often: a second for each of this many.
const NODES_PER_SECOND: u64 = 100;

impl Service {
    /// `address` is the node's own word for its address, which counts only where none is known.
    pub async fn boot_script(
        &self,
        caller: &NodeCaller,
        address: Option<Ipv4Addr>,
    ) -> Result<Secret> {
        // Most calls are polls, and those take no lock and write nothing.
        if !caller.holder.ageing
            && let Some(pending) = obstacle(caller, &self.read_for_node(caller).await?)?
        {
            return Err(pending);
        }

        let (_turn, mut locked) = self.lock_for_node(caller).await?;
        let pending = obstacle(caller, &locked.deployment)?;
        caller.renew_if_ageing(&mut locked).await?;
        if let Some(pending) = pending {
            locked.commit().await?;
            return Err(pending);
        }
        caller
            .region_mut(&mut locked.deployment)?
            .record_first_call(&caller.holder.node, address);
        let node = caller.node_mut(&mut locked.deployment)?;
        if node.private_ip.is_none() {
            let detail = "`address` is required: nobody else knows what DHCP gave this node";
            return Err(ProblemCode::InvalidParameter.because(detail));
        }
        let first_time = !node.boot.is_admitted();
        let (region, node) = caller.record(&locked.deployment)?;
        let joins_etcd = node.is_control_plane() && !region.is_founded_by(node);
        let script = (self.backends).boot_script(&mut locked.tx, &locked.deployment, region, node);
        let script = script.await?;
        if first_time {
            let node = caller.node_mut(&mut locked.deployment)?;
            node.boot.reach(BootStage::Admitted);
            node.boot.awaits_turn = joins_etcd;
            node.status = NodeStatus::Booting;
            let news = Note::info(format!("{} has its boot script", node.name));
            locked.note(news.in_region(&caller.holder.region));
        }
        caller.audit(&mut locked, "boot-script.download").await?;
        locked.commit().await?;
        Ok(script.into())
    }
}

fn obstacle(caller: &NodeCaller, deployment: &Deployment) -> Result<Option<Error>> {
    let (region, node) = caller.record(deployment)?;
    if node.boot.is_finished() {
        return Err(unknown_node());
    }
    let pools = deployment
        .spec
        .regions
        .iter()
        .flat_map(|region| &region.pools);
    let node_count: u64 = pools.map(|pool| u64::from(pool.count)).sum();
    Ok(region.boot_obstacle(node).map(|awaited| {
        ProblemCode::BootPending
            .because(format!("Waiting for {awaited}. Ask again."))
            .retry_after(POLL_SECONDS + node_count / NODES_PER_SECOND)
    }))
}
