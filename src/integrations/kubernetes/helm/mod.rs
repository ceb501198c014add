//! Follows the jobs that k3s runs for Landfall's HelmCharts.
//!
//! A job can complete although Helm has failed, so Helm's own history decides whether a chart is
//! installed. The job and its pod say why it is not.

mod history;

use hyper::Method;
use serde_json::{Value, json};

use self::history::{History, Revision};
use super::jobs::{condition, items, text};
use super::{Cluster, Severity, Unfinished};
use crate::model::{CHART_DIGEST_VALUE, Kind, Manifest, StepError};

const UNMANAGED: &str = "helmcharts.helm.cattle.io/unmanaged";
/// This annotation keeps the spec's digest and Helm's error after the failed revision is deleted.
const LAST_FAILURE: &str = "landfall/last-failure";

/// A HelmChart whose present spec is not installed.
pub struct PendingChart<'a> {
    pub progress: Unfinished,
    chart: &'a Manifest,
    job: Job,
    history: History,
}

struct Job {
    path: String,
    /// This is `null` if the job does not exist.
    object: Value,
}

impl Job {
    fn is_complete(&self) -> bool {
        condition(&self.object, "Complete", "True").is_some()
    }

    /// The job of an earlier spec stays until the controller has replaced it.
    fn has_completed_for(&self, digest: &str) -> bool {
        let arguments = &self.object["spec"]["template"]["spec"]["containers"][0]["args"];
        self.is_complete() && items(arguments).any(|argument| text(argument).ends_with(digest))
    }
}

fn digest(chart: &Manifest) -> &str {
    text(&chart.body["spec"]["set"][CHART_DIGEST_VALUE])
}

impl Cluster {
    /// Returns `None` if the chart is installed, or if someone else has taken its release over.
    pub async fn pending_chart<'a>(
        &self,
        chart: &'a Manifest,
    ) -> Result<Option<PendingChart<'a>>, StepError> {
        let (name, digest) = (chart.name(), digest(chart));
        let namespace = text(&chart.body["metadata"]["namespace"]);
        // The job is read before the history, so the history includes all that a
        // completed job has done.
        let path = format!(
            "{}/helm-install-{name}",
            Kind::JOB.collection(Some(namespace))
        );
        let object = self.get_or_null(&path).await?;
        let job = Job { path, object };
        let target = text(&chart.body["spec"]["targetNamespace"]);
        let history = self.helm_history(target, name).await?;
        if history.has_deployed(digest) {
            return Ok(None);
        }

        let found = self.get_or_null(&chart.path()).await?;
        let annotations = &found["metadata"]["annotations"];
        let gave_up = condition(&job.object, "Failed", "True");
        let gave_up = gave_up.or_else(|| condition(&found, "Failed", "True"));
        let last_failure = match history.failures().last() {
            Some(revision) => Some(revision.description()),
            None => (text(&annotations[LAST_FAILURE]).strip_prefix(digest))
                .map(|words| words.trim().to_owned()),
        };
        // The job has succeeded, and someone else has since upgraded or removed the release.
        let was_taken_over = history.attempts.is_empty()
            && last_failure.is_none()
            && (job.has_completed_for(digest) || job.is_complete() && history.deployed.is_none());
        if annotations.get(UNMANAGED).is_some() || was_taken_over {
            return Ok(None);
        }

        let selector = format!("helmcharts.helm.cattle.io/chart={name}");
        let pod = self.report_on_pod(namespace, &selector).await?;
        let cause = pod.error.or(last_failure).or(pod.exit);
        let progress = match (gave_up, cause, pod.unschedulable) {
            (Some(why), cause, _) => {
                let words = [why]
                    .into_iter()
                    .chain(cause)
                    .collect::<Vec<_>>()
                    .join(": ");
                Unfinished {
                    severity: Severity::GaveUp,
                    summary: format!(
                        "HelmChart {name} has failed: {words}. Delete the Job {namespace}/helm-install-{name} to try again"
                    ),
                    words: Some(words),
                }
            }
            (None, _, why @ Some(_)) => {
                let subject = format!("the job of HelmChart {name} to find a node");
                Unfinished::new(Severity::Running, subject, why)
            }
            (None, cause @ Some(_), None) => {
                let subject = format!("HelmChart {name}, whose job has failed");
                Unfinished::new(Severity::Failing, subject, cause)
            }
            (None, None, None) => Unfinished::running(format!("the job of HelmChart {name}")),
        };
        Ok(Some(PendingChart {
            progress,
            chart,
            job,
            history,
        }))
    }

    /// Under the policy `abort`, k3s leaves a failed release alone. Once its failed revisions are
    /// deleted, the next job installs or upgrades it over what is running, so nothing is uninstalled.
    pub async fn retry_aborted_chart(&self, pending: &PendingChart<'_>) -> Result<(), StepError> {
        let PendingChart {
            chart,
            job,
            history,
            ..
        } = pending;
        let failure = history.attempts.last().filter(|it| it.has_failed());
        let has_ended = failure.is_some() || job.has_completed_for(digest(chart));
        if chart.body["spec"]["failurePolicy"] != "abort" || !has_ended {
            return Ok(());
        }
        if let Some(failure) = failure {
            let note = format!("{} {}", digest(chart), failure.description());
            let patch = json!({"metadata": {"annotations": {LAST_FAILURE: note}}});
            let path = chart.path() + "?fieldManager=landfall";
            self.call::<Value>(Method::PATCH, &path, Some(&patch))
                .await?;
            for path in history.failures().map(Revision::path) {
                self.call::<Value>(Method::DELETE, &path, None).await?;
            }
        }
        if let Some(uid) = job.object["metadata"].get("uid") {
            // The controller creates a new job. The uid precondition protects one that it has
            // created already.
            let options = json!({"propagationPolicy": "Background", "preconditions": {"uid": uid}});
            self.call::<Value>(Method::DELETE, &job.path, Some(&options))
                .await?;
        }
        Ok(())
    }
}
