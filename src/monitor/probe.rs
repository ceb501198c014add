//! Asks a region's cluster and its bucket how they are. It only reads, and always within a time limit.

use std::collections::BTreeSet;
use std::ops::Range;
use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};

use super::Monitor;
use crate::integrations::kubernetes::{Cluster, Observation};
use crate::model::{
    BoundVolume, ComponentSource, Deployment, ErrorCode, Kubeconfig, Pace, Region, SnapshotWatch,
    StepError,
};

/// For the snapshot to be taken and uploaded.
const SNAPSHOT_GRACE_MINUTES: u64 = 60;
const CERTIFICATE_NOTICE: TimeDelta = TimeDelta::days(30);

pub struct ClusterReport {
    pub observation: Observation,
    /// Those of Landfall's own components that have no pod available.
    pub dead_workloads: Vec<String>,
    /// The names of cert-manager's certificates that are near their end, and that end.
    pub expiring_certificates: Vec<(String, DateTime<Utc>)>,
    /// Read only while a node is due for repair.
    pub volumes: Option<Vec<BoundVolume>>,
}

pub struct SnapshotReport {
    pub watch: SnapshotWatch,
    pub is_overdue: bool,
    /// Why the bucket could not be listed.
    pub error: Option<StepError>,
}

pub async fn within<T>(
    limit: Duration,
    call: impl Future<Output = Result<T, StepError>>,
) -> Result<T, StepError> {
    let late = |_| {
        StepError::transient(
            ErrorCode::TimedOut,
            format!("no answer within {} seconds", limit.as_secs()),
        )
    };
    tokio::time::timeout(limit, call).await.map_err(late)?
}

/// Renewal is due with a third of the life left, so a certificate with only a sixth has missed it.
pub fn is_near_its_end(life: &Range<DateTime<Utc>>, now: DateTime<Utc>) -> bool {
    life.end - now < ((life.end - life.start) / 6).min(CERTIFICATE_NOTICE)
}

pub async fn cluster(
    monitor: &Monitor,
    deployment: &Deployment,
    region: &Region,
    access: Option<&Kubeconfig>,
    now: DateTime<Utc>,
) -> Result<ClusterReport, StepError> {
    let access = access.ok_or_else(|| StepError::missing("its kubeconfig"))?;
    let egress = monitor.backends.egress.for_tenant(deployment.tenant_id);
    let cluster = Cluster::reach(access, region, &egress)?;
    let report = ask(&cluster, deployment, region, now, monitor.backends.pace);
    within(monitor.settings.patience(), report).await
}

async fn ask(
    cluster: &Cluster,
    deployment: &Deployment,
    region: &Region,
    now: DateTime<Utc>,
    pace: Pace,
) -> Result<ClusterReport, StepError> {
    let spec = &deployment.spec;
    let with_flux = spec.gitops_repo_url.is_some() && !region.is_adopted();
    let mut report = ClusterReport {
        observation: cluster.observe(with_flux).await?,
        dead_workloads: Vec::new(),
        expiring_certificates: Vec::new(),
        volumes: None,
    };

    let components = region.components.iter();
    let own = components.filter(|it| it.source == ComponentSource::Landfall);
    let releases: Vec<_> = own.map(|it| it.name.as_str()).collect();
    let charts = region.wanted_charts(spec).into_iter();
    for namespace in BTreeSet::from_iter(charts.map(|chart| chart.namespace())) {
        report
            .dead_workloads
            .extend(cluster.dead_workloads(namespace, &releases).await?);
    }
    if region.addons(spec).certificates {
        let take = |name, life| {
            if is_near_its_end(&life, now) {
                report.expiring_certificates.push((name, life.end));
            }
        };
        cluster.issued_certificates(take).await?;
    }
    let mut problems = deployment.health.problems.iter();
    if spec.auto_repair
        && problems.any(|it| it.is_in(&region.key) && it.is_due_for_repair(now, pace))
    {
        report.volumes = Some(cluster.bound_volumes().await?);
    }
    Ok(report)
}

/// Nothing, for a region that puts no snapshots into a bucket. The bucket is asked only once the
/// newest snapshot that is known is too old.
pub async fn snapshots(
    monitor: &Monitor,
    deployment: &Deployment,
    region: &Region,
    now: DateTime<Utc>,
) -> Option<SnapshotReport> {
    if deployment.spec.object_storage_bucket.is_none() || region.is_adopted() {
        return None;
    }
    let (pace, gap) = (
        monitor.backends.pace,
        deployment.spec.snapshot_schedule().longest_gap(),
    );
    let longest_wait = pace.seconds(gap.as_secs()) + pace.minutes(SNAPSHOT_GRACE_MINUTES);
    let is_overdue = |watch: &SnapshotWatch| watch.waiting_since() + longest_wait < now;

    let known = deployment.health.snapshots.get(&region.key).copied();
    let mut watch = known.unwrap_or(SnapshotWatch {
        expected_since: now,
        newest: None,
    });
    let mut error = None;
    if is_overdue(&watch) {
        match newest_snapshot(monitor, deployment, region).await {
            Ok(newest) => watch.newest = newest,
            Err(cause) => error = Some(cause),
        }
    }
    Some(SnapshotReport {
        is_overdue: is_overdue(&watch),
        watch,
        error,
    })
}

async fn newest_snapshot(
    monitor: &Monitor,
    deployment: &Deployment,
    region: &Region,
) -> Result<Option<DateTime<Utc>>, StepError> {
    let credentials = {
        let _turn = monitor.transactions.acquire().await;
        let mut tx = monitor.backends.store.tenant(deployment.tenant_id).await?;
        tx.account_credentials(deployment.id).await?
    };
    let listing = monitor
        .backends
        .snapshots(deployment, &region.key, &credentials);
    let snapshots = within(monitor.settings.patience(), listing).await?;
    Ok(snapshots.first().map(|newest| newest.created_at))
}
