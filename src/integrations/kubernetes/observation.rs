//! What a cluster says about its nodes and Flux, and whether that means ready.

mod object;
mod repository;
#[cfg(test)]
mod tests;

use hyper::Method;
use std::collections::{BTreeMap, HashMap};

use self::object::{Metadata, Object};
use super::listing::{Listing, MOST_NODES};
use super::{Cluster, one_line};
use crate::model::{
    Component, ComponentSource, ComponentState, ErrorCode, FLUX_NAMESPACE, FLUX_ROOT, K3sVersion,
    Kind, Region, Retry, StepError, rollout,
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

    pub async fn observe_nodes(&self) -> Result<rollout::ObservedNodes, StepError> {
        Ok(self.observe(false).await?.nodes())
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
        self.call(Method::GET, &root_path(kind), None).await
    }
}

fn root_path(kind: Kind) -> String {
    format!("{}/{FLUX_ROOT}", kind.collection(Some(FLUX_NAMESPACE)))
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

    pub fn record_k3s_versions(&self, region: &mut Region) {
        for node in &mut region.nodes {
            if let Some(seen) = self.nodes.get(&node.name) {
                node.k3s_version.clone_from(&seen.k3s_version);
            }
        }
    }

    /// The objects of Flux's whose last attempt has failed, each named with its kind.
    pub fn failing_flux_objects(&self) -> Vec<Component> {
        let Some(flux) = &self.flux else {
            return Vec::new();
        };
        let roots = [
            (Kind::GIT_REPOSITORY, &flux.source),
            (Kind::KUSTOMIZATION, &flux.kustomization),
        ];
        let roots = roots
            .into_iter()
            .filter_map(|(kind, it)| Some((kind, it.as_ref()?)));
        let releases = flux.releases.iter().map(|it| (Kind::HELM_RELEASE, it));
        let named = |(kind, object): (Kind, &Object)| {
            let Metadata {
                name, namespace, ..
            } = &object.metadata;
            object.as_component(one_line(&format!("{} {namespace}/{name}", kind.name)))
        };
        roots
            .chain(releases)
            .filter(|(_, it)| it.is_failing())
            .map(named)
            .collect()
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
            release.as_component(name)
        };
        let mut components: Vec<_> = releases.clone().map(component).collect();
        components.sort_by(|a, b| a.name.cmp(&b.name));
        components
    }

    pub fn verdict(&self, expected_nodes: &[&str]) -> Verdict {
        let source = self.flux.as_ref().and_then(|flux| flux.source.as_ref());
        if let Some(words) = source.and_then(Object::confirmed_refusal) {
            let detail = format!("Flux cannot read the repository: {words}");
            return Verdict::Failed(StepError::permanent(ErrorCode::RepositoryRefused, detail));
        }
        let parts = self.flux_parts();
        let with = |state| parts.iter().find(|part| part.state == state);
        if let Some(stalled) = with(ComponentState::Failed) {
            let detail = format!("{} has stalled{}", stalled.name, stalled.cause());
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
            Some(part) => Verdict::Waiting(format!("{}{}", part.name, part.cause())),
            None => Verdict::Ready,
        }
    }

    /// Everything of Flux's that must be ready, with causes before their effects.
    fn flux_parts(&self) -> Vec<Component> {
        let Some(flux) = &self.flux else {
            return Vec::new();
        };
        let (source, kustomization) = (flux.source.as_ref(), flux.kustomization.as_ref());
        let is_fetching = source.is_some_and(|it| it.has_pending_request() || !it.is_settled());
        let fetched = source.and_then(|it| it.status.artifact.revision.as_ref());
        let applied = kustomization.and_then(|it| it.status.last_attempted_revision.as_ref());
        let is_behind = fetched.is_some() && fetched != applied;
        let kustomization = root_part(Kind::KUSTOMIZATION, kustomization, is_behind);
        let source = root_part(Kind::GIT_REPOSITORY, source, is_fetching);
        // A source that has fetched once is listed only when it explains why the Kustomization
        // is not ready, so a Git host's outage holds nothing up.
        let explains = is_fetching || !kustomization.is_installed() && source.message.is_some();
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

/// The GitRepository or the Kustomization. `is_outdated` says that a `Ready` is about an earlier fetch.
fn root_part(kind: Kind, object: Option<&Object>, is_outdated: bool) -> Component {
    let name = format!("{} {FLUX_ROOT}", kind.name);
    let part = object.map(|object| object.as_component(name.clone()));
    part.filter(|part| !(is_outdated && part.is_installed()))
        .unwrap_or_else(|| Component::new(name, ComponentSource::Git, None))
}
