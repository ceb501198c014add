//! What a cluster says about its nodes and Flux, and whether that means ready.

#[cfg(test)]
mod tests;

use hyper::Method;
use serde::Deserialize;

use super::{Cluster, one_line};
use crate::model::{
    Component, ComponentState, ErrorCode, FLUX_NAMESPACE, FLUX_ROOT, K3sVersion, Kind, Retry,
    StepError, rollout,
};

#[derive(Debug)]
pub struct Observation {
    nodes: Vec<Object>,
    flux: Option<Flux>,
}

#[derive(Debug)]
struct Flux {
    source: Option<Object>,
    kustomization: Option<Object>,
    releases: Vec<Object>,
}

#[derive(Debug)]
pub enum Verdict {
    Ready,
    /// The message follows "waiting for".
    Waiting(String),
    Failed(StepError),
}

impl Verdict {
    pub fn is_ready(&self) -> bool {
        matches!(self, Self::Ready)
    }
}

impl From<StepError> for Verdict {
    fn from(error: StepError) -> Self {
        match error.retry {
            Retry::Never => Self::Failed(error),
            _ => Self::Waiting(format!("the cluster to answer: {error}")),
        }
    }
}

#[derive(Deserialize)]
struct List {
    items: Vec<Object>,
}

/// The parts that nodes and Flux's objects have in common.
#[derive(Debug, Deserialize)]
struct Object {
    metadata: Metadata,
    #[serde(default)]
    spec: Spec,
    #[serde(default)]
    status: Status,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct Spec {
    unschedulable: bool,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct NodeInfo {
    kubelet_version: String,
}

#[derive(Debug, Deserialize)]
struct Metadata {
    name: String,
    #[serde(default)]
    namespace: String,
    generation: Option<i64>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    observed_generation: Option<i64>,
    conditions: Vec<Condition>,
    node_info: NodeInfo,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Condition {
    r#type: String,
    status: String,
    reason: String,
    message: String,
    observed_generation: Option<i64>,
}

impl Cluster {
    pub async fn observe(&self, with_flux: bool) -> Result<Observation, StepError> {
        let nodes = self.list(Kind::NODE).await?;
        let flux = match with_flux {
            // The Kustomization is read first, so the list has every release that a
            // ready one has created.
            true => Some(Flux {
                source: self.flux_root(Kind::GIT_REPOSITORY).await?,
                kustomization: self.flux_root(Kind::KUSTOMIZATION).await?,
                releases: self.list(Kind::HELM_RELEASE).await?,
            }),
            false => None,
        };
        Ok(Observation { nodes, flux })
    }

    async fn list(&self, kind: Kind<'_>) -> Result<Vec<Object>, StepError> {
        let list: Option<List> = self.call(Method::GET, &kind.collection(None), None).await?;
        Ok(list.map(|list| list.items).unwrap_or_default())
    }

    async fn flux_root(&self, kind: Kind<'_>) -> Result<Option<Object>, StepError> {
        let path = format!("{}/{FLUX_ROOT}", kind.collection(Some(FLUX_NAMESPACE)));
        self.call(Method::GET, &path, None).await
    }
}

impl Observation {
    /// Returns `None` if the cluster has no such node.
    pub fn node_ready(&self, name: &str) -> Option<bool> {
        let ready = self.node(name)?.condition("Ready");
        Some(ready.is_some_and(|ready| ready.status == "True"))
    }

    pub fn nodes(&self) -> rollout::ObservedNodes {
        let observed = |node: &Object| {
            let ready = node.condition("Ready");
            let seen = rollout::ObservedNode {
                is_ready: ready.is_some_and(|ready| ready.status == "True"),
                is_cordoned: node.spec.unschedulable,
            };
            (node.metadata.name.clone(), seen)
        };
        rollout::ObservedNodes(self.nodes.iter().map(observed).collect())
    }

    /// Each node's name, and its version if it runs k3s.
    pub fn k3s_versions(&self) -> impl Iterator<Item = (&str, Option<K3sVersion>)> {
        let nodes = self.nodes.iter();
        nodes.map(|it| {
            (
                &*it.metadata.name,
                it.status.node_info.kubelet_version.parse().ok(),
            )
        })
    }

    /// The oldest and the newest version that a node runs.
    pub fn k3s_range(&self) -> Option<(K3sVersion, K3sVersion)> {
        let versions = || self.k3s_versions().filter_map(|(_, version)| version);
        versions()
            .min_by_key(K3sVersion::numbers)
            .zip(versions().max_by_key(K3sVersion::numbers))
    }

    pub fn has_flux(&self) -> bool {
        self.flux.is_some()
    }

    fn node(&self, name: &str) -> Option<&Object> {
        self.nodes.iter().find(|node| node.metadata.name == name)
    }

    /// The HelmReleases by name. A name that several namespaces use gets its namespace in front.
    pub fn components(&self) -> Vec<Component> {
        let releases = self.flux.iter().flat_map(|flux| &flux.releases);
        let component = |release: &Object| {
            let Metadata {
                name, namespace, ..
            } = &release.metadata;
            let namesakes = releases.clone().filter(|it| it.metadata.name == *name);
            let name = match namesakes.count() {
                1 => one_line(name),
                _ => one_line(&format!("{namespace}/{name}")),
            };
            let (state, message) = release.progress();
            Component {
                name,
                state,
                message,
            }
        };
        let mut components: Vec<_> = releases.clone().map(component).collect();
        components.sort_by(|a, b| a.name.cmp(&b.name));
        components
    }

    pub fn verdict(&self, expected_nodes: &[&str]) -> Verdict {
        let parts = self.flux_parts();
        let with = |state| parts.iter().find(|part| part.state == state);
        if let Some(stalled) = with(ComponentState::Failed) {
            let detail = format!("{} has stalled{}", stalled.name, cause(stalled));
            return Verdict::Failed(StepError::permanent(ErrorCode::PlatformFailed, detail));
        }
        let is_late = |name: &&str| self.node_ready(name) != Some(true);
        let late: Vec<_> = expected_nodes.iter().copied().filter(is_late).collect();
        match late[..] {
            [] => {}
            [node] => return Verdict::Waiting(format!("node {node} to be Ready")),
            [node, ..] => {
                let others = late.len() - 1;
                return Verdict::Waiting(format!("node {node} and {others} more to be Ready"));
            }
        }
        // A component that is being installed is more informative than one that is queued behind it.
        match with(ComponentState::Installing).or_else(|| with(ComponentState::Pending)) {
            Some(part) => Verdict::Waiting(format!("{}{}", part.name, cause(part))),
            None => Verdict::Ready,
        }
    }

    /// Everything of Flux's that must be ready, with causes before their effects.
    fn flux_parts(&self) -> Vec<Component> {
        let Some(flux) = &self.flux else {
            return Vec::new();
        };
        let root = |kind: Kind, object: Option<&Object>| {
            let (state, message) = object.map_or((ComponentState::Pending, None), Object::progress);
            Component {
                name: format!("{} {FLUX_ROOT}", kind.name),
                state,
                message,
            }
        };
        let kustomization = root(Kind::KUSTOMIZATION, flux.kustomization.as_ref());
        let source = root(Kind::GIT_REPOSITORY, flux.source.as_ref());
        // The source is listed only when it explains why the Kustomization is not ready.
        let explains = kustomization.state != ComponentState::Installed && source.message.is_some();
        let releases = self.components().into_iter().map(|release| Component {
            name: format!("HelmRelease {}", release.name),
            ..release
        });
        let source = explains.then_some(source).into_iter();
        // A Kustomization that is only waiting for its releases is left out, since they
        // explain the wait.
        let mut parts: Vec<_> = source.chain(releases).collect();
        let explained = parts.iter().any(|it| it.state != ComponentState::Installed);
        if !explained || kustomization.state == ComponentState::Failed {
            parts.push(kustomization);
        }
        parts
    }
}

fn cause(part: &Component) -> String {
    let message = part.message.as_ref();
    message.map(|text| format!(": {text}")).unwrap_or_default()
}

impl Object {
    fn condition(&self, kind: &str) -> Option<&Condition> {
        self.status.conditions.iter().find(|it| it.r#type == kind)
    }

    /// Returns a condition, unless it describes an earlier generation of the object.
    fn current(&self, kind: &str) -> Option<&Condition> {
        self.condition(kind).filter(|condition| {
            let observed = condition.observed_generation;
            observed.or(self.status.observed_generation) == self.metadata.generation
        })
    }

    /// Only `Stalled` is a failure: Flux tries anything else again.
    fn progress(&self) -> (ComponentState, Option<String>) {
        let stalled = self.current("Stalled").filter(|it| it.status == "True");
        let ready = self.current("Ready");
        let settled = self.status.observed_generation;
        let settled = settled.is_none() || settled == self.metadata.generation;
        let state = match ready {
            _ if stalled.is_some() => ComponentState::Failed,
            Some(it) if it.status == "True" && settled => return (ComponentState::Installed, None),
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
