//! Access grants in a cluster: each is a service account with role bindings and one expiring token.
//!
//! A client certificate cannot be revoked, but a token can, by deleting its service account.

use chrono::{DateTime, Utc};
use hyper::Method;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Cluster;
use crate::model::{AccessRole, GrantId, Kind, Manifest, Secret, StepError};

const NAMESPACE: &str = "landfall-access";
/// The built-in `view` role covers only namespaced objects, but people expect
/// `kubectl get nodes` to work.
const VIEW_CLUSTER: &str = "landfall-view-cluster";

const RBAC: &str = "rbac.authorization.k8s.io/v1";
const ACCOUNT: Kind = Kind::new("v1", "ServiceAccount", "serviceaccounts");
const ROLE: Kind = Kind::new(RBAC, "ClusterRole", "clusterroles");
const BINDING: Kind = Kind::new(RBAC, "ClusterRoleBinding", "clusterrolebindings");

#[derive(Deserialize)]
struct TokenRequest {
    status: IssuedToken,
}

#[derive(Deserialize)]
pub struct IssuedToken {
    pub token: Secret,
    /// The cluster may shorten the requested lifetime.
    #[serde(rename = "expirationTimestamp")]
    pub expires_at: DateTime<Utc>,
}

impl Cluster {
    pub async fn grant(
        &self,
        id: GrantId,
        role: AccessRole,
        seconds: u32,
    ) -> Result<IssuedToken, StepError> {
        let namespace = Kind::NAMESPACE.object(None, NAMESPACE, json!({}));
        self.apply_built_in(&namespace).await?;
        if role == AccessRole::View {
            self.apply_built_in(&view_cluster_role()).await?;
        }
        let (account, bindings) = objects(id, role);
        for object in [&account].into_iter().chain(&bindings) {
            self.apply_built_in(object).await?;
        }
        let request = json!({
            "apiVersion": "authentication.k8s.io/v1",
            "kind": "TokenRequest",
            "spec": {"expirationSeconds": seconds},
        });
        let path = format!("{}/token", account.path());
        let reply: TokenRequest = self
            .call_existing(Method::POST, &path, Some(&request))
            .await?;
        Ok(reply.status)
    }

    /// Removes whatever exists of a grant. The bindings go first because that takes effect at once,
    /// while the API server caches a valid token for a few seconds.
    pub async fn revoke(&self, id: GrantId, role: AccessRole) -> Result<(), StepError> {
        let (account, bindings) = objects(id, role);
        for object in bindings.iter().chain([&account]) {
            self.delete(object).await?;
        }
        Ok(())
    }
}

fn objects(id: GrantId, role: AccessRole) -> (Manifest, Vec<Manifest>) {
    let name = format!("grant-{id}");
    let roles: &[&str] = match role {
        AccessRole::View => &["view", VIEW_CLUSTER],
        AccessRole::Admin => &["cluster-admin"],
    };
    let subject = json!({"kind": ACCOUNT.name, "namespace": NAMESPACE, "name": name});
    let bind = |role: &&str| binding(&format!("landfall-{name}-{role}"), role, &subject);
    let account = ACCOUNT.object(Some(NAMESPACE), &name, json!({}));
    (account, roles.iter().map(bind).collect())
}

pub(super) fn binding(name: &str, role: &str, subject: &Value) -> Manifest {
    let body = json!({
        "roleRef": {"apiGroup": "rbac.authorization.k8s.io", "kind": ROLE.name, "name": role},
        "subjects": [subject],
    });
    BINDING.object(None, name, body)
}

fn view_cluster_role() -> Manifest {
    let read = |group: &str, resources: &[&str]| json!({"apiGroups": [group], "resources": resources, "verbs": ["get", "list", "watch"]});
    let rules = [
        read("", &["namespaces", "nodes", "persistentvolumes"]),
        read("storage.k8s.io", &["storageclasses"]),
        read("apiextensions.k8s.io", &["customresourcedefinitions"]),
    ];
    ROLE.object(None, VIEW_CLUSTER, json!({"rules": rules}))
}
