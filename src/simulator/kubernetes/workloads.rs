//! The one Deployment or DaemonSet that stands for each Helm release, and its pod while that crashes.

use serde_json::{Value, json};

use super::{
    releases::Release,
    store::{Store, condition, name, namespace, text},
};
use crate::simulator::settings::Settings;

const DEPLOYMENTS: &str = "deployments.apps";
const DAEMON_SETS: &str = "daemonsets.apps";
const CHART_LABEL: &str = "helm.sh/chart";

pub fn install(
    store: &mut Store,
    release: &Release,
    chart: &str,
    is_on_every_node: bool,
    values: &Value,
) {
    let (resource, kind) = match is_on_every_node {
        true => (DAEMON_SETS, "DaemonSet"),
        false => (DEPLOYMENTS, "Deployment"),
    };
    let labels = json!({"app.kubernetes.io/instance": release.name});
    let chart = chart.rsplit('/').next();
    let mut workload = json!({
        "apiVersion": "apps/v1",
        "kind": kind,
        "metadata": {
            "name": release.name,
            "namespace": release.namespace,
            "labels": {"app.kubernetes.io/managed-by": "Helm", CHART_LABEL: chart},
            "annotations": {"meta.helm.sh/release-name": release.name},
        },
        "spec": {
            "selector": {"matchLabels": labels},
            // The chart's controller reads its settings from here, and new ones start a rollout.
            "template": {"metadata": {"labels": labels, "annotations": {"values": values.to_string()}}},
        },
    });
    if let Some(old) = store.get(resource, release.namespace, release.name) {
        workload["status"] = old["status"].clone();
    }
    let owners = store.owners(resource, &workload);
    store.put(resource, workload, owners);
}

pub fn uninstall(store: &mut Store, release: &Release) {
    for resource in [DEPLOYMENTS, DAEMON_SETS, "pods"] {
        store.remove(resource, release.namespace, release.name);
    }
}

fn all(store: &Store) -> impl Iterator<Item = (&'static str, &Value)> {
    let of = |resource| store.list(resource).map(move |it| (resource, it));
    let workloads = of(DEPLOYMENTS).chain(of(DAEMON_SETS));
    workloads.filter(|(_, it)| it["metadata"]["labels"][CHART_LABEL].is_string())
}

/// The values of this chart's release, while it has a pod that runs.
pub fn running_values(store: &Store, chart: &str) -> Option<Value> {
    let (_, workload) =
        all(store).find(|(_, it)| it["metadata"]["labels"][CHART_LABEL] == chart)?;
    let status = &workload["status"];
    let available = status
        .get("availableReplicas")
        .or(status.get("numberAvailable"));
    available?.as_u64().filter(|count| *count > 0)?;
    let values = &workload["spec"]["template"]["metadata"]["annotations"]["values"];
    serde_json::from_str(text(values)).ok()
}

/// Reports on the workloads of the charts that `includes` picks.
pub fn reconcile(store: &mut Store, settings: &Settings, includes: impl Fn(&str) -> bool) {
    let workloads: Vec<_> = all(store).map(|(kind, it)| (kind, it.clone())).collect();
    for (resource, workload) in workloads {
        let chart = text(&workload["metadata"]["labels"][CHART_LABEL]);
        if !includes(chart) {
            continue;
        }
        let crash = settings.crash_release.as_ref();
        let crash = crash.filter(|it| it.name == name(&workload));
        let is_up = crash.is_none() && !(chart == "cilium" && settings.cilium_agents_down);
        let nodes = store.list("nodes").count();
        let mut status = match resource {
            DAEMON_SETS => json!({
                "desiredNumberScheduled": nodes, "currentNumberScheduled": nodes,
                "updatedNumberScheduled": nodes, "numberAvailable": nodes * usize::from(is_up),
            }),
            _ => {
                json!({"replicas": 1, "updatedReplicas": 1, "availableReplicas": usize::from(is_up)})
            }
        };
        status["observedGeneration"] = workload["metadata"]["generation"].clone();
        store.set_status(resource, &workload, status);
        set_crashing_pod(store, &workload, crash.map(|it| &*it.message));
    }
}

fn set_crashing_pod(store: &mut Store, workload: &Value, log: Option<&str>) {
    let (namespace, name) = (namespace(workload), name(workload));
    let Some(log) = log else {
        if store.get("pods", namespace, name).is_some() {
            store.remove("pods", namespace, name);
        }
        return;
    };
    let container = json!({
        "name": name,
        "state": {"waiting": {"reason": "CrashLoopBackOff"}},
        "lastState": {"terminated": {"exitCode": 1, "reason": "Error"}},
    });
    let pod = json!({
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {"name": name, "namespace": namespace, "labels": workload["spec"]["selector"]["matchLabels"]},
        "spec": {"containers": [{"name": name}]},
        "status": {
            "phase": "Running",
            "conditions": [condition("Ready", "False", "ContainersNotReady", "")],
            "containerStatuses": [container],
        },
    });
    store.ensure("pods", pod);
    store
        .logs
        .insert(name.to_owned(), format!("Starting\n{log}\n"));
}
