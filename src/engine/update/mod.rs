//! An update, which goes in rounds. The request has set the phases of nodes and regions, and
//! [`rollout`] decides from those what comes next.
//!
//! A round removes the surplus resources, makes the missing ones, works in each cluster that has
//! anything to do, and records the results. A phase is committed before the step that it allows.
//! Deadlines count from the last round that made progress, so a long rollout has as much time for
//! each node as a short one.

mod data_guard;
mod progress;
mod region;
mod upgrade;
mod wind_down;

use std::time::Duration;

use futures_util::future::join_all;

use super::context::{ReconcileContext, Requeue, time_in_phase};
use super::resources::ResourceReconciler;
use super::time_out::timed_out;
use super::{cluster_secrets, resources};
use crate::integrations::kubernetes::Verdict;
use crate::model::{Deployment, ErrorCode, LifecycleEvent, Note, StepError, rollout};
use crate::plan;
use crate::store::Locked;

pub use wind_down::{end_unfinished, wind_down};

/// A release that had stalled before the update shows so until Flux has fetched the fix.
const FLUX_GRACE_MINUTES: u64 = 5;

pub async fn run_round(context: &ReconcileContext, locked: Locked) -> Result<Requeue, StepError> {
    let locked = cluster_secrets::ensure_handover_key(context, locked).await?;
    let mut locked = reconcile_resources(context, locked).await?;
    let updates = region::pending_updates(&context.backends, &mut locked).await?;
    let departures = data_guard::due_departures(&context.backends, &mut locked).await?;
    locked.commit().await?;
    let (outcomes, clearances) = tokio::join!(
        join_all(updates.iter().map(|update| region::run(context, update))),
        join_all(departures.iter().map(data_guard::Departure::ask)),
    );

    let mut locked = context.lock().await?;
    let cleared = data_guard::record(&mut locked, clearances)?;
    let pace = context.backends.pace;
    let has_progressed = progress::record(&mut locked, &outcomes, &cleared, pace).await?;
    let ledger = locked.ledger().await?;
    let steps_left = plan::record_steps_left(&mut locked.deployment, &ledger);
    if has_progressed {
        restart_clock(context, &mut locked).await?;
        locked.commit().await?;
        return Ok(Requeue::NOW);
    }
    let is_complete = steps_left == 0 && outcomes.iter().all(|it| it.verdict().is_ready());
    // Only now is it certain that the autoscaler adds nothing more by its old settings.
    if is_complete || outcomes.iter().any(|it| it.may_wait_for_deleted_node()) {
        let has_changed;
        (locked, has_changed) = resources::track_autoscaled(context, locked).await?;
        if has_changed {
            locked.commit().await?;
            return Ok(Requeue::NOW);
        }
    }
    if is_complete {
        locked.note(Note::info("The update is complete"));
        context
            .transition(locked, LifecycleEvent::UpdateCompleted)
            .await?;
        return Ok(Requeue::NOW);
    }

    let (waited, next_poll) = (time_in_phase(&locked), context.next_poll(&locked));
    let deployment = locked.commit().await?;
    for outcome in &outcomes {
        check_for_failure(context, &deployment, outcome, waited)?;
    }
    if outcomes.is_empty() && waited.as_secs() >= context.settings.bootstrap_seconds.into() {
        return Err(nothing_can_begin(context, &deployment, steps_left));
    }
    Ok(next_poll)
}

fn nothing_can_begin(
    context: &ReconcileContext,
    deployment: &Deployment,
    steps_left: usize,
) -> StepError {
    for region in &deployment.regions {
        if let Some(awaited) = &region.waiting_for {
            return timed_out(context.settings.bootstrap_seconds, awaited, region);
        }
    }
    let detail = format!("{steps_left} steps are left, and none can begin");
    StepError::permanent(ErrorCode::TimedOut, detail)
}

/// Removal goes first, since it frees quota and must not wait for a create that keeps failing.
///
/// If a provider has to be called, this commits `locked` and returns a new lock.
async fn reconcile_resources(
    context: &ReconcileContext,
    mut locked: Locked,
) -> Result<Locked, StepError> {
    for region in locked
        .deployment
        .regions
        .iter_mut()
        .filter(|region| region.is_desired())
    {
        rollout::dequeue_nodes(region);
    }
    resources::admit_landfall(context, &mut locked.deployment);
    let ledger = locked.ledger().await?;
    plan::sync_from_ledger(&mut locked.deployment, &ledger);
    let planned = plan::creatable_resources(&locked.deployment);
    let is_surplus = plan::surplus_filter(&locked.deployment, &ledger);
    let has_surplus = ledger
        .values()
        .any(|entry| entry.is_live() && is_surplus(&entry.resource));
    cluster_secrets::generate_missing(&mut locked).await?;
    if !has_surplus && planned.iter().all(|planned| planned.is_done(&ledger)) {
        return Ok(locked);
    }

    let time_left = resources::DEADLINE.saturating_sub(time_in_phase(&locked));
    let reconciler =
        ResourceReconciler::commit_for_converge(context, locked, ledger, &planned).await?;
    if has_surplus {
        resources::sweep(&reconciler, &is_surplus).await?;
    }
    resources::converge(&reconciler, &planned, time_left).await?;
    let mut locked = context.lock().await?;
    restart_clock(context, &mut locked).await?;
    Ok(locked)
}

async fn restart_clock(context: &ReconcileContext, locked: &mut Locked) -> Result<(), StepError> {
    locked.deployment.lifecycle.restart_clock(locked.now);
    context.clear_crash_count(locked).await
}

/// Fails if the update cannot go on in the outcome's region, or has waited too long there.
fn check_for_failure(
    context: &ReconcileContext,
    deployment: &Deployment,
    outcome: &region::RegionOutcome,
    waited: Duration,
) -> Result<(), StepError> {
    let key = &outcome.observation.region;
    let limit_seconds = match outcome.is_draining {
        true => context.settings.drain_seconds,
        false => context.settings.bootstrap_seconds,
    };
    let is_in_grace =
        outcome.has_stalled_release() && waited < context.backends.pace.minutes(FLUX_GRACE_MINUTES);
    match (outcome.verdict(), deployment.region(key)) {
        (Verdict::Failed(error), _) if !is_in_grace => Err(error.clone().in_region(Some(key))),
        (Verdict::Waiting(awaited), Some(region)) if waited.as_secs() >= limit_seconds.into() => {
            Err(timed_out(limit_seconds, awaited, region))
        }
        _ => Ok(()),
    }
}
