//! The part of the plan for existing hosts. Landfall creates only their node labels.

mod revision;

use super::HOSTS;
use super::types::{Host, HostsSettings};
use crate::model::{
    Node, NodeLabels, NodePool, NodeRole, PlannedResource, Region, ResourceSpec, Spec,
};
use crate::providers::NoData;

pub use revision::revise;

pub fn lay_out(region: &mut Region, spec: &HostsSettings, warnings: &mut Vec<String>) {
    region.adopted_server.clone_from(&spec.adopted_server);
    region.nodes = spec
        .nodes
        .iter()
        .filter_map(|(name, host)| new_node(name, host))
        .collect();
    region.nodes.sort_by_key(|node| node.role);
    region.addresses.api = spec.api().or(spec.ingress());
    region.addresses.ingress = (spec.ingress_address)
        .or(region.shared_address())
        .or(spec.ingress());
    region.kubeconfig_received = region.is_adopted();
    let control_planes = spec.count(NodeRole::ControlPlane);
    if region.is_enrolled() && control_planes.is_multiple_of(2) {
        warnings.push(format!(
            "Region {} has {control_planes} control planes, which survive no more failures than {}.",
            region.key,
            control_planes - 1
        ));
    }
}

/// Returns `None` for a host that is only listed in the inventory.
fn new_node(name: &str, host: &Host) -> Option<Node> {
    let pool = NodePool::standard(host.node_role()?, 1, None);
    Some(Node {
        is_optional: host.ignore_unavailable,
        ..Node::new(name.to_owned(), &pool, NoData {}, Some(host.ip))
    })
}

/// By default, DNS keeps pointing at the same host for as long as that host is listed.
pub fn update_addresses(region: &mut Region, spec: Option<&HostsSettings>) {
    region.open_for_boot = true;
    let Some(spec) = spec else { return };
    let current =
        (region.addresses.ingress).filter(|ip| spec.nodes.values().any(|it| it.ip == *ip));
    let default = current.or(region.shared_address()).or(spec.ingress());
    region.addresses.ingress = spec.ingress_address.or(default);
}

pub fn region_resources(spec: &Spec, region: &Region) -> Vec<PlannedResource> {
    let Some(spec) = spec.settings::<HostsSettings>(&region.key) else {
        return Vec::new();
    };
    let labelled = spec
        .nodes
        .iter()
        .filter(|(_, it)| it.node_role().is_some() && !it.labels.is_empty());
    let planned = labelled.map(|(name, host)| {
        let labels = NodeLabels {
            manager: spec.node_label_field_manager.clone(),
            force: spec.force_node_label_conflicts,
            values: host.labels.clone(),
        };
        PlannedResource {
            needs_node: true,
            ..PlannedResource::new(name, Some(&region.key), ResourceSpec::of(HOSTS, labels))
        }
    });
    planned.collect()
}
