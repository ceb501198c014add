//! The page of one deployment.

use std::collections::BTreeMap;

use askama::Template;
use axum::extract::State;
use chrono::Utc;

use super::deployments::{health, monthly, ready_nodes, unfinished_update};
use super::page::{Page, render};
use crate::api::InPath;
use crate::model::{
    Component, ComponentSource, ComponentState, Deployment, DeploymentId, DnsState, ErrorCode,
    HealthProblem, HealthState, K3sVersion, MAX_WORKERS, Node, NodeRole, OperationKind,
    OperationState, Phase, Region, RegionSpec, Status, Topology, to_yaml,
};
use crate::providers;
use crate::service::{PageRequest, Result, Service, Session};
use crate::wire::request::export;
use crate::wire::{Passage, SavedCredentials};

#[derive(Template)]
#[template(path = "web/deployment/page.html")]
struct Show {
    session: Session,
    deployment: Deployment,
    saved: Vec<SavedCredentials>,
    offered_k3s: K3sVersion,
}

pub async fn show(
    State(service): State<Service>,
    session: Session,
    id: Result<InPath<DeploymentId>>,
) -> Page {
    let deployment = service.deployment(&session.caller, id?.0).await?;
    render(Show {
        saved: service
            .saved_credentials(&session.caller, &PageRequest::longest())
            .await?
            .items,
        offered_k3s: service.request_defaults().k3s_version,
        session,
        deployment,
    })
}

impl Show {
    fn is_ready(&self) -> bool {
        self.deployment.status() == Status::Ready
    }

    fn problems(&self) -> &[HealthProblem] {
        match health(&self.deployment) {
            HealthState::Unknown => &[],
            _ => &self.deployment.health.problems,
        }
    }

    fn is_unreachable(&self, region: &Region) -> bool {
        self.deployment.health.state_of(&region.key, Utc::now()) == HealthState::Unreachable
    }

    fn has_kubeconfig(&self) -> bool {
        let mut regions = self.deployment.regions.iter();
        !self.deployment.status().is_gone() && regions.any(|it| it.kubeconfig_received)
    }

    /// The keys of the regions that a kubeconfig would lack.
    fn without_kubeconfig(&self) -> String {
        let regions = self
            .deployment
            .regions
            .iter()
            .filter(|it| it.is_desired() && !it.kubeconfig_received);
        Vec::from_iter(regions.map(|it| it.key.as_str())).join(", ")
    }

    /// The hosts that the operation needs, and on which their owner has yet to run the command.
    fn awaited_hosts(&self) -> Vec<&Node> {
        let regions = self.deployment.regions.iter().filter(|it| it.is_enrolled());
        let hosts = regions
            .flat_map(|it| &it.nodes)
            .filter(|it| it.is_desired() && !it.is_optional);
        let is_building =
            [Phase::Bootstrap, Phase::Update].contains(&self.deployment.operation().phase);
        hosts
            .filter(|it| is_building && !it.boot.is_admitted())
            .collect()
    }

    /// What an update that has stopped still has to do to nodes, as the end of a sentence.
    fn unfinished_nodes(&self) -> Option<String> {
        let coming = self
            .nodes()
            .filter(|it| it.is_queued() || it.is_arriving() && !it.is_ready())
            .count();
        let going = self.nodes().filter(|it| !it.is_desired()).count();
        let parts = [(coming, "to come"), (going, "to go")]
            .into_iter()
            .filter(|(count, _)| *count > 0);
        let parts: Vec<_> = parts
            .map(|(count, verb)| format!("{count} {verb}"))
            .collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    /// A patch names a region by its key. The create that follows a deployment's end has positions.
    fn region_pointer(&self, region: &RegionSpec) -> String {
        let position = self
            .deployment
            .spec
            .regions
            .iter()
            .position(|it| it.key == region.key);
        match position.filter(|_| self.deployment.status().is_gone()) {
            Some(position) => format!("/regions/{position}"),
            None => format!("/regions/{}", region.key),
        }
    }

    fn is_adopted(&self, region: &RegionSpec) -> bool {
        self.deployment
            .region(&region.key)
            .is_some_and(Region::is_adopted)
    }

    /// Enrolled hosts need none.
    fn has_credentials(&self) -> bool {
        let Deployment { spec, regions, .. } = &self.deployment;
        !regions.iter().all(Region::is_enrolled)
            || spec.bucket().is_some()
            || spec.gitops_repo_url.is_some()
    }

    fn takes_token(&self) -> bool {
        self.deployment.spec.any_provider(|it| it.takes_token)
    }

    fn has_firewall(&self) -> bool {
        self.deployment.spec.any_provider(|it| it.has_firewall)
    }

    fn shows_a_log(&self) -> bool {
        !self.deployment.status().is_gone() && self.nodes().any(|it| it.boot.failure.is_some())
    }

    fn has_volumes(&self) -> bool {
        self.deployment.spec.any_provider(|it| it.has_volumes)
    }

    fn labels(&self) -> String {
        let labels = self.deployment.spec.labels.iter();
        Vec::from_iter(labels.map(|(name, value)| format!("{name}={value}"))).join(", ")
    }

    fn ssh_sources(&self) -> String {
        Vec::from_iter(
            self.deployment
                .spec
                .ssh_allowed_cidrs
                .iter()
                .map(ToString::to_string),
        )
        .join(", ")
    }

    fn request_yaml(&self) -> String {
        to_yaml(&export(&self.deployment))
    }

    fn request_json(&self) -> String {
        format!("{:#}", export(&self.deployment))
    }

    fn has_own_domain(&self) -> bool {
        self.deployment.dns == DnsState::External
    }

    fn git_reference(&self) -> &str {
        let spec = &self.deployment.spec;
        let pinned = spec.gitops_tag.as_deref().or(spec.gitops_commit.as_deref());
        pinned.unwrap_or(&spec.gitops_branch)
    }

    fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.deployment.regions.iter().flat_map(|it| &it.nodes)
    }

    fn scalable_regions(&self) -> Vec<&RegionSpec> {
        let regions = self.deployment.spec.regions.iter();
        regions
            .filter(|it| it.provider.capabilities.makes_machines)
            .collect()
    }
}

/// The first line as a sentence of its own, and the other lines.
fn first_line(text: &str) -> (String, String) {
    match text.split_once('\n') {
        Some((first, rest)) => (
            format!("{}.", first.trim_end_matches([':', '.'])),
            rest.into(),
        ),
        None => (text.into(), String::new()),
    }
}

/// The title and the nodes of each pool that has any, the control planes first.
fn tiers(region: &Region) -> Vec<(String, Vec<&Node>)> {
    let mut pools = BTreeMap::<_, Vec<_>>::new();
    for node in &region.nodes {
        let is_named = node.pool != node.role.standard_pool();
        pools
            .entry((node.role, is_named, &node.pool))
            .or_default()
            .push(node);
    }
    let title = |key| match key {
        (_, true, pool) => format!("Pool {pool}"),
        (NodeRole::ControlPlane, ..) => "Control plane".into(),
        (NodeRole::Worker, ..) => "Workers".into(),
    };
    pools
        .into_iter()
        .map(|(key, nodes)| (title(key), nodes))
        .collect()
}

/// Landfall's own components, then those from Git, leaving out an empty group.
fn component_groups(region: &Region) -> Vec<(&'static str, Vec<&Component>)> {
    let sources = [
        ("Platform", ComponentSource::Landfall),
        ("From Git", ComponentSource::Git),
    ];
    let from = |source| Vec::from_iter(region.components.iter().filter(|it| it.source == source));
    let groups = sources
        .into_iter()
        .map(|(title, source)| (title, from(source)));
    groups.filter(|(_, group)| !group.is_empty()).collect()
}

/// Such as `2 × cpx32`. While workers are being resized there is no one size to name.
fn tally(nodes: &[&Node]) -> String {
    let size = nodes.first().and_then(|node| node.size.as_ref());
    match size.filter(|_| nodes.iter().all(|node| node.size.as_ref() == size)) {
        Some(size) => format!("{} × {size}", nodes.len()),
        None => nodes.len().to_string(),
    }
}

/// A node's status, unless it is on its way out.
fn standing(node: &Node) -> &'static str {
    match Passage::of_node(node) {
        Some(passage @ (Passage::Leaving | Passage::Removing)) => passage.into(),
        _ => node.status.into(),
    }
}

fn host_of<'a>(region: &Region, node: &'a Node) -> Option<&'a str> {
    providers::of(region.provider).host_of(node)
}

/// Generated names differ only in their last part. A tenant's own hosts keep their whole names.
fn short_name<'a>(region: &Region, node: &'a Node) -> &'a str {
    match node.name.rsplit_once('-') {
        Some((_, last)) if node.is_autoscaled => last.get(..6).unwrap_or(last),
        Some((_, last)) if region.capabilities().makes_machines => last,
        _ => &node.name,
    }
}
