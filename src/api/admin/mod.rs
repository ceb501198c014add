//! `/v1/admin`, for the holder of the admin token.

mod deployments;
mod tenants;

use super::Routes;
use utoipa_axum::routes;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(tenants::create))
        .routes(routes!(tenants::list_all))
        .routes(routes!(tenants::get))
        .routes(routes!(tenants::update))
        .routes(routes!(tenants::delete))
        .routes(routes!(tenants::issue_key))
        .routes(routes!(deployments::list_all))
        .routes(routes!(deployments::delete))
}
