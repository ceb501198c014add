//! Stopping an update. Its worker is fenced off at once, and the next one winds it down.

use crate::model::{Deployment, DeploymentId, LifecycleEvent, Phase, Role, Status};
use crate::service::deployments::commit_audited;
use crate::service::{Caller, ProblemCode, Result, Service};

impl Service {
    pub async fn cancel_update(&self, caller: &Caller, id: DeploymentId) -> Result<Deployment> {
        let mut locked = self.lock(caller, Role::Operator, id).await?;
        let status = locked.deployment.status();
        if status != Status::Updating {
            let advice = match status {
                Status::Provisioning | Status::Bootstrapping => " To stop a create, delete it.",
                _ => "",
            };
            return Err(ProblemCode::InvalidState.because(format!(
                "Only a running update can be cancelled, and the deployment is {status}.{advice}"
            )));
        }
        if locked.deployment.operation().phase == Phase::WindDown {
            return Ok(locked.deployment);
        }
        locked.apply(LifecycleEvent::CancelRequested)?;
        locked.interrupt().await?;
        commit_audited(
            locked,
            caller,
            "deployment.cancel",
            "Asked to cancel the update",
        )
        .await
    }
}
