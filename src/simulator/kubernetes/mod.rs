//! Simulated k3s clusters: membership, a small Kubernetes API over TLS, and imitations of the
//! controllers that Landfall waits for. There are no watches.

mod access;
mod api;
mod autoscaler;
mod cert_manager;
mod charts;
mod cilium;
mod cloud_api;
mod cloud_controller;
mod cluster;
mod controllers;
mod discovery;
mod etcd;
mod flux;
mod git;
mod helm;
mod jobs;
mod kinds;
mod listeners;
mod nodes;
mod ownership;
mod releases;
mod scheduler;
mod snapshots;
mod status;
mod storage;
mod store;
mod upgrades;
mod validation;
mod workloads;

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::{Request, State},
    http::{Method, StatusCode},
    response::{IntoResponse, Response},
};
use serde_json::Value;

pub use self::{
    cluster::{Cluster, Clusters, JoinTokens, Membership},
    nodes::Kubelet,
    snapshots::{Snapshot, SnapshotSettings},
};
use super::{
    call::Call,
    connection::ClientCertificate,
    gateway::{self, Service},
    world::lock,
};

/// Put before a cluster's paths in the journal and for fault rules.
pub const PREFIX: &str = "/kubernetes";

/// One client's request to one cluster.
pub struct Visit {
    cluster: Arc<Cluster>,
    certificate: ClientCertificate,
}

impl Visit {
    pub fn answer(&self, call: &Call) -> Response {
        let settings = self.cluster.around.settings();
        let mut state = lock(&self.cluster.state);
        let outcome = access::authenticate(&state, &self.certificate, call)
            .and_then(|user| api::answer(&mut state, &settings, &user, call));
        if call.is_write() {
            self.cluster.changed.notify_one();
        }
        if call.method == Method::DELETE && call.path.contains("/api/v1/nodes/") {
            tokio::spawn(self.cluster.clone().rejoin_removed_control_planes());
        }
        match outcome {
            Ok((status, Value::String(log))) => (status, log).into_response(),
            Ok((status, body)) => (status, Json(body)).into_response(),
            Err(status) => status.into_response(),
        }
    }
}

pub fn refuse(status: StatusCode, reason: &str, message: &str) -> Response {
    status::Status::new(status.as_u16(), reason, message).into_response()
}

async fn receive(
    State(cluster): State<Arc<Cluster>>,
    Extension(certificate): Extension<ClientCertificate>,
    request: Request,
) -> Response {
    let mut call = match Call::read(request).await {
        Ok(call) => call,
        Err(status) => return status.into_response(),
    };
    call.path.insert_str(0, PREFIX);
    let (world, project) = (cluster.around.world.clone(), cluster.around.project.clone());
    let visit = Visit {
        cluster,
        certificate,
    };
    gateway::pass(world, Service::Kubernetes(visit), project, call).await
}
