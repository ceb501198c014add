//! kube-vip, which gives the control planes on a tenant's own network a shared API address.

use serde_json::{Value, json};

use super::Inputs;
use crate::model::{Node, NodeRole, to_yaml};

/// Returns the static pod manifest for `node`, or an empty string if it does not run kube-vip.
pub fn manifest(inputs: &Inputs, node: &Node) -> String {
    let shared = inputs.region.shared_address();
    let Some(address) = shared.filter(|_| node.role == NodeRole::ControlPlane) else {
        return String::new();
    };
    let address = address.to_string();
    // Without `vip_interface`, kube-vip uses the interface that has the default route.
    let settings = [
        ("address", &*address),
        ("vip_subnet", "32"),
        ("port", "6443"),
        ("vip_arp", "true"),
        ("cp_enable", "true"),
        ("cp_namespace", "kube-system"),
        ("vip_leaderelection", "true"),
        ("vip_nodename", &node.name),
    ];
    let env: [Value; _] = settings.map(|(name, value)| json!({"name": name, "value": value}));
    to_yaml(&json!({
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {"name": "kube-vip", "namespace": "kube-system"},
        "spec": {
            "hostNetwork": true,
            "priorityClassName": "system-node-critical",
            // kube-vip elects a leader through the API at this name, which must resolve to this node.
            "hostAliases": [{"ip": "127.0.0.1", "hostnames": ["kubernetes"]}],
            "containers": [{
                "name": "kube-vip",
                "image": inputs.platform.kube_vip.image,
                "args": ["manager"],
                "env": env,
                "securityContext": {"capabilities": {"drop": ["ALL"], "add": ["NET_ADMIN", "NET_RAW"]}},
                "volumeMounts": [
                    {"name": "kubeconfig", "mountPath": "/etc/kubernetes/admin.conf", "readOnly": true},
                ],
            }],
            "volumes": [
                {"name": "kubeconfig", "hostPath": {"path": "/etc/rancher/k3s/k3s.yaml", "type": "File"}},
            ],
        },
    }))
}
