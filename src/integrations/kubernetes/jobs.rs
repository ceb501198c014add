//! What a pod says about why it has not succeeded, or does not run.

#[cfg(test)]
mod tests;

use hyper::Method;
use serde_json::Value;

use super::{Cluster, one_line};
use crate::model::{Kind, StepError};

pub const POD: Kind = Kind::new("v1", "Pod", "pods");
const LOG_LINES: u32 = 60;

/// These waiting reasons are normal for a container, and are not reported as errors.
const HARMLESS_WAITS: [&str; 3] = ["ContainerCreating", "PodInitializing", "CrashLoopBackOff"];

/// The status of a job's newest pod. Every field is `None` if there is no pod.
#[derive(Default)]
pub struct PodReport {
    /// Why a container cannot start, or else the last error that one has logged.
    pub error: Option<String>,
    /// A container's exit code and termination message, if it has failed.
    pub exit: Option<String>,
    /// Why the pod cannot be scheduled.
    pub unschedulable: Option<String>,
}

impl Cluster {
    /// The objects that have these labels, oldest first.
    pub(super) async fn select(
        &self,
        kind: Kind<'_>,
        namespace: &str,
        selector: &str,
    ) -> Result<Vec<Value>, StepError> {
        let selector: String = form_urlencoded::byte_serialize(selector.as_bytes()).collect();
        let path = kind.collection(Some(namespace)) + "?labelSelector=" + &selector;
        let mut list = self.get_or_null(&path).await?;
        let mut objects = match list.get_mut("items").map(Value::take) {
            Some(Value::Array(objects)) => objects,
            _ => Vec::new(),
        };
        objects.sort_by_key(|object| text(&object["metadata"]["creationTimestamp"]).to_owned());
        Ok(objects)
    }

    pub(super) async fn get_or_null(&self, path: &str) -> Result<Value, StepError> {
        let found = self.call(Method::GET, path, None).await?;
        Ok(found.unwrap_or_default())
    }

    pub(super) async fn report_on_pod(
        &self,
        namespace: &str,
        selector: &str,
    ) -> Result<PodReport, StepError> {
        let Some(pod) = self.select(POD, namespace, selector).await?.pop() else {
            return Ok(PodReport::default());
        };
        let mut report = PodReport {
            error: containers(&pod).find_map(start_failure),
            exit: None,
            unschedulable: condition(&pod, "PodScheduled", "False"),
        };
        let has_ended = |container: &&Value| last_run(container).is_object();
        if let Some(container) = containers(&pod).filter(has_ended).last() {
            report.exit = exit_failure(last_run(container));
            if report.error.is_none() {
                let log = self.last_log(namespace, &pod, container).await;
                report.error = log.as_deref().and_then(last_error);
            }
        }
        Ok(report)
    }

    /// Why a pod that is meant to keep running cannot start, or has stopped.
    pub(super) async fn crash_report(&self, namespace: &str, pod: &Value) -> Option<String> {
        if let Some(failure) = containers(pod).find_map(start_failure) {
            return Some(failure);
        }
        let is_in_loop = |it: &&Value| it["state"]["waiting"]["reason"] == "CrashLoopBackOff";
        let container = containers(pod).find(is_in_loop)?;
        let log = self.last_log(namespace, pod, container).await;
        let last_line = log.as_deref().and_then(|log| log.trim().lines().last());
        let words = last_line
            .map(one_line)
            .or(exit_failure(last_run(container)));
        Some(format!("CrashLoopBackOff: {}", words.unwrap_or_default()))
    }

    /// The log comes from the pod's node, which may be down. That does not count as a
    /// Kubernetes API error.
    async fn last_log(&self, namespace: &str, pod: &Value, container: &Value) -> Option<String> {
        let is_restarted = container["state"]["terminated"].is_null();
        let path = format!(
            "{}/{}/log?container={}&previous={is_restarted}&tailLines={LOG_LINES}",
            POD.collection(Some(namespace)),
            text(&pod["metadata"]["name"]),
            text(&container["name"]),
        );
        let (status, log) = self.answer(Method::GET, &path, None).await.ok()?;
        status
            .is_success()
            .then(|| String::from_utf8_lossy(&log).into_owned())
    }
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// The message of the object's condition, if that has this status.
pub fn condition(object: &Value, kind: &str, status: &str) -> Option<String> {
    let mut conditions = items(&object["status"]["conditions"]);
    let found = conditions.find(|it| it["type"] == kind && it["status"] == status)?;
    let message = found["message"].as_str();
    Some(one_line(message.unwrap_or(text(&found["reason"]))))
}

/// Yields the pod's containers in the order in which they run.
fn containers(pod: &Value) -> impl Iterator<Item = &Value> {
    let status = &pod["status"];
    items(&status["initContainerStatuses"]).chain(items(&status["containerStatuses"]))
}

fn last_run(container: &Value) -> &Value {
    let current = container["state"].get("terminated");
    current.unwrap_or(&container["lastState"]["terminated"])
}

fn start_failure(container: &Value) -> Option<String> {
    let waiting = &container["state"]["waiting"];
    let reason = waiting["reason"].as_str()?;
    let words = format!("{reason}: {}", text(&waiting["message"]));
    (!HARMLESS_WAITS.contains(&reason)).then(|| one_line(&words))
}

fn exit_failure(run: &Value) -> Option<String> {
    let code = run["exitCode"].as_i64().filter(|code| *code != 0)?;
    let message = run["message"].as_str().unwrap_or(text(&run["reason"]));
    Some(one_line(&format!("exit code {code}: {}", message.trim())))
}

/// The jobs' scripts trace each command with `+`, so such a line ends a multi-line error.
fn last_error(log: &str) -> Option<String> {
    let lines: Vec<_> = log.lines().map(str::trim).collect();
    let is_error = |line: &&str| {
        // Helm's job logs this when it asks whether there is a release to upgrade.
        let is_expected = *line == "Error: release: not found";
        let marks = ["Error:", "error:", "[ERROR]"];
        marks.iter().any(|mark| line.starts_with(mark)) && !is_expected
    };
    let from_error = lines[lines.iter().rposition(is_error)?..].iter().copied();
    let error: Vec<_> = from_error.take_while(|it| !it.starts_with('+')).collect();
    Some(one_line(error.join(" ").trim_end()))
}
