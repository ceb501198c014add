//! Storage, ingress, certificates and load balancers: what each installs, and what it leaves behind.

mod cloud;
mod failures;
mod names;
mod requests;
mod schemas;
mod traefik;
mod versions;

use serde_json::{Value, json};

use crate::support::wait;
use crate::updates::site::{Site, items, text};
use crate::updates::world::Kube;

pub fn all_addons(is_on: bool) -> Value {
    json!({"storage": is_on, "ingress": is_on, "certificates": is_on, "loadBalancers": is_on})
}

/// The component of the platform's own that has this name in the first region, or `null`.
pub fn component(shown: &Value, name: &str) -> Value {
    let mut all = items(&shown["regions"][0]["components"]).iter();
    let found = all.find(|it| it["source"] == "landfall" && it["name"] == name);
    found.cloned().unwrap_or_default()
}

pub fn chart_path(name: &str) -> String {
    format!("/apis/helm.cattle.io/v1/namespaces/kube-system/helmcharts/{name}")
}

pub fn values_of(chart: &Value) -> Value {
    serde_saphyr::from_str(text(&chart["spec"]["valuesContent"])).unwrap()
}

/// The objects in a file of `examples`.
pub fn example(file: &str) -> Vec<Value> {
    let path = format!("{}/examples/{file}", env!("CARGO_MANIFEST_DIR"));
    serde_saphyr::from_multiple(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// Has a pod on `node` of a simulated cluster use a new claim of the default class. Returns the claim
/// once it is bound.
pub async fn bind_claim(cluster: &Kube, name: &str, node: &Value) -> Value {
    let path = format!("/api/v1/namespaces/default/persistentvolumeclaims/{name}");
    let claim = json!({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "spec": {}});
    cluster.apply(&path, claim).await;
    let volumes = json!([{"name": "data", "persistentVolumeClaim": {"claimName": name}}]);
    let spec = json!({"nodeName": node["name"], "volumes": volumes});
    let pod = json!({"apiVersion": "v1", "kind": "Pod", "spec": spec});
    let pod_path = format!("/api/v1/namespaces/default/pods/{name}");
    cluster.apply(&pod_path, pod).await;
    let bound =
        async || Some(cluster.get(&path).await).filter(|it| it["status"]["phase"] == "Bound");
    wait::until("the claim to be bound", bound).await
}

/// Makes a Service of type `LoadBalancer`, and returns its path.
pub async fn add_service(cluster: &Kube, name: &str) -> String {
    let path = format!("/api/v1/namespaces/default/services/{name}");
    let spec = json!({"type": "LoadBalancer", "ports": [{"port": 5432, "nodePort": 31000}]});
    let service = json!({"apiVersion": "v1", "kind": "Service", "spec": spec});
    cluster.apply(&path, service).await;
    path
}

pub async fn address_of_service(cluster: &Kube, path: &str) -> Value {
    let address = "/status/loadBalancer/ingress/0/ip";
    let found = async || cluster.get(path).await.pointer(address).cloned();
    wait::until("the Service's address", found).await
}

impl Site<'_> {
    /// Whether each of the first load balancer's ports has the PROXY protocol.
    async fn proxy_protocol(&self) -> Value {
        let balancer = self.hetzner().list("load_balancers").await.remove(0);
        let flag = |it: &Value| (it["listen_port"].to_string(), it["proxyprotocol"].clone());
        Value::Object(items(&balancer["services"]).iter().map(flag).collect())
    }
}
