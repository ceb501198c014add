//! Ends an update that has failed or was cancelled, so that the clusters serve as well as they can:
//! drained nodes take pods again, and no upgrade goes on unwatched. The phases of nodes and regions
//! stay, so that a retry goes on from there.

use backon::{ConstantBuilder, Retryable};
use futures_util::future::join_all;

use crate::engine::context::{ReconcileContext, Requeue};
use crate::engine::observe;
use crate::engine::observe::RegionTarget;
use crate::model::{K3sVersion, LifecycleEvent, Note, Region, StepError, rollout};
use crate::platform;
use crate::store::Locked;

const ATTEMPTS: usize = 5;

pub async fn wind_down(
    context: &ReconcileContext,
    mut locked: Locked,
) -> Result<Requeue, StepError> {
    let mut targets = observe::targets(&context.backends, &mut locked).await?;
    targets.retain(|target| has_work_under_way(&target.region));
    let version = &locked.commit().await?.spec.k3s_version;
    let outcomes = join_all(
        targets
            .iter()
            .map(|target| stop_work_with_retries(context, target, version)),
    )
    .await;

    let mut locked = context.lock().await?;
    for (target, outcome) in targets.iter().zip(outcomes) {
        let key = &target.region.key;
        match (outcome, locked.deployment.region_mut(key)) {
            (Ok(versions), Some(region)) => rollout::record_wind_down(region, versions),
            (Ok(_), None) => {}
            (Err(error), _) => {
                let warning = format!("Nodes may stay cordoned, or go on upgrading: {error}");
                locked.note(Note::warn(warning).in_region(key));
            }
        }
    }
    end_unfinished(context, locked).await
}

fn has_work_under_way(region: &Region) -> bool {
    let is_upgrading = region.upgrade.as_ref().is_some_and(|upgrade| upgrade.begun);
    is_upgrading || region.nodes.iter().any(|node| node.phase.is_cordoned())
}

async fn stop_work_with_retries(
    context: &ReconcileContext,
    target: &RegionTarget,
    version: &K3sVersion,
) -> Result<Option<(K3sVersion, K3sVersion)>, StepError> {
    let pause = ConstantBuilder::new().with_delay(context.backends.pace.seconds(5));
    let attempt = || stop_work(context, target, version);
    attempt.retry(pause.with_max_times(ATTEMPTS - 1)).await
}

/// Uncordons the nodes and withdraws the upgrade. Returns the oldest and the newest version that a node runs.
async fn stop_work(
    context: &ReconcileContext,
    target: &RegionTarget,
    version: &K3sVersion,
) -> Result<Option<(K3sVersion, K3sVersion)>, StepError> {
    let Some(cluster) = target.connect(&context.egress())? else {
        return Ok(None);
    };
    for node in target
        .region
        .nodes
        .iter()
        .filter(|node| node.phase.is_cordoned())
    {
        context.gate.pass(cluster.cordon(&node.name, false)).await?;
    }
    if target.region.upgrade.is_some() {
        let objects = platform::upgrade(&context.backends.platform.k3s, version);
        context
            .gate
            .pass(cluster.withdraw_upgrade(&objects))
            .await?;
    }
    Ok(cluster.observe(false).await?.k3s_range())
}

/// Makes the deployment ready again, with its update failed or cancelled.
pub async fn end_unfinished(
    context: &ReconcileContext,
    mut locked: Locked,
) -> Result<Requeue, StepError> {
    let outcome = match locked.deployment.operation().error {
        Some(_) => "has failed",
        None => "was cancelled",
    };
    for region in &mut locked.deployment.regions {
        region.waiting_for = None;
    }
    locked.note(Note::warn(format!(
        "The update {outcome}. Retry it, or patch the deployment back"
    )));
    context
        .transition(locked, LifecycleEvent::WoundDown)
        .await?;
    Ok(Requeue::NOW)
}
