//! `/v1/admin/deployments`

use crate::wire::FailureView;
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::api::deployments::{DeleteQuery, Search};
use crate::api::extract::{InPath, Params};
use crate::api::list::list;
use crate::model::{Deployment, DeploymentId, Fqdn, HealthState, K3sVersion, Status, TenantId};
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
    k3s_version: K3sVersion,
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
            k3s_version: deployment.spec.k3s_version.clone(),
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

/// Delete a suspended tenant's deployment
///
/// This also lifts its `deleteProtection`.
#[utoipa::path(
    delete, path = "/v1/admin/tenants/{id}/deployments/{deployment}",
    operation_id = "deleteTenantDeployment", tag = "admin",
    security(("admin" = [])),
    params(DeleteQuery),
    responses(
        (status = 202, description = "The deployment.", body = DeploymentSummary),
        (status = 409, description = "`invalid-state`: the tenant is not suspended."),
    ),
)]
pub async fn delete(
    State(service): State<Service>,
    admin: Admin,
    InPath((tenant, id)): InPath<(TenantId, DeploymentId)>,
    Params(query): Params<DeleteQuery>,
) -> Result<(StatusCode, Json<DeploymentSummary>)> {
    let deployment = service
        .delete_for_tenant(&admin, tenant, id, query.into())
        .await?;
    Ok((StatusCode::ACCEPTED, Json(deployment.into())))
}
