//! The system-upgrade-controller, and the Plans that take a cluster to another k3s version.

use serde_json::json;

use super::accounts::cluster_admin;
use crate::model::{CONTROL_PLANE_ROLE, K3sVersion, Kind, Manifest, UpgradeObjects};
use crate::platform_file::K3s;

/// These are upstream's names, so that a controller which the tenant has installed works too.
const NAMESPACE: &str = "system-upgrade";
const ACCOUNT: &str = "system-upgrade";
const CONTROLLER: &str = "system-upgrade-controller";

const SERVER_PLAN: &str = "landfall-control-planes";
const AGENT_PLAN: &str = "landfall-workers";

/// A worker's job has to wait for every control plane. Landfall's own deadline ends a stalled
/// upgrade, so this one only has to be long enough. Older controllers do not treat 0 as unlimited.
const JOB_DEADLINE_SECONDS: u32 = 24 * 60 * 60;

const PLAN: Kind = Kind::new("upgrade.cattle.io/v1", "Plan", "plans");

pub fn upgrade(k3s: &K3s, version: &K3sVersion) -> UpgradeObjects {
    let plan = |name, operator| {
        let spec = json!({
            "version": version,
            "concurrency": 1,
            "jobActiveDeadlineSecs": JOB_DEADLINE_SECONDS,
            "cordon": true,
            "serviceAccountName": ACCOUNT,
            "nodeSelector": {"matchExpressions": [{"key": CONTROL_PLANE_ROLE, "operator": operator}]},
            "tolerations": [{"operator": "Exists"}],
            "upgrade": {"image": k3s.upgrade_image},
        });
        PLAN.object(Some(NAMESPACE), name, json!({"spec": spec}))
    };
    let mut workers = plan(AGENT_PLAN, "DoesNotExist");
    // This step holds each worker's job until the control planes' Plan is complete.
    workers.body["spec"]["prepare"] =
        json!({"image": k3s.upgrade_image, "args": ["prepare", SERVER_PLAN]});
    UpgradeObjects {
        prerequisites: prerequisites(),
        controller: controller(k3s),
        plans: [plan(SERVER_PLAN, "Exists"), workers],
    }
}

/// The jobs are root on their hosts, so fewer rights in the API would protect nothing.
fn prerequisites() -> Vec<Manifest> {
    let privileged =
        json!({"metadata": {"labels": {"pod-security.kubernetes.io/enforce": "privileged"}}});
    let mut objects = vec![Kind::NAMESPACE.object(None, NAMESPACE, privileged)];
    objects.extend(cluster_admin(NAMESPACE, ACCOUNT, "landfall-upgrade"));
    objects
}

/// The controller registers the Plan CRD itself when it starts.
fn controller(k3s: &K3s) -> Manifest {
    let labels = json!({"upgrade.cattle.io/controller": CONTROLLER});
    let container = json!({
        "name": CONTROLLER,
        "image": k3s.upgrade_controller_image,
        "env": [
            {"name": "SYSTEM_UPGRADE_CONTROLLER_NAME", "value": CONTROLLER},
            {"name": "SYSTEM_UPGRADE_CONTROLLER_NAMESPACE", "value": NAMESPACE},
            // The value is upstream's. A job's pod may fail whenever k3s restarts under it.
            {"name": "SYSTEM_UPGRADE_JOB_BACKOFF_LIMIT", "value": "99"},
            {"name": "SYSTEM_UPGRADE_JOB_ACTIVE_DEADLINE_SECONDS", "value": "900"},
        ],
        "securityContext": {"runAsNonRoot": true, "runAsUser": 65534, "allowPrivilegeEscalation": false},
    });
    let pod = json!({
        "serviceAccountName": ACCOUNT,
        "nodeSelector": {CONTROL_PLANE_ROLE: "true"},
        "tolerations": [{"key": CONTROL_PLANE_ROLE, "operator": "Exists"}],
        "containers": [container],
    });
    let spec = json!({
        "strategy": {"type": "Recreate"},
        "selector": {"matchLabels": labels},
        "template": {"metadata": {"labels": labels}, "spec": pod},
    });
    Kind::DEPLOYMENT.object(Some(NAMESPACE), CONTROLLER, json!({"spec": spec}))
}
