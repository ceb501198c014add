//! Keeps the cluster autoscaler from deleting a node that holds data.

use serde_json::json;

use super::Cluster;
use crate::model::StepError;

const SCALE_DOWN_DISABLED: &str = "cluster-autoscaler.kubernetes.io/scale-down-disabled";
/// Tells Landfall's use of the other annotation from the tenant's.
const HOLDS_DATA: &str = "landfall/holds-data";

impl Cluster {
    pub async fn keep_node_for_data(&self, name: &str, is_kept: bool) -> Result<(), StepError> {
        let value = is_kept.then_some("true");
        let annotations = json!({SCALE_DOWN_DISABLED: value, HOLDS_DATA: value});
        self.patch_node(name, &json!({"metadata": {"annotations": annotations}}))
            .await
    }
}
