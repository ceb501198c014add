//! Deleting a deployment, or giving up on it. Either cancels what is running.

use super::commit_in_detail;
use crate::model::{
    Deployment, DeploymentId, LifecycleEvent, OperationOptions, Role, Status, TenantId,
};
use crate::service::{Admin, Caller, ProblemCode, Result, Service};
use crate::store::Locked;

impl Service {
    pub async fn delete_deployment(
        &self,
        caller: &Caller,
        id: DeploymentId,
        options: OperationOptions,
    ) -> Result<Deployment> {
        let role = if options.abandon {
            Role::Admin
        } else {
            Role::Operator
        };
        delete(self.lock(caller, role, id).await?, caller, options).await
    }

    /// A suspended tenant cannot lift `deleteProtection` itself, so this does.
    pub async fn delete_for_tenant(
        &self,
        admin: &Admin,
        tenant: TenantId,
        id: DeploymentId,
        options: OperationOptions,
    ) -> Result<Deployment> {
        let is_suspended = self.tenant(admin, tenant).await?.suspended;
        let caller = admin.acting_for(tenant);
        let mut locked = self.lock(&caller, Role::Admin, id).await?;
        if !is_suspended {
            return Err(ProblemCode::InvalidState
                .because("Only a suspended tenant's deployments are the operator's to delete."));
        }
        locked.deployment.spec.delete_protection = false;
        delete(locked, &caller, options).await
    }
}

async fn delete(
    mut locked: Locked,
    caller: &Caller,
    options: OperationOptions,
) -> Result<Deployment> {
    let (action, news) = match options.abandon {
        true => ("deployment.abandon", "Asked to abandon the deployment"),
        false => ("deployment.delete", "Asked to delete the deployment"),
    };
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
    let purged = match (options.purge_volumes, options.purge_bucket) {
        (true, true) => Some("With its volumes and its bucket"),
        (true, false) => Some("With its volumes"),
        (false, true) => Some("With its bucket"),
        (false, false) => None,
    };
    locked.apply(LifecycleEvent::DeleteRequested(options))?;
    commit_in_detail(locked, caller, action, news, purged).await
}

pub(super) fn refuse_if_protected(deployment: &Deployment) -> Result<()> {
    let detail = r#"Lift the protection first: PATCH {"deleteProtection": false}."#;
    match deployment.spec.delete_protection {
        true => Err(ProblemCode::DeleteProtected.because(detail)),
        false => Ok(()),
    }
}
