//! An entry of a deployment's log.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::model::{Level, OperationId, Phase, RegionKey};

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Event {
    /// Rises within a deployment.
    pub id: i64,
    pub operation_id: OperationId,
    pub time: DateTime<Utc>,
    pub level: Level,
    pub phase: Phase,
    pub region: Option<RegionKey>,
    pub message: String,
}
