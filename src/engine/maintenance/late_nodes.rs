//! Nodes that join while no operation waits for them: optional ones, and those that recover after
//! their update has failed.

use futures_util::future::join_all;

use crate::engine::context::{ReconcileContext, Requeue};
use crate::engine::observe::RegionTarget;
use crate::engine::{observe, resources};
use crate::model::{Region, Retry, StepError, Topic};
use crate::store::Locked;

/// Only if it `may_make` them does it add the resources that have waited for those nodes.
pub async fn await_late_nodes(
    context: &ReconcileContext,
    mut locked: Locked,
    may_make: bool,
) -> Result<Requeue, StepError> {
    if locked.deployment.regions.iter().any(has_late_node) {
        locked = observe_late_nodes(context, locked).await?;
    }
    let has_deferred = may_make && resources::has_deferred_work(&mut locked).await?;
    let is_waiting = locked.commit().await?.regions.iter().any(has_late_node);
    let pace = context.backends.pace;
    if has_deferred && let Err(error) = resources::converge_deferred(context).await {
        if error.retry == Retry::NextRun {
            return Err(error);
        }
        let mut locked = context.lock().await?;
        locked.deployment.warnings.add(Topic::Request, error.detail);
        locked.commit().await?;
        return Ok(Requeue::after(pace.minutes(15)));
    }
    Ok(Requeue(is_waiting.then(|| pace.minutes(1))))
}

/// Commits `locked`, and returns a new lock in which the observations have been recorded.
async fn observe_late_nodes(
    context: &ReconcileContext,
    mut locked: Locked,
) -> Result<Locked, StepError> {
    let mut targets = observe::targets(&context.backends, &mut locked).await?;
    locked.commit().await?;
    targets.retain(|target| has_late_node(&target.region));
    targets.iter_mut().for_each(RegionTarget::skip_apply);
    let observations = join_all(
        targets
            .iter()
            .map(|target| observe::apply_and_observe(context, target)),
    )
    .await;

    let mut locked = context.lock().await?;
    for observation in observations {
        let region = locked.deployment.region_mut(&observation.region);
        for note in region
            .map(|region| observation.record(region))
            .unwrap_or_default()
        {
            locked.note(note.in_region(&observation.region));
        }
    }
    Ok(locked)
}

/// A host that has not been enrolled cannot show up by itself, so it is not polled for.
fn has_late_node(region: &Region) -> bool {
    let mut late = region
        .own_nodes()
        .filter(|node| !node.is_ready())
        .filter(|node| node.is_optional || node.is_arriving() && node.boot.has_joined());
    late.any(|node| node.boot.is_admitted() || region.is_adopted())
}
