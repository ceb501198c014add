//! The part of a check that asks the providers. It spends the tenant's request budget, so it is rare.

use std::time::Duration;

use chrono::{DateTime, Utc};

use super::{Monitor, probe};
use crate::model::{Deployment, Drift, HealthProblem, RegionKey, StepError};
use crate::plan;

/// After drift has been found, or a provider has not answered.
const RECHECK_MINUTES: u64 = 10;

/// Each difference, with its resource's region.
pub type DriftReport = Result<Vec<(Option<RegionKey>, Drift)>, StepError>;

/// `found` is what the rest of this check has found. The providers may know the cause of a new
/// problem, so that makes the check due too.
pub fn is_due(
    monitor: &Monitor,
    deployment: &Deployment,
    found: &[HealthProblem],
    now: DateTime<Utc>,
) -> bool {
    let (health, operation) = (&deployment.health, deployment.operation());
    let is_drift = |problem: &HealthProblem| problem.code.comes_from_drift_check();
    let may_be_repaired =
        health.problems.iter().any(is_drift) && health.drift_operation != Some(operation.id);
    monitor.settings.drift_seconds > 0
        && !operation.is_running()
        && (health.drift_due_at.is_some_and(|due| due <= now)
            || may_be_repaired
            || health
                .suspected
                .iter()
                .any(|it| is_drift(it) || it.is_among(found)))
}

/// Nothing, while the tenant's other deployments have all of its turns.
pub async fn ask(monitor: &Monitor, deployment: &Deployment) -> Option<DriftReport> {
    let _turn = monitor.drift_checks.try_take(deployment.tenant_id)?;
    Some(compare(monitor, deployment).await)
}

async fn compare(monitor: &Monitor, deployment: &Deployment) -> DriftReport {
    let (ledger, credentials) = {
        let _turn = monitor.transactions.acquire().await;
        let mut tx = monitor.backends.store.tenant(deployment.tenant_id).await?;
        (
            tx.ledger(deployment.id).await?,
            tx.credentials(deployment).await?,
        )
    };
    let found = monitor
        .backends
        .find_drift(deployment, &ledger, &credentials, |_| true);
    let mut drift = probe::within(monitor.settings.patience(), found).await?;
    plan::classify_drift(deployment, &ledger, &mut drift);
    let with_region = |item: Drift| (ledger[&item.key].resource.region.clone(), item);
    Ok(drift.into_iter().map(with_region).collect())
}

/// When the providers are next asked, after a check with this `report`.
pub fn next_due(
    monitor: &Monitor,
    deployment: &Deployment,
    report: Option<&DriftReport>,
    now: DateTime<Utc>,
) -> Option<DateTime<Utc>> {
    let interval = Duration::from_secs(monitor.settings.drift_seconds.into());
    let wait = match report {
        _ if interval.is_zero() => return None,
        None if deployment.health.drift_due_at.is_some() => return deployment.health.drift_due_at,
        // Deployments that are first seen together must not all be due together.
        None => interval.mul_f64(rand::random()),
        Some(Ok(drift)) if drift.is_empty() => interval,
        Some(_) => interval.min(monitor.backends.pace.minutes(RECHECK_MINUTES)),
    };
    Some(now + wait)
}
