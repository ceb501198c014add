//! The HelmCharts by which k3s's Helm controller installs Cilium and Flux.

use aws_lc_rs::digest::{SHA256, digest};
use serde_json::{Value, json};

use crate::boot::Inputs;
use crate::model::{CHART_DIGEST_VALUE, K3sVersion, Kind, Manifest, NodeRole, to_yaml};
use crate::platform_file::Chart;

/// The first release of each minor version whose HelmChart CRD has the failure policy `retry`.
const FIRST_WITH_RETRY: [[u16; 3]; 3] = [[1, 34, 10], [1, 35, 7], [1, 36, 3]];

pub fn chart(
    inputs: &Inputs,
    name: &str,
    chart: &Chart,
    namespace: &str,
    values: &Value,
) -> Manifest {
    // A new worker gets the oldest version that any node of the region runs.
    let oldest = (inputs.region).k3s_version_for(NodeRole::Worker, &inputs.deployment.spec);
    let mut spec = json!({
        "repo": chart.chart_repository,
        "chart": name,
        "version": chart.chart_version,
        "targetNamespace": namespace,
        "failurePolicy": failure_policy(oldest),
        "valuesContent": to_yaml(values),
    });
    let hash = digest(&SHA256, spec.to_string().as_bytes());
    spec["set"] = json!({CHART_DIGEST_VALUE: hex::encode(&hash.as_ref()[..8])});
    Kind::HELM_CHART.object(Some("kube-system"), name, json!({"spec": spec}))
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
