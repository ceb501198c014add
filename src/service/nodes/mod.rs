//! The boot protocol, from Landfall's side. A node's token opens these three calls and no other.

mod kubeconfig;
mod progress;
mod script;

use super::auth::unauthorized;
use super::{Error, Result, Service};
use crate::integrations::Turn;
use crate::model::{Actor, Deployment, DeploymentId, Node, Region, RegionKey, Secret};
use crate::secrets::TokenHash;
use crate::store::{Locked, TokenHolder};

pub use progress::Report;

pub const CALLS_PER_SECOND: u32 = 5;
/// Several whole boots.
pub const BURST: u32 = 60;

/// A deployment's calls take its lock one after another. Were all to wait for it in the database, a
/// large deployment would hold every connection, and no other tenant would be answered.
pub const CALLS_AT_ONCE: usize = 2;

pub type NodeKey = (DeploymentId, RegionKey, String);

/// A node that has shown its token.
pub struct NodeCaller {
    holder: TokenHolder,
    token: Secret,
    request_id: String,
}

/// The same for an unknown deployment as for a wrong token, so that it tells of neither.
fn unknown_node() -> Error {
    unauthorized("This needs the token of one of the deployment's nodes that is still booting.")
}

impl NodeCaller {
    /// The node's record, while the deployment still wants the node.
    fn record<'a>(&self, deployment: &'a Deployment) -> Result<(&'a Region, &'a Node)> {
        let wanted = !deployment.status().is_going_or_gone();
        let region = deployment.region(&self.holder.region).filter(|_| wanted);
        let node = region.and_then(|region| region.node(&self.holder.node));
        let is_kept =
            |(region, node): &(&Region, &Node)| node.needs_machine() && !region.is_removing();
        region.zip(node).filter(is_kept).ok_or_else(unknown_node)
    }

    fn region_mut<'a>(&self, deployment: &'a mut Deployment) -> Result<&'a mut Region> {
        self.record(deployment)?;
        deployment
            .region_mut(&self.holder.region)
            .ok_or_else(unknown_node)
    }

    fn node_mut<'a>(&self, deployment: &'a mut Deployment) -> Result<&'a mut Node> {
        let region = self.region_mut(deployment)?;
        region.node_mut(&self.holder.node).ok_or_else(unknown_node)
    }

    async fn audit(&self, locked: &mut Locked, action: &str) -> Result<()> {
        let TokenHolder {
            deployment_id,
            region,
            node,
            ..
        } = &self.holder;
        let actor = Actor {
            name: format!("node:{node}"),
            request_id: self.request_id.clone(),
        };
        let target = format!("{deployment_id}/{region}");
        Ok(locked.tx.audit(&actor, action, target).await?)
    }

    async fn renew_if_ageing(&self, locked: &mut Locked) -> Result<()> {
        if self.holder.ageing {
            let names = std::slice::from_ref(&self.holder.node);
            locked.renew_node_tokens(&self.holder.region, names).await?;
        }
        Ok(())
    }
}

impl Service {
    /// `deployment` is the one that the node says it belongs to, if that is an id at all.
    pub async fn authenticate_node(
        &self,
        token: Secret,
        deployment: Option<DeploymentId>,
        request_id: String,
    ) -> Result<NodeCaller> {
        let holder = self
            .backends
            .store
            .token_holder(TokenHash::of(&token))
            .await?;
        let holder = holder.filter(|holder| Some(holder.deployment_id) == deployment);
        Ok(NodeCaller {
            holder: holder.ok_or_else(unknown_node)?,
            token,
            request_id,
        })
    }

    /// Every call that can write comes through here, so this is where a node's rate is limited.
    ///
    /// The deployment has only the caller and its region's control planes. The permit must outlive the lock.
    async fn lock_for_node(&self, node: &NodeCaller) -> Result<(Turn, Locked)> {
        let holder = &node.holder;
        let sender = (
            holder.deployment_id,
            holder.region.clone(),
            holder.node.clone(),
        );
        self.node_calls.admit(sender).await?;
        let turn = self.node_turns.wait(holder.deployment_id).await;
        let locked = self.backends.store.lock_for_node(holder).await?;
        Ok((turn, locked.ok_or_else(unknown_node)?))
    }

    /// The same nodes as [`Self::lock_for_node`] has, without the lock.
    async fn read_for_node(&self, node: &NodeCaller) -> Result<Deployment> {
        let _turn = self.node_turns.wait(node.holder.deployment_id).await;
        let mut tx = self.backends.store.tenant(node.holder.tenant_id).await?;
        let (deployment, _) = tx
            .read_for_node(&node.holder)
            .await?
            .ok_or_else(unknown_node)?;
        tx.commit().await?;
        Ok(deployment)
    }
}
