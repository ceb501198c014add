use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Response;

use super::Replies;
use crate::api::extract::InPath;
use crate::model::DeploymentId;
use crate::service::{Caller, Result, Service};
use crate::wire::DeploymentView;

/// Get a deployment
#[utoipa::path(
    get, path = "/v1/deployments/{id}", operation_id = "getDeployment", tag = "deployments",
    security(("tenant" = ["viewer"])),
    params((
        "If-None-Match" = Option<String>, Header, nullable = false,
        description = "The `ETag` of an earlier reply.",
    )),
    responses(
        (status = 200, description = "The deployment.", body = DeploymentView,
            headers(("ETag" = String, description = "Changes whenever the body does"))),
        (status = 304, description = "It has not changed."),
    ),
)]
pub async fn get(
    State(service): State<Service>,
    State(replies): State<Replies>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
    headers: HeaderMap,
) -> Result<Response> {
    let reply = replies.current(&service, &caller, id).await?;
    let caching = "private, no-cache";
    Ok(reply.json.answer(&headers, "application/json", caching))
}
