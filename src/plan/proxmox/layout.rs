//! A Proxmox region's record: its guests, their names and their addresses.

use crate::domain::proxmox::{self, Spec};
use crate::domain::{
    Ledger, Machine, Node, NodeRole, Region, RegionSpec, ResourceKey, ResourceKind, Site,
};

/// The guests have no host until they are [placed](super::place).
pub fn lay_out(region: &mut Region, wanted: &RegionSpec, spec: &Spec, warnings: &mut Vec<String>) {
    let counts = [
        (NodeRole::ControlPlane, wanted.control_plane_count()),
        (NodeRole::Worker, wanted.worker_count),
    ];
    for (role, count) in counts {
        for number in 1..=count {
            region.nodes.push(new_node(region, spec, role, number));
        }
    }
    if let Site::Proxmox(site) = &mut region.site {
        site.containers = spec.containers.iter().map(new_container).collect();
    }
    let first = region.nodes.first();
    region.founder = first.map(|node| node.name.clone());
    let first = first.and_then(|node| node.private_ip);
    region.addresses.api = spec.api_address.or(first);
    region.addresses.ingress = spec.ingress_address.or(first);

    let key = &region.key;
    if spec.control_plane.addresses.is_empty() {
        warnings.push(format!(
            "The control planes of region {key} use DHCP. Make a reservation for each: \
             the cluster breaks if their addresses change."
        ));
    }
    if [&spec.control_plane, &spec.worker]
        .iter()
        .any(|it| !it.addresses.is_empty() && it.gateway.is_none())
    {
        warnings.push(format!(
            "Region {key} has fixed addresses without a gateway, so those nodes reach only their own network."
        ));
    }
}

/// It takes the first of its group's addresses that no node of the region has.
fn new_node(region: &Region, spec: &Spec, role: NodeRole, number: u32) -> Node {
    let letter = match role {
        NodeRole::ControlPlane => 'm',
        NodeRole::Worker => 'w',
    };
    let (name, group) = (
        format!("{}{letter}{number:02}", spec.vm_prefix()),
        spec.group(role),
    );
    let is_free = |net: &ipnet::Ipv4Net| {
        region
            .nodes
            .iter()
            .all(|it| it.private_ip != Some(net.addr()))
    };
    let address = group.addresses.iter().copied().find(is_free);
    let machine = proxmox::Machine {
        name: name.clone(),
        memory_mib: group.hardware.memory_mib,
        address,
        ..Default::default()
    };
    Node::pending(
        name,
        role,
        Machine::Proxmox(machine),
        address.map(|net| net.addr()),
    )
}

fn new_container(wanted: &proxmox::Container) -> proxmox::Machine {
    proxmox::Machine {
        name: wanted.name.to_string(),
        memory_mib: wanted.hardware.memory_mib,
        ..Default::default()
    }
}

pub fn absorb(region: &mut Region, ledger: &Ledger) {
    region.open_for_boot = true;
    for guest in region.guests_mut() {
        let kinds = [ResourceKind::Vm, ResourceKind::Container];
        let entry = kinds
            .iter()
            .find_map(|kind| ledger.get(&ResourceKey::new(*kind, &guest.name)));
        let Some(facts) = entry.filter(|it| it.is_live()).map(|it| &it.facts) else {
            continue;
        };
        guest.seen_on.clone_from(&facts.host);
        guest.moving = facts.host.is_some() && facts.moves < guest.moves;
        guest.address = facts.address.or(guest.address);
    }
}
