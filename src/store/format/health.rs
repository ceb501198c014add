//! The column `deployments.health`. The times of the last check have columns of their own.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::{Shape, stored_shape};
use crate::model::{
    Health, HealthCode, HealthProblem, HealthState, OperationId, RegionKey, RepairRefusal,
    SnapshotWatch,
};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredHealth {
    problems: Vec<StoredProblem>,
    suspected: Vec<StoredProblem>,
    state: Option<HealthState>,
    since: Option<DateTime<Utc>>,
    snapshots: BTreeMap<RegionKey, StoredSnapshotWatch>,
    drift_due_at: Option<DateTime<Utc>>,
    drift_operation: Option<OperationId>,
    repairs: Vec<DateTime<Utc>>,
    repair_refusal: Option<StoredRepairRefusal>,
}

stored_shape! {
    StoredProblem for HealthProblem {
        code: HealthCode,
        region: Option<RegionKey>,
        subject: Option<String>,
        detail: String,
        since: DateTime<Utc>,
        repair_held_back: Option<String>,
    }
}

stored_shape! {
    StoredSnapshotWatch for SnapshotWatch {
        expected_since: DateTime<Utc>,
        newest: Option<DateTime<Utc>>,
    }
}

stored_shape! {
    StoredRepairRefusal for RepairRefusal {
        reason: String,
        retry_at: DateTime<Utc>,
    }
}

impl Shape for StoredHealth {
    type Model = Health;

    fn of(health: &Health) -> Self {
        Self {
            problems: Shape::of(&health.problems),
            suspected: Shape::of(&health.suspected),
            state: health.state,
            since: health.since,
            snapshots: Shape::of(&health.snapshots),
            drift_due_at: health.drift_due_at,
            drift_operation: health.drift_operation,
            repairs: health.repairs.clone(),
            repair_refusal: Shape::of(&health.repair_refusal),
        }
    }

    fn read(self) -> serde_json::Result<Health> {
        Ok(Health {
            problems: self.problems.read()?,
            suspected: self.suspected.read()?,
            state: self.state,
            since: self.since,
            checked_at: None,
            stale_at: None,
            snapshots: self.snapshots.read()?,
            drift_due_at: self.drift_due_at,
            drift_operation: self.drift_operation,
            repairs: self.repairs,
            repair_refusal: self.repair_refusal.read()?,
        })
    }
}
