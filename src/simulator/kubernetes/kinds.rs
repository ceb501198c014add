//! Which kinds a cluster serves: the built-in ones, and those with a CRD.

use serde_json::{Value, json};

use super::store::{Store, items, text};

pub const CRDS: &str = "customresourcedefinitions.apiextensions.k8s.io";
pub const CSRS: &str = "certificatesigningrequests.certificates.k8s.io";

/// API version, plural, kind, and whether it is namespaced.
pub type Definition = (&'static str, &'static str, &'static str, bool);

#[rustfmt::skip]
const BUILT_IN: &[Definition] = &[
    ("v1", "nodes", "Node", false),
    ("v1", "namespaces", "Namespace", false),
    ("v1", "secrets", "Secret", true),
    ("v1", "configmaps", "ConfigMap", true),
    ("v1", "serviceaccounts", "ServiceAccount", true),
    ("v1", "services", "Service", true),
    ("v1", "pods", "Pod", true),
    ("v1", "persistentvolumes", "PersistentVolume", false),
    ("v1", "persistentvolumeclaims", "PersistentVolumeClaim", true),
    ("storage.k8s.io/v1", "storageclasses", "StorageClass", false),
    ("networking.k8s.io/v1", "ingresses", "Ingress", true),
    ("apps/v1", "deployments", "Deployment", true),
    ("apps/v1", "daemonsets", "DaemonSet", true),
    ("batch/v1", "jobs", "Job", true),
    ("rbac.authorization.k8s.io/v1", "roles", "Role", true),
    ("rbac.authorization.k8s.io/v1", "rolebindings", "RoleBinding", true),
    ("rbac.authorization.k8s.io/v1", "clusterroles", "ClusterRole", false),
    ("rbac.authorization.k8s.io/v1", "clusterrolebindings", "ClusterRoleBinding", false),
    ("certificates.k8s.io/v1", "certificatesigningrequests", "CertificateSigningRequest", false),
    ("apiextensions.k8s.io/v1", "customresourcedefinitions", "CustomResourceDefinition", false),
];

pub struct Kind {
    pub api_version: String,
    pub name: String,
    /// `plural.group`, or the bare plural in the core group.
    pub resource: String,
    pub namespaced: bool,
}

impl Kind {
    fn new(api_version: String, plural: &str, name: &str, namespaced: bool) -> Self {
        Self {
            resource: match api_version.split_once('/') {
                Some((group, _)) => format!("{plural}.{group}"),
                None => plural.to_owned(),
            },
            api_version,
            name: name.to_owned(),
            namespaced,
        }
    }

    pub fn all(store: &Store) -> impl Iterator<Item = Self> {
        let built_in = BUILT_IN.iter();
        let built_in = built_in.map(|it| Self::new(it.0.to_owned(), it.1, it.2, it.3));
        built_in.chain(store.list(CRDS).flat_map(|crd| Self::defined(&crd["spec"])))
    }

    fn defined(spec: &Value) -> impl Iterator<Item = Self> {
        items(&spec["versions"]).map(|version| {
            Self::new(
                format!("{}/{}", text(&spec["group"]), text(&version["name"])),
                text(&spec["names"]["plural"]),
                text(&spec["names"]["kind"]),
                spec["scope"] == "Namespaced",
            )
        })
    }

    pub fn find(store: &Store, api_version: &str, plural: &str) -> Option<Self> {
        Self::all(store).find(|kind| kind.api_version == api_version && kind.plural() == plural)
    }

    pub fn plural(&self) -> &str {
        self.resource.split('.').next().unwrap_or_default()
    }
}

/// Adds the CRDs that are missing.
pub fn define(store: &mut Store, definitions: &[Definition]) {
    for &(api_version, plural, kind, namespaced) in definitions {
        let (group, version) = api_version.split_once('/').unwrap_or_default();
        let crd = json!({
            "apiVersion": "apiextensions.k8s.io/v1",
            "kind": "CustomResourceDefinition",
            "metadata": {"name": format!("{plural}.{group}")},
            "spec": {
                "group": group,
                "names": {"plural": plural, "kind": kind},
                "scope": if namespaced { "Namespaced" } else { "Cluster" },
                "versions": [{"name": version, "served": true, "storage": true}],
            },
        });
        store.ensure(CRDS, crd);
    }
}

/// Removes the CRDs, and with them every object of their kinds.
pub fn undefine(store: &mut Store, definitions: &[Definition]) {
    for &(api_version, plural, kind, namespaced) in definitions {
        let kind = Kind::new(api_version.to_owned(), plural, kind, namespaced);
        store.remove(CRDS, "", &kind.resource);
    }
}
