//! The part of the plan for existing hosts. Landfall creates only their node labels.

mod revision;

use super::HOSTS;
use super::types::{Host, HostsSettings};
use crate::model::{
    Node, NodeLabels, NodeRole, PlannedResource, Region, RegionSpec, ResourceSpec, Scheduling, Spec,
};
use crate::providers::NoData;

pub use revision::revise;

pub fn lay_out(region: &mut Region, wanted: &RegionSpec, warnings: &mut Vec<String>) {
    let spec = HostsSettings::of(wanted);
    region.adopted_server.clone_from(&spec.adopted_server);
    region.nodes = spec
        .nodes
        .iter()
        .filter_map(|(name, host)| new_node(name, host, wanted))
        .collect();
    region.nodes.sort_by_key(|node| node.role);
    if region.is_adopted() {
        region.nodes.iter_mut().for_each(taint_later);
    }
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
fn new_node(name: &str, host: &Host, region: &RegionSpec) -> Option<Node> {
    let pool = region.standard_pool(host.node_role()?);
    let mut node = Node::new(name.to_owned(), pool, NoData {}, Some(host.ip));
    node.is_optional = host.ignore_unavailable;
    node.scheduling.extend(&Scheduling {
        taints: host.taints.iter().cloned().map(Into::into).collect(),
        ..Scheduling::default()
    });
    Some(node)
}

/// A node of an adopted cluster has registered without Landfall, and so without its taints.
fn taint_later(node: &mut Node) {
    if !node.scheduling.is_empty() {
        node.stale_scheduling.get_or_insert_default();
    }
}

/// By default, DNS keeps pointing at the same host for as long as that host is listed.
pub fn update_addresses(region: &mut Region, spec: Option<&HostsSettings>) {
    region.open_for_boot = true;
    region.move_api_when_shared();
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
