//! The list of deployments.

use askama::Template;
use axum::extract::State;
use chrono::Utc;
use strum::VariantNames;

use super::page::{Page, render};
use crate::api::Params;
use crate::model::{Cost, Deployment, HealthState, OperationState, Status};
use crate::service::{Order, Overview, OverviewFilter, Result, Service, Session};

const ORDERS: [(Order, &str); 4] = [
    (Order::Trouble, "Trouble first"),
    (Order::Newest, "Newest first"),
    (Order::Domain, "By domain"),
    (Order::Price, "By planned price"),
];

#[derive(Template)]
#[template(path = "web/deployments.html")]
struct List {
    session: Session,
    filter: OverviewFilter,
    overview: Overview,
}

pub async fn list(
    State(service): State<Service>,
    session: Session,
    filter: Result<Params<OverviewFilter>>,
) -> Page {
    let filter = filter?.0;
    let overview = service.overview(&session.caller, &filter).await?;
    render(List {
        session,
        filter,
        overview,
    })
}

impl List {
    fn is_filtered(&self) -> bool {
        let OverviewFilter {
            search,
            status,
            health,
            skip,
            ..
        } = &self.filter;
        search.is_some() || status.is_some() || health.is_some() || *skip > 0
    }
}

/// The name of each state, and whether it is the chosen one.
fn states<State: VariantNames + Copy + Into<&'static str>>(
    chosen: &Option<State>,
) -> Vec<(&'static str, bool)> {
    let chosen = chosen.map(Into::into);
    State::VARIANTS
        .iter()
        .map(|name| (*name, Some(*name) == chosen))
        .collect()
}

pub(super) fn health(deployment: &Deployment) -> HealthState {
    deployment.health.state_at(Utc::now())
}

/// While an operation runs, what the deployment is going to cost says more.
pub(super) fn monthly(deployment: &Deployment) -> Cost {
    match deployment.operation().is_running() {
        true => deployment.cost.clone(),
        false => deployment.running_cost(),
    }
}

/// How its last update has ended, if not well. The status alone is `ready` all the same.
pub(super) fn unfinished_update(deployment: &Deployment) -> Option<OperationState> {
    let state = deployment.operation().state;
    (deployment.status() == Status::Ready && state != OperationState::Succeeded).then_some(state)
}

pub(super) fn ready_nodes(deployment: &Deployment) -> usize {
    deployment.nodes().filter(|node| node.is_ready()).count()
}
