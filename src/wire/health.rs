//! A deployment's health and its snapshots, as its tenant sees them.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::model::{
    Health, HealthCode, HealthProblem, HealthState, RegionKey, Snapshot, SnapshotName,
};

/// How it is now. `status` says how its last operation left it.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = HealthReport)]
pub struct HealthView {
    state: HealthState,
    /// It can be a few checks behind while they find nothing new.
    checked_at: Option<DateTime<Utc>>,
    /// When the state began.
    since: Option<DateTime<Utc>>,
    /// While the state is `unknown`, these are what was last seen.
    problems: Vec<HealthProblemView>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = HealthProblem)]
struct HealthProblemView {
    code: HealthCode,
    region: Option<RegionKey>,
    #[schema(example = "acme-81c4e7ab-primary-w2")]
    subject: Option<String>,
    #[schema(example = "Node acme-81c4e7ab-primary-w2 is not Ready")]
    detail: String,
    since: DateTime<Utc>,
    /// Why auto-repair does not act on it.
    repair_held_back: Option<String>,
}

impl HealthView {
    pub fn new(health: &Health, now: DateTime<Utc>) -> Self {
        Self {
            state: health.state_at(now),
            checked_at: health.checked_at,
            since: if health.is_current(now) {
                health.since
            } else {
                health.stale_at
            },
            problems: health.problems.iter().cloned().map(Into::into).collect(),
        }
    }

    pub fn of_region(health: &Health, key: &RegionKey, now: DateTime<Utc>) -> Self {
        let problems = health.problems.iter().filter(|it| it.is_in(key));
        Self {
            state: health.state_of(key, now),
            checked_at: health.checked_at,
            since: problems.clone().map(|it| it.since).min(),
            problems: problems.cloned().map(Into::into).collect(),
        }
    }
}

impl From<HealthProblem> for HealthProblemView {
    fn from(problem: HealthProblem) -> Self {
        Self {
            code: problem.code,
            region: problem.region,
            subject: problem.subject,
            detail: problem.detail,
            since: problem.since,
            repair_held_back: problem.repair_held_back,
        }
    }
}

/// A snapshot of a region's etcd in the deployment's bucket.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Snapshot)]
pub struct SnapshotView {
    name: SnapshotName,
    created_at: DateTime<Utc>,
    #[schema(example = 12_582_944)]
    size_bytes: i64,
}

impl From<Snapshot> for SnapshotView {
    fn from(
        Snapshot {
            name,
            created_at,
            size_bytes,
        }: Snapshot,
    ) -> Self {
        Self {
            name,
            created_at,
            size_bytes,
        }
    }
}
