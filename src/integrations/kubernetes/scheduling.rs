//! Changes a Node's labels and taints, and leaves those that others have put there.

use serde_json::{Value, json};

use super::Cluster;
use crate::model::{Scheduling, StepError};

impl Cluster {
    /// Gives the node all of `wanted`, and takes away what else `stale` has. It does nothing if the
    /// cluster has no such node.
    pub async fn set_scheduling(
        &self,
        name: &str,
        wanted: &Scheduling,
        stale: &Scheduling,
    ) -> Result<(), StepError> {
        let Some(node) = self.node_object(name).await? else {
            return Ok(());
        };
        let mut labels: Value = stale.labels.keys().map(|key| (key, Value::Null)).collect();
        for (key, value) in &wanted.labels {
            labels[key] = json!(value);
        }
        let is_ours = |found: &Value| {
            let mut own = stale.taints.iter().chain(&wanted.taints);
            own.any(|taint| found["key"] == taint.key && found["effect"] == *taint.effect)
        };
        let found = node["spec"]["taints"].as_array().into_iter().flatten();
        let mut taints: Vec<_> = found.filter(|taint| !is_ours(taint)).cloned().collect();
        taints.extend(
            wanted
                .taints
                .iter()
                .map(|it| json!({"key": it.key, "value": it.value, "effect": it.effect})),
        );
        // Taints are written as a whole, so the version keeps this from dropping a new one.
        let version = &node["metadata"]["resourceVersion"];
        let patch = json!({
            "metadata": {"resourceVersion": version, "labels": labels},
            "spec": {"taints": taints},
        });
        self.patch_node(name, &patch).await
    }
}
