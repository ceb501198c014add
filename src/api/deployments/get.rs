use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};

use super::{DeploymentView, Replies};
use crate::api::etag;
use crate::api::extract::InPath;
use crate::domain::DeploymentId;
use crate::service::{Caller, Result, Service};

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
    let (tag, body) = (reply.tag.clone(), reply.body.clone());
    let unchanged = etag::is_known(&headers, &tag);
    let caching = [(ETAG, tag), (CACHE_CONTROL, "private, no-cache".into())];
    Ok(match unchanged {
        true => (StatusCode::NOT_MODIFIED, caching).into_response(),
        false => (caching, [(CONTENT_TYPE, "application/json")], body).into_response(),
    })
}
