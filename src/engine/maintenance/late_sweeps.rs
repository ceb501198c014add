//! Sweeps that follow an operation's end. A create that was cut off by a cancel or a crash may
//! still land at the provider after a sweep has found nothing to remove.
//!
//! What they need stays until the last of them: the ledger's rows of deleted resources, and the access
//! to regions that have been removed. A new operation only puts them off.

use std::time::Duration;

use crate::engine::context::{ReconcileContext, Requeue, time_since, time_since_operation};
use crate::engine::resources::{self, ResourceReconciler, strays};
use crate::model::{Ledger, LedgerEntry, Note, Pace, ResourceState, Retry, StepError};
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
    let ledger = match locked.deployment.operation().options.abandon {
        true => Ledger::new(),
        false => locked.ledger().await?,
    };
    if !ledger.is_empty() && locked.tx.has_credentials(locked.deployment.id).await? {
        if let Some(wait) = pace.minutes(SWEEP_MINUTES[0]).checked_sub(age) {
            return Ok(Requeue::after(wait));
        }
        let departed = locked.departed_access().await?;
        let reconciler = ResourceReconciler::commit_for_sweep(context, locked, ledger).await?;
        let swept = resources::sweep(&reconciler, &|_| true).await;
        let swept = swept.and(strays::remove_from_departed_regions(&reconciler, &departed).await);
        let swept = swept.and(resources::dns::withdraw_late_records(&reconciler).await);
        if let Some(wait) = next_sweep(pace, age, &swept) {
            return Ok(Requeue::after(wait));
        }
        locked = context.lock().await?;
        note_last_failure(&mut locked, swept);
    }
    locked.erase_all_secrets().await?;
    locked.revoke_node_tokens().await?;
    locked.commit().await?;
    Ok(Requeue::IDLE)
}

/// For a deployment that goes on running.
pub async fn sweep_after_change(
    context: &ReconcileContext,
    mut locked: Locked,
) -> Result<Requeue, StepError> {
    let (pace, age) = (context.backends.pace, time_since_operation(&locked));
    let ledger = locked.ledger().await?;
    let is_doubtful = |entry: &&LedgerEntry| {
        entry.state == ResourceState::Deleted
            || entry.observed.was_repeated && strays::is_guest(entry)
            || resources::may_be_overwritten(entry)
    };
    let doubtful: Vec<_> = ledger.values().filter(is_doubtful).cloned().collect();
    let departed = locked.departed_access().await?;
    if doubtful.is_empty() && departed.is_empty() {
        return Ok(Requeue::IDLE);
    } else if let Some(wait) = pace.minutes(SWEEP_MINUTES[0]).checked_sub(age) {
        return Ok(Requeue::after(wait));
    }

    let reconciler = ResourceReconciler::commit_for_sweep(context, locked, ledger).await?;

    let mut swept = strays::remove_from_departed_regions(&reconciler, &departed).await;
    swept = swept.and(Box::pin(resources::restore_overwritten(&reconciler)).await);
    for account in &reconciler.accounts {
        if doubtful.iter().any(|entry| account.serves(&entry.resource)) {
            swept = swept.and(strays::remove_from_account(&reconciler, &**account).await);
        }
    }
    if let Some(wait) = next_sweep(pace, age, &swept) {
        return Ok(Requeue::after(wait));
    }

    let mut locked = context.lock().await?;
    note_last_failure(&mut locked, swept);
    locked.record_last_sweep().await?;
    locked.commit().await?;
    Ok(Requeue::IDLE)
}

/// Returns `None` if the sweep that was made at this `age` was the last.
fn next_sweep(pace: Pace, age: Duration, swept: &Result<(), StepError>) -> Option<Duration> {
    if let Err(error) = swept {
        tracing::warn!(%error, "a late sweep has failed");
    }
    let mut times = SWEEP_MINUTES
        .into_iter()
        .map(|minutes| pace.minutes(minutes));
    let may_yet_succeed = swept
        .as_ref()
        .is_err_and(|error| error.retry != Retry::Never);
    let has_time = age < pace.minutes(LAST_CHANCE_MINUTES);
    let planned = times.find_map(|time| time.checked_sub(age));
    planned.or((may_yet_succeed && has_time).then(|| pace.minutes(10)))
}

fn note_last_failure(locked: &mut Locked, swept: Result<(), StepError>) {
    if let Err(error) = swept {
        locked.note(Note::warn(format!(
            "Could not check that nothing has appeared late: {error}"
        )));
    }
}
