//! The part of the plan for hosts that exist already. Only their labels are Landfall's to make.

use super::Planned;
use crate::domain::hosts::{self, Labels};
use crate::domain::{Machine, Node, NodeRole, Region, RegionSpec, Resource, Shape, Site, Spec};

pub fn site(wanted: &RegionSpec) -> Site {
    let adopted_server = wanted
        .hosts
        .as_ref()
        .and_then(|it| it.adopted_server.clone());
    Site::Hosts(hosts::Site { adopted_server })
}

pub fn lay_out(region: &mut Region, spec: &hosts::Spec, warnings: &mut Vec<String>) {
    let node = |(name, host): (&hosts::HostName, &hosts::Host)| {
        let machine = Machine::Hosts(hosts::Machine {
            ignore_unavailable: host.ignore_unavailable,
        });
        Some(Node::pending(
            name.to_string(),
            host.node_role()?,
            machine,
            Some(host.ip),
        ))
    };
    region.nodes = spec.nodes.iter().filter_map(node).collect();
    region.nodes.sort_by_key(|node| node.role);
    region.addresses.api = spec.api().or(spec.ingress());
    region.addresses.ingress = spec.ingress();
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

pub fn region_resources(spec: &Spec, region: &Region) -> Vec<Planned> {
    let Some(spec) = spec.region(&region.key).and_then(|it| it.hosts.as_ref()) else {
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

pub fn is_in_cluster(region: &Region, name: &str) -> bool {
    region.node(name).is_some_and(|node| node.boot.registered)
}
