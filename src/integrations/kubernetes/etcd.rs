//! Has k3s take a control plane out of etcd while it still runs, and can still vote for that.

use serde_json::json;

use super::Cluster;
use crate::model::StepError;

const REQUEST: &str = "etcd.k3s.cattle.io/remove";
const CONFIRMATION: &str = "etcd.k3s.cattle.io/removed-node-name";

impl Cluster {
    /// Returns whether the node has left. k3s lets a Node be deleted only after that.
    pub async fn leave_etcd(&self, name: &str) -> Result<bool, StepError> {
        let Some(node) = self.node_object(name).await? else {
            return Ok(true);
        };
        let annotations = &node["metadata"]["annotations"];
        if annotations[REQUEST] != "true" {
            let patch = json!({"metadata": {"annotations": {REQUEST: "true"}}});
            self.patch_node(name, &patch).await?;
            return Ok(false);
        }
        Ok(annotations[CONFIRMATION].is_string())
    }
}
