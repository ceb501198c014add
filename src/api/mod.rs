//! The JSON routes. They are thin: rules live in `service`.
//!
//! To add a route, write a handler under `#[utoipa::path]` and list it in its module's `routes`.
//! That one registration makes both the route and its part of the OpenAPI document; [`openapi`]
//! adds the path's parameters and the errors that the route's kind implies.

mod access;
mod admin;
mod api_keys;
mod audit;
mod credentials;
mod deployments;
pub mod etag;
mod extract;
mod list;
mod nodes;
mod observe;
mod openapi;
mod pools;
mod probes;
mod problem;
mod saved_credentials;
mod server;
pub mod session_cookie;
mod tenant;
mod usage;
mod webhooks;

use std::time::Duration;

use axum::Router;
use axum::extract::FromRef;
use axum::http::{HeaderName, HeaderValue, Method, header};
use metrics_exporter_prometheus::PrometheusHandle;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tower_http::cors::{AllowHeaders, CorsLayer};
use utoipa_axum::router::OpenApiRouter;

pub use audit::AuditQuery;
pub use extract::{InPath, Params, Payload};
pub use observe::request_id;
pub use openapi::openapi_json;
pub use problem::status_of;

use crate::service::{ProblemCode, Service};

const READ_TIMEOUT_SECONDS: u64 = 20;

#[derive(Clone, Debug, clap::Args)]
#[group(id = "api")]
#[command(next_help_heading = "HTTP")]
pub struct Settings {
    /// Origins of pages that may call the API from a browser, comma-separated
    #[arg(long, env = "LANDFALL_CORS_ORIGINS", value_delimiter = ',', value_parser = origin)]
    cors_origins: Vec<Option<HeaderValue>>,

    /// How long a client may take to send a request's headers, to send its body, and to read on in a reply
    #[arg(long, env = "LANDFALL_READ_TIMEOUT_SECONDS", default_value_t = READ_TIMEOUT_SECONDS, value_parser = clap::value_parser!(u64).range(1..=3600))]
    read_timeout_seconds: u64,
}

/// As a browser sends it, so without a trailing slash or a default port. A blank item is none.
fn origin(text: &str) -> Result<Option<HeaderValue>, &'static str> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    let origin = url::Url::parse(text).ok().map(|url| url.origin());
    let origin = origin.filter(url::Origin::is_tuple);
    let value = origin.and_then(|origin| origin.ascii_serialization().parse().ok());
    value
        .map(Some)
        .ok_or("must be an origin such as https://wizard.example.com")
}

#[derive(Clone, FromRef)]
pub struct App {
    service: Service,
    metrics: PrometheusHandle,
    stop: CancellationToken,
    read_timeout: Duration,
    replies: deployments::Replies,
}

impl App {
    fn new(
        service: Service,
        metrics: PrometheusHandle,
        stop: CancellationToken,
        read_timeout_seconds: u64,
    ) -> Self {
        Self {
            service,
            metrics,
            stop,
            read_timeout: Duration::from_secs(read_timeout_seconds),
            replies: deployments::Replies::new(),
        }
    }
}

type Routes = OpenApiRouter<App>;

fn routes() -> Routes {
    Routes::new()
        .merge(deployments::routes())
        .merge(access::routes())
        .merge(nodes::routes())
        .merge(pools::routes())
        .merge(credentials::routes())
        .merge(saved_credentials::routes())
        .merge(tenant::routes())
        .merge(usage::routes())
        .merge(api_keys::routes())
        .merge(webhooks::routes())
        .merge(audit::routes())
        .merge(admin::routes())
        .merge(probes::routes())
}

/// Serves the API and `pages` until `stop`, and then lets the requests under way finish.
pub async fn serve(
    listener: TcpListener,
    service: Service,
    pages: Router<App>,
    settings: Settings,
    metrics: PrometheusHandle,
    stop: CancellationToken,
) {
    let app = App::new(service, metrics, stop, settings.read_timeout_seconds);
    let router = Router::from(routes()).merge(openapi::pages());
    let mut router = finish(router.merge(pages), &app);
    let origins: Vec<_> = settings.cors_origins.into_iter().flatten().collect();
    if !origins.is_empty() {
        router = router.layer(cors(origins));
    }
    server::run(listener, router, &app).await;
}

/// Only the probes and metrics, for a replica that is a worker alone.
pub async fn serve_probes(
    listener: TcpListener,
    service: Service,
    metrics: PrometheusHandle,
    stop: CancellationToken,
) {
    let app = App::new(service, metrics, stop, READ_TIMEOUT_SECONDS);
    server::run(listener, finish(probes::routes().into(), &app), &app).await;
}

fn finish(router: Router<App>, app: &App) -> Router {
    router
        .fallback(async || {
            ProblemCode::NotFound.because("There is no such route; /docs lists them.")
        })
        .method_not_allowed_fallback(async || {
            ProblemCode::MethodNotAllowed.because("Use one of the methods in the `Allow` header.")
        })
        .layer(axum::middleware::from_fn(observe::observe))
        .with_state(app.clone())
}

fn cors(origins: Vec<HeaderValue>) -> CorsLayer {
    let request_id = HeaderName::from_static(observe::REQUEST_ID);
    CorsLayer::new()
        .allow_origin(origins)
        .allow_methods([
            Method::GET,
            Method::POST,
            Method::PUT,
            Method::PATCH,
            Method::DELETE,
        ])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([
            header::ETAG,
            header::LOCATION,
            header::RETRY_AFTER,
            request_id,
        ])
        .max_age(Duration::from_secs(3600))
}
