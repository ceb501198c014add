//! The list of deployments, and the page of one.

use std::collections::BTreeMap;

use askama::Template;
use axum::extract::State;
use chrono::Utc;

use super::page::{Page, render};
use crate::api::{InPath, Params};
use crate::model::{
    Component, ComponentSource, ComponentState, Cost, Deployment, DeploymentId, DnsState,
    HealthProblem, HealthState, MAX_WORKERS, Node, NodeRole, NodeStatus, OperationKind,
    OperationState, Phase, Region, RegionSpec, Status,
};
use crate::providers;
use crate::service::{DeploymentFilter, Listing, PageRequest, Result, Service, Session};
use crate::wire::Passage;

#[derive(Template)]
#[template(path = "web/deployments.html")]
struct List {
    session: Session,
    listing: Listing<Deployment>,
}

pub async fn list(
    State(service): State<Service>,
    session: Session,
    page: Result<Params<PageRequest>>,
) -> Page {
    let all = DeploymentFilter::default();
    let listing = service.deployments(&session.caller, &all, &page?.0).await?;
    render(List { session, listing })
}

#[derive(Template)]
#[template(path = "web/deployment/page.html")]
struct Show {
    session: Session,
    deployment: Deployment,
}

pub async fn show(
    State(service): State<Service>,
    session: Session,
    id: Result<InPath<DeploymentId>>,
) -> Page {
    let deployment = service.deployment(&session.caller, id?.0).await?;
    render(Show {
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

    /// While an operation runs, what the deployment is going to cost says more.
    fn monthly(&self) -> Cost {
        match self.deployment.operation().is_running() {
            true => self.deployment.cost.clone(),
            false => self.deployment.running_cost(),
        }
    }

    fn has_kubeconfig(&self) -> bool {
        let mut regions = self.deployment.regions.iter();
        !self.deployment.status().is_gone() && regions.any(|it| it.kubeconfig_received)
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

    fn ready_nodes(&self) -> usize {
        self.nodes()
            .filter(|it| it.status == NodeStatus::Ready)
            .count()
    }

    fn scalable_regions(&self) -> Vec<&RegionSpec> {
        let regions = self.deployment.spec.regions.iter();
        regions
            .filter(|it| it.provider.capabilities.makes_machines)
            .collect()
    }
}

fn health(deployment: &Deployment) -> HealthState {
    deployment.health.state_at(Utc::now())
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
