//! Saved credentials, as their tenant sees them.

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::model::ObjectName;

/// Secrets under a name, without their values.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SavedCredentials {
    pub name: ObjectName,
    /// The secrets that it has.
    #[schema(example = json!(["hetznerToken"]))]
    pub fields: Vec<String>,
    /// How many deployments use it.
    pub deployments: i64,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
}
