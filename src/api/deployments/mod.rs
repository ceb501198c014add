//! `/v1/deployments`, `/v1/plans` and `/v1/apply`, for tenants.

mod apply;
mod change;
mod create;
mod delete;
mod drift;
mod enrolment;
mod exports;
mod get;
mod history;
mod kubeconfig;
mod logs;
mod regions;
mod replies;
mod retry;
mod search;

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use utoipa_axum::routes;

use super::Routes;
use crate::model::Deployment;
use crate::wire::DeploymentView;

pub use delete::DeleteQuery;
pub use logs::LogEnd;
pub use replies::Replies;
pub use search::Search;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create::create))
        .routes(routes!(create::plan))
        .routes(routes!(apply::apply))
        .routes(routes!(apply::export))
        .routes(routes!(search::search))
        .routes(routes!(get::get))
        .routes(routes!(delete::delete))
        .routes(routes!(change::patch))
        .routes(routes!(change::plan))
        .routes(routes!(change::cancel))
        .routes(routes!(change::replace))
        .routes(routes!(change::plan_replacement))
        .routes(routes!(change::migrate))
        .routes(routes!(drift::drift))
        .routes(routes!(drift::repair))
        .routes(routes!(regions::snapshots))
        .routes(routes!(regions::rebuild))
        .routes(routes!(regions::plan_rebuild))
        .routes(routes!(retry::retry))
        .routes(routes!(enrolment::enrol))
        .routes(routes!(exports::inventory))
        .routes(routes!(exports::flux_manifests))
        .routes(routes!(history::operations))
        .routes(routes!(history::events))
        .routes(routes!(history::resources))
        .routes(routes!(logs::logs))
        .routes(routes!(kubeconfig::download))
}

/// Every 202 has the deployment, already with its new status and operation.
type Accepted = (StatusCode, Json<DeploymentView>);

fn accepted(deployment: Deployment) -> Accepted {
    (StatusCode::ACCEPTED, Json(deployment.into()))
}

fn yaml(file: String) -> Response {
    ([(CONTENT_TYPE, "text/yaml")], file).into_response()
}
