//! Tenants, what they may hold, and who acts for them.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{ApiKeyId, Line, TenantId, states};

states!(
    /// What a caller may do. Each role includes the ones before it.
    Role {
        /// Reads, but gets no credentials.
        Viewer,
        /// Changes deployments and gets their credentials.
        Operator,
        /// Also manages keys and reads the audit log.
        Admin,
    }
);

/// The most that a tenant may hold at once. A limit that is not set is no limit.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Quota {
    pub deployments: Option<u32>,
    pub servers: Option<u32>,
    /// Subdomains held without a deployment.
    pub reservations: Option<u32>,
}

#[derive(Clone, Debug, Serialize, ToSchema, sqlx::FromRow)]
#[serde(rename_all = "camelCase")]
pub struct Tenant {
    pub id: TenantId,
    pub name: Line,
    #[sqlx(json)]
    pub quota: Quota,
    /// A suspended tenant's callers are refused. Its clusters and running operations go on.
    pub suspended: bool,
    pub created_at: DateTime<Utc>,
}

/// An API key, without its secret.
#[derive(Clone, Debug, Serialize, ToSchema, sqlx::FromRow)]
#[serde(rename_all = "camelCase")]
pub struct ApiKey {
    pub id: ApiKeyId,
    pub name: Line,
    pub role: Role,
    pub created_at: DateTime<Utc>,
    pub expires_at: Option<DateTime<Utc>>,
    pub revoked_at: Option<DateTime<Utc>>,
}

/// Who asked for something, and in which request.
#[derive(Clone, Debug)]
pub struct Actor {
    pub name: String,
    pub request_id: String,
}

/// One change or credential download.
#[derive(Clone, Debug, Serialize, ToSchema, sqlx::FromRow)]
#[serde(rename_all = "camelCase")]
pub struct AuditEntry {
    pub id: uuid::Uuid,
    pub time: DateTime<Utc>,
    /// `key:<id>`, `oidc:<subject>`, `node:<name>`, `admin` or `expiry`.
    pub actor: String,
    /// Such as `deployment.create` or `kubeconfig.download`.
    #[schema(example = "deployment.create")]
    pub action: String,
    pub target: String,
    pub request_id: String,
}
