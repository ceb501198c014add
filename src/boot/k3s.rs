//! k3s's `config.yaml` and `registries.yaml`.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use url::{Position, Url};

use super::script::JoinMode;
use super::{Inputs, known, unrenderable};
use crate::model::{Node, NodeRole, POOL_LABEL, PoolName, Schedule, Scheduling, Secret, StepError};

pub const SNAPSHOT_SECRET: &str = "etcd-snapshots";

pub fn token<'a>(inputs: &Inputs<'a>, role: NodeRole) -> &'a Secret {
    match role {
        NodeRole::ControlPlane => &inputs.join.server,
        NodeRole::Worker => &inputs.join.agent,
    }
}

/// Returns the part of `config.yaml` that does not depend on the individual machine.
pub fn common_config(inputs: &Inputs, role: NodeRole) -> Value {
    let mut config = json!({
        "token": token(inputs, role),
        "node-label": [format!("topology.kubernetes.io/region={}", inputs.region.location)],
    });
    let settings = &inputs.deployment.spec.node_settings;
    append(&mut config, "kubelet-arg", &settings.kubelet_args);
    config
}

/// Adds to one of the settings that are lists.
pub fn append(config: &mut Value, name: &str, items: impl IntoIterator<Item = impl ToString>) {
    for item in items {
        match &mut config[name] {
            Value::Array(list) => list.push(json!(item.to_string())),
            unset => *unset = json!([item.to_string()]),
        }
    }
}

pub fn add_pool(config: &mut Value, pool: &PoolName, scheduling: &Scheduling) {
    append(config, "node-label", [format!("{POOL_LABEL}={pool}")]);
    append(config, "node-taint", &scheduling.taints);
}

/// k3s sets the labels of its settings again whenever it starts, which would undo a later change.
/// So a pool's own labels are in a file that is there only for the first start.
pub fn first_start_config(scheduling: &Scheduling) -> Option<Value> {
    let labels = scheduling.kubelet_labels();
    let labels: Vec<_> = labels
        .map(|(key, value)| format!("{key}={value}"))
        .collect();
    (!labels.is_empty()).then(|| json!({"node-label+": labels}))
}

pub fn node_config(inputs: &Inputs, node: &Node, mode: &JoinMode) -> Result<Value, StepError> {
    let mut config = common_config(inputs, node.role);
    add_pool(&mut config, &node.pool, &node.scheduling);
    match mode {
        JoinMode::Initialize => config["cluster-init"] = json!(true),
        JoinMode::Join(url) => config["server"] = json!(url),
        JoinMode::Resume => {}
    }
    config["node-name"] = json!(node.name);
    // ClusterMesh dials a node's InternalIP, and all cloud regions have the same private range.
    config["node-ip"] = json!(match inputs.region.meshed
        && !inputs.region.capabilities().uses_tenant_network
    {
        true => known(node.public_ip, "the node's public address")?,
        false => known(node.private_ip, "the node's private address")?,
    });
    if let Some(id) = &node.kubelet_provider_id {
        append(&mut config, "kubelet-arg", [format!("provider-id={id}")]);
    }
    if node.role == NodeRole::ControlPlane {
        add_server_settings(&mut config, inputs, node);
        if inputs.storage().is_some() {
            // With any other `etcd-s3-*` setting here, k3s would ignore the Secret.
            config["etcd-s3"] = json!(true);
            config["etcd-s3-config-secret"] = json!(SNAPSHOT_SECRET);
            let schedule = inputs.deployment.spec.snapshot_schedule();
            if schedule != Schedule::default() {
                config["etcd-snapshot-schedule-cron"] = json!(schedule);
            }
        }
    }
    Ok(config)
}

/// Adds the server-only settings. An agent rejects them, and all servers of a cluster
/// must agree on most of them.
fn add_server_settings(config: &mut Value, inputs: &Inputs, node: &Node) {
    let region = inputs.region;
    let names = [region.addresses.api, region.addresses.private_api];
    config["agent-token"] = json!(inputs.join.agent);
    config["advertise-address"] = json!(node.private_ip);
    config["tls-san"] = json!(names.iter().flatten().collect::<Vec<_>>());
    config["cluster-cidr"] = json!(region.ranges.pods);
    config["service-cidr"] = json!(region.ranges.services);
    config["secrets-encryption"] = json!(true);
    // Cilium replaces flannel, kube-proxy and the network policy controller.
    config["flannel-backend"] = json!("none");
    config["disable-kube-proxy"] = json!(true);
    config["disable-network-policy"] = json!(true);
    // From k3s 1.37 on, `gateway-api-crd` would replace the Gateway API's CRDs with its own
    // version. Earlier versions ignore the name, so disabling it now prepares them for an upgrade.
    config["disable"] = json!(["traefik", "servicelb", "gateway-api-crd"]);
    // k3s's cloud controller would give each node a `k3s://` provider id, which can never be changed.
    config["disable-cloud-controller"] = json!(true);

    let settings = &inputs.deployment.spec.node_settings;
    let oidc = settings.oidc.iter().flat_map(|oidc| oidc.flags());
    let oidc = oidc.filter_map(|(flag, value)| Some(format!("{flag}={}", value?)));
    append(config, "kube-apiserver-arg", oidc);
    append(config, "kube-apiserver-arg", &settings.api_server_args);
}

/// Returns the contents of [`SNAPSHOT_SECRET`]. k3s reads it before each snapshot, so
/// new keys need no restart.
pub fn snapshot_settings(
    inputs: &Inputs,
) -> Result<Option<Vec<(&'static str, String)>>, StepError> {
    let Some(storage) = inputs.storage() else {
        return Ok(None);
    };
    let endpoint = Url::parse(storage.endpoint).map_err(unrenderable)?;
    let mut settings = vec![
        ("etcd-s3-endpoint", host_and_port(&endpoint).into()),
        (
            "etcd-s3-insecure",
            (endpoint.scheme() == "http").to_string(),
        ),
        ("etcd-s3-region", storage.region.to_string()),
        ("etcd-s3-bucket", storage.bucket.to_string()),
        (
            "etcd-s3-folder",
            inputs.deployment.snapshot_folder(&inputs.region.key),
        ),
        (
            "etcd-s3-access-key",
            storage.keys.access_key.expose().into(),
        ),
        (
            "etcd-s3-secret-key",
            storage.keys.secret_key.expose().into(),
        ),
    ];
    if let Some(backups) = &inputs.deployment.spec.backups {
        // k3s counts the snapshots of all control planes together.
        let kept = backups.snapshots_kept() * inputs.region.wanted_control_planes();
        settings.push(("etcd-s3-retention", kept.to_string()));
    }
    Ok(Some(settings))
}

/// The operator's mirrors, and the tenant's own in place of any with the same name.
pub fn registries(inputs: &Inputs) -> Value {
    let mut file = json!({"mirrors": {}});
    let mut add = |name: &str, endpoint: &str, rewrite: &BTreeMap<_, _>, login: Option<Value>| {
        file["mirrors"][name] = json!({"endpoint": [endpoint], "rewrite": rewrite});
        if let (Some(login), Ok(endpoint)) = (login, Url::parse(endpoint)) {
            file["configs"][host_and_port(&endpoint)]["auth"] = login;
        }
    };
    for (name, mirror) in &inputs.platform.mirrors {
        let login = (mirror.auth.as_ref())
            .map(|it| json!({"username": it.username, "password": it.password}));
        add(name, &mirror.endpoint, &mirror.rewrite, login);
    }
    for (name, registry) in &inputs.deployment.spec.node_settings.registries {
        let login = inputs.credentials.registries.get(name).map(|it| json!(it));
        add(name, &registry.endpoint, &registry.rewrite, login);
    }
    file
}

fn host_and_port(url: &Url) -> &str {
    &url[Position::BeforeHost..Position::AfterPort]
}
