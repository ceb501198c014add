//! Resuming a failed operation, as a new one that starts in the phase where it failed.

use super::commit_audited;
use super::delete::refuse_if_protected;
use crate::model::{
    Deployment, DeploymentId, LifecycleEvent, Node, NodeStatus, OperationKind, OperationState,
    Phase, RegionStatus, Role, Status,
};
use crate::service::changes::start_update;
use crate::service::{Caller, ProblemCode, Result, Service};
use crate::store::Locked;

impl Service {
    pub async fn retry_deployment(&self, caller: &Caller, id: DeploymentId) -> Result<Deployment> {
        let mut locked = self.lock(caller, Role::Operator, id).await?;
        let status = locked.deployment.status();
        let failed = locked.deployment.operation().clone();
        if status == Status::Ready
            && failed.kind == OperationKind::Update
            && failed.state != OperationState::Succeeded
        {
            start_update(&mut locked, failed.options).await?;
            return commit_audited(
                locked,
                caller,
                "deployment.retry",
                "Asked to retry the update",
            )
            .await;
        }
        if status != Status::Failed {
            let advice = if status.is_gone() {
                " Create a new one."
            } else {
                ""
            };
            return Err(ProblemCode::InvalidState.because(format!(
                "There is no failed operation to retry: the deployment is {status}.{advice}"
            )));
        }
        match failed.phase {
            Phase::Provision => reset_failures(&mut locked, RegionStatus::Provisioning).await?,
            Phase::Bootstrap => reset_failures(&mut locked, RegionStatus::Bootstrapping).await?,
            Phase::Delete => refuse_if_protected(&locked.deployment)?,
            Phase::Update | Phase::WindDown | Phase::Rollback => {}
        }
        locked.apply(LifecycleEvent::RetryRequested)?;
        let news = format!("Asked to retry the {}", failed.kind);
        commit_audited(locked, caller, "deployment.retry", &news).await
    }
}

/// Gives failed regions `status`, clears the nodes' failures, and renews the tokens of the nodes
/// that are still awaited.
pub async fn reset_failures(locked: &mut Locked, status: RegionStatus) -> Result<()> {
    let mut unfinished = Vec::new();
    let is_update = locked.deployment.status() == Status::Updating;
    for region in &mut locked.deployment.regions {
        if region.status == RegionStatus::Failed {
            region.status = status;
        }
        for node in &mut region.nodes {
            node.boot.failure = None;
            if node.status == NodeStatus::Failed {
                node.status = match node.boot.is_admitted() {
                    true => NodeStatus::Booting,
                    false => NodeStatus::Pending,
                };
            }
        }
        // An update must not bring back a token that was handed out long ago and never used.
        let is_awaited = |node: &Node| !is_update || region.is_arriving() || node.is_arriving();
        let nodes = region
            .nodes
            .iter()
            .filter(|node| !node.boot.is_finished() && is_awaited(node));
        let names: Vec<_> = nodes.map(|node| node.name.clone()).collect();
        unfinished.push((region.key.clone(), names));
    }
    for (region, names) in unfinished {
        locked.renew_node_tokens(&region, &names).await?;
    }
    Ok(())
}
