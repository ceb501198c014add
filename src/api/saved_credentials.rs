//! `/v1/saved-credentials`

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use utoipa_axum::routes;

use super::Routes;
use super::extract::{InPath, JsonBody, Params};
use super::list::list;
use crate::model::ObjectName;
use crate::service::{Caller, PageRequest, Result, Rotation, Service};
use crate::wire::SavedCredentials;
use crate::wire::request::SavedSecrets;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(save, list_all))
        .routes(routes!(rotate, delete))
}

list!(SavedCredentialsList, SavedCredentials);

/// Save credentials under a name
///
/// A request names them in `credentials`. Their values are never shown.
#[utoipa::path(
    post, path = "/v1/saved-credentials", operation_id = "saveCredentials", tag = "providers",
    security(("tenant" = ["admin"])),
    request_body = SavedSecrets,
    responses(
        (status = 201, description = "What has been saved.", body = SavedCredentials),
        (status = 403, description = "`quota-exceeded`: the tenant has 100."),
        (status = 409, description = "`name-taken`."),
        (status = 503, description = "`provider-unavailable`."),
    ),
)]
async fn save(
    State(service): State<Service>,
    caller: Caller,
    JsonBody(body): JsonBody,
) -> Result<(StatusCode, Json<SavedCredentials>)> {
    let saved = service.save_credentials(&caller, body).await?;
    Ok((StatusCode::CREATED, Json(saved)))
}

/// List saved credentials
#[utoipa::path(
    get, path = "/v1/saved-credentials", operation_id = "listSavedCredentials", tag = "providers",
    security(("tenant" = ["viewer"])),
    params(PageRequest),
    responses((status = 200, description = "By name.", body = SavedCredentialsList)),
)]
async fn list_all(
    State(service): State<Service>,
    caller: Caller,
    Params(page): Params<PageRequest>,
) -> Result<Json<SavedCredentialsList>> {
    Ok(Json(
        service.saved_credentials(&caller, &page).await?.into(),
    ))
}

/// Replace saved credentials, in every deployment that uses them
///
/// A deployment that refuses keeps its old secrets. Send the request again once the cause is gone.
#[utoipa::path(
    put, path = "/v1/saved-credentials/{name}", operation_id = "rotateCredentials", tag = "providers",
    security(("tenant" = ["admin"])),
    request_body = SavedSecrets,
    responses(
        (status = 200, description = "What became of each deployment.", body = Rotation),
        (status = 503, description = "`provider-unavailable`."),
    ),
)]
async fn rotate(
    State(service): State<Service>,
    caller: Caller,
    InPath(name): InPath<ObjectName>,
    JsonBody(body): JsonBody,
) -> Result<Json<Rotation>> {
    Ok(Json(
        service.rotate_credentials(&caller, &name, body).await?,
    ))
}

/// Delete saved credentials that no deployment uses
#[utoipa::path(
    delete, path = "/v1/saved-credentials/{name}", operation_id = "deleteSavedCredentials", tag = "providers",
    security(("tenant" = ["admin"])),
    responses(
        (status = 204, description = "They are gone."),
        (status = 409, description = "`credentials-in-use`."),
    ),
)]
async fn delete(
    State(service): State<Service>,
    caller: Caller,
    InPath(name): InPath<ObjectName>,
) -> Result<StatusCode> {
    service.delete_saved_credentials(&caller, &name).await?;
    Ok(StatusCode::NO_CONTENT)
}
