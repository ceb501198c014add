//! Proxmox VE. Each token secret is a cluster of its own, whose hosts come from the settings.
//!
//! As in the real thing, a request checks little and starts a task, and much fails only in there.

mod access;
mod clone;
mod config;
mod create;
mod error;
mod guests;
mod ha;
mod hardware;
mod hosts;
mod lifecycle;
mod network;
mod nocloud;
mod params;
mod storage;
mod tasks;
mod tls;

use std::{
    collections::{BTreeMap, HashSet},
    sync::Mutex,
};

use axum::{
    Extension, Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};

use self::{
    error::{Error, Result},
    guests::{Guest, Kind},
    params::Params,
};
pub use self::{hosts::Host, tls::Tls};
use super::{call::Call, gateway::Latency, project::Project, settings::Settings, world::lock};

const AUTH_FAILURE_SECONDS: u32 = 3;

#[derive(Default)]
pub struct Datacenter {
    /// Virtual machines, templates and containers, by VMID.
    guests: BTreeMap<u32, Guest>,
    files: storage::Files,
    tasks: Vec<tasks::Task>,
    /// The hosts that have been given their template.
    stocked: HashSet<String>,
    /// Whether a stranger has yet beaten a clone to its id.
    raced: bool,
    /// The ids whose cloud-init volume has outlived its VM.
    leftovers: HashSet<u32>,
}

impl Datacenter {
    /// The ISO image in a drive of the guest with this name.
    pub fn image_in(&self, name: &str) -> Option<axum::body::Bytes> {
        let guest = self.guests.values().find(|it| it.name() == Some(name))?;
        config::volumes(&guest.config).find_map(|it| self.files.read(&guest.host, it).ok().cloned())
    }
}

/// The two halves of `PVEAPIToken=USER@REALM!TOKENID=SECRET`, which is read like a cookie.
fn token(call: &Call) -> Option<(String, String)> {
    let value = call.header("authorization").strip_prefix("PVEAPIToken=")?;
    let value = percent_decode_str(value.split(';').next()?).decode_utf8_lossy();
    let (id, secret) = value.rsplit_once('=')?;
    let (user, _) = id.rsplit_once('!')?;
    user.contains('@').then(|| (id.into(), secret.into()))
}

pub fn token_secret(call: &Call) -> Option<String> {
    token(call).map(|(_, secret)| secret)
}

pub async fn answer(project: &Mutex<Project>, call: &Call) -> Response {
    let params = Params::read(call).await;
    let project = &mut *lock(project);
    let is_revoked = token_secret(call).is_some_and(|it| project.settings().revoked.contains(&it));
    if project.key.is_empty() || project.key.starts_with("invalid") || is_revoked {
        let refusal = Error::new(401, "Authentication failed!").respond(&project.settings());
        return (Extension(Latency(AUTH_FAILURE_SECONDS)), refusal).into_response();
    }
    guests::stock_templates(project);
    project.doom = call.doom.clone();
    let outcome = params.and_then(|params| route(project, call, &params));
    project.doom = None;
    match outcome {
        Ok(data) => Json(json!({"data": data})).into_response(),
        Err(error) => error.respond(&project.settings()),
    }
}

pub fn refuse(settings: &Settings, status: StatusCode, message: &str) -> Response {
    Error::new(status.as_u16(), message).respond(settings)
}

fn route(project: &mut Project, call: &Call, params: &Params) -> Result<Value> {
    if call.is_write() && project.key.starts_with("readonly") {
        return Err(Error::new(
            403,
            "Permission check failed (/vms, VM.Allocate)",
        ));
    }
    let method = call.method.as_str();
    let (host, rest) = match (method, &call.segments("/proxmox/api2/json")[..]) {
        ("GET", ["version"]) => {
            return Ok(json!({"version": "9.2.11", "release": "9.2", "repoid": "0"}));
        }
        ("GET", ["nodes"]) => return Ok(hosts::list(project).into()),
        ("GET", ["storage"]) => return storage::list(None, params),
        ("GET", ["cluster", "nextid"]) => return guests::next_id(project, params),
        ("GET", ["cluster", "resources"]) => return guests::resources(project, params),
        ("GET", ["cluster", "options"]) => return Ok(access::datacenter_options(project)),
        ("POST", ["cluster", "ha", "resources"]) => return ha::add_resource(project, params),
        ("GET", ["access", "permissions"]) => return access::permissions(project, params),
        (_, ["nodes", name, rest @ ..]) => (Host::reach(&project.settings(), name)?, rest.to_vec()),
        _ => return Err(Error::no_route()),
    };
    if call.is_write() {
        access::authorize(project, &rest, params)?;
    }
    match (method, &rest[..]) {
        ("GET", ["status"]) => Ok(host.status(project)),
        ("GET", ["network"]) => Ok(network::list(&host)),
        ("GET", ["tasks", rest @ ..]) => tasks::route(project, &host, rest, params),
        (_, ["storage", rest @ ..]) => storage::route(project, &host, method, rest, params),
        (_, ["qemu", rest @ ..]) => guests::route(project, &host, Kind::Qemu, method, rest, params),
        (_, ["lxc", rest @ ..]) => guests::route(project, &host, Kind::Lxc, method, rest, params),
        _ => Err(Error::no_route()),
    }
}
