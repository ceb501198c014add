//! The request to rebuild a region.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::model::SnapshotName;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schema(example = json!({"snapshot": "etcd-snapshot-acme-81c4e7ab-primary-cp1-1798588800"}))]
pub struct RebuildRequest {
    /// Without one the new cluster is empty, for Flux to fill.
    pub snapshot: Option<SnapshotName>,
    /// Delete the machines that are left, even if they hold pinned volumes or cannot be asked.
    pub accept_data_loss: Option<bool>,
}
