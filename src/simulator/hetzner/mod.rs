//! Hetzner Cloud. A request runs from start to end under its project's lock; what takes time is an
//! action, which a timer completes.

mod actions;
mod api_traffic;
mod balancer_services;
mod balancer_targets;
mod balancers;
mod catalog;
mod error;
mod firewall_rules;
mod firewalls;
mod networks;
mod paging;
mod placement_groups;
mod primary_ips;
mod rate_limit;
mod resource;
mod server_actions;
mod server_create;
mod servers;
mod ssh_keys;
mod volumes;

use std::collections::BTreeMap;

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde_json::Value;

use self::{
    balancers::Balancer, error::Error, firewalls::Firewall, networks::Network,
    placement_groups::PlacementGroup, primary_ips::PrimaryIp, resource::route as resource,
    servers::Server, ssh_keys::SshKey, volumes::Volume,
};
use super::{call::Call, project::Project};

type Result<T = Reply> = std::result::Result<T, Error>;

/// One project's resources, by id.
#[derive(Default)]
pub struct Cloud {
    servers: BTreeMap<u64, Server>,
    networks: BTreeMap<u64, Network>,
    balancers: BTreeMap<u64, Balancer>,
    firewalls: BTreeMap<u64, Firewall>,
    placement_groups: BTreeMap<u64, PlacementGroup>,
    primary_ips: BTreeMap<u64, PrimaryIp>,
    ssh_keys: BTreeMap<u64, SshKey>,
    volumes: BTreeMap<u64, Volume>,
    actions: actions::Actions,
    budget: rate_limit::Budget,
}

enum Reply {
    Ok(Value),
    Created(Value),
    NoContent,
}

pub fn answer(project: &mut Project, call: &Call) -> Response {
    let is_revoked = (project.settings().revoked.iter()).any(|it| call.bearer() == Some(it));
    if project.key.is_empty() || project.key.starts_with("invalid") || is_revoked {
        let error = Error::new(401, "unauthorized", "unable to authenticate");
        return error.respond(&project.settings());
    }
    project.doom = call.doom.clone();
    let outcome = admit(project, call).and_then(|()| route(project, call));
    project.doom = None;
    let response = match outcome {
        Ok(Reply::Ok(body)) => Json(body).into_response(),
        Ok(Reply::Created(body)) => (StatusCode::CREATED, Json(body)).into_response(),
        Ok(Reply::NoContent) => StatusCode::NO_CONTENT.into_response(),
        Err(error) => error.respond(&project.settings()),
    };
    let correlation = [(
        "x-correlation-id",
        format!("{:016x}", rand::random::<u64>()),
    )];
    (rate_limit::headers(project), correlation, response).into_response()
}

/// A scripted refusal. A 429 also empties the budget, as another user of the project would have.
pub fn refuse(project: &mut Project, status: StatusCode, code: &str, message: &str) -> Response {
    if status == StatusCode::TOO_MANY_REQUESTS {
        rate_limit::drain(project);
    }
    let response = Error::new(status.as_u16(), code, message).respond(&project.settings());
    (rate_limit::headers(project), response).into_response()
}

fn admit(project: &mut Project, call: &Call) -> Result<()> {
    rate_limit::spend(project)?;
    if call.is_write() && project.key.starts_with("readonly") {
        return Err(Error::new(403, "forbidden", "the token is read-only"));
    }
    Ok(())
}

fn route(project: &mut Project, call: &Call) -> Result {
    let segments = call.segments("/hetzner/v1");
    let (&collection, rest) = segments.split_first().ok_or_else(Error::no_route)?;
    match collection {
        "servers" => resource::<Server>(project, call, rest),
        "networks" => resource::<Network>(project, call, rest),
        "load_balancers" => resource::<Balancer>(project, call, rest),
        "firewalls" => resource::<Firewall>(project, call, rest),
        "placement_groups" => resource::<PlacementGroup>(project, call, rest),
        "primary_ips" => resource::<PrimaryIp>(project, call, rest),
        "ssh_keys" => resource::<SshKey>(project, call, rest),
        "volumes" => resource::<Volume>(project, call, rest),
        "datacenters" => Err(Error::gone()),
        "actions" => actions::route(project, call, rest),
        _ => catalog::route(&project.settings(), call, collection, rest),
    }
}
