//! Sweeps that follow an operation's end. A create that was cut off by a cancel or a crash may
//! still land at the provider after a sweep has found nothing to remove.

use std::collections::BTreeSet;

use crate::engine::context::{ReconcileContext, Requeue, time_since, time_since_operation};
use crate::engine::resources;
use crate::engine::resources::ResourceReconciler;
use crate::model::{OperationKind, ResourceState, Retry, StepError};
use crate::store::Locked;

/// How long after the end each sweep is due.
const SWEEP_MINUTES: [u64; 3] = [1, 10, 60];
/// How long a provider that is down may put off the last sweep.
const LAST_CHANCE_MINUTES: u64 = 24 * 60;

/// After the last sweep nothing needs the deployment's secrets, so they are erased.
pub async fn sweep_after_end(
    context: &ReconcileContext,
    mut locked: Locked,
) -> Result<Requeue, StepError> {
    let pace = context.backends.pace;
    let age = time_since(
        &locked,
        locked.deployment.lifecycle.ended_at().unwrap_or(locked.now),
    );
    let ledger = locked.ledger().await?;
    let has_credentials = locked.tx.has_credentials(locked.deployment.id).await?;
    if has_credentials && !ledger.is_empty() && !locked.deployment.operation().options.abandon {
        let times = SWEEP_MINUTES.map(|minutes| pace.minutes(minutes));
        if age < times[0] {
            return Ok(Requeue::after(times[0] - age));
        }
        let reconciler = ResourceReconciler::commit_for_sweep(context, locked, ledger).await?;
        let swept = resources::sweep(&reconciler, &|_| true).await;
        let swept = swept.and(resources::dns::withdraw_late_records(&reconciler).await);
        if let Err(error) = &swept {
            tracing::warn!(%error, "a sweep after the deployment's end has failed");
        }
        if let Some(next) = times.into_iter().find(|time| *time > age) {
            return Ok(Requeue::after(next - age));
        }
        if swept.is_err_and(|error| error.retry != Retry::Never)
            && age < pace.minutes(LAST_CHANCE_MINUTES)
        {
            return Ok(Requeue::after(pace.minutes(10)));
        }
        locked = context.lock().await?;
    }
    locked.erase_all_secrets().await?;
    locked.revoke_node_tokens().await?;
    locked.commit().await?;
    Ok(Requeue::IDLE)
}

/// Looks again for what an update has removed without ever having seen it.
///
/// The last operation must have succeeded, so that nothing unfinished in the ledger is wanted.
pub async fn sweep_after_update(
    context: &ReconcileContext,
    mut locked: Locked,
) -> Result<Requeue, StepError> {
    if locked.deployment.operation().kind != OperationKind::Update {
        return Ok(Requeue::IDLE);
    }
    let age = time_since_operation(&locked);
    let times = SWEEP_MINUTES.map(|minutes| context.backends.pace.minutes(minutes));
    let ledger = locked.ledger().await?;
    let doubtful = ledger.iter().filter(|(_, entry)| match entry.state {
        ResourceState::Deleted => entry.observed.provider_id.is_none(),
        state => state == ResourceState::Deleting,
    });
    let doubtful: BTreeSet<_> = doubtful.map(|(key, _)| key.clone()).collect();
    if doubtful.is_empty() {
        return Ok(Requeue::IDLE);
    }
    if age >= times[0] {
        let reconciler = ResourceReconciler::commit_for_sweep(context, locked, ledger).await?;
        if let Err(error) =
            resources::sweep(&reconciler, &|resource| doubtful.contains(&resource.key())).await
        {
            tracing::warn!(%error, "a sweep after an update has failed");
        }
    }
    Ok(Requeue(
        times.into_iter().find_map(|time| time.checked_sub(age)),
    ))
}
