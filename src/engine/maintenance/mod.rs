//! What a deployment needs while no operation runs. Each task says when it is next due.

mod access;
mod autoscaling;
mod late_nodes;
mod late_sweeps;
mod vm_hosts;

use super::context::{ReconcileContext, Requeue};
use super::{create, resources};
use crate::model::{LifecycleState, Phase, Retry, StepError};
use crate::store::Locked;

pub async fn maintain(
    context: &ReconcileContext,
    mut locked: Locked,
) -> Result<Requeue, StepError> {
    let state = locked.deployment.lifecycle.state();
    // After an update that did not succeed, nothing is made until the tenant asks again.
    let is_update_unfinished = locked.deployment.operation().phase == Phase::WindDown;
    // A task with a lasting error must not keep the others from running.
    let next = |outcome: Result<Requeue, StepError>| match outcome {
        Err(error) if error.retry == Retry::Never => {
            tracing::error!(%error, "maintenance has failed, and is not likely to succeed soon");
            Ok(Requeue::after(context.backends.pace.minutes(15)))
        }
        other => other,
    };

    if locked.deployment.status().is_gone() {
        return next(Box::pin(late_sweeps::sweep_after_end(context, locked)).await);
    }
    resources::admit_landfall(context, &mut locked.deployment);
    let has_autoscaler =
        state == LifecycleState::Ready && autoscaling::is_in_use(&locked.deployment);
    let mut due = vec![next(access::renew_and_revoke(context, locked).await)?];
    if state == LifecycleState::Failed(Phase::Bootstrap) {
        due.push(next(
            Box::pin(create::bootstrap(context, context.lock().await?)).await,
        )?);
    }
    if has_autoscaler {
        due.push(next(
            autoscaling::follow(context, context.lock().await?).await,
        )?);
    }
    if state == LifecycleState::Ready {
        let may_make = !is_update_unfinished;
        due.push(next(
            late_nodes::await_late_nodes(context, context.lock().await?, may_make).await,
        )?);
    }
    if state == LifecycleState::Ready && !is_update_unfinished {
        due.push(next(
            vm_hosts::track_vm_hosts(context, context.lock().await?).await,
        )?);
    }
    if state == LifecycleState::Ready {
        due.push(next(
            Box::pin(late_sweeps::sweep_after_change(
                context,
                context.lock().await?,
            ))
            .await,
        )?);
    }
    Ok(due.into_iter().fold(Requeue::IDLE, Requeue::or_sooner))
}
