//! Applies and deletes the platform's objects, and says how far each has come.

use hyper::Method;
use serde_json::Value;

use super::Cluster;
use super::jobs::{condition, text};
use crate::model::{Kind, Manifest, Stage, StepError};

/// Why something is not installed yet.
pub struct Unfinished {
    pub severity: Severity,
    /// Follows "waiting for", unless it has given up. It includes the `words`.
    pub summary: String,
    /// What its job, its pod or its controller says.
    pub words: Option<String>,
}

/// The worst sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    GaveUp,
    /// It has failed, and is being tried again.
    Failing,
    Running,
}

impl Unfinished {
    pub fn new(severity: Severity, subject: String, words: Option<String>) -> Self {
        let summary = match &words {
            Some(words) => format!("{subject}: {words}"),
            None => subject,
        };
        Self {
            severity,
            summary,
            words,
        }
    }

    pub fn running(subject: String) -> Self {
        Self::new(Severity::Running, subject, None)
    }
}

impl Cluster {
    /// Applies the objects in order, up to the first that has to wait.
    pub async fn apply(&self, stage: &Stage) -> Result<Option<Unfinished>, StepError> {
        for object in &stage.objects {
            let awaited = match self.apply_object(object).await? {
                None => {
                    let (cause, kind) = (stage.after, object.kind());
                    format!("{cause}: the cluster has no {kind} API yet")
                }
                // What was applied goes with the old object, so it must be applied again afterwards.
                Some(applied) if applied["metadata"]["deletionTimestamp"].is_string() => {
                    format!("the deletion of the earlier {object} to end")
                }
                Some(_) => continue,
            };
            return Ok(Some(Unfinished::running(awaited)));
        }
        Ok(None)
    }

    /// Deletes the objects in order. A HelmChart stays until k3s has uninstalled its release.
    pub async fn withdraw(&self, objects: &[Manifest]) -> Result<Option<Unfinished>, StepError> {
        for object in objects {
            self.delete(object).await?;
            if object.is(Kind::HELM_CHART) && self.get_or_null(&object.path()).await?.is_object() {
                let awaited = format!("k3s to uninstall {}", object.name());
                return Ok(Some(Unfinished::running(awaited)));
            }
        }
        Ok(None)
    }

    /// The version in a HelmChart of `kube-system`, if there is one of this name.
    pub async fn chart_version(&self, name: &str) -> Result<Option<String>, StepError> {
        let path = format!(
            "{}/{name}",
            Kind::HELM_CHART.collection(Some("kube-system"))
        );
        let chart: Option<Value> = self.call(Method::GET, &path, None).await?;
        Ok(chart.and_then(|chart| chart["spec"]["version"].as_str().map(super::one_line)))
    }

    pub async fn unfinished_job(&self, job: &Manifest) -> Result<Option<Unfinished>, StepError> {
        let found = self.get_or_null(&job.path()).await?;
        if condition(&found, "Complete", "True").is_some() {
            return Ok(None);
        }
        let namespace = text(&job.body["metadata"]["namespace"]);
        let selector = format!("batch.kubernetes.io/job-name={}", job.name());
        let pod = self.report_on_pod(namespace, &selector).await?;
        let failure = pod.error.or(pod.exit);
        Ok(Some(match condition(&found, "Failed", "True") {
            Some(why) => {
                let subject = format!("{job} has failed, and is tried again once you delete it");
                Unfinished::new(Severity::GaveUp, subject, failure.or(Some(why)))
            }
            None if failure.is_some() => {
                Unfinished::new(Severity::Failing, job.to_string(), failure)
            }
            None => Unfinished::new(Severity::Running, job.to_string(), pod.unschedulable),
        }))
    }

    /// An issuer is ready once the certificate authority has given it an account.
    pub async fn unfinished_issuer(
        &self,
        issuer: &Manifest,
    ) -> Result<Option<Unfinished>, StepError> {
        let found = self.get_or_null(&issuer.path()).await?;
        if condition(&found, "Ready", "True").is_some() {
            return Ok(None);
        }
        let words = condition(&found, "Ready", "False");
        let severity = words
            .as_ref()
            .map_or(Severity::Running, |_| Severity::Failing);
        Ok(Some(Unfinished::new(severity, issuer.to_string(), words)))
    }
}
