//! The job that applies the CRDs of upgraded charts, where Helm would leave the old ones.

use serde_json::json;

use super::accounts::cluster_admin;
use crate::boot::Inputs;
use crate::model::{Kind, Stage, short_digest};

const ACCOUNT: &str = "landfall-crds";
/// As many tries as k3s gives a Helm job. Landfall's own deadline ends the wait.
const MOST_TRIES: u32 = 1000;

/// Nothing, unless an upgrade has changed some CRDs. The job is the stage's last object.
pub fn stage(inputs: &Inputs) -> Option<Stage> {
    let charts = inputs.region.wanted_charts(&inputs.deployment.spec);
    let versions = charts.into_iter().map(|chart| inputs.version_of(chart));
    let files: Vec<_> = versions
        .filter(|version| version.has_new_crds)
        .filter_map(|version| Some(format!("--filename={}", version.crds_url?)))
        .collect();
    if files.is_empty() {
        return None;
    }
    let command = ["apply", "--server-side", "--force-conflicts"].map(String::from);
    // The upgrade may be what mends the pod network, so the job does without one.
    let pod = json!({
        "serviceAccountName": ACCOUNT,
        "restartPolicy": "OnFailure",
        "hostNetwork": true,
        "dnsPolicy": "Default",
        "tolerations": [{"key": "node.kubernetes.io/not-ready", "operator": "Exists"}],
        "containers": [{
            "name": "kubectl",
            "image": inputs.platform.kubectl.image,
            "args": ([&command[..], &files].concat()),
            // Every node runs k3s's local load balancer for the control planes at this address.
            "env": [
                {"name": "KUBERNETES_SERVICE_HOST", "value": "127.0.0.1"},
                {"name": "KUBERNETES_SERVICE_PORT", "value": "6444"},
            ],
        }],
    });
    // A job's pod cannot be changed, so other files make another job.
    let name = format!("crds-{}", short_digest(&pod.to_string()));
    let spec = json!({"backoffLimit": MOST_TRIES, "template": {"spec": pod}});
    let mut objects = Vec::from(cluster_admin("kube-system", ACCOUNT, ACCOUNT));
    objects.push(Kind::JOB.object(Some("kube-system"), &name, json!({"spec": spec})));
    Some(Stage::new("the cluster to start", objects))
}
