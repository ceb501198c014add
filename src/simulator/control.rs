//! `/_sim`: how tests steer the simulator and see what happened.

use std::{net::Ipv4Addr, sync::Arc};

use axum::{
    Json, Router,
    body::Bytes,
    extract::{Path, State},
    http::StatusCode,
    routing::{delete, get, post},
};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{
    node::{Machine, Node, Program, Seed},
    settings,
    world::{World, lock},
};

type Sim = State<Arc<World>>;
type Refusal = (StatusCode, String);

pub fn router(proxmox_tls: Value) -> Router<Arc<World>> {
    Router::new()
        .route("/_sim/proxmox", get(Json(proxmox_tls)))
        .route("/_sim/projects/{key}", get(project).put(configure))
        .route("/_sim/projects/{key}/iso/{guest}", get(image))
        .route("/_sim/switches", get(async || Json(settings::switches())))
        .route("/_sim/faults", post(add_fault))
        .route("/_sim/faults/{id}", get(fault).delete(remove_fault))
        .route("/_sim/addresses", post(address))
        .route("/_sim/clusters/{ip}/snapshots", post(save_snapshot))
        .route("/_sim/hosts", post(enrol_host))
        .route("/_sim/hosts/{ip}", delete(remove_host))
}

fn invalid(reason: impl ToString) -> Refusal {
    (StatusCode::UNPROCESSABLE_ENTITY, reason.to_string())
}

/// Reads JSON whatever the content type, so that a bare `curl -d` works.
fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_slice(body))
        .map_err(invalid)
}

async fn project(State(world): Sim, Path(key): Path<String>) -> Json<Value> {
    Json(json!(lock(&world.project(&key)).journal))
}

async fn image(
    State(world): Sim,
    Path((key, guest)): Path<(String, String)>,
) -> Result<Bytes, StatusCode> {
    let image = lock(&world.project(&key)).proxmox.image_in(&guest);
    image.ok_or(StatusCode::NOT_FOUND)
}

async fn configure(
    State(world): Sim,
    Path(key): Path<String>,
    body: Bytes,
) -> Result<Json<Value>, Refusal> {
    let project = world.project(&key);
    let project = lock(&project);
    let settings = project.settings().merged(parse(&body)?).map_err(invalid)?;
    let reply = json!(settings);
    project.configure(settings);
    Ok(Json(reply))
}

async fn add_fault(State(world): Sim, body: Bytes) -> Result<(StatusCode, Json<Value>), Refusal> {
    let id = world.next_id();
    world.faults.add(id, parse(&body)?);
    Ok((StatusCode::CREATED, Json(json!({"id": id}))))
}

async fn fault(State(world): Sim, Path(id): Path<u64>) -> Result<Json<Value>, StatusCode> {
    let report = world.faults.report(id);
    report.map(Json).ok_or(StatusCode::NOT_FOUND)
}

async fn remove_fault(State(world): Sim, Path(id): Path<u64>) -> StatusCode {
    if world.faults.remove(id) {
        StatusCode::NO_CONTENT
    } else {
        StatusCode::NOT_FOUND
    }
}

async fn address(State(world): Sim) -> Json<Value> {
    Json(json!({"ip": world.addresses.next()}))
}

async fn save_snapshot(
    State(world): Sim,
    Path(api): Path<Ipv4Addr>,
) -> Result<Json<Value>, Refusal> {
    let cluster = world
        .clusters
        .reach(api, api)
        .ok_or_else(|| invalid("no cluster runs there"))?;
    Ok(Json(
        json!({"name": cluster.save_snapshot_now().map_err(invalid)?}),
    ))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Enrolment {
    ip: Ipv4Addr,
    command: String,
    /// Whose settings, faults and journal the host follows.
    project: Option<String>,
}

async fn enrol_host(State(world): Sim, body: Bytes) -> Result<StatusCode, Refusal> {
    let Enrolment {
        ip,
        command,
        project,
    } = parse(&body)?;
    let machine = Machine {
        name: ip.to_string(),
        address: ip,
        provider_id: None,
        is_arm: false,
        program: Ok(Program::CallHome(
            Seed::from_command(&command).map_err(invalid)?,
        )),
    };
    let project = world.project(project.as_deref().unwrap_or("hosts"));
    let mut node = Node::new(lock(&project).surroundings(), machine);
    node.plug(Some(ip));
    node.power(true);
    lock(&world.hosts).insert(ip, node);
    Ok(StatusCode::NO_CONTENT)
}

async fn remove_host(State(world): Sim, Path(ip): Path<Ipv4Addr>) -> StatusCode {
    let removed = lock(&world.hosts).remove(&ip);
    removed.map_or(StatusCode::NOT_FOUND, |_| StatusCode::NO_CONTENT)
}
