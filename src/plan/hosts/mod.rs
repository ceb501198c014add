//! The part of the plan for hosts that exist already. Only their labels are Landfall's to make.

mod revision;

pub use revision::revise;

use super::Planned;
use crate::domain::hosts::{self, Labels};
use crate::domain::{
    Deployment, Machine, Node, NodeRole, Region, RegionSpec, Resource, Shape, Site, Spec,
};

pub fn site(wanted: &RegionSpec) -> Site {
    let adopted_server = wanted
        .hosts
        .as_ref()
        .and_then(|it| it.adopted_server.clone());
    Site::Hosts(hosts::Site { adopted_server })
}

pub fn lay_out(region: &mut Region, spec: &hosts::Spec, warnings: &mut Vec<String>) {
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
    if region.enrols() && control_planes.is_multiple_of(2) {
        warnings.push(format!(
            "Region {} has {control_planes} control planes, which survive no more failures than {}.",
            region.key,
            control_planes - 1
        ));
    }
}

fn new_node(name: &str, host: &hosts::Host) -> Option<Node> {
    let machine = Machine::Hosts(hosts::Machine {
        ignore_unavailable: host.ignore_unavailable,
    });
    Some(Node::pending(
        name.to_owned(),
        host.node_role()?,
        machine,
        Some(host.ip),
    ))
}

/// By default, DNS that points at a host stays with it for as long as that is listed.
pub fn absorb(region: &mut Region, spec: Option<&hosts::Spec>) {
    region.open_for_boot = true;
    let Some(spec) = spec else { return };
    let current =
        (region.addresses.ingress).filter(|ip| spec.nodes.values().any(|it| it.ip == *ip));
    let default = current.or(region.shared_address()).or(spec.ingress());
    region.addresses.ingress = spec.ingress_address.or(default);
}

pub fn region_resources(spec: &Spec, region: &Region) -> Vec<Planned> {
    let Some(spec) = spec.hosts_region(&region.key) else {
        return Vec::new();
    };
    let labelled = spec
        .nodes
        .iter()
        .filter(|(_, it)| it.node_role().is_some() && !it.labels.is_empty());
    let planned = labelled.map(|(name, host)| Planned {
        resource: Resource {
            name: name.to_string(),
            region: Some(region.key.clone()),
            shape: Shape::NodeLabels(Labels {
                manager: spec.node_label_field_manager.clone(),
                force: spec.force_node_label_conflicts,
                values: host.labels.clone(),
            }),
        },
        needs: Vec::new(),
    });
    planned.collect()
}

/// The node that these labels wait for, until its cluster has been seen to have it.
pub fn awaited_by<'a>(resource: &Resource, deployment: &'a Deployment) -> Option<&'a Node> {
    let key = resource
        .region
        .as_ref()
        .filter(|_| matches!(resource.shape, Shape::NodeLabels(_)))?;
    deployment
        .region(key)?
        .node(&resource.name)
        .filter(|node| !node.boot.registered)
}
