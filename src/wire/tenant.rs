//! Tenants, their keys and their audit log.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::model::{ApiKeyId, Line, Role, TenantId};

/// The most that a tenant may hold at once. A limit that is not set is no limit.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Quota {
    pub deployments: Option<u32>,
    pub servers: Option<u32>,
    /// Subdomains held without a deployment.
    pub reservations: Option<u32>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Tenant {
    pub id: TenantId,
    pub name: Line,
    pub quota: Quota,
    /// A suspended tenant's callers are refused. Its clusters and running operations go on.
    pub suspended: bool,
    /// The role that the members of each of the issuer's groups have here.
    #[schema(value_type = BTreeMap<String, Role>)]
    pub groups: GroupRoles,
    pub created_at: DateTime<Utc>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GroupRoles(pub BTreeMap<String, Role>);

/// What counts against a tenant's quota.
#[derive(Serialize, ToSchema)]
pub struct QuotaUse {
    pub deployments: i64,
    pub servers: i64,
    pub reservations: i64,
}

/// The caller's tenant.
#[derive(Serialize, ToSchema)]
pub struct OwnTenant {
    pub id: TenantId,
    pub name: Line,
    pub quota: Quota,
    pub used: QuotaUse,
}

/// The labels that a deployment must have for a key to reach it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct KeyLabels(pub BTreeMap<String, String>);

impl KeyLabels {
    /// The first of them that a deployment with these `labels` lacks.
    pub fn first_missing(&self, labels: &BTreeMap<String, String>) -> Option<(&String, &String)> {
        self.0
            .iter()
            .find(|(name, value)| labels.get(*name) != Some(value))
    }
}

/// An API key, without its secret.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ApiKey {
    pub id: ApiKeyId,
    pub name: Line,
    pub role: Role,
    pub created_at: DateTime<Utc>,
    pub expires_at: Option<DateTime<Utc>>,
    pub revoked_at: Option<DateTime<Utc>>,
    /// It reaches only the deployments that have all of these.
    #[schema(value_type = BTreeMap<String, String>)]
    pub labels: KeyLabels,
    /// To within five minutes.
    pub last_used_at: Option<DateTime<Utc>>,
}

/// One change or credential download.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AuditEntry {
    pub id: uuid::Uuid,
    pub time: DateTime<Utc>,
    /// `key:<id>`, `oidc:<subject>`, `node:<name>`, `admin`, `expiry` or `monitor`.
    pub actor: String,
    /// Such as `deployment.create` or `kubeconfig.download`.
    #[schema(example = "deployment.create")]
    pub action: String,
    pub target: String,
    /// The domain of the deployment that is the target, for as long as its history is kept.
    #[serde(rename = "sovereignFQDN")]
    pub fqdn: Option<String>,
    /// What was asked for, or what an update has changed.
    #[schema(example = "regions/primary/nodePools/default/count: 2 → 3")]
    pub detail: Option<String>,
    pub request_id: String,
}
