//! `/v1/admin/deployments`

use crate::wire::FailureView;
use axum::Json;
use axum::extract::State;
use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::api::deployments::Search;
use crate::api::extract::Params;
use crate::api::list::list;
use crate::model::{Deployment, DeploymentId, Fqdn, HealthState, Status, TenantId};
use crate::service::{Admin, Result, Service};
use crate::wire::OperationView;

/// Where a tenant's deployment stands, without its spec or its addresses.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DeploymentSummary {
    id: DeploymentId,
    tenant_id: TenantId,
    #[serde(rename = "sovereignFQDN")]
    fqdn: Fqdn,
    status: Status,
    health: HealthState,
    servers: usize,
    error: Option<FailureView>,
    operation: OperationView,
    created_at: DateTime<Utc>,
    updated_at: DateTime<Utc>,
}

impl From<Deployment> for DeploymentSummary {
    fn from(deployment: Deployment) -> Self {
        Self {
            id: deployment.id,
            tenant_id: deployment.tenant_id,
            servers: deployment.peak_node_count(),
            fqdn: deployment.spec.fqdn.clone(),
            status: deployment.status(),
            health: deployment.health.state_at(Utc::now()),
            error: deployment.operation().error.clone().map(Into::into),
            operation: deployment.operation().clone().into(),
            created_at: deployment.created_at,
            updated_at: deployment.updated_at,
        }
    }
}

list!(DeploymentSummaryList, DeploymentSummary);

/// List deployments across tenants
#[utoipa::path(
    get, path = "/v1/admin/deployments", operation_id = "listAllDeployments", tag = "admin",
    security(("admin" = [])),
    params(Search),
    responses((status = 200, description = "Newest first.", body = DeploymentSummaryList)),
)]
pub async fn list_all(
    State(service): State<Service>,
    admin: Admin,
    Params(search): Params<Search>,
) -> Result<Json<DeploymentSummaryList>> {
    let (filter, page) = search.split()?;
    let found = service.deployments_of_all_tenants(&admin, &filter, &page);
    Ok(Json(found.await?.into()))
}
