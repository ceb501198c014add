//! Grants, handover tokens and recovery.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use utoipa_axum::routes;

use super::Routes;
use super::extract::{InPath, JsonBody, Params};
use super::list::list;
use crate::model::{DeploymentId, GrantId};
use crate::service::{
    Caller, GrantRequest, Handover, IssuedGrant, KeySet, PageRequest, Recovery, Result, Service,
};
use crate::wire::AccessGrant;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(grant, grants))
        .routes(routes!(revoke))
        .routes(routes!(handover_token))
        .routes(routes!(handover_keys))
        .routes(routes!(recovery))
}

list!(GrantList, AccessGrant);

/// Grant access to a cluster
///
/// Makes a kubeconfig that expires and can be revoked.
#[utoipa::path(
    post, path = "/v1/deployments/{id}/access", operation_id = "grantAccess", tag = "access",
    security(("tenant" = ["operator"])),
    request_body = GrantRequest,
    responses(
        (status = 201, description = "The grant, with its kubeconfig.", body = IssuedGrant),
        (status = 409, description = "`kubeconfig-pending`: the cluster is not up yet."),
        (status = 503, description = "`cluster-unreachable`."),
    ),
)]
async fn grant(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
    JsonBody(body): JsonBody,
) -> Result<(StatusCode, Json<IssuedGrant>)> {
    let grant = service.grant_access(&caller, id, body).await?;
    Ok((StatusCode::CREATED, Json(grant)))
}

/// List a deployment's grants
#[utoipa::path(
    get, path = "/v1/deployments/{id}/access", operation_id = "listGrants", tag = "access",
    security(("tenant" = ["viewer"])),
    params(PageRequest),
    responses((status = 200, description = "Newest first, ended ones too.", body = GrantList)),
)]
async fn grants(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
    Params(page): Params<PageRequest>,
) -> Result<Json<GrantList>> {
    Ok(Json(service.grants(&caller, id, &page).await?.into()))
}

/// Revoke a grant
#[utoipa::path(
    delete, path = "/v1/deployments/{id}/access/{grant}", operation_id = "revokeGrant", tag = "access",
    security(("tenant" = ["operator"])),
    responses(
        (status = 204, description = "The cluster refuses its kubeconfig from now on."),
        (status = 503, description = "`cluster-unreachable`: the grant may still work."),
    ),
)]
async fn revoke(
    State(service): State<Service>,
    caller: Caller,
    InPath((id, grant)): InPath<(DeploymentId, GrantId)>,
) -> Result<StatusCode> {
    service.revoke_access(&caller, id, grant).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Make a handover token
///
/// It signs a user in to the deployment's own console.
#[utoipa::path(
    post, path = "/v1/deployments/{id}/handover-token", operation_id = "createHandoverToken", tag = "access",
    security(("tenant" = ["operator"])),
    responses((status = 200, description = "The token, which is not stored.", body = Handover)),
)]
async fn handover_token(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
) -> Result<Json<Handover>> {
    Ok(Json(service.handover_token(&caller, id).await?))
}

/// Get the key of a deployment's handover tokens
#[utoipa::path(
    get, path = "/v1/deployments/{id}/handover-keys", operation_id = "getHandoverKeys", tag = "access",
    security(("tenant" = ["viewer"])),
    responses((status = 200, description = "This deployment's JWKS.", body = KeySet)),
)]
async fn handover_keys(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
) -> Result<Json<KeySet>> {
    Ok(Json(service.handover_keys(&caller, id).await?))
}

/// Get what a restore needs
///
/// Each region's k3s tokens and the place of its snapshots. Deletion erases the tokens.
#[utoipa::path(
    get, path = "/v1/deployments/{id}/recovery", operation_id = "getRecovery", tag = "access",
    security(("tenant" = ["admin"])),
    responses(
        (status = 200, description = "As secret as the admin kubeconfig.", body = Recovery),
        (status = 409, description = "`invalid-state`: a region has no tokens yet."),
    ),
)]
async fn recovery(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
) -> Result<Json<Recovery>> {
    Ok(Json(service.recovery(&caller, id).await?))
}
