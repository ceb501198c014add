//! What a deployment needs while no operation runs. Each task says when it is next due.

mod access;
mod late_nodes;
mod late_sweeps;
mod vm_hosts;

use super::context::{ReconcileContext, Requeue};
use super::create;
use crate::model::{LifecycleState, Phase, StepError};
use crate::store::Locked;

pub async fn maintain(context: &ReconcileContext, locked: Locked) -> Result<Requeue, StepError> {
    // After an update that did not succeed, nothing is made until the tenant asks again.
    let is_update_unfinished = locked.deployment.operation().phase == Phase::WindDown;
    match locked.deployment.lifecycle.state() {
        LifecycleState::RolledBack | LifecycleState::Deleted => {
            late_sweeps::sweep_after_end(context, locked).await
        }
        LifecycleState::Failed(Phase::Bootstrap) => {
            let for_access = access::renew_and_revoke(context, locked).await?;
            let for_recovery = create::bootstrap(context, context.lock().await?).await?;
            Ok(for_recovery.or_sooner(for_access))
        }
        LifecycleState::Ready if !is_update_unfinished => {
            let for_nodes = late_nodes::await_late_nodes(context, locked).await?;
            let for_hosts = vm_hosts::track_vm_hosts(context, context.lock().await?).await?;
            let for_sweep = late_sweeps::sweep_after_update(context, context.lock().await?).await?;
            let for_access = access::renew_and_revoke(context, context.lock().await?).await?;
            Ok([for_nodes, for_hosts, for_sweep]
                .into_iter()
                .fold(for_access, Requeue::or_sooner))
        }
        _ => access::renew_and_revoke(context, locked).await,
    }
}
