//! Cilium: whether pods have a network, and the taint that its operator sets when they have none.

use serde_json::{Value, json};

use super::store::{Store, items, name};
use crate::simulator::settings::Settings;

const CONFIG: &str = "cilium-config";
const SETS_TAINTS: &str = "set-cilium-node-taints";
pub const TAINT: &str = "node.cilium.io/agent-not-ready";

pub fn install(store: &mut Store, values: &Value) {
    let sets_taints = values["operator"]["setNodeTaints"] != false;
    let config = json!({
        "apiVersion": "v1",
        "kind": "ConfigMap",
        "metadata": {"name": CONFIG, "namespace": "kube-system"},
        "data": {SETS_TAINTS: sets_taints.to_string()},
    });
    uninstall(store);
    store.ensure("configmaps", config);
}

pub fn uninstall(store: &mut Store) {
    store.remove("configmaps", "kube-system", CONFIG);
}

pub fn is_installed(store: &Store) -> bool {
    store.get("configmaps", "kube-system", CONFIG).is_some()
}

pub fn is_tainted(node: &Value) -> bool {
    items(&node["spec"]["taints"]).any(|taint| taint["key"] == TAINT)
}

pub fn taint_nodes(store: &mut Store, settings: &Settings) {
    let config = store.get("configmaps", "kube-system", CONFIG);
    let sets_taints = config.is_some_and(|config| config["data"][SETS_TAINTS] == "true");
    let wanted = sets_taints && settings.cilium_agents_down;
    let nodes = store.list("nodes").filter(|it| is_tainted(it) != wanted);
    for node in nodes.cloned().collect::<Vec<_>>() {
        let others = items(&node["spec"]["taints"]).filter(|taint| taint["key"] != TAINT);
        let own = wanted.then(|| json!({"key": TAINT, "effect": "NoSchedule"}));
        let taints: Vec<_> = others.cloned().chain(own).collect();
        let patch = json!({"spec": {"taints": (!taints.is_empty()).then_some(taints)}});
        store.merge("nodes", "", name(&node), &patch);
    }
}
