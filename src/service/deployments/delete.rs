//! Deleting a deployment, or giving up on it. Either cancels what is running.

use super::commit_audited;
use crate::model::{Deployment, DeploymentId, LifecycleEvent, OperationOptions, Role, Status};
use crate::service::{Caller, ProblemCode, Result, Service};

impl Service {
    pub async fn delete_deployment(
        &self,
        caller: &Caller,
        id: DeploymentId,
        options: OperationOptions,
    ) -> Result<Deployment> {
        let (role, action, news) = match options.abandon {
            true => (
                Role::Admin,
                "deployment.abandon",
                "Asked to abandon the deployment",
            ),
            false => (
                Role::Operator,
                "deployment.delete",
                "Asked to delete the deployment",
            ),
        };
        let mut locked = self.lock(caller, role, id).await?;
        if options.abandon && (options.purge_bucket || options.purge_volumes) {
            let detail = "`abandon` deletes nothing at the provider, so it cannot purge";
            return Err(ProblemCode::InvalidParameter.because(detail));
        }
        let running = &locked.deployment.operation().options;
        match locked.deployment.status() {
            Status::Deleted => return Ok(locked.deployment),
            Status::Deleting if *running == options || running.abandon => {
                return Ok(locked.deployment);
            }
            Status::RolledBack => {}
            _ => refuse_if_protected(&locked.deployment)?,
        }
        locked.apply(LifecycleEvent::DeleteRequested(options))?;
        commit_audited(locked, caller, action, news).await
    }
}

pub(super) fn refuse_if_protected(deployment: &Deployment) -> Result<()> {
    let detail = r#"Lift the protection first: PATCH {"deleteProtection": false}."#;
    match deployment.spec.delete_protection {
        true => Err(ProblemCode::DeleteProtected.because(detail)),
        false => Ok(()),
    }
}
