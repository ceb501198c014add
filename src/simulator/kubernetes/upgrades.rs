//! The system upgrade controller: a Plan moves its nodes to its version, one at a time.

use serde_json::{Value, json};

use super::{
    jobs::{self, JOBS},
    kinds::Definition,
    nodes::is_control_plane,
    store::{Store, condition, is_true, items, name, namespace, text},
};
use crate::simulator::settings::{Settings, UpgradeJob};

const PLAN_LABEL: &str = "upgrade.cattle.io/plan";
const PLANS: &str = "plans.upgrade.cattle.io";

pub const DEFINITIONS: &[Definition] = &[("upgrade.cattle.io/v1", "plans", "Plan", true)];

pub fn reconcile(store: &mut Store, settings: &Settings) {
    for job in store.snapshot(JOBS) {
        let plan = job["metadata"]["labels"][PLAN_LABEL].as_str();
        if plan.is_some_and(|plan| store.get(PLANS, namespace(&job), plan).is_none()) {
            jobs::remove(store, &job);
        }
    }
    for plan in store.snapshot(PLANS) {
        let Some(version) = plan["spec"]["version"].as_str() else {
            continue;
        };
        // The node named in the last round is done now, unless it is down or has to wait.
        if let Some(node) = behind(store, &plan).cloned()
            && plan["status"]["applying"][0] == name(&node)
            && is_true(&node, "Ready")
            && is_prepared(store, &plan)
        {
            let job = &settings.upgrade_job;
            match job_failure(store, &plan, job) {
                Some(failure) => record_failed_job(store, &plan, &node, failure, &job.log),
                None => {
                    let status = json!({"nodeInfo": {"kubeletVersion": version}});
                    store.set_status("nodes", &node, status);
                }
            }
        }
        let next = behind(store, &plan).map(name);
        let complete = match next {
            Some(_) => condition("Complete", "False", "SyncJob", ""),
            None => condition("Complete", "True", "Complete", ""),
        };
        let status = json!({
            "latestVersion": version.replace('+', "-"),
            "applying": next.map(|node| [node]),
            "conditions": [condition("LatestResolved", "True", "Version", ""), complete],
        });
        store.set_status(PLANS, &plan, status);
    }
}

/// A number from the controller's environment.
fn controller_setting(store: &Store, variable: &str) -> Option<u64> {
    let controller = store.get(
        "deployments.apps",
        "system-upgrade",
        "system-upgrade-controller",
    )?;
    let mut env = items(&jobs::container(controller)["env"]);
    text(&env.find(|it| it["name"] == variable)?["value"])
        .parse()
        .ok()
}

/// The reason and the message with which such a job would exceed the controller's limits.
fn job_failure(store: &Store, plan: &Value, job: &UpgradeJob) -> Option<[&'static str; 2]> {
    let retries = controller_setting(store, "SYSTEM_UPGRADE_JOB_BACKOFF_LIMIT").unwrap_or(2);
    let deadline = (plan["spec"]["jobActiveDeadlineSecs"].as_u64())
        .or_else(|| controller_setting(store, "SYSTEM_UPGRADE_JOB_ACTIVE_DEADLINE_SECONDS"))
        .unwrap_or(600);
    // A job's time runs while its `prepare` container waits for the control planes.
    let awaited = match plan["spec"]["prepare"].is_object() {
        true => store
            .list("nodes")
            .filter(|it| is_control_plane(it))
            .count(),
        false => 0,
    };
    if job.failures > retries {
        Some([
            "BackoffLimitExceeded",
            "Job has reached the specified backoff limit",
        ])
    } else if deadline > 0 && job.seconds.saturating_mul(awaited as u64 + 1) > deadline {
        Some([
            "DeadlineExceeded",
            "Job was active longer than specified deadline",
        ])
    } else {
        None
    }
}

fn record_failed_job(store: &mut Store, plan: &Value, node: &Value, failure: [&str; 2], log: &str) {
    let metadata = json!({
        "name": format!("apply-{}-on-{}", name(plan), name(node)),
        "namespace": namespace(plan),
        "labels": {PLAN_LABEL: name(plan), "upgrade.cattle.io/node": name(node)},
    });
    let job = jobs::create(store, metadata, json!({"name": "upgrade"}));
    let [reason, message] = failure;
    let failed = condition("Failed", "True", reason, message);
    store.set_status(JOBS, &job, json!({"conditions": [failed]}));
    let states = json!({"state": {"terminated": {"exitCode": 1, "reason": "Error"}}});
    jobs::set_container(store, &job, "Failed", states, log.to_owned());
}

/// The first selected node that runs another version.
fn behind<'a>(store: &'a Store, plan: &Value) -> Option<&'a Value> {
    store.list("nodes").find(|node| {
        selects(&plan["spec"]["nodeSelector"], &node["metadata"]["labels"])
            && node["status"]["nodeInfo"]["kubeletVersion"] != plan["spec"]["version"]
    })
}

/// Whether the plan named by `prepare.args: [prepare, <plan>]` has finished.
fn is_prepared(store: &Store, plan: &Value) -> bool {
    plan["spec"]["prepare"]["args"][1]
        .as_str()
        .is_none_or(|first| {
            (store.get(PLANS, namespace(plan), first)).is_some_and(|first| {
                first["spec"]["version"] == plan["spec"]["version"]
                    && behind(store, first).is_none()
            })
        })
}

fn selects(selector: &Value, labels: &Value) -> bool {
    let mut exact = selector["matchLabels"].as_object().into_iter().flatten();
    selector.is_object()
        && exact.all(|(key, value)| labels[key] == *value)
        && items(&selector["matchExpressions"]).all(|term| {
            let value = &labels[text(&term["key"])];
            let listed = items(&term["values"]).any(|it| it == value);
            match text(&term["operator"]) {
                "In" => listed,
                "NotIn" => !listed,
                "Exists" => !value.is_null(),
                "DoesNotExist" => value.is_null(),
                _ => false,
            }
        })
}
