//! The cluster autoscaler with its Hetzner provider, run with what its chart was given.
//!
//! Like the real one it makes a server switched off, attaches it and switches it on. It knows its
//! servers by one label, and leaves the Node behind when it deletes one.

mod config;

use std::collections::{BTreeMap, BTreeSet};

use axum::http::Method;
use serde_json::{Value, json};

use self::config::{Config, Group};
use super::{
    cloud_api::{CloudApi, server_id},
    cluster::Cluster,
    scheduler,
    store::{is_true, items, name, text},
    workloads,
};
use crate::simulator::world::lock;

const CHART: &str = "cluster-autoscaler";
const GROUP_LABEL: &str = "hcloud/node-group";
const SCALE_DOWN_DISABLED: &str = "cluster-autoscaler.kubernetes.io/scale-down-disabled";
/// Ten minutes of the controllers' rounds.
const UNNEEDED_ROUNDS: u32 = 200;

#[derive(Default)]
pub struct Autoscaler {
    /// The chart's values when its pod last started.
    values: Option<Value>,
    /// It is read only when the pod starts, and is `None` after a fatal error.
    config: Option<Config>,
    /// The servers that it has made and not yet switched on.
    starting: BTreeSet<u64>,
    /// For how many rounds each server has been idle.
    unneeded: BTreeMap<u64, u32>,
}

impl Autoscaler {
    /// Returns whether it has more to do without any change in the cluster.
    pub async fn reconcile(&mut self, cluster: &Cluster) -> bool {
        let values = workloads::running_values(&lock(&cluster.state).store, CHART);
        if values != self.values {
            *self = Self {
                values,
                ..Self::default()
            };
            self.start(cluster).await;
        }
        let Some(config) = &self.config else {
            return false;
        };
        let api = CloudApi::with_token(cluster, &config.token);
        for id in self.starting.clone() {
            if bring_up(&api, config, id).await {
                self.starting.remove(&id);
            }
        }
        self.starting.extend(scale_up(cluster, &api, config).await);
        let rounds = |id| (id, self.unneeded.get(&id).map_or(0, |rounds| rounds + 1));
        self.unneeded = idle_servers(cluster, config)
            .into_iter()
            .map(rounds)
            .collect();
        for (id, _) in self
            .unneeded
            .iter()
            .filter(|(_, it)| **it == UNNEEDED_ROUNDS)
        {
            api.call(Method::DELETE, &format!("servers/{id}"), Value::Null)
                .await;
        }
        !self.starting.is_empty() || !self.unneeded.is_empty()
    }

    async fn start(&mut self, cluster: &Cluster) {
        let Some(values) = &self.values else {
            return;
        };
        match Config::load(cluster, values).await {
            Ok(config) => self.config = Some(config),
            Err(error) => cluster.around.print(CHART, &format!("{error:#}")),
        }
    }
}

/// Returns the ids of the new servers.
async fn scale_up(cluster: &Cluster, api: &CloudApi<'_>, config: &Config) -> Vec<u64> {
    let (mut pending, ready) = {
        let store = &lock(&cluster.state).store;
        let ready = store.list("nodes").filter(|node| is_true(node, "Ready"));
        (
            scheduler::pending_pods(store),
            Vec::from_iter(ready.filter_map(server_id)),
        )
    };
    let mut made = Vec::new();
    for group in &config.groups {
        let wanted = (pending.extract_if(.., |pod| scheduler::fits(pod, &group.template))).count();
        if wanted == 0 {
            continue;
        }
        let target = format!(
            "servers?per_page=50&label_selector={GROUP_LABEL}={}",
            group.name
        );
        let reply = api.call(Method::GET, &target, Value::Null).await;
        let servers: Vec<_> = items(&reply["servers"])
            .filter_map(|it| it["id"].as_u64())
            .collect();
        let upcoming = servers.iter().filter(|id| !ready.contains(id)).count();
        let room = group.max_size.saturating_sub(servers.len());
        for _ in 0..wanted.saturating_sub(upcoming).min(room) {
            let reply = api
                .call(Method::POST, "servers", new_server(config, group))
                .await;
            match reply["server"]["id"].as_u64() {
                Some(id) => made.push(id),
                None => cluster
                    .around
                    .print(CHART, text(&reply["error"]["message"])),
            }
        }
    }
    made
}

fn new_server(config: &Config, group: &Group) -> Value {
    let mut labels = json!(group.node.server_labels);
    labels[GROUP_LABEL] = json!(group.name);
    let attaches_at_once = config.subnet.is_none();
    json!({
        "name": format!("{}-{:x}", group.name, rand::random::<u64>() >> 1),
        "server_type": group.instance_type,
        "location": group.region,
        "image": group.image,
        "user_data": group.node.cloud_init,
        "labels": labels,
        "start_after_create": attaches_at_once,
        "networks": Vec::from_iter(config.network.filter(|_| attaches_at_once)),
        "ssh_keys": Vec::from_iter(config.ssh_key),
        "firewalls": Vec::from_iter(config.firewall.map(|id| json!({"firewall": id}))),
    })
}

/// Takes a new server one step further. Returns whether there is no more to do.
async fn bring_up(api: &CloudApi<'_>, config: &Config, id: u64) -> bool {
    let path = format!("servers/{id}");
    let server = &api.call(Method::GET, &path, Value::Null).await["server"];
    let (command, body) = match text(&server["status"]) {
        "initializing" => return false,
        "off" if items(&server["private_net"]).count() == 0 => (
            "attach_to_network",
            json!({"network": config.network, "ip_range": config.subnet}),
        ),
        "off" => ("poweron", json!({})),
        _ => return true,
    };
    api.call(Method::POST, &format!("{path}/actions/{command}"), body)
        .await;
    false
}

fn idle_servers(cluster: &Cluster, config: &Config) -> Vec<u64> {
    let store = &lock(&cluster.state).store;
    let is_own = |node: &Value| {
        let group = name(node).rsplit_once('-').unwrap_or_default().0;
        config.groups.iter().any(|it| it.name == group)
    };
    (store.list("nodes"))
        .filter(|node| is_own(node) && is_true(node, "Ready") && scheduler::is_idle(store, node))
        .filter(|node| node["metadata"]["annotations"][SCALE_DOWN_DISABLED] != "true")
        .filter_map(server_id)
        .collect()
}
