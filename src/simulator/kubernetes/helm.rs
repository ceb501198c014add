//! k3s's Helm controller, and the script in its jobs. Both differ between k3s releases.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::{
    charts, cilium,
    controllers::add_namespace,
    jobs::{self, JOBS},
    nodes,
    releases::Release,
    status::{Result, Status},
    store::{Store, condition, is_true, name, namespace, text},
};
use crate::simulator::settings::Settings;

pub const HELM_CHARTS: &str = "helmcharts.helm.cattle.io";
const SPEC_HASH: &str = "helmcharts.helm.cattle.io/configHash";
const EXPECTED_REVISION: &str = "EXPECTED_RELEASE_REVISION";

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Controller {
    /// A job that finds a failed release acts on the failure policy.
    Plain,
    /// A job that finds another revision than it was made for succeeds, having done nothing.
    ChecksRevision,
    /// Also knows the policy `retry`, and replaces a job that has left its release failed.
    Retries,
}

impl Controller {
    fn of(store: &Store) -> Self {
        let (minor, patch) = nodes::api_version(store);
        let (checks_revision, retries) = match minor {
            ..=33 => return Self::Plain,
            34 => (7, 10),
            35 => (4, 7),
            36 => (0, 3),
            _ => return Self::Retries,
        };
        if patch >= retries {
            Self::Retries
        } else if patch >= checks_revision {
            Self::ChecksRevision
        } else {
            Self::Plain
        }
    }
}

/// The CRD lists the policies that its controller knows.
pub fn check_failure_policy(store: &Store, chart: &Value) -> Result<()> {
    match chart["spec"]["failurePolicy"].as_str() {
        None | Some("abort" | "reinstall") => Ok(()),
        Some("retry") if Controller::of(store) == Controller::Retries => Ok(()),
        Some(other) => Err(Status::invalid(format!(
            "spec.failurePolicy: Unsupported value: {other:?}"
        ))),
    }
}

/// How often `failChart` has made Helm fail, by chart.
pub type Failures = HashMap<String, u32>;

pub fn reconcile(store: &mut Store, settings: &Settings, failures: &mut Failures) {
    for chart in &store.snapshot(HELM_CHARTS) {
        if chart["metadata"]["deletionTimestamp"].is_string() {
            remove(store, chart);
            continue;
        }
        let Some(job) = sync_job(store, chart).filter(|job| !is_true(job, "Complete")) else {
            continue;
        };
        if let Some(obstacle) = scheduling_obstacle(store, settings, chart) {
            let unscheduled = condition("PodScheduled", "False", "Unschedulable", &obstacle);
            let status = json!({"phase": "Pending", "conditions": [unscheduled]});
            jobs::set_pod(store, &job, status);
            continue;
        }
        let fail = settings.fail_chart.as_ref();
        let failed = failures.entry(name(chart).to_owned()).or_default();
        let fail = fail.filter(|it| it.name == name(chart) && it.times.is_none_or(|n| *failed < n));
        let mut script = Script {
            store,
            chart,
            job: &job,
            failure: fail.map(|it| (&*it.message, it.download)),
            termination_log: "",
            log: String::new(),
        };
        let has_succeeded = script.run();
        *failed += u32::from(fail.is_some_and(|it| script.log.contains(&it.message)));
        script.report(has_succeeded);
    }
}

/// The controller's finalizer keeps a deleted HelmChart until its release is uninstalled.
fn remove(store: &mut Store, chart: &Value) {
    charts::uninstall(store, text(&chart["spec"]["chart"]), &release(chart));
    let job = format!("helm-install-{}", name(chart));
    if let Some(job) = store.get(JOBS, namespace(chart), &job).cloned() {
        jobs::remove(store, &job);
    }
    store.remove(HELM_CHARTS, namespace(chart), name(chart));
}

fn release(chart: &Value) -> Release<'_> {
    let target = chart["spec"]["targetNamespace"].as_str();
    Release {
        namespace: target.unwrap_or(namespace(chart)),
        name: name(chart),
    }
}

/// The chart's job. One that is out of date goes in one round, and its successor comes in the next.
fn sync_job(store: &mut Store, chart: &Value) -> Option<Value> {
    let job_name = format!("helm-install-{}", name(chart));
    let (controller, spec) = (Controller::of(store), &chart["spec"]);
    let latest = release(chart).latest(store);
    if let Some(job) = store.get(JOBS, namespace(chart), &job_name).cloned() {
        let was_in_vain = controller == Controller::Retries
            && is_true(&job, "Complete")
            && latest.is_none_or(|latest| latest.status != "deployed");
        if was_in_vain || job["metadata"]["annotations"][SPEC_HASH] != spec.to_string().as_str() {
            jobs::remove(store, &job);
            return None;
        }
        return Some(job);
    }
    let expected = match (controller, latest) {
        (Controller::Plain, _) | (Controller::ChecksRevision, None) => String::new(),
        (_, latest) => latest.map_or(0, |latest| latest.number).to_string(),
    };
    let mut args = vec!["install".to_owned()];
    for (key, value) in spec["set"].as_object().into_iter().flatten() {
        args.extend(["--set-string".to_owned(), format!("{key}={}", text(value))]);
    }
    let metadata = json!({
        "name": job_name,
        "namespace": namespace(chart),
        "labels": {"helmcharts.helm.cattle.io/chart": name(chart)},
        "annotations": {SPEC_HASH: spec.to_string()},
    });
    let env = [json!({"name": EXPECTED_REVISION, "value": expected})];
    let container = json!({"name": "helm", "args": args, "env": env});
    store.set_status(HELM_CHARTS, chart, json!({"jobName": job_name}));
    Some(jobs::create(store, metadata, container))
}

/// Only a bootstrap job runs without a pod network, and none tolerates Cilium's taint.
fn scheduling_obstacle(store: &Store, settings: &Settings, chart: &Value) -> Option<String> {
    let has_network = cilium::is_installed(store) && !settings.cilium_agents_down;
    let taint = if store.list("nodes").all(cilium::is_tainted) {
        cilium::TAINT
    } else if chart["spec"]["bootstrap"] != true && !has_network {
        "node.kubernetes.io/not-ready"
    } else {
        return None;
    };
    let count = store.list("nodes").count();
    Some(format!(
        "0/{count} nodes are available: {count} node(s) had untolerated taint {{{taint}: }}."
    ))
}

/// One run of a job's container.
struct Script<'a> {
    store: &'a mut Store,
    chart: &'a Value,
    job: &'a Value,
    /// Helm's error, and whether it comes before Helm has recorded a revision.
    failure: Option<(&'a str, bool)>,
    termination_log: &'static str,
    log: String,
}

impl Script<'_> {
    /// Whether it exits with 0, which does not always mean that Helm did.
    fn run(&mut self) -> bool {
        let Some(latest) = release(self.chart).latest(self.store) else {
            self.log += "Error: release: not found\n";
            return self.helm("INSTALLATION");
        };
        let expected = text(&jobs::container(self.job)["env"][0]["value"]);
        if !expected.is_empty() && expected != latest.number.to_string() {
            self.termination_log = "Current release revision does not match expected revision";
            return true;
        }
        match (&*latest.status, text(&self.chart["spec"]["failurePolicy"])) {
            ("deployed", _) => self.helm("UPGRADE"),
            (_, "abort") => {
                self.termination_log = "Release status is 'failed' and failure policy is 'abort'";
                false
            }
            (_, "retry") => {
                self.helm("UPGRADE");
                true
            }
            _ => {
                let chart = text(&self.chart["spec"]["chart"]);
                charts::uninstall(self.store, chart, &release(self.chart));
                self.helm("INSTALLATION")
            }
        }
    }

    fn helm(&mut self, action: &str) -> bool {
        let (spec, release) = (&self.chart["spec"], release(self.chart));
        self.termination_log = "Installing helm chart";
        self.log += "+ helm\n";
        if spec["createNamespace"] == true {
            add_namespace(self.store, release.namespace);
        }
        let mut values = serde_saphyr::from_str(text(&spec["valuesContent"])).unwrap_or(json!({}));
        for (path, value) in spec["set"].as_object().into_iter().flatten() {
            let nested = (path.rsplit('.')).fold(value.clone(), |inner, key| json!({key: inner}));
            json_patch::merge(&mut values, &nested);
        }
        let has_home = self
            .store
            .get("namespaces", "", release.namespace)
            .is_some();
        let homeless =
            (!has_home).then_some(("create: failed to create: namespace not found", true));
        let refusal = charts::schema_error(text(&spec["chart"]), &values);
        let refusal = refusal.as_deref().map(|error| (error, true));
        if let Some((error, is_early)) = refusal.or(homeless).or(self.failure) {
            if !is_early {
                let description = format!("Release {:?} failed: {error}", release.name);
                release.record(self.store, "failed", &description, &values);
            }
            self.log += &format!("Error: {action} FAILED: {error}\n+ exit\n");
            return false;
        }
        release.record(self.store, "deployed", "Install complete", &values);
        charts::install(self.store, text(&spec["chart"]), &release, &values);
        true
    }

    fn report(self, has_succeeded: bool) {
        let exit_code = i32::from(!has_succeeded);
        let ended = json!({"terminated": {"exitCode": exit_code, "message": self.termination_log}});
        if has_succeeded {
            let states = json!({"state": ended});
            jobs::set_container(self.store, self.job, "Succeeded", states, self.log);
            let complete = condition("Complete", "True", "CompletionsReached", "");
            let status = json!({"conditions": [complete]});
            return self.store.set_status(JOBS, self.job, status);
        }
        let waiting = json!({"waiting": {"reason": "CrashLoopBackOff"}});
        let states = json!({"state": waiting, "lastState": ended});
        jobs::set_container(self.store, self.job, "Running", states, self.log);
        // The kubelet starts the container again, so the controllers must not go to sleep.
        self.store.revision += 1;
    }
}
