//! Resuming a failed operation, as a new one that starts in the phase where it failed.

use super::conclude;
use super::delete::refuse_if_protected;
use crate::domain::{
    Deployment, DeploymentId, Node, NodeStatus, Operation, OperationKind, OperationState, Passage,
    Phase, RegionStatus, Role, Status,
};
use crate::service::changes::start_update;
use crate::service::{Caller, ProblemCode, Result, Service};
use crate::store::Locked;

impl Service {
    pub async fn retry_deployment(&self, caller: &Caller, id: DeploymentId) -> Result<Deployment> {
        let mut locked = self.lock(caller, Role::Operator, id).await?;
        let status = locked.deployment.status;
        let failed = locked.deployment.operation.clone();
        if status == Status::Ready
            && failed.kind == OperationKind::Update
            && failed.state != OperationState::Succeeded
        {
            start_update(&mut locked, failed.options).await?;
            return conclude(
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
        locked.deployment.status = match failed.phase {
            Phase::Provision => {
                revive_regions(&mut locked, RegionStatus::Provisioning).await?;
                Status::Provisioning
            }
            Phase::Bootstrap => {
                revive_regions(&mut locked, RegionStatus::Bootstrapping).await?;
                Status::Bootstrapping
            }
            Phase::Update | Phase::WindDown => Status::Updating,
            Phase::Rollback => Status::RollingBack,
            Phase::Delete => {
                refuse_if_protected(&locked.deployment)?;
                Status::Deleting
            }
        };
        let operation = Operation {
            options: failed.options,
            steps_done: failed.steps_done,
            steps_total: failed.steps_total,
            // A rollback ends with the error that caused it.
            error: failed.error.filter(|_| failed.phase == Phase::Rollback),
            ..Operation::new(failed.kind, failed.phase, locked.now)
        };
        locked.start(operation).await?;
        let news = format!("Asked to retry the {}", failed.kind);
        conclude(locked, caller, "deployment.retry", &news).await
    }
}

/// Forgets what failed, and gives the nodes that have yet to finish a fresh spell to do so.
pub async fn revive_regions(locked: &mut Locked, status: RegionStatus) -> Result<()> {
    let mut unfinished = Vec::new();
    let is_update = locked.deployment.status == Status::Updating;
    for region in &mut locked.deployment.regions {
        if region.status == RegionStatus::Failed {
            region.status = status;
        }
        for node in &mut region.nodes {
            node.boot.failure = None;
            if node.status == NodeStatus::Failed {
                node.status = match node.boot.admitted {
                    true => NodeStatus::Booting,
                    false => NodeStatus::Pending,
                };
            }
        }
        // An update must not bring back a token that was handed out long ago and never used.
        let is_awaited =
            |node: &Node| !is_update || region.is(Passage::Arriving) || node.is(Passage::Arriving);
        let nodes = region
            .nodes
            .iter()
            .filter(|node| !node.boot.finished && is_awaited(node));
        let names: Vec<_> = nodes.map(|node| node.name.clone()).collect();
        unfinished.push((region.key.clone(), names));
    }
    for (region, names) in unfinished {
        locked.renew_node_tokens(&region, &names).await?;
    }
    Ok(())
}
