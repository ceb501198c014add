//! Node objects, and the pods that each is given so that a drain has something to do.

use std::{
    collections::{BTreeMap, BTreeSet},
    net::Ipv4Addr,
};

use serde_json::{Value, json};

use super::snapshots::SnapshotSettings;
use super::store::{Store, condition};

const CONTROL_PLANE: &str = "node-role.kubernetes.io/control-plane";

/// What a node says about itself when it registers.
#[derive(Clone)]
pub struct Kubelet {
    /// Tells a restarted machine from another that wants the same name.
    pub machine: u64,
    pub name: String,
    pub control_plane: bool,
    pub version: String,
    pub architecture: &'static str,
    pub public: Ipv4Addr,
    pub private: Ipv4Addr,
    /// What a control plane's certificate names, besides its private address.
    pub api_addresses: BTreeSet<Ipv4Addr>,
    pub provider_id: Option<String>,
    /// The packaged components that its k3s does not install.
    pub disabled: Vec<String>,
    /// k3s sets these again whenever it starts.
    pub labels: BTreeMap<String, String>,
    /// Like the taints, these count only when the Node is made.
    pub first_labels: BTreeMap<String, String>,
    pub taints: Vec<Value>,
    pub snapshots: Option<SnapshotSettings>,
}

pub fn is_control_plane(node: &Value) -> bool {
    node["metadata"]["labels"].get(CONTROL_PLANE).is_some()
}

/// The minor and patch version of the oldest control plane.
pub fn api_version(store: &Store) -> (u32, u32) {
    let control_planes = store.list("nodes").filter(|node| is_control_plane(node));
    let versions = control_planes.filter_map(|node| {
        let version = node["status"]["nodeInfo"]["kubeletVersion"].as_str()?;
        let mut numbers = version.split(['.', '+']).skip(1).map(str::parse);
        Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
    });
    versions.min().unwrap_or_default()
}

pub fn register(store: &mut Store, kubelet: &Kubelet) {
    let name = &kubelet.name;
    let mut labels = json!({
        "kubernetes.io/hostname": name, "kubernetes.io/os": "linux", "kubernetes.io/arch": kubelet.architecture,
    });
    json_patch::merge(&mut labels, &json!(kubelet.first_labels));
    if kubelet.control_plane {
        labels[CONTROL_PLANE] = json!("true");
        labels["node-role.kubernetes.io/etcd"] = json!("true");
    }
    let mut node = json!({
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {"name": name, "labels": labels},
        "spec": kubelet.provider_id.as_ref().map_or(json!({}), |id| json!({"providerID": id})),
        "status": {
            "nodeInfo": {"kubeletVersion": kubelet.version, "operatingSystem": "linux", "architecture": kubelet.architecture},
            "addresses": [
                {"type": "InternalIP", "address": kubelet.private},
                {"type": "ExternalIP", "address": kubelet.public},
                {"type": "Hostname", "address": name},
            ],
        },
    });
    if !kubelet.taints.is_empty() {
        node["spec"]["taints"] = json!(kubelet.taints);
    }
    store.ensure("nodes", node);
    store.merge(
        "nodes",
        "",
        name,
        &json!({"metadata": {"labels": kubelet.labels}}),
    );
    for (namespace, owner, kind) in [
        ("kube-system", "cilium", "DaemonSet"),
        ("default", "app", "ReplicaSet"),
    ] {
        let owners = [
            json!({"apiVersion": "apps/v1", "kind": kind, "name": owner, "uid": owner, "controller": true}),
        ];
        let pod = json!({
            "apiVersion": "v1",
            "kind": "Pod",
            "metadata": {"name": format!("{owner}-{name}"), "namespace": namespace, "ownerReferences": owners},
            "spec": {"nodeName": name, "containers": [{"name": owner}]},
            "status": {"phase": "Running"},
        });
        store.ensure("pods", pod);
    }
}

pub fn report(store: &mut Store, name: &str, running: bool, networked: bool) {
    let ready = match (running, networked) {
        (true, true) => condition(
            "Ready",
            "True",
            "KubeletReady",
            "kubelet is posting ready status",
        ),
        (true, false) => condition(
            "Ready",
            "False",
            "KubeletNotReady",
            "cni plugin not initialized",
        ),
        (false, _) => condition(
            "Ready",
            "Unknown",
            "NodeStatusUnknown",
            "Kubelet stopped posting node status.",
        ),
    };
    let node = json!({"metadata": {"name": name}});
    store.set_status("nodes", &node, json!({"conditions": [ready]}));
}
