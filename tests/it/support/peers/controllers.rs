//! What kubelets, k3s and Flux would write to a [`KubeApiserver`], for a test to write in their place.

use serde_json::{Value, json};

use super::kube_apiserver::{KubeApiserver, kubectl};
use crate::support::wait;

pub const HELM_CHART: Kind = Kind::new("helm.cattle.io/v1", "HelmChart", "helmcharts");
pub const GIT_REPOSITORY: Kind = Kind::new(
    "source.toolkit.fluxcd.io/v1",
    "GitRepository",
    "gitrepositories",
);
pub const KUSTOMIZATION: Kind = Kind::new(
    "kustomize.toolkit.fluxcd.io/v1",
    "Kustomization",
    "kustomizations",
);
pub const HELM_RELEASE: Kind =
    Kind::new("helm.toolkit.fluxcd.io/v2", "HelmRelease", "helmreleases");

/// A kind that a CRD brings.
#[derive(Clone, Copy)]
pub struct Kind {
    api: &'static str,
    name: &'static str,
    plural: &'static str,
    scope: &'static str,
}

/// A condition's type, status, reason and message.
pub type Condition<'a> = [&'a str; 4];

pub const READY: Condition = ["Ready", "True", "Succeeded", "Done"];

impl Kind {
    pub const fn new(api: &'static str, name: &'static str, plural: &'static str) -> Self {
        Self {
            api,
            name,
            plural,
            scope: "Namespaced",
        }
    }

    pub const fn cluster_wide(self) -> Self {
        Self {
            scope: "Cluster",
            ..self
        }
    }

    /// With a status of its own, and no schema.
    pub fn crd(self) -> Value {
        let (group, version) = self.api.split_once('/').unwrap();
        json!({
            "apiVersion": "apiextensions.k8s.io/v1",
            "kind": "CustomResourceDefinition",
            "metadata": {
                "name": format!("{}.{group}", self.plural),
                "annotations": {"api-approved.kubernetes.io": "unapproved, for tests"},
            },
            "spec": {
                "group": group,
                "scope": self.scope,
                "names": {"kind": self.name, "plural": self.plural},
                "versions": [{
                    "name": version, "served": true, "storage": true,
                    "subresources": {"status": {}},
                    "schema": {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}},
                }],
            },
        })
    }

    /// The path of `namespace/name`, or of a cluster-wide `name`.
    pub fn path(self, object: &str) -> String {
        let Self { api, plural, .. } = self;
        match object.split_once('/') {
            Some((namespace, name)) => {
                format!("/apis/{api}/namespaces/{namespace}/{plural}/{name}")
            }
            None => format!("/apis/{api}/{plural}/{object}"),
        }
    }

    fn with(self, object: &str, part: &str, content: Value) -> Value {
        let metadata = json!({"name": object.rsplit('/').next()});
        json!({"apiVersion": self.api, "kind": self.name, "metadata": metadata, part: content})
    }
}

impl KubeApiserver {
    pub async fn install(&self, kinds: &[Kind]) {
        for crd in kinds.iter().map(|kind| kind.crd()) {
            let name = crd["metadata"]["name"].as_str().unwrap();
            let path = format!("/apis/apiextensions.k8s.io/v1/customresourcedefinitions/{name}");
            self.apply(&path, crd).await;
        }
        for kind in kinds {
            self.wait_for(&format!("/apis/{}/{}", kind.api, kind.plural))
                .await;
        }
    }

    pub async fn wait_for(&self, path: &str) -> Value {
        wait::until(path, async || self.find(path).await).await
    }

    pub async fn set_node_ready(&self, name: &str) {
        let node = json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name}});
        let path = format!("/api/v1/nodes/{name}");
        let mut status = node.clone();
        status["status"] = json!({"conditions": [{"type": "Ready", "status": "True"}]});
        self.apply(&path, node).await;
        self.apply(&format!("{path}/status"), status).await;
    }

    /// Leaves a HelmChart's job as it is after its last try.
    pub async fn fail_helm_job(&self, chart: &str, termination_message: &str) {
        let name = format!("helm-install-{chart}");
        let metadata = json!({"name": name, "labels": {"helmcharts.helm.cattle.io/chart": chart}});
        let containers = json!([{"name": "helm", "image": "none"}]);
        let pod = json!({"restartPolicy": "OnFailure", "containers": containers});
        let gave_up = ["FailureTarget", "Failed"].map(|kind| {
            json!({
                "type": kind, "status": "True", "reason": "BackoffLimitExceeded",
                "message": "Job has reached the specified backoff limit",
            })
        });
        let job_status = json!({"startTime": "2026-01-01T00:00:00Z", "conditions": gave_up});
        let pod_status = json!({"containerStatuses": [{
            "name": "helm", "image": "none", "imageID": "", "ready": false, "restartCount": 1000,
            "state": {"terminated": {"exitCode": 1, "message": termination_message}},
        }]});
        let job = json!({"template": {"spec": pod}});
        for (root, kind, spec, status) in [
            ("api", Kind::new("v1", "Pod", "pods"), pod, pod_status),
            (
                "apis",
                Kind::new("batch/v1", "Job", "jobs"),
                job,
                job_status,
            ),
        ] {
            let path = format!(
                "/{root}/{}/namespaces/kube-system/{}/{name}",
                kind.api, kind.plural
            );
            let mut object = kind.with(&name, "spec", spec);
            object["metadata"] = metadata.clone();
            self.apply(&path, object.clone()).await;
            object["status"] = status;
            self.apply(&format!("{path}/status"), object).await;
        }
    }

    pub async fn delete_helm_job(&self, chart: &str) {
        let job = format!("job/helm-install-{chart}");
        kubectl(&self.kubeconfig(), &["delete", &job, "-n", "kube-system"])
            .await
            .success();
    }

    /// Creates or changes an object. A change raises its generation, and leaves its status stale.
    pub async fn set_spec(&self, kind: Kind, object: &str, spec: Value) {
        self.apply(&kind.path(object), kind.with(object, "spec", spec))
            .await;
    }

    /// Reports on the object's current generation, once it exists.
    pub async fn set_status(&self, kind: Kind, object: &str, conditions: &[Condition<'_>]) {
        let path = kind.path(object);
        let generation = &self.wait_for(&path).await["metadata"]["generation"];
        let condition = |[kind, status, reason, message]: &Condition| {
            json!({
                "type": kind, "status": status, "reason": reason, "message": message,
                "observedGeneration": generation,
            })
        };
        let conditions: Vec<_> = conditions.iter().map(condition).collect();
        let status = json!({"observedGeneration": generation, "conditions": conditions});
        self.apply(
            &format!("{path}/status"),
            kind.with(object, "status", status),
        )
        .await;
    }
}
