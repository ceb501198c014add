//! Whether the pods of an installed chart run. Helm does not wait for them.

use serde_json::Value;

use super::jobs::{POD, condition, text};
use super::{Cluster, Severity, Unfinished, one_line};
use crate::model::rollout::ObservedNodes;
use crate::model::{Kind, Manifest, StepError};

const DAEMON_SET: Kind = Kind::new("apps/v1", "DaemonSet", "daemonsets");

const MADE_BY_HELM: &str = "app.kubernetes.io/managed-by=Helm";

/// How many of a workload's pods there should be, and are.
struct Replicas {
    wanted: u64,
    updated: u64,
    available: u64,
    /// Those of the old template too.
    existing: u64,
}

impl Replicas {
    fn of(workload: &Value, kind: Kind) -> Self {
        let count = |field| workload["status"][field].as_u64().unwrap_or(0);
        match kind.name == DAEMON_SET.name {
            true => Self {
                wanted: count("desiredNumberScheduled"),
                updated: count("updatedNumberScheduled"),
                available: count("numberAvailable"),
                existing: count("currentNumberScheduled"),
            },
            false => Self {
                wanted: workload["spec"]["replicas"].as_u64().unwrap_or(1),
                updated: count("updatedReplicas"),
                available: count("availableReplicas"),
                existing: count("replicas"),
            },
        }
    }

    fn are_rolled_out(&self) -> bool {
        self.updated.min(self.available) >= self.wanted && self.existing <= self.updated
    }
}

impl Cluster {
    /// The worst news of the chart's Deployments and DaemonSets.
    pub async fn unfinished_workload(
        &self,
        chart: &Manifest,
        nodes: &ObservedNodes,
    ) -> Result<Option<Unfinished>, StepError> {
        let namespace = text(&chart.body["spec"]["targetNamespace"]);
        let mut unfinished = Vec::new();
        for kind in [DAEMON_SET, Kind::DEPLOYMENT] {
            for workload in self.select(kind, namespace, MADE_BY_HELM).await? {
                if release_of(&workload) == chart.name() {
                    unfinished.extend(self.check_workload(&workload, kind, nodes).await?);
                }
            }
        }
        Ok(unfinished.into_iter().min_by_key(|it| it.severity))
    }

    /// The Deployments and DaemonSets of these Helm releases that have not one pod available.
    pub async fn dead_workloads(
        &self,
        namespace: &str,
        releases: &[&str],
    ) -> Result<Vec<String>, StepError> {
        let mut dead = Vec::new();
        for kind in [DAEMON_SET, Kind::DEPLOYMENT] {
            for workload in self.select(kind, namespace, MADE_BY_HELM).await? {
                let replicas = Replicas::of(&workload, kind);
                if replicas.wanted > 0
                    && replicas.available == 0
                    && releases.contains(&release_of(&workload))
                {
                    dead.push(describe(&workload, kind));
                }
            }
        }
        Ok(dead)
    }

    /// A rollout cannot end while a node is down or missing. That is no fault of the workload's, so
    /// it then counts as running if any of its pods is available and none is failing.
    async fn check_workload(
        &self,
        workload: &Value,
        kind: Kind<'_>,
        nodes: &ObservedNodes,
    ) -> Result<Option<Unfinished>, StepError> {
        let metadata = &workload["metadata"];
        let namespace = text(&metadata["namespace"]);
        let subject = describe(workload, kind);
        if workload["status"]["observedGeneration"] != metadata["generation"] {
            return Ok(Some(Unfinished::running(subject)));
        }
        let replicas = Replicas::of(workload, kind);
        if replicas.are_rolled_out() {
            return Ok(None);
        }

        let pods = self.select(POD, namespace, &pod_selector(workload)).await?;
        let is_ready = |pod: &&Value| condition(pod, "Ready", "True").is_some();
        let (mut unschedulable, mut has_pod_on_dead_node) = (None, false);
        for pod in pods.iter().filter(|pod| !is_ready(pod)) {
            // A node that waits for its network is not Ready either, so its pods are asked first.
            if let Some(words) = self.crash_report(namespace, pod).await {
                return Ok(Some(Unfinished::new(
                    Severity::Failing,
                    subject,
                    Some(words),
                )));
            }
            unschedulable = unschedulable.or(condition(pod, "PodScheduled", "False"));
            let node = nodes.0.get(text(&pod["spec"]["nodeName"]));
            has_pod_on_dead_node |= node.is_some_and(|node| !node.is_ready);
        }
        if replicas.available > 0 && (unschedulable.is_some() || has_pod_on_dead_node) {
            return Ok(None);
        }
        // A quota or an admission rule can keep pods from being made at all.
        let refusal = condition(workload, "ReplicaFailure", "True");
        let severity = refusal
            .as_ref()
            .map_or(Severity::Running, |_| Severity::Failing);
        Ok(Some(Unfinished::new(
            severity,
            subject,
            refusal.or(unschedulable),
        )))
    }
}

fn release_of(workload: &Value) -> &str {
    text(&workload["metadata"]["annotations"]["meta.helm.sh/release-name"])
}

fn describe(workload: &Value, kind: Kind) -> String {
    let [namespace, name] = ["namespace", "name"].map(|field| text(&workload["metadata"][field]));
    one_line(&format!("{} {namespace}/{name}", kind.name))
}

fn pod_selector(workload: &Value) -> String {
    let labels = workload["spec"]["selector"]["matchLabels"].as_object();
    let terms = labels.into_iter().flatten();
    let terms: Vec<_> = terms
        .map(|(key, value)| format!("{key}={}", text(value)))
        .collect();
    terms.join(",")
}
