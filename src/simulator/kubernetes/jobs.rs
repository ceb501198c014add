//! Jobs that have one pod of the same name, with one container and its log.

use serde_json::{Value, json};

use super::store::{Store, condition, is_true, name, namespace};
use crate::simulator::settings::Settings;

pub const JOBS: &str = "jobs.batch";

pub fn create(store: &mut Store, metadata: Value, container: Value) -> Value {
    let job = json!({
        "apiVersion": "batch/v1",
        "kind": "Job",
        "metadata": metadata,
        "spec": {"template": {"spec": {"containers": [container]}}},
    });
    store.ensure(JOBS, job.clone());
    job
}

pub fn container(job: &Value) -> &Value {
    &job["spec"]["template"]["spec"]["containers"][0]
}

pub fn remove(store: &mut Store, job: &Value) {
    store.remove(JOBS, namespace(job), name(job));
    store.remove("pods", namespace(job), name(job));
}

/// Replaces the job's pod, unless it has this status already.
pub fn set_pod(store: &mut Store, job: &Value, status: Value) {
    let found = store.get("pods", namespace(job), name(job));
    if found.is_some_and(|pod| pod["status"] == status) {
        return;
    }
    let mut labels = job["metadata"]["labels"].clone();
    labels["batch.kubernetes.io/job-name"] = json!(name(job));
    let pod = json!({
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {"name": name(job), "namespace": namespace(job), "labels": labels},
        "spec": job["spec"]["template"]["spec"],
        "status": status,
    });
    store.remove("pods", namespace(job), name(job));
    store.ensure("pods", pod);
}

/// `states` has the container's `state`, and its `lastState` if it is being restarted.
pub fn set_container(store: &mut Store, job: &Value, phase: &str, mut states: Value, log: String) {
    states["name"] = container(job)["name"].clone();
    let status = json!({"phase": phase, "containerStatuses": [states]});
    set_pod(store, job, status);
    store.logs.insert(name(job).to_owned(), log);
}

/// Runs the jobs whose one container is `kubectl`. What they would apply is not looked at.
pub fn run_kubectl(store: &mut Store, settings: &Settings) {
    for job in store.snapshot(JOBS) {
        if container(&job)["name"] != "kubectl" || is_true(&job, "Complete") {
            continue;
        }
        if let Some(error) = &settings.kubectl_error {
            let states = json!({
                "state": {"waiting": {"reason": "CrashLoopBackOff"}},
                "lastState": {"terminated": {"exitCode": 1, "reason": "Error"}},
            });
            set_container(store, &job, "Running", states, format!("error: {error}\n"));
        } else {
            let complete = condition("Complete", "True", "CompletionsReached", "");
            store.set_status(JOBS, &job, json!({"conditions": [complete]}));
        }
    }
}
