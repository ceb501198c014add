//! The HTML pages. They only read: their scripts make every change through the JSON API.

mod assets;
mod audit;
mod deployment;
mod deployments;
mod page;
mod sign_in;
mod sign_on;
mod tenant;
mod usage;
mod wizard;

use axum::Router;
use axum::http::{HeaderValue, header};
use axum::routing::{get, post};
use tower_http::set_header::SetResponseHeaderLayer;

use crate::api::App;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub fn pages() -> Router<App> {
    let always =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    Router::new()
        .route("/", get(deployments::list))
        .route("/deployments/new", get(wizard::show))
        .route("/deployments/{id}", get(deployment::show))
        .route("/usage", get(usage::show))
        .route("/keys", get(tenant::keys))
        .route("/credentials", get(tenant::credentials))
        .route("/webhooks", get(tenant::webhooks))
        .route("/audit", get(audit::show))
        .route("/sign-in", get(sign_in::form).post(sign_in::sign_in))
        .route("/sign-in/issuer", get(sign_on::begin))
        .route("/sign-in/callback", get(sign_on::finish))
        .route("/sign-out", post(sign_in::sign_out))
        .route("/assets/{*path}", get(assets::serve))
        .route_layer(always(header::CONTENT_SECURITY_POLICY, POLICY))
        .route_layer(always(header::REFERRER_POLICY, "same-origin"))
}
