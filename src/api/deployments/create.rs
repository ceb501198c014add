use axum::Json;
use axum::extract::State;
use axum::http::header::LOCATION;
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;

use crate::api::extract::{JsonBody, header_text};
use crate::service::{Caller, Plan, Result, Service};
use crate::wire::DeploymentView;
use crate::wire::request::CreateRequest;

/// Create a deployment
///
/// The request is checked against the provider's live catalog before anything is written. The work
/// then goes on in the background: poll the deployment, or follow its `streamURL`.
#[utoipa::path(
    post, path = "/v1/deployments", operation_id = "createDeployment", tag = "deployments",
    security(("tenant" = ["operator"])),
    params((
        "Idempotency-Key" = Option<String>, Header, nullable = false, max_length = 255,
        description = "For 24 hours, the same key and body give the same deployment.",
    )),
    request_body = CreateRequest,
    responses(
        (status = 201, description = "The deployment.", body = DeploymentView,
            headers(("Location" = String, description = "Its path"))),
        (status = 403, description = "`quota-exceeded`."),
        (status = 409, description = "`subdomain-conflict`: the name is taken. `pool-full`. \
            `idempotency-conflict`: the key came with another body."),
        (status = 503, description = "`provider-unavailable`."),
    ),
)]
pub async fn create(
    State(service): State<Service>,
    caller: Caller,
    headers: HeaderMap,
    JsonBody(body): JsonBody,
) -> Result<impl IntoResponse> {
    let key = header_text(&headers, "Idempotency-Key")?;
    let deployment = service.create_deployment(&caller, body, key).await?;
    let location = [(LOCATION, format!("/v1/deployments/{}", deployment.id))];
    let view = DeploymentView::from(deployment);
    Ok((StatusCode::CREATED, location, Json(view)))
}

/// See what a create would make and cost
///
/// Takes the body of a create, and writes nothing anywhere.
#[utoipa::path(
    post, path = "/v1/plans", operation_id = "planDeployment", tag = "deployments",
    security(("tenant" = ["viewer"])),
    request_body = CreateRequest,
    responses(
        (status = 200, description = "The plan.", body = Plan),
        (status = 503, description = "`provider-unavailable`."),
    ),
)]
pub async fn plan(
    State(service): State<Service>,
    caller: Caller,
    JsonBody(body): JsonBody,
) -> Result<Json<Plan>> {
    Ok(Json(service.plan_deployment(&caller, body).await?))
}
