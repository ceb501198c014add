//! The parts of nodes and of Flux's objects that Landfall reads.

use chrono::{DateTime, Utc};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Node;
use crate::integrations::kubernetes::one_line;
use crate::model::{Component, ComponentSource, ComponentState, rollout};

#[derive(Debug, Deserialize)]
pub struct Object {
    pub metadata: Metadata,
    #[serde(default)]
    spec: Spec,
    #[serde(default)]
    pub status: Status,
}

#[derive(Debug, Deserialize)]
pub struct Metadata {
    pub name: String,
    #[serde(default)]
    pub namespace: String,
    generation: Option<i64>,
    #[serde(rename = "creationTimestamp")]
    created_at: Option<DateTime<Utc>>,
    #[serde(default)]
    pub annotations: Annotations,
    #[serde(default)]
    labels: Labels,
}

#[derive(Debug, Default, Deserialize)]
struct Labels {
    #[serde(rename = "landfall/autoscaled")]
    autoscaled: Option<IgnoredAny>,
}

#[derive(Debug, Default, Deserialize)]
pub struct Annotations {
    /// A new value makes Flux reconcile the object at once.
    #[serde(rename = "reconcile.fluxcd.io/requestedAt")]
    pub requested_at: Option<String>,
    #[serde(rename = "landfall/holds-data")]
    holds_data: Option<IgnoredAny>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct Spec {
    unschedulable: bool,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Status {
    observed_generation: Option<i64>,
    conditions: Vec<Condition>,
    node_info: NodeInfo,
    /// The last `requested_at` that Flux has acted on.
    pub last_handled_reconcile_at: Option<String>,
    /// What a GitRepository has fetched.
    pub artifact: Artifact,
    /// A Kustomization's commit, or a HelmRelease's chart version.
    pub last_attempted_revision: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
pub struct Artifact {
    pub revision: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct NodeInfo {
    kubelet_version: String,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Condition {
    r#type: String,
    pub status: String,
    pub reason: String,
    pub message: String,
    observed_generation: Option<i64>,
}

impl Object {
    pub(super) fn as_node(&self) -> (String, Node) {
        let node = Node {
            state: rollout::ObservedNode {
                is_ready: self
                    .condition("Ready")
                    .is_some_and(|ready| ready.status == "True"),
                is_cordoned: self.spec.unschedulable,
                is_autoscaled: self.metadata.labels.autoscaled.is_some(),
                is_kept_for_data: self.metadata.annotations.holds_data.is_some(),
                created_at: self.metadata.created_at,
            },
            k3s_version: one_line(&self.status.node_info.kubelet_version)
                .parse()
                .ok(),
        };
        (one_line(&self.metadata.name), node)
    }

    /// A HelmRelease with no more than [`Self::as_component`] needs.
    pub fn shortened(self) -> Self {
        let short_condition = |kind| {
            let condition = self.condition(kind)?;
            Some(Condition {
                r#type: kind.into(),
                status: one_line(&condition.status),
                reason: one_line(&condition.reason),
                message: one_line(&condition.message),
                observed_generation: condition.observed_generation,
            })
        };
        Self {
            metadata: Metadata {
                name: one_line(&self.metadata.name),
                namespace: one_line(&self.metadata.namespace),
                generation: self.metadata.generation,
                created_at: None,
                annotations: Annotations::default(),
                labels: Labels::default(),
            },
            spec: Spec::default(),
            status: Status {
                observed_generation: self.status.observed_generation,
                conditions: ["Ready", "Stalled"]
                    .into_iter()
                    .filter_map(short_condition)
                    .collect(),
                last_attempted_revision: self.revision(),
                ..Status::default()
            },
        }
    }

    fn revision(&self) -> Option<String> {
        self.status.last_attempted_revision.as_deref().map(one_line)
    }

    fn condition(&self, kind: &str) -> Option<&Condition> {
        self.status.conditions.iter().find(|it| it.r#type == kind)
    }

    /// Returns a condition, unless it describes an earlier generation of the object.
    pub fn current(&self, kind: &str) -> Option<&Condition> {
        self.condition(kind).filter(|condition| {
            let observed = condition.observed_generation;
            observed.or(self.status.observed_generation) == self.metadata.generation
        })
    }

    /// Whether Flux has come to an end with the present spec.
    pub fn is_settled(&self) -> bool {
        let observed = self.status.observed_generation;
        observed.is_none() || observed == self.metadata.generation
    }

    pub fn as_component(&self, name: String) -> Component {
        let (state, message) = self.progress();
        Component {
            state,
            message,
            ..Component::new(name, ComponentSource::Git, self.revision())
        }
    }

    /// Whether Flux's last attempt has failed, even if it will try again.
    pub fn is_failing(&self) -> bool {
        let ready = self.current("Ready");
        let has_failed =
            ready.is_some_and(|it| it.status == "False" && it.reason != "DependencyNotReady");
        has_failed || self.progress().0 == ComponentState::Failed
    }

    /// Only `Stalled` is a failure: Flux tries anything else again.
    pub fn progress(&self) -> (ComponentState, Option<String>) {
        let stalled = self.current("Stalled").filter(|it| it.status == "True");
        let ready = self.current("Ready");
        let state = match ready {
            _ if stalled.is_some() => ComponentState::Failed,
            Some(it) if it.status == "True" && self.is_settled() => {
                return (ComponentState::Installed, None);
            }
            Some(it) if it.reason != "DependencyNotReady" => ComponentState::Installing,
            _ => ComponentState::Pending,
        };
        // `Stalled` says that Flux gave up, and `Ready` says what failed.
        let mut messages: Vec<_> = stalled
            .iter()
            .chain(&ready)
            .map(|it| &*it.message)
            .collect();
        messages.retain(|message| !message.is_empty());
        messages.dedup();
        let message = (!messages.is_empty()).then(|| one_line(&messages.join(": ")));
        (state, message)
    }
}
