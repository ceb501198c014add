//! `/v1/tenant` and `/v1/versions`: what the caller may have.

use axum::Json;
use axum::extract::State;
use utoipa_axum::routes;

use super::Routes;
use crate::service::{Caller, Result, Service, Versions};
use crate::wire::OwnTenant;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(tenant))
        .routes(routes!(versions))
}

/// Get your tenant's quota, and how much of it is in use
#[utoipa::path(
    get, path = "/v1/tenant", operation_id = "getOwnTenant", tag = "tenant",
    security(("tenant" = ["viewer"])),
    responses((status = 200, description = "The tenant.", body = OwnTenant)),
)]
async fn tenant(State(service): State<Service>, caller: Caller) -> Result<Json<OwnTenant>> {
    Ok(Json(service.own_tenant(&caller).await?))
}

/// Get the versions of k3s and of the charts that the platform offers
#[utoipa::path(
    get, path = "/v1/versions", operation_id = "getVersions", tag = "providers",
    security(("tenant" = ["viewer"])),
    responses((status = 200, description = "The versions.", body = Versions)),
)]
async fn versions(State(service): State<Service>, caller: Caller) -> Result<Json<Versions>> {
    Ok(Json(service.versions(&caller)?))
}
