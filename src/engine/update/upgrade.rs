//! Upgrades k3s in one cluster, through the system-upgrade-controller.

use crate::engine::context::ReconcileContext;
use crate::integrations::kubernetes::{Cluster, Observation, Verdict};
use crate::model::rollout::UpgradeProgress;
use crate::model::{ErrorCode, K3sVersion, StepError};
use crate::platform;

/// Starts the upgrade or checks on it, and sets `progress`. Every node counts, the autoscaler's too.
pub async fn advance(
    context: &ReconcileContext,
    cluster: &Cluster,
    seen: &Observation,
    version: &K3sVersion,
    progress: &mut Option<UpgradeProgress>,
) -> Result<Verdict, StepError> {
    // Someone may have upgraded by hand, and the controller would not refuse to go back.
    if let Some((_, newest)) = seen.k3s_range()
        && newest.numbers() > version.numbers()
    {
        let detail = format!("a node runs {newest}, and k3s cannot be downgraded to {version}");
        return Err(StepError::permanent(ErrorCode::PlatformFailed, detail));
    }
    let objects = platform::upgrade(&context.backends.platform.k3s, version);
    let Some(upgrading) = context
        .gate
        .pass(cluster.ensure_upgrade_plans(&objects))
        .await?
    else {
        return Ok(Verdict::Waiting(
            "the system-upgrade-controller to start".into(),
        ));
    };
    let (upgraded, behind): (Vec<_>, Vec<_>) = seen.k3s_versions().partition(|(name, runs)| {
        runs.as_ref() == Some(version) && seen.node_ready(name) == Some(true)
    });
    *progress = Some(UpgradeProgress::NodesDone(upgraded.len()));
    let first_behind = behind.first().map(|(name, _)| *name);
    if let Some(node) = upgrading.first().map(String::as_str).or(first_behind) {
        let failure = cluster.upgrade_failure(&objects, node).await?;
        let cause = failure.map(|why| format!(": {why}")).unwrap_or_default();
        return Ok(Verdict::Waiting(format!(
            "node {node} to be Ready on k3s {version}{cause}"
        )));
    }
    context
        .gate
        .pass(cluster.withdraw_upgrade(&objects))
        .await?;
    *progress = Some(UpgradeProgress::Complete);
    Ok(Verdict::Ready)
}
