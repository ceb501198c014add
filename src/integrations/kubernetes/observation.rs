//! What a cluster says about its nodes and Flux, and whether that means ready.

#[cfg(test)]
mod tests;

use hyper::Method;
use serde::Deserialize;
use std::collections::{BTreeMap, HashMap};

use super::listing::{Listing, MOST_NODES};
use super::{Cluster, one_line};
use crate::model::{
    Component, ComponentState, ErrorCode, FLUX_NAMESPACE, FLUX_ROOT, K3sVersion, Kind, Retry,
    StepError, rollout,
};

const MOST_RELEASES: usize = 50_000;
/// How many releases are kept, here and in the deployment's record.
const MOST_COMPONENTS: usize = 500;

#[derive(Debug)]
pub struct Observation {
    /// By name.
    nodes: BTreeMap<String, Node>,
    flux: Option<Flux>,
}

#[derive(Debug)]
struct Node {
    state: rollout::ObservedNode,
    /// Not set if it does not run k3s.
    k3s_version: Option<K3sVersion>,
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
        let nodes = self.nodes().await?;
        let flux = match with_flux {
            // The Kustomization is read first, so the list has every release that a
            // ready one has created.
            true => Some(Flux {
                source: self.flux_root(Kind::GIT_REPOSITORY).await?,
                kustomization: self.flux_root(Kind::KUSTOMIZATION).await?,
                releases: self.releases().await?,
            }),
            false => None,
        };
        Ok(Observation { nodes, flux })
    }

    async fn nodes(&self) -> Result<BTreeMap<String, Node>, StepError> {
        let listing = Listing {
            kind: Kind::NODE,
            most: MOST_NODES,
            only_metadata: false,
        };
        let mut nodes = BTreeMap::new();
        let take = |page: Vec<Object>| nodes.extend(page.iter().map(Object::as_node));
        self.list(listing, take).await?;
        Ok(nodes)
    }

    async fn releases(&self) -> Result<Vec<Object>, StepError> {
        let listing = Listing {
            kind: Kind::HELM_RELEASE,
            most: MOST_RELEASES,
            only_metadata: false,
        };
        let mut releases = Vec::new();
        self.list(listing, |page| add_releases(&mut releases, page))
            .await?;
        Ok(releases)
    }

    async fn flux_root(&self, kind: Kind<'_>) -> Result<Option<Object>, StepError> {
        let path = format!("{}/{FLUX_ROOT}", kind.collection(Some(FLUX_NAMESPACE)));
        let root: Option<Object> = self.call(Method::GET, &path, None).await?;
        Ok(root.map(Object::shortened))
    }
}

/// Of too many releases, those with trouble are kept, since they decide the verdict.
fn add_releases(releases: &mut Vec<Object>, page: Vec<Object>) {
    releases.extend(page.into_iter().map(Object::shortened));
    if releases.len() > MOST_COMPONENTS {
        releases.sort_by_cached_key(|release| {
            let (state, _) = release.progress();
            (
                state != ComponentState::Failed,
                state == ComponentState::Installed,
            )
        });
        releases.truncate(MOST_COMPONENTS);
    }
}

impl Observation {
    /// Returns `None` if the cluster has no such node.
    pub fn node_ready(&self, name: &str) -> Option<bool> {
        Some(self.nodes.get(name)?.state.is_ready)
    }

    pub fn nodes(&self) -> rollout::ObservedNodes {
        let nodes = self.nodes.iter();
        rollout::ObservedNodes(
            nodes
                .map(|(name, node)| (name.clone(), node.state))
                .collect(),
        )
    }

    /// Each node's name, and its version if it runs k3s.
    pub fn k3s_versions(&self) -> impl Iterator<Item = (&str, Option<K3sVersion>)> {
        let nodes = self.nodes.iter();
        nodes.map(|(name, node)| (name.as_str(), node.k3s_version.clone()))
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

    /// The HelmReleases by name. A name that several namespaces use gets its namespace in front.
    pub fn components(&self) -> Vec<Component> {
        let releases = self.flux.iter().flat_map(|flux| &flux.releases);
        let mut uses = HashMap::<&str, usize>::new();
        for release in releases.clone() {
            *uses.entry(&release.metadata.name).or_default() += 1;
        }
        let component = |release: &Object| {
            let Metadata {
                name, namespace, ..
            } = &release.metadata;
            let name = match uses[name.as_str()] {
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
    fn as_node(&self) -> (String, Node) {
        let node = Node {
            state: rollout::ObservedNode {
                is_ready: self
                    .condition("Ready")
                    .is_some_and(|ready| ready.status == "True"),
                is_cordoned: self.spec.unschedulable,
            },
            k3s_version: one_line(&self.status.node_info.kubelet_version)
                .parse()
                .ok(),
        };
        (one_line(&self.metadata.name), node)
    }

    /// One of Flux's objects, with no more than [`Self::progress`] needs.
    fn shortened(self) -> Self {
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
            },
            spec: Spec::default(),
            status: Status {
                observed_generation: self.status.observed_generation,
                conditions: ["Ready", "Stalled"]
                    .into_iter()
                    .filter_map(short_condition)
                    .collect(),
                node_info: NodeInfo::default(),
            },
        }
    }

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
