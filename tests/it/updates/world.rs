//! What the simulator holds for one deployment, under the names that a plan uses.

use std::collections::{BTreeMap, BTreeSet};

use reqwest::{Certificate, Client, Identity};
use serde_json::{Value, json};

use crate::platform::{decoded, kubeconfig};
use crate::support::peers::kube_apiserver::named_after;
use crate::support::simulator::{Hetzner, send};
use crate::support::tenant::Deployment;

/// Each kind's collection, and the fields that Landfall decides.
const CLOUD: [(&str, &[&str]); 6] = [
    ("server", &["id", "server_type", "private_net", "status"]),
    ("network", &["id", "subnets"]),
    ("firewall", &["id", "rules"]),
    ("load-balancer", &["id", "load_balancer_type", "services"]),
    ("placement-group", &["id"]),
    ("ssh-key", &["id"]),
];
const PLATFORM: [&str; 5] = [
    "/apis/cert-manager.io/v1/clusterissuers",
    "/api/v1/secrets",
    "/apis/helm.cattle.io/v1/helmcharts",
    "/apis/source.toolkit.fluxcd.io/v1/gitrepositories",
    "/apis/kustomize.toolkit.fluxcd.io/v1/kustomizations",
];

/// By `kind name`.
#[derive(Default)]
pub struct World(pub BTreeMap<String, Value>);

impl World {
    pub async fn add_cloud(&mut self, hetzner: &Hetzner<'_>) {
        for (kind, fields) in CLOUD {
            for object in hetzner.list(&format!("{kind}s").replace('-', "_")).await {
                let name = object["name"].as_str().unwrap();
                let state = fields.iter().map(|field| object[field].clone());
                self.0.insert(format!("{kind} {name}"), state.collect());
                if kind == "load-balancer" {
                    let targets = json!(targets(&object));
                    self.0
                        .insert(format!("load-balancer-targets {name}"), targets);
                }
            }
        }
    }

    pub async fn add_cluster(&mut self, region: &str, cluster: &Kube) {
        let mut objects = Vec::new();
        for collection in PLATFORM {
            let items = cluster.list(collection).await;
            objects.extend(items.iter().map(|it| json!([it["spec"], it["data"]])));
        }
        self.0.insert(format!("platform {region}"), json!(objects));
        for mut node in cluster.nodes().await {
            let labels = node["metadata"]["labels"].as_object_mut().unwrap();
            labels.retain(|key, _| !key.starts_with("plan.upgrade.cattle.io/"));
            let taints = node["spec"]["taints"]
                .as_array()
                .filter(|it| !it.is_empty());
            let name = node["metadata"]["name"].as_str().unwrap();
            self.0.insert(
                format!("node {name}"),
                json!([node["metadata"]["labels"], taints]),
            );
        }
        self.0
            .insert(format!("k3s {region}"), json!(cluster.versions().await));
    }

    /// As `action kind name`. A cluster's insides come and go with its servers.
    pub fn changes_to(&self, after: &Self) -> BTreeSet<String> {
        let mut changes = BTreeSet::new();
        for key in self.0.keys().chain(after.0.keys()) {
            let is_inside = ["platform ", "k3s ", "node "]
                .iter()
                .any(|kind| key.starts_with(kind));
            let action = match (self.0.get(key), after.0.get(key)) {
                (Some(before), Some(after)) if before != after => "update",
                (None, _) if !is_inside => "create",
                (_, None) if !is_inside => "delete",
                _ => continue,
            };
            changes.insert(format!("{action} {key}"));
        }
        changes
    }
}

/// The ids of the servers that a load balancer sends traffic to.
pub fn targets(balancer: &Value) -> BTreeSet<u64> {
    let direct = balancer["targets"].as_array().unwrap();
    let selected = direct
        .iter()
        .filter_map(|it| it["targets"].as_array())
        .flatten();
    let all = direct.iter().chain(selected);
    all.filter_map(|it| it["server"]["id"].as_u64()).collect()
}

/// A region's cluster, as its tenant reads it.
pub struct Kube {
    url: String,
    http: Client,
}

impl Kube {
    pub async fn of(deployment: &Deployment, region: &str) -> Self {
        let config: Value = serde_saphyr::from_str(&kubeconfig(deployment, region).await).unwrap();
        let (cluster, user) = (
            &config["clusters"][0]["cluster"],
            &config["users"][0]["user"],
        );
        let pem = |field: &Value| decoded(field.as_str().unwrap());
        let authority = pem(&cluster["certificate-authority-data"]);
        let identity = pem(&user["client-certificate-data"]) + &pem(&user["client-key-data"]);
        let mut http = Client::builder()
            .no_proxy()
            .tls_certs_only([Certificate::from_pem(authority.as_bytes()).unwrap()])
            .identity(Identity::from_pem(identity.as_bytes()).unwrap());
        let mut url = cluster["server"].as_str().unwrap().to_owned();
        if let Some(name) = cluster["tls-server-name"].as_str() {
            http = http.resolve(name, url["https://".len()..].parse().unwrap());
            url = format!("https://{name}:6443");
        }
        Self {
            url,
            http: http.build().unwrap(),
        }
    }

    pub async fn get(&self, path: &str) -> Value {
        let (status, reply) = send(self.http.get(format!("{}{path}", self.url)), Value::Null).await;
        assert!([200, 404].contains(&status), "{path}: {reply}");
        reply
    }

    /// Server-side apply, which must succeed.
    pub async fn apply(&self, path: &str, object: Value) {
        let request = self
            .http
            .patch(format!("{}{path}?fieldManager=test", self.url));
        let request = request.header("Content-Type", "application/apply-patch+yaml");
        let (status, reply) = send(request, named_after(path, object)).await;
        assert!(status < 300, "{path}: {reply}");
    }

    pub async fn delete(&self, path: &str) {
        let request = self.http.delete(format!("{}{path}", self.url));
        let (status, reply) = send(request, Value::Null).await;
        assert!(status < 300, "{path}: {reply}");
    }

    pub async fn node(&self, name: &str) -> Value {
        self.get(&format!("/api/v1/nodes/{name}")).await
    }

    /// Empty for a kind that the cluster does not serve.
    pub async fn list(&self, collection: &str) -> Vec<Value> {
        let list = self.get(collection).await;
        list["items"].as_array().cloned().unwrap_or_default()
    }

    pub async fn nodes(&self) -> Vec<Value> {
        self.list("/api/v1/nodes").await
    }

    pub async fn versions(&self) -> BTreeSet<String> {
        let version = |node: &Value| {
            node["status"]["nodeInfo"]["kubeletVersion"]
                .as_str()
                .unwrap()
                .into()
        };
        self.nodes().await.iter().map(version).collect()
    }

    /// The names of the nodes that are Ready and take pods.
    pub async fn serving(&self) -> BTreeSet<String> {
        let mut nodes = self.nodes().await;
        nodes.retain(|it| {
            it["status"]["conditions"][0]["status"] == "True" && it["spec"]["unschedulable"] != true
        });
        nodes
            .iter()
            .map(|it| it["metadata"]["name"].as_str().unwrap().into())
            .collect()
    }
}
