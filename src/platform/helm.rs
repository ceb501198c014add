//! The HelmCharts by which k3s's Helm controller installs Cilium, Flux and the add-ons.

use serde_json::{Value, json};

use crate::boot::Inputs;
use crate::model::{
    CHART_DIGEST_VALUE, K3sVersion, Kind, Manifest, NodeRole, PlatformChart, short_digest, to_yaml,
};

/// The first release of each minor version whose HelmChart CRD has the failure policy `retry`.
const FIRST_WITH_RETRY: [[u16; 3]; 3] = [[1, 34, 10], [1, 35, 7], [1, 36, 3]];

/// `name` is that of the chart in its repository, and of the release.
pub fn chart(inputs: &Inputs, chart: PlatformChart, name: &str, values: &Value) -> Manifest {
    // A new worker gets the oldest version that any node of the region runs.
    let oldest = (inputs.region).k3s_version_for(NodeRole::Worker, &inputs.deployment.spec);
    let mut spec = json!({
        "repo": inputs.platform.chart_repository(chart),
        "chart": name,
        "version": inputs.version_of(chart).version,
        "targetNamespace": chart.namespace(),
        "failurePolicy": failure_policy(oldest),
        "valuesContent": to_yaml(values),
    });
    spec["set"] = json!({CHART_DIGEST_VALUE: short_digest(&spec.to_string())});
    Kind::HELM_CHART.object(Some("kube-system"), name, json!({"spec": spec}))
}

/// Deleting this object makes k3s uninstall the release.
pub fn withdrawn_chart(name: &str) -> Manifest {
    Kind::HELM_CHART.object(Some("kube-system"), name, json!({}))
}

/// The policy is never the default, `reinstall`, whose uninstall removes the network or Flux's
/// CRDs. Under `abort`, Landfall retries a failed release itself.
fn failure_policy(version: &K3sVersion) -> &'static str {
    let [major, minor, patch, _] = version.numbers();
    let nearest = (FIRST_WITH_RETRY.iter()).rfind(|first| first[..2] <= [major, minor][..]);
    match nearest.is_some_and(|first| [major, minor, patch] >= *first) {
        true => "retry",
        false => "abort",
    }
}
