//! Health and metrics, which need no token and name no tenant.

use axum::Json;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use metrics_exporter_prometheus::PrometheusHandle;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::service::{Result, Service};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(check_health))
        .routes(routes!(check_readiness))
        .routes(routes!(get_metrics))
}

#[derive(Serialize, ToSchema)]
struct Health {
    #[schema(example = "ok")]
    status: &'static str,
}

/// Check that the process runs
#[utoipa::path(
    get, path = "/healthz", operation_id = "checkHealth", tag = "probes",
    responses((status = 200, description = "It runs.", body = Health)),
)]
async fn check_health() -> Json<Health> {
    Json(Health { status: "ok" })
}

/// Check that this replica can do its work
#[utoipa::path(
    get, path = "/readyz", operation_id = "checkReadiness", tag = "probes",
    responses(
        (status = 200, description = "It can.", body = Health),
        (status = 503, description = "`unavailable`: the database does not answer."),
    ),
)]
async fn check_readiness(State(service): State<Service>) -> Result<Json<Health>> {
    service.check_ready().await?;
    Ok(check_health().await)
}

/// Get this replica's metrics
#[utoipa::path(
    get, path = "/metrics", operation_id = "getMetrics", tag = "probes",
    responses((status = 200, description = "In Prometheus's text format.", body = String,
        example = "# TYPE landfall_http_requests_total counter\n…")),
)]
async fn get_metrics(State(metrics): State<PrometheusHandle>) -> impl IntoResponse {
    (
        [(CONTENT_TYPE, "text/plain; version=0.0.4")],
        metrics.render(),
    )
}
