//! Places the pods that request resources. Each takes a whole node, whatever it requests.

use serde_json::{Value, json};

use super::store::{Store, is_true, items, name, namespace};

fn takes_a_node(pod: &Value) -> bool {
    items(&pod["spec"]["containers"]).any(|it| it["resources"]["requests"].is_object())
}

pub fn pending_pods(store: &Store) -> Vec<Value> {
    let pods = store.list("pods").filter(|pod| takes_a_node(pod));
    pods.filter(|pod| pod["spec"]["nodeName"].is_null())
        .cloned()
        .collect()
}

pub fn is_idle(store: &Store, node: &Value) -> bool {
    !(store.list("pods")).any(|pod| takes_a_node(pod) && pod["spec"]["nodeName"] == name(node))
}

/// Whether the pod selects the node's labels and tolerates its taints.
pub fn fits(pod: &Value, node: &Value) -> bool {
    let mut selected = pod["spec"]["nodeSelector"]
        .as_object()
        .into_iter()
        .flatten();
    let tolerates = |taint: &Value| {
        items(&pod["spec"]["tolerations"]).any(|it| {
            it["key"] == taint["key"]
                && (it["operator"] == "Exists" || it["value"] == taint["value"])
        })
    };
    selected.all(|(key, value)| node["metadata"]["labels"][key] == *value)
        && items(&node["spec"]["taints"])
            .all(|it| it["effect"] == "PreferNoSchedule" || tolerates(it))
}

pub fn place_pods(store: &mut Store) {
    for pod in pending_pods(store) {
        let has_room = |node: &&Value| {
            is_true(node, "Ready") && node["spec"]["unschedulable"] != true && is_idle(store, node)
        };
        let node = store
            .list("nodes")
            .filter(has_room)
            .find(|node| fits(&pod, node));
        if let Some(node) = node {
            let placed = json!({"spec": {"nodeName": name(node)}, "status": {"phase": "Running"}});
            store.merge("pods", namespace(&pod), name(&pod), &placed);
        }
    }
}
