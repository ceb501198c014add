//! Rollback and deletion. A deployment ends only once the providers list nothing of it.

use super::context::{ReconcileContext, Requeue, time_in_phase};
use super::resources::ResourceReconciler;
use super::{resources, service_balancers};
use crate::model::{Ledger, LifecycleEvent, Note, Phase, Retry, StepError, Topic};
use crate::store;
use crate::store::{Locked, Slot};

/// What is left is billed, so an outage is waited out for this long before the tenant must retry.
const PATIENCE_MINUTES: u64 = 24 * 60;
/// How many abandoned resources get a warning of their own.
const MOST_NAMED: usize = 100;

pub async fn tear_down(
    context: &ReconcileContext,
    mut locked: Locked,
) -> Result<Requeue, StepError> {
    if !locked.deployment.operation().options.abandon {
        locked = service_balancers::record_all(context, locked).await?;
    }
    let pace = context.backends.pace;
    let is_patient = time_in_phase(&locked) < pace.minutes(PATIENCE_MINUTES);
    let ledger = match locked.ledger().await {
        // Abandoning is the way out, so it does without the list of what may remain.
        Err(store::Error::BadRecord(_)) if locked.deployment.operation().options.abandon => {
            Ledger::new()
        }
        read => read?,
    };
    let reconciler = ResourceReconciler::commit_for_sweep(context, locked, ledger).await?;
    match remove_everything(&reconciler).await {
        Ok(()) => finish(context, &reconciler.ledger.snapshot()).await,
        Err(error) if is_patient && matches!(error.retry, Retry::Soon | Retry::Slowly) => {
            let note =
                Note::warn(format!("{error}. Going on in a minute")).in_region(&error.region);
            reconciler.ledger.write(vec![note.into()]).await?;
            Ok(Requeue::after(pace.minutes(1)))
        }
        Err(error) => Err(error),
    }
}

/// The records go first, since their addresses will be someone else's. But a DNS service that
/// stays down does not keep the servers running: it only keeps the name held.
async fn remove_everything(reconciler: &ResourceReconciler<'_>) -> Result<(), StepError> {
    let withdrawn = resources::dns::withdraw(reconciler).await;
    if !reconciler.deployment.operation().options.abandon {
        resources::sweep(reconciler, &|_| true).await?;
        resources::bucket::delete_or_keep(reconciler).await?;
    }
    withdrawn
}

async fn finish(context: &ReconcileContext, ledger: &Ledger) -> Result<Requeue, StepError> {
    let mut locked = context.lock().await?;
    let operation = locked.deployment.operation();
    let note =
        if operation.phase == Phase::Rollback {
            Note::info("Rolled back")
        } else if operation.options.abandon {
            let mut live = ledger.iter().filter(|(_, entry)| entry.is_live());
            for (key, _) in live.by_ref().take(MOST_NAMED) {
                locked.deployment.warnings.add(
                    Topic::Leftover,
                    format!("The {key} was abandoned. It may remain, and still be billed."),
                );
            }
            if let more @ 1.. = live.count() {
                locked.deployment.warnings.add(Topic::Leftover, format!(
                "{more} more resources were abandoned: all in its list that are not deleted."
            ));
            }
            Note::warn("Abandoned; the warnings list what may remain")
        } else {
            Note::info("Deleted; the providers list nothing more of it")
        };
    locked.note(note);
    // An adopted cluster goes on running, and the late sweeps need no access to it.
    let regions = locked.deployment.regions.iter();
    let kubeconfigs: Vec<_> = regions
        .map(|region| Slot::kubeconfig(&region.key))
        .collect();
    for slot in kubeconfigs {
        locked.erase(&slot).await?;
    }
    locked.release_name().await?;
    context.transition(locked, LifecycleEvent::Removed).await?;
    Ok(Requeue::NOW)
}
