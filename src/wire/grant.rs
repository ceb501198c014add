//! Access to a cluster that expires and can be revoked.

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::input::enum_schema;
use crate::model::{AccessRole, GrantId, RegionKey, states};

states!(
    /// Whether a grant's kubeconfig works.
    GrantState {
        Active,
        Expired,
        Revoked,
    }
);
enum_schema!(GrantState);

/// A kubeconfig that was handed out. Its token is never stored.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AccessGrant {
    pub id: GrantId,
    pub region: RegionKey,
    pub role: AccessRole,
    pub state: GrantState,
    /// As in the audit log.
    pub created_by: String,
    pub created_at: DateTime<Utc>,
    pub expires_at: DateTime<Utc>,
    pub revoked_at: Option<DateTime<Utc>>,
}
