//! Kubernetes objects as Landfall applies them, and the keys that go into them.

use std::collections::BTreeMap;

use aws_lc_rs::digest::{Context, SHA256, digest};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{FieldManager, Secret};

pub const FLUX_NAMESPACE: &str = "flux-system";
/// The name of both the GitRepository and the Kustomization.
pub const FLUX_ROOT: &str = "landfall";
/// The names of the HelmCharts that every release of Landfall has applied.
pub const CILIUM_CHART: &str = "cilium";
pub const FLUX_CHART: &str = "flux2";
/// The Helm value that holds a digest of a HelmChart's spec. No chart reads it, but it shows in
/// the job and in Helm's history, and so tells which spec they belong to. Charts with a strict
/// schema allow an unknown value only under `global`.
pub const CHART_DIGEST_VALUE: &str = "global.landfallSpecDigest";

/// A kind of object, with what discovery would otherwise have to tell.
#[derive(Clone, Copy, Debug)]
pub struct Kind<'a> {
    pub api_version: &'a str,
    pub name: &'a str,
    pub plural: &'a str,
}

impl<'a> Kind<'a> {
    pub const NAMESPACE: Self = Self::new("v1", "Namespace", "namespaces");
    pub const NODE: Self = Self::new("v1", "Node", "nodes");
    pub const SECRET: Self = Self::new("v1", "Secret", "secrets");
    pub const SERVICE: Self = Self::new("v1", "Service", "services");
    pub const DEPLOYMENT: Self = Self::new("apps/v1", "Deployment", "deployments");
    pub const JOB: Self = Self::new("batch/v1", "Job", "jobs");
    pub const CLUSTER_ISSUER: Self =
        Self::new("cert-manager.io/v1", "ClusterIssuer", "clusterissuers");
    pub const CERTIFICATE: Self = Self::new("cert-manager.io/v1", "Certificate", "certificates");
    pub const HELM_CHART: Self = Self::new("helm.cattle.io/v1", "HelmChart", "helmcharts");
    pub const GIT_REPOSITORY: Self = Self::new(
        "source.toolkit.fluxcd.io/v1",
        "GitRepository",
        "gitrepositories",
    );
    pub const KUSTOMIZATION: Self = Self::new(
        "kustomize.toolkit.fluxcd.io/v1",
        "Kustomization",
        "kustomizations",
    );
    pub const HELM_RELEASE: Self =
        Self::new("helm.toolkit.fluxcd.io/v2", "HelmRelease", "helmreleases");

    pub const fn new(api_version: &'a str, name: &'a str, plural: &'a str) -> Self {
        Self {
            api_version,
            name,
            plural,
        }
    }

    /// The API's path for such objects in one namespace, or in the whole cluster.
    pub fn collection(self, namespace: Option<&str>) -> String {
        let root = match self.api_version {
            "v1" => "api",
            _ => "apis",
        };
        let scope = namespace.map(|name| format!("/namespaces/{name}"));
        let scope = scope.unwrap_or_default();
        format!("/{root}/{}{scope}/{}", self.api_version, self.plural)
    }

    /// An object of this kind. `body` has the fields beside `apiVersion` and `kind`.
    pub fn object(self, namespace: Option<&str>, name: &str, mut body: Value) -> Manifest {
        body["apiVersion"] = json!(self.api_version);
        body["kind"] = json!(self.name);
        body["metadata"]["name"] = json!(name);
        body["metadata"]["labels"]["app.kubernetes.io/managed-by"] = json!("landfall");
        if let Some(namespace) = namespace {
            body["metadata"]["namespace"] = json!(namespace);
        }
        let collection = self.collection(namespace);
        Manifest { collection, body }
    }
}

/// One object. It may be a Secret, so `Debug` shows only which one it is.
#[derive(Clone, Serialize)]
pub struct Manifest {
    pub collection: String,
    pub body: Value,
}

impl Manifest {
    pub fn kind(&self) -> &str {
        self.body["kind"].as_str().unwrap_or_default()
    }

    pub fn name(&self) -> &str {
        self.body["metadata"]["name"].as_str().unwrap_or_default()
    }

    pub fn path(&self) -> String {
        format!("{}/{}", self.collection, self.name())
    }

    pub fn is(&self, kind: Kind) -> bool {
        self.kind() == kind.name
    }

    /// Tells whether the object has changed.
    pub fn digest(&self) -> String {
        short_digest(&self.body.to_string())
    }
}

impl std::fmt::Display for Manifest {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.body["metadata"]["namespace"].as_str() {
            Some(namespace) => write!(f, "{} {namespace}/{}", self.kind(), self.name()),
            None => write!(f, "{} {}", self.kind(), self.name()),
        }
    }
}

impl std::fmt::Debug for Manifest {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

/// Objects that can be applied once the same thing has happened.
#[derive(Clone, Debug, Serialize)]
pub struct Stage {
    /// What brings their CRDs, in words that follow "waiting for".
    pub after: &'static str,
    /// The names of the components, from earlier stages, that must be installed first.
    pub needs: Vec<String>,
    pub objects: Vec<Manifest>,
}

impl Stage {
    pub fn new(after: &'static str, objects: Vec<Manifest>) -> Self {
        Self {
            after,
            needs: Vec::new(),
            objects,
        }
    }
}

/// All that Landfall puts into a region's cluster, or takes out of it.
#[derive(Default)]
pub struct PlatformObjects {
    pub stages: Vec<Stage>,
    /// What the cluster may have from an earlier spec, in the order in which it must be deleted.
    pub withdrawn: Vec<Manifest>,
}

impl PlatformObjects {
    pub fn objects(&self) -> impl Iterator<Item = &Manifest> {
        self.stages.iter().flat_map(|stage| &stage.objects)
    }

    /// Tells whether the platform needs applying.
    pub fn digest(&self) -> String {
        let mut digest = Context::new(&SHA256);
        for object in self.objects() {
            digest.update(object.body.to_string().as_bytes());
        }
        hex::encode(digest.finish())
    }
}

/// A digest that is short enough for a name or an annotation.
pub fn short_digest(text: &str) -> String {
    hex::encode(&digest(&SHA256, text.as_bytes()).as_ref()[..8])
}

/// What takes a cluster to another k3s version.
pub struct UpgradeObjects {
    /// Of the controller.
    pub prerequisites: Vec<Manifest>,
    pub controller: Manifest,
    /// For control planes, then for workers.
    pub plans: [Manifest; 2],
}

/// The certificate authority that all regions of a mesh share. Both parts are PEM.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MeshCa {
    pub certificate: String,
    pub key: Secret,
}

/// A TSIG key with which a deployment writes its own ACME challenges (RFC 2136).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct UpdateKey {
    pub name: String,
    /// As DNS names it: `hmac-sha256`.
    pub algorithm: String,
    /// Base64.
    pub secret: Secret,
    /// `host:port`.
    pub nameserver: String,
}

/// The labels that Landfall owns on one node.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NodeLabels {
    pub manager: FieldManager,
    pub force: bool,
    pub values: BTreeMap<String, String>,
}
