//! Replacing one node on request.

use super::offers::find_room;
use super::{adopt, require_ready, start_update};
use crate::cluster::Cluster;
use crate::domain::{Deployment, DeploymentId, Node, NodeRole, Options, Region, Role};
use crate::plan::Revision;
use crate::service::deployments::{conclude, find};
use crate::service::{Caller, Error, ProblemCode, Result, Service};
use crate::store::Slot;

impl Service {
    pub async fn replace_node(
        &self,
        caller: &Caller,
        id: DeploymentId,
        name: &str,
    ) -> Result<Deployment> {
        let mut tx = self.begin(caller, Role::Operator).await?;
        let deployment = find(&mut tx, id).await?;
        require_ready(&deployment)?;
        let (region, node) = locate(&deployment, name)?;
        let credentials = tx.secret(id, &Slot::credentials()).await?;
        let cluster = self.backends.cluster(&mut tx, id, region).await?;
        drop(tx);
        if node.role == NodeRole::ControlPlane {
            check_quorum(region, node, cluster).await?;
        }
        let mut offers = self.offers_for_successors(&credentials).await?;
        self.add_capacity(&deployment, &[&region.key], &credentials, &mut offers)
            .await?;

        let mut locked = self.lock(caller, Role::Operator, id).await?;
        require_ready(&locked.deployment)?;
        let ledger = locked.tx.ledger(id).await?;
        let mut revision = Revision::new(&locked.deployment, &ledger, &offers);
        let (region, node) = locate(&locked.deployment, name)?;
        let news = format!("Asked to replace {}", node.name);
        let marked = revision.replace(&region.key, &node.name, false);
        marked.map_err(|why| irreplaceable(&node.name, &why))?;
        let name = node.name.clone();
        let placed = find_room(&mut locked.tx, &locked.deployment, &mut revision, &offers).await?;
        placed.map_err(|(_, why)| irreplaceable(&name, &why))?;
        adopt(&mut locked, revision).await?;
        start_update(&mut locked, Options::default()).await?;
        conclude(locked, caller, "node.replace", &news).await
    }
}

/// The engine checks again before it acts. This gives the answer at once.
async fn check_quorum(region: &Region, node: &Node, cluster: Option<Cluster>) -> Result<()> {
    let refuse = |why| Err(irreplaceable(&node.name, why));
    if region.control_planes().count() == 1 {
        return refuse("it is etcd's only member; a lost one is restored from a snapshot");
    }
    let Some(cluster) = cluster else {
        return refuse("its region has no cluster yet; remove the region and add it again");
    };
    let seen = cluster.observe(false).await;
    let seen = seen.map_err(|fault| {
        ProblemCode::ClusterUnreachable
            .because(fault.detail)
            .retry_after(10)
    })?;
    match region.has_quorum_without(node, |it| seen.node_ready(&it.name) == Some(true)) {
        true => Ok(()),
        false => {
            refuse("the other control planes are not all Ready, so etcd would lose its quorum")
        }
    }
}

pub fn irreplaceable(node: &str, why: &str) -> Error {
    ProblemCode::InvalidState.because(format!("{node} cannot be replaced: {why}"))
}

fn locate<'a>(deployment: &'a Deployment, name: &str) -> Result<(&'a Region, &'a Node)> {
    let name = name.trim().to_lowercase();
    let mut regions = deployment.regions.iter().filter(|it| it.stays());
    let found = regions.find_map(|region| Some((region, region.node(&name)?)));
    found.ok_or_else(|| Error::not_found("node in this deployment"))
}
