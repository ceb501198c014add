//! What the autoscaler reads when it starts, and what it will not start without.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::simulator::{
    kubernetes::{
        cloud_api::CloudApi,
        cluster::Cluster,
        store::{Store, items, text},
    },
    world::lock,
};

const NAMESPACE: &str = "kube-system";

pub struct Config {
    pub token: String,
    pub groups: Vec<Group>,
    pub subnet: Option<String>,
    /// Like the next two, it is silently left out if its name finds nothing.
    pub network: Option<u64>,
    pub firewall: Option<u64>,
    pub ssh_key: Option<u64>,
}

pub struct Group {
    pub name: String,
    pub max_size: usize,
    pub instance_type: String,
    pub region: String,
    pub image: String,
    pub node: NodeConfig,
    /// The Node that it expects a new server to become.
    pub template: Value,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct File {
    images_for_arch: BTreeMap<String, String>,
    #[serde(rename = "defaultSubnetIPRange")]
    subnet: Option<String>,
    node_configs: BTreeMap<String, NodeConfig>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct NodeConfig {
    pub cloud_init: String,
    pub server_labels: BTreeMap<String, String>,
    labels: BTreeMap<String, String>,
    taints: Vec<Value>,
}

impl Config {
    pub async fn load(cluster: &Cluster, values: &Value) -> Result<Self> {
        ensure!(
            values["cloudProvider"] == "hetzner",
            "unknown cloud provider"
        );
        let (token, file) = read_secrets(&lock(&cluster.state).store, values)?;
        let api = CloudApi::with_token(cluster, &token);
        let find = async |collection, variable| {
            let name = values["extraEnv"].get(variable).map(text)?;
            api.find(collection, &format!("name={name}")).await
        };
        let id = |found: Option<Value>| found?["id"].as_u64();
        let network = find("networks", "HCLOUD_NETWORK").await;
        if let (Some(network), Some(subnet)) = (&network, &file.subnet) {
            ensure!(
                items(&network["subnets"]).any(|it| it["ip_range"] == *subnet),
                "default subnet ip range {subnet} is not part of network {}",
                network["name"]
            );
        }
        let groups = items(&values["autoscalingGroups"]).map(|group| Group::new(group, &file));
        Ok(Self {
            groups: groups.collect::<Result<_>>()?,
            network: id(network),
            firewall: id(find("firewalls", "HCLOUD_FIREWALL").await),
            ssh_key: id(find("ssh_keys", "HCLOUD_SSH_KEY").await),
            subnet: file.subnet,
            token,
        })
    }
}

fn read_secrets(store: &Store, values: &Value) -> Result<(String, File)> {
    let reference = &values["extraEnvSecrets"]["HCLOUD_TOKEN"];
    let token = store.secret_value(NAMESPACE, text(&reference["name"]), text(&reference["key"]));
    let path = text(&values["extraEnv"]["HCLOUD_CLUSTER_CONFIG_FILE"]);
    let (folder, key) = path.rsplit_once('/').unwrap_or_default();
    let mut volumes = values["extraVolumeSecrets"]
        .as_object()
        .into_iter()
        .flatten();
    let file = (volumes.find(|(_, volume)| volume["mountPath"] == folder))
        .and_then(|(_, volume)| store.secret_value(NAMESPACE, text(&volume["name"]), key))
        .context("failed to read cluster config file")?;
    Ok((
        token.context("`HCLOUD_TOKEN` is not specified")?,
        serde_json::from_str(&file).context("failed to unmarshal cluster config JSON")?,
    ))
}

impl Group {
    fn new(values: &Value, file: &File) -> Result<Self> {
        let (name, instance_type) = (text(&values["name"]), text(&values["instanceType"]));
        let node = (file.node_configs.get(name).cloned())
            .with_context(|| format!("No node config present for node group id `{name}`"))?;
        let architecture = match instance_type.starts_with("cax") {
            true => "arm64",
            false => "amd64",
        };
        let mut labels = json!({"kubernetes.io/arch": architecture});
        json_patch::merge(&mut labels, &json!(node.labels));
        Ok(Self {
            name: name.to_owned(),
            max_size: Deserialize::deserialize(&values["maxSize"]).context("maxSize")?,
            instance_type: instance_type.to_owned(),
            region: text(&values["region"]).to_owned(),
            image: file
                .images_for_arch
                .get(architecture)
                .cloned()
                .unwrap_or_default(),
            template: json!({"metadata": {"labels": labels}, "spec": {"taints": node.taints}}),
            node,
        })
    }
}
