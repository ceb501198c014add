//! The service controller of Hetzner's cloud controller, with the settings that its chart was given.
//!
//! Like the real one it makes a bare load balancer first, and then attaches it, adds its services
//! and adds its targets. Unlike it, it leaves a load balancer alone once that has an address.

use axum::http::Method;
use serde_json::{Value, json};

use super::{
    cloud_api::{CloudApi, server_id},
    cluster::Cluster,
    store::{items, text},
    workloads,
};
use crate::simulator::world::lock;

const CHART: &str = "hcloud-cloud-controller-manager";
const UID_LABEL: &str = "hcloud-ccm/service-uid";

struct Controller<'a> {
    api: CloudApi<'a>,
    env: Value,
    servers: Vec<u64>,
}

/// Takes each waiting Service one step further. Returns whether there was any.
pub async fn reconcile(cluster: &Cluster) -> bool {
    let Some((controller, services)) = Controller::with_waiting_services(cluster) else {
        return false;
    };
    for service in &services {
        if let Some(address) = controller.step(service).await {
            let status = json!({"loadBalancer": {"ingress": [{"ip": address}]}});
            lock(&cluster.state)
                .store
                .set_status("services", service, status);
        }
    }
    !services.is_empty()
}

impl<'a> Controller<'a> {
    fn with_waiting_services(cluster: &'a Cluster) -> Option<(Self, Vec<Value>)> {
        let store = &lock(&cluster.state).store;
        let env = workloads::running_values(store, CHART)?
            .get_mut("env")?
            .take();
        let token = &env["HCLOUD_TOKEN"]["valueFrom"]["secretKeyRef"];
        let is_waiting =
            |it: &&Value| it["spec"]["type"] == "LoadBalancer" && it["status"].is_null();
        let controller = Self {
            api: CloudApi::open(cluster, store, token)?,
            servers: store.list("nodes").filter_map(server_id).collect(),
            env,
        };
        let services = store.list("services").filter(is_waiting);
        Some((controller, services.cloned().collect()))
    }

    fn setting(&self, name: &str) -> &Value {
        &self.env[format!("HCLOUD_{name}")]["value"]
    }

    /// Returns the address once nothing is left to do. A refused call is made again in the next round.
    async fn step(&self, service: &Value) -> Option<Value> {
        let uid = text(&service["metadata"]["uid"]);
        let query = format!("label_selector={UID_LABEL}={uid}");
        let Some(balancer) = self.api.find("load_balancers", &query).await else {
            let body = json!({
                "name": format!("a{}", uid.replace('-', "")).get(..32),
                "load_balancer_type": "lb11",
                "location": self.setting("LOAD_BALANCERS_LOCATION"),
                "labels": {UID_LABEL: uid},
            });
            self.api.call(Method::POST, "load_balancers", body).await;
            return None;
        };
        let Some((command, body)) = self.next_action(service, &balancer).await else {
            return balancer["public_net"]["ipv4"]
                .get("ip")
                .filter(|ip| ip.is_string())
                .cloned();
        };
        let path = format!("load_balancers/{}/actions/{command}", balancer["id"]);
        self.api.call(Method::POST, &path, body).await;
        None
    }

    async fn next_action(&self, service: &Value, balancer: &Value) -> Option<(&str, Value)> {
        let has = |list: &str, pointer: &str, value: &Value| {
            items(&balancer[list]).any(|it| it.pointer(pointer) == Some(value))
        };
        if let Some(name) = self.setting("NETWORK").as_str() {
            let network = self.api.find("networks", &format!("name={name}")).await;
            let id = network.unwrap_or_default()["id"].clone();
            if !has("private_net", "/network", &id) {
                let range = self.setting("LOAD_BALANCERS_PRIVATE_SUBNET_IP_RANGE");
                return Some((
                    "attach_to_network",
                    json!({"network": id, "ip_range": range}),
                ));
            }
        }
        let mut ports = items(&service["spec"]["ports"]);
        if let Some(port) = ports.find(|it| !has("services", "/listen_port", &it["port"])) {
            let destination = port.get("nodePort").unwrap_or(&port["port"]);
            let body = json!({"protocol": "tcp", "listen_port": port["port"], "destination_port": destination});
            return Some(("add_service", body));
        }
        let mut servers = self.servers.iter();
        let server = servers.find(|id| !has("targets", "/server/id", &json!(id)))?;
        let is_private = self.setting("LOAD_BALANCERS_USE_PRIVATE_IP") == "true";
        let target =
            json!({"type": "server", "server": {"id": server}, "use_private_ip": is_private});
        Some(("add_target", target))
    }
}
