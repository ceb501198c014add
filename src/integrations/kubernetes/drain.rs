//! Takes a node out of its cluster as `kubectl drain` would, one round at a time.

use hyper::{Method, StatusCode};
use kube::core::Status;
use serde_json::{Value, json};

use super::jobs::POD;
use super::{Cluster, node_path, one_line};
use crate::model::StepError;

const MIRROR_ANNOTATION: &str = "kubernetes.io/config.mirror";

impl Cluster {
    /// Does nothing if the cluster has no such node.
    pub async fn cordon(&self, node: &str, cordoned: bool) -> Result<(), StepError> {
        let patch = json!({"spec": {"unschedulable": cordoned.then_some(true)}});
        self.patch_node(node, &patch).await
    }

    /// Requests the eviction of every pod. Returns what to wait for, naming a refused eviction first.
    ///
    /// Only the kubelet can confirm that a pod has ended, so a dead node's pods are not waited for.
    pub async fn evict_pods(
        &self,
        node: &str,
        is_alive: bool,
    ) -> Result<Option<String>, StepError> {
        let path = format!(
            "{}?fieldSelector=spec.nodeName%3D{node}",
            POD.collection(None)
        );
        let list: Option<Value> = self.call(Method::GET, &path, None).await?;
        let pods = list.as_ref().and_then(|list| list["items"].as_array());
        let (mut refused, mut ending) = (None, None);
        for pod in pods.into_iter().flatten().filter(|pod| must_leave(pod)) {
            let [namespace, name] = ["namespace", "name"]
                .map(|field| pod["metadata"][field].as_str().unwrap_or_default());
            let awaited = one_line(&format!("pod {namespace}/{name} to leave {node}"));
            let is_ending = pod["metadata"]["deletionTimestamp"].is_string();
            if !is_ending && let Some(why) = self.evict(namespace, name).await? {
                refused.get_or_insert(format!("{awaited}: {why}"));
            } else if is_alive {
                ending.get_or_insert(awaited);
            }
        }
        Ok(refused.or(ending))
    }

    /// Returns the reason if the eviction is refused for now.
    async fn evict(&self, namespace: &str, name: &str) -> Result<Option<String>, StepError> {
        let path = format!("{}/{name}/eviction", POD.collection(Some(namespace)));
        let eviction = json!({
            "apiVersion": "policy/v1",
            "kind": "Eviction",
            "metadata": {"namespace": namespace, "name": name},
        });
        let (code, reply) = self.answer(Method::POST, &path, Some(&eviction)).await?;
        if code.is_success() || code == StatusCode::NOT_FOUND {
            return Ok(None);
        }
        // The cause names the disruption budget.
        let status: Status = serde_json::from_slice(&reply).unwrap_or_default();
        let causes = status.details.into_iter().flat_map(|it| it.causes);
        let words = [status.message]
            .into_iter()
            .chain(causes.map(|it| it.message));
        Ok(Some(one_line(&words.collect::<Vec<_>>().join(" "))))
    }

    /// A node that is not Ready may still be running. It is `Unknown` only once it has
    /// stopped reporting.
    pub async fn is_kubelet_running(&self, node: &str) -> Result<bool, StepError> {
        let Some(node) = self.node_object(node).await? else {
            return Ok(false);
        };
        let mut conditions = node["status"]["conditions"]
            .as_array()
            .into_iter()
            .flatten();
        Ok(!conditions.any(|it| it["type"] == "Ready" && it["status"] == "Unknown"))
    }

    /// Returns whether the Node is gone. k3s keeps a control plane's Node until it has left etcd.
    pub async fn delete_node(&self, node: &str) -> Result<bool, StepError> {
        let path = node_path(node);
        self.call::<Value>(Method::DELETE, &path, None).await?;
        Ok(self.node_object(node).await?.is_none())
    }
}

/// DaemonSet pods and static pods would only come back, and finished pods do no work, so they stay.
fn must_leave(pod: &Value) -> bool {
    let metadata = &pod["metadata"];
    let mut owners = metadata["ownerReferences"].as_array().into_iter().flatten();
    !owners.any(|owner| owner["kind"] == "DaemonSet")
        && metadata["annotations"][MIRROR_ANNOTATION].is_null()
        && !matches!(
            pod["status"]["phase"].as_str(),
            Some("Succeeded" | "Failed")
        )
}
