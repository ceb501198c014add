//! A create, in its two phases: [`provision`] makes the resources and publishes the name, and
//! [`bootstrap`] watches the clusters until all are ready.
//!
//! Meanwhile each node calls `service::nodes`: it polls for its script and reports its steps, and the
//! founder uploads the kubeconfig. A milestone or an upload wakes the deployment.

use std::time::Duration;

use futures_util::future::join_all;

use super::context::{ReconcileContext, Requeue, time_in_phase};
use super::observe::RegionObservation;
use super::resources::ResourceReconciler;
use super::time_out::timed_out;
use super::{cluster_secrets, observe, resources};
use crate::integrations::kubernetes::Verdict;
use crate::model::{Deployment, LifecycleEvent, Note, RegionStatus, Retry, StepError};
use crate::plan;
use crate::store::Locked;

pub async fn provision(
    context: &ReconcileContext,
    mut locked: Locked,
) -> Result<Requeue, StepError> {
    let ledger = locked.ledger().await?;
    let time_left = resources::DEADLINE.saturating_sub(time_in_phase(&locked));
    let planned = plan::creatable_resources(&locked.deployment);
    cluster_secrets::generate_missing(&mut locked).await?;
    plan::sync_from_ledger(&mut locked.deployment, &ledger);
    let reconciler =
        ResourceReconciler::commit_for_converge(context, locked, ledger, &planned).await?;
    resources::converge(&reconciler, &planned, time_left).await?;

    let mut locked = context.lock().await?;
    // The release before may have published the records and been stopped before this step.
    locked
        .deployment
        .commit_name_if_published(&reconciler.ledger.snapshot());
    for region in &mut locked.deployment.regions {
        region.status = RegionStatus::Bootstrapping;
    }
    locked.note(Note::info(
        "The cloud resources stand; waiting for the nodes and the platform",
    ));
    context
        .transition(locked, LifecycleEvent::Provisioned)
        .await?;
    Ok(Requeue::NOW)
}

/// Observes every region once. The wait between two observations holds no lease.
///
/// It also runs after the create has timed out, so a deployment whose clusters recover turns ready.
pub async fn bootstrap(context: &ReconcileContext, locked: Locked) -> Result<Requeue, StepError> {
    let mut locked = cluster_secrets::ensure_handover_key(context, locked).await?;
    let targets = observe::targets(&context.backends, &mut locked).await?;
    for target in &targets {
        target.forget_outdated_platform(&mut locked.deployment);
    }
    locked.commit().await?;
    let observations = join_all(
        targets
            .iter()
            .map(|target| observe::apply_and_observe(context, target)),
    )
    .await;

    let mut locked = context.lock().await?;
    record_progress(&mut locked, &observations);
    let has_deferred = resources::has_deferred_work(&mut locked).await?;
    if !has_deferred && observations.iter().all(|region| region.verdict.is_ready()) {
        locked.note(Note::info(format!(
            "{} is ready",
            locked.deployment.spec.fqdn
        )));
        context
            .transition(locked, LifecycleEvent::Bootstrapped)
            .await?;
        return Ok(Requeue::NOW);
    }

    let (waited, next_poll) = (time_in_phase(&locked), context.next_poll(&locked));
    let deployment = locked.commit().await?;
    let is_running = deployment.operation().is_running();
    if is_running {
        check_for_failure(
            &deployment,
            &observations,
            waited,
            context.settings.bootstrap_seconds,
        )?;
    }
    if !has_deferred {
        return Ok(next_poll);
    }
    match resources::converge_deferred(context).await {
        Ok(()) => Ok(Requeue::NOW),
        Err(error) if is_running || error.retry == Retry::NextRun => Err(error),
        Err(error) => {
            tracing::warn!(%error, "a deployment that has timed out cannot make its last resources");
            Ok(next_poll)
        }
    }
}

/// A region that has failed says more than one that is only late, so it is reported first.
fn check_for_failure(
    deployment: &Deployment,
    observations: &[RegionObservation],
    waited: Duration,
    limit_seconds: u32,
) -> Result<(), StepError> {
    for observation in observations {
        if let Verdict::Failed(error) = &observation.verdict {
            return Err(error.clone().in_region(Some(&observation.region)));
        }
    }
    for observation in observations {
        if let Verdict::Waiting(awaited) = &observation.verdict
            && waited.as_secs() >= limit_seconds.into()
            && let Some(region) = deployment.region(&observation.region)
        {
            return Err(timed_out(limit_seconds, awaited, region));
        }
    }
    Ok(())
}

fn record_progress(locked: &mut Locked, observations: &[RegionObservation]) {
    for observation in observations {
        let Some(region) = locked.deployment.region_mut(&observation.region) else {
            continue;
        };
        let mut notes = observation.record(region);
        let was_ready = region.status == RegionStatus::Ready;
        region.status = match (&observation.verdict, region.status) {
            (Verdict::Ready, _) => RegionStatus::Ready,
            (Verdict::Failed(_), _) | (_, RegionStatus::Failed) => RegionStatus::Failed,
            (Verdict::Waiting(_), _) => RegionStatus::Bootstrapping,
        };
        if observation.verdict.is_ready() && !was_ready {
            notes.push(Note::info(format!("Region {} is ready", region.key)));
        }
        for note in notes {
            locked.note(note.in_region(&observation.region));
        }
    }
    let deployment = &mut locked.deployment;
    let unready_nodes = deployment.nodes().filter(|node| !node.is_ready()).count();
    let regions = deployment.regions.iter();
    let unready_regions = regions
        .filter(|region| region.status != RegionStatus::Ready)
        .count();
    let total = plan::step_count(deployment);
    deployment
        .lifecycle
        .set_steps(total - unready_nodes - unready_regions, total);
}
