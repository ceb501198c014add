//! What every request gets: an id, a log line, metrics, and an answer even if its handler panics.
//!
//! Only a route's template is logged or counted. The path, query and headers are the tenant's.

use std::panic::AssertUnwindSafe;
use std::time::Instant;

use axum::extract::{MatchedPath, Request};
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;
use tracing::{Instrument, field};
use uuid::Uuid;

use crate::model::DeploymentId;
use crate::service::Error;

pub const REQUEST_ID: &str = "x-request-id";
const METHODS: [&str; 7] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

tokio::task_local! {
    static CURRENT_ID: String;
}

pub fn request_id() -> String {
    CURRENT_ID.try_with(String::clone).unwrap_or_default()
}

/// The deployment that a path is about.
pub fn deployment_in(path: &str) -> Option<DeploymentId> {
    let id = path.strip_prefix("/v1/deployments/")?.split('/').next()?;
    id.parse().ok().map(DeploymentId)
}

pub async fn observe(request: Request, next: Next) -> Response {
    let started = Instant::now();
    let id = given_id(&request).unwrap_or_else(|| Uuid::now_v7().to_string());
    let method = METHODS.into_iter().find(|known| request.method() == known);
    let method = method.unwrap_or("other");
    let route = request.extensions().get::<MatchedPath>();
    let route = route.map_or("unknown", MatchedPath::as_str).to_owned();
    let deployment_id = deployment_in(request.uri().path()).map(field::display);
    let span = tracing::info_span!("request", request_id = id, method, route, deployment_id);

    let answer = async {
        let handled = AssertUnwindSafe(next.run(request)).catch_unwind().await;
        handled.unwrap_or_else(|_| Error::internal("the handler panicked").into_response())
    };
    let answer = CURRENT_ID.scope(id.clone(), answer);
    let mut response = answer.instrument(span.clone()).await;

    let (status, seconds) = (response.status().as_u16(), started.elapsed().as_secs_f64());
    // Polls would drown everything else.
    if method == "GET" && matches!(status, 200..400 | 503) {
        span.in_scope(|| tracing::debug!(status, seconds, "answered"));
    } else {
        span.in_scope(|| tracing::info!(status, seconds, "answered"));
    }
    metrics::counter!("landfall_http_requests_total", "method" => method, "route" => route.clone(), "status" => status.to_string())
        .increment(1);
    metrics::histogram!("landfall_http_request_duration_seconds", "method" => method, "route" => route)
        .record(seconds);

    let headers = response.headers_mut();
    if let Ok(id) = id.try_into() {
        headers.insert(REQUEST_ID, id);
    }
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    let caching = headers.entry(header::CACHE_CONTROL);
    caching.or_insert(HeaderValue::from_static("no-store"));
    response
}

/// A proxy's id is kept if it is plain, so that its logs and ours can be joined.
fn given_id(request: &Request) -> Option<String> {
    let id = request.headers().get(REQUEST_ID)?.to_str().ok()?;
    let plain = id
        .bytes()
        .all(|b| b.is_ascii_alphanumeric() || b"-_.".contains(&b));
    (plain && (1..=64).contains(&id.len())).then(|| id.to_owned())
}
