use axum::Json;
use axum::extract::State;
use serde_json::Value;

use crate::api::extract::{InPath, JsonBody, Params};
use crate::model::DeploymentId;
use crate::service::{Applied, ApplyOptions, Caller, Result, Service};
use crate::wire::request::CreateRequest;

/// Create a deployment, or change it to match
///
/// Takes the body of a create, and finds your deployment by its domain. A field that is left out
/// gets its default, but a secret that is left out stays.
#[utoipa::path(
    post, path = "/v1/apply", operation_id = "applyRequest", tag = "deployments",
    security(("tenant" = ["operator"])),
    params(ApplyOptions),
    request_body = CreateRequest,
    responses(
        (status = 200, description = "What has been done, or would be.", body = Applied),
        (status = 403, description = "`quota-exceeded`."),
        (status = 409, description = "`removal-not-allowed`, and the codes of a create and of a patch."),
        (status = 503, description = "`provider-unavailable`. `cluster-unreachable`."),
    ),
)]
pub async fn apply(
    State(service): State<Service>,
    caller: Caller,
    Params(options): Params<ApplyOptions>,
    JsonBody(body): JsonBody,
) -> Result<Json<Applied>> {
    Ok(Json(service.apply(&caller, body, &options).await?))
}

/// Get a deployment as a create request
#[utoipa::path(
    get, path = "/v1/deployments/{id}/request", operation_id = "exportRequest", tag = "deployments",
    security(("tenant" = ["viewer"])),
    responses((status = 200, description = "Without secrets. Applied, it changes nothing.", body = CreateRequest)),
)]
pub async fn export(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
) -> Result<Json<Value>> {
    Ok(Json(service.export_request(&caller, id).await?))
}
