//! One run, which takes the deployment's operation through one phase at most.

use std::time::Duration;

use futures_util::FutureExt;

use super::context::{ReconcileContext, Requeue};
use super::{create, delete, maintenance, update};
use crate::model::{ErrorCode, LifecycleEvent, LifecycleState, Note, Phase, Retry, StepError};
use crate::store::Locked;

/// After this many crashes in a row with nothing achieved, the operation fails.
const MOST_CRASHES: i32 = 5;
/// So short a wait is not worth a write.
const USUAL_TIME_IN_QUEUE: Duration = Duration::from_secs(2);
const PAUSE_AFTER_CRASHES: Duration = Duration::from_hours(1);
/// A run's cost grows with the deployment, and so does the number of nodes that wake it. A pause of
/// this much for each node lets one run answer many of them, which keeps the total cost linear.
const PAUSE_PER_NODE: Duration = Duration::from_millis(2);

/// An error in a phase fails the operation, and this then returns `Ok`. It returns `Err` for an
/// error that may pass, such as one of the database, and the dispatcher then runs it again shortly.
pub async fn reconcile(context: &ReconcileContext) -> Result<Requeue, StepError> {
    let locked = lock_without_time_in_queue(context).await?;
    let operation = locked.deployment.operation();
    let phase = operation.is_running().then_some(operation.phase);
    let node_count = locked.deployment.nodes().count();
    if context.lease.crashes >= MOST_CRASHES {
        drop(locked);
        return stop_crash_loop(context, phase).await;
    }
    // Boxed, since together these futures would fill a thread's stack in a debug build.
    let work = match phase {
        Some(Phase::Provision) => create::provision(context, locked).boxed(),
        Some(Phase::Bootstrap) => create::bootstrap(context, locked).boxed(),
        Some(Phase::Update) => update::run_round(context, locked).boxed(),
        Some(Phase::WindDown) => update::wind_down(context, locked).boxed(),
        Some(Phase::Rollback | Phase::Delete) => delete::tear_down(context, locked).boxed(),
        None => maintenance::maintain(context, locked).boxed(),
    };
    let requeue = match work.await {
        Err(error) if phase.is_some() && error.retry != Retry::NextRun => {
            fail(context, error).await?
        }
        other => other?,
    };
    if requeue != Requeue::NOW {
        tokio::time::sleep(PAUSE_PER_NODE.mul_f64(node_count as f64)).await;
    }
    Ok(requeue)
}

/// Time without a worker, in the queue or in an outage, does not count towards any deadline. Each
/// phase commits that along with its first changes.
async fn lock_without_time_in_queue(context: &ReconcileContext) -> Result<Locked, StepError> {
    let mut locked = context.lock().await?;
    let overdue = Duration::try_from_secs_f64(context.lease.overdue_seconds).unwrap_or_default();
    if overdue < USUAL_TIME_IN_QUEUE || !locked.deployment.operation().is_running() {
        return Ok(locked);
    }
    let started_at = locked.deployment.operation().phase_started_at + overdue;
    locked
        .deployment
        .lifecycle
        .restart_clock(started_at.min(locked.now));
    Ok(locked)
}

/// Records that the running operation cannot succeed. The lifecycle decides what follows.
async fn fail(context: &ReconcileContext, error: StepError) -> Result<Requeue, StepError> {
    let mut locked = context.lock().await?;
    locked.note(Note::error(&error.detail).in_region(&error.region));
    if locked.deployment.operation().phase == Phase::WindDown {
        return update::end_unfinished(context, locked).await;
    }
    let on_failure = locked.deployment.spec.on_failure;
    let deployment = context
        .transition(locked, LifecycleEvent::Failed { error, on_failure })
        .await?;
    Ok(match deployment.lifecycle.state() {
        // The clusters may yet recover.
        LifecycleState::Failed(Phase::Bootstrap) => {
            Requeue::after(context.backends.pace.seconds(10))
        }
        // A rollback or a wind-down follows, or else maintenance says when it is next due.
        _ => Requeue::NOW,
    })
}

async fn stop_crash_loop(
    context: &ReconcileContext,
    phase: Option<Phase>,
) -> Result<Requeue, StepError> {
    tracing::error!(
        crashes = context.lease.crashes,
        "every worker that takes this deployment dies"
    );
    if phase.is_some() {
        let detail = format!(
            "{MOST_CRASHES} workers in a row died on this operation; Landfall's operator can find the cause in its log"
        );
        let error = StepError::permanent(ErrorCode::WorkerCrashed, detail);
        if fail(context, error).await? == Requeue::NOW {
            return Ok(Requeue::NOW);
        }
    }
    Ok(Requeue::after(PAUSE_AFTER_CRASHES))
}
