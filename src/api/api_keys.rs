//! `/v1/api-keys`

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Routes;
use super::extract::{InPath, JsonBody, Params};
use super::list::list;
use crate::model::ApiKeyId;
use crate::service::{Caller, IssuedKey, KeyRequest, PageRequest, Result, Service};
use crate::wire::ApiKey;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create, list_all))
        .routes(routes!(revoke))
}

list!(ApiKeyList, ApiKey);

/// Create an API key
#[utoipa::path(
    post, path = "/v1/api-keys", operation_id = "createApiKey", tag = "tenant",
    security(("tenant" = ["admin"])),
    request_body = KeyRequest,
    responses((status = 201, description = "The key, shown this once.", body = IssuedKey)),
)]
async fn create(
    State(service): State<Service>,
    caller: Caller,
    JsonBody(body): JsonBody,
) -> Result<(StatusCode, Json<IssuedKey>)> {
    let key = service.create_api_key(&caller, body).await?;
    Ok((StatusCode::CREATED, Json(key)))
}

/// List API keys
#[utoipa::path(
    get, path = "/v1/api-keys", operation_id = "listApiKeys", tag = "tenant",
    security(("tenant" = ["admin"])),
    params(PageRequest),
    responses((status = 200, description = "Newest first, revoked ones too.", body = ApiKeyList)),
)]
async fn list_all(
    State(service): State<Service>,
    caller: Caller,
    Params(page): Params<PageRequest>,
) -> Result<Json<ApiKeyList>> {
    Ok(Json(service.api_keys(&caller, &page).await?.into()))
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct RevokeQuery {
    /// Also revoke the access grants that it has made. Workers then remove them from their clusters.
    revoke_grants: Option<bool>,
}

/// Revoke an API key
///
/// Its sessions and its log streams end too.
#[utoipa::path(
    delete, path = "/v1/api-keys/{id}", operation_id = "revokeApiKey", tag = "tenant",
    security(("tenant" = ["admin"])),
    params(RevokeQuery),
    responses((status = 204, description = "No replica accepts the key from now on.")),
)]
async fn revoke(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<ApiKeyId>,
    Params(query): Params<RevokeQuery>,
) -> Result<StatusCode> {
    service
        .revoke_api_key(&caller, id, query.revoke_grants.unwrap_or(false))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
