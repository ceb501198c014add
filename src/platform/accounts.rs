//! Service accounts for the jobs that Landfall runs in a cluster.

use serde_json::json;

use crate::model::{Kind, Manifest};

const ACCOUNT: Kind = Kind::new("v1", "ServiceAccount", "serviceaccounts");
const BINDING: Kind = Kind::new(
    "rbac.authorization.k8s.io/v1",
    "ClusterRoleBinding",
    "clusterrolebindings",
);

/// An account that may do anything, and the binding that says so.
pub fn cluster_admin(namespace: &str, account: &str, binding: &str) -> [Manifest; 2] {
    let rights = json!({
        "roleRef": {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": "cluster-admin"},
        "subjects": [{"kind": ACCOUNT.name, "namespace": namespace, "name": account}],
    });
    [
        ACCOUNT.object(Some(namespace), account, json!({})),
        BINDING.object(None, binding, rights),
    ]
}
