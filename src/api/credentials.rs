//! `/v1/credentials` and `/v1/catalog`

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use utoipa_axum::routes;

use super::Routes;
use super::extract::JsonBody;
use crate::providers::Catalog;
use crate::service::{Caller, ProviderAccess, Result, Service, StorageAccess, Verdict};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(validate_token))
        .routes(routes!(validate_storage_keys))
        .routes(routes!(catalog))
}

/// Check a provider's token
///
/// A read-only token is not valid. Nothing is stored, and nothing is made at the provider.
#[utoipa::path(
    post, path = "/v1/credentials/validate", operation_id = "validateCredentials", tag = "providers",
    security(("tenant" = ["operator"])),
    request_body = ProviderAccess,
    responses(
        (status = 200, description = "The provider's verdict.", body = Verdict),
        (status = 503, description = "`provider-unavailable`."),
    ),
)]
async fn validate_token(
    State(service): State<Service>,
    caller: Caller,
    JsonBody(body): JsonBody,
) -> Result<Json<Verdict>> {
    Ok(Json(service.check_provider_token(&caller, body).await?))
}

/// Check object storage keys
#[utoipa::path(
    post, path = "/v1/credentials/object-storage/validate",
    operation_id = "validateObjectStorageCredentials", tag = "providers",
    security(("tenant" = ["operator"])),
    request_body = StorageAccess,
    responses(
        (status = 200, description = "The object storage's verdict.", body = Verdict),
        (status = 503, description = "`provider-unavailable`."),
    ),
)]
async fn validate_storage_keys(
    State(service): State<Service>,
    caller: Caller,
    JsonBody(body): JsonBody,
) -> Result<Json<Verdict>> {
    Ok(Json(service.check_storage_keys(&caller, body).await?))
}

/// Get a provider's locations, sizes and prices
#[utoipa::path(
    post, path = "/v1/catalog", operation_id = "getCatalog", tag = "providers",
    security(("tenant" = ["viewer"])),
    request_body = ProviderAccess,
    responses(
        (status = 200, description = "What this token's account is offered.", body = Catalog),
        (status = 503, description = "`provider-unavailable`."),
    ),
)]
async fn catalog(
    State(service): State<Service>,
    caller: Caller,
    JsonBody(body): JsonBody,
) -> Result<Response> {
    let catalog = service.catalog(&caller, body).await?;
    Ok(Json(&*catalog).into_response())
}
