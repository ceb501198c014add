//! `/v1/admin/tenants`

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;

use crate::api::extract::{InPath, JsonBody, Params};
use crate::api::list::list;
use crate::model::TenantId;
use crate::service::{
    Admin, IssuedKey, KeyRequest, NewTenant, PageRequest, Result, Service, TenantPatch,
    TenantRequest,
};
use crate::wire::Tenant;

list!(TenantList, Tenant);

/// Create a tenant
#[utoipa::path(
    post, path = "/v1/admin/tenants", operation_id = "createTenant", tag = "admin",
    security(("admin" = [])),
    request_body = TenantRequest,
    responses((status = 201, description = "The tenant, with its first key.", body = NewTenant)),
)]
pub async fn create(
    State(service): State<Service>,
    admin: Admin,
    JsonBody(body): JsonBody,
) -> Result<(StatusCode, Json<NewTenant>)> {
    let tenant = service.create_tenant(&admin, body).await?;
    Ok((StatusCode::CREATED, Json(tenant)))
}

/// List tenants
#[utoipa::path(
    get, path = "/v1/admin/tenants", operation_id = "listTenants", tag = "admin",
    security(("admin" = [])),
    params(PageRequest),
    responses((status = 200, description = "Newest first.", body = TenantList)),
)]
pub async fn list_all(
    State(service): State<Service>,
    admin: Admin,
    Params(page): Params<PageRequest>,
) -> Result<Json<TenantList>> {
    Ok(Json(service.tenants(&admin, &page).await?.into()))
}

/// Get a tenant
#[utoipa::path(
    get, path = "/v1/admin/tenants/{id}", operation_id = "getTenant", tag = "admin",
    security(("admin" = [])),
    responses((status = 200, description = "The tenant.", body = Tenant)),
)]
pub async fn get(
    State(service): State<Service>,
    admin: Admin,
    InPath(id): InPath<TenantId>,
) -> Result<Json<Tenant>> {
    Ok(Json(service.tenant(&admin, id).await?))
}

/// Rename a tenant, change its quota or its groups, or suspend it
#[utoipa::path(
    patch, path = "/v1/admin/tenants/{id}", operation_id = "updateTenant", tag = "admin",
    security(("admin" = [])),
    request_body = TenantPatch,
    responses(
        (status = 200, description = "The tenant as it is now.", body = Tenant),
        (status = 409, description = "`name-taken`: a group belongs to another tenant."),
    ),
)]
pub async fn update(
    State(service): State<Service>,
    admin: Admin,
    InPath(id): InPath<TenantId>,
    JsonBody(body): JsonBody,
) -> Result<Json<Tenant>> {
    Ok(Json(service.update_tenant(&admin, id, body).await?))
}

/// Delete an empty tenant, with its keys and history
#[utoipa::path(
    delete, path = "/v1/admin/tenants/{id}", operation_id = "deleteTenant", tag = "admin",
    security(("admin" = [])),
    responses(
        (status = 204, description = "It is gone."),
        (status = 409, description = "`tenant-not-empty`: it still has deployments."),
    ),
)]
pub async fn delete(
    State(service): State<Service>,
    admin: Admin,
    InPath(id): InPath<TenantId>,
) -> Result<StatusCode> {
    service.delete_tenant(&admin, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Issue a key for a tenant that has lost its own
#[utoipa::path(
    post, path = "/v1/admin/tenants/{id}/api-keys", operation_id = "createTenantApiKey", tag = "admin",
    security(("admin" = [])),
    request_body = KeyRequest,
    responses((status = 201, description = "The key, shown this once.", body = IssuedKey)),
)]
pub async fn issue_key(
    State(service): State<Service>,
    admin: Admin,
    InPath(id): InPath<TenantId>,
    JsonBody(body): JsonBody,
) -> Result<(StatusCode, Json<IssuedKey>)> {
    let key = service.issue_tenant_key(&admin, id, body).await?;
    Ok((StatusCode::CREATED, Json(key)))
}
