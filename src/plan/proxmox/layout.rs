//! A Proxmox region's record: its guests, their names and their addresses.

use ipnet::Ipv4Net;

use crate::domain::proxmox::{self, Spec};
use crate::domain::{
    Ledger, Machine, Node, NodeRole, Passage, Region, RegionSpec, ResourceKey, ResourceKind, Site,
};

/// The guests have no host until they are [placed](super::place).
pub fn lay_out(region: &mut Region, wanted: &RegionSpec, spec: &Spec, warnings: &mut Vec<String>) {
    let counts = [
        (NodeRole::ControlPlane, wanted.control_plane_count()),
        (NodeRole::Worker, wanted.worker_count),
    ];
    for (role, count) in counts {
        for (number, address) in (1..=count).zip(0..) {
            let address = spec.group(role).addresses.get(address).copied();
            region
                .nodes
                .push(new_node(spec, role, vm_name(spec, role, number), address));
        }
    }
    if let Site::Proxmox(site) = &mut region.site {
        site.containers = spec.containers.iter().map(new_container).collect();
    }
    let first = region.nodes.first();
    region.founder = first.map(|node| node.name.clone());
    let first = first.and_then(|node| node.private_ip);
    region.addresses.api = spec.api_address.or(first);
    region.addresses.ingress = spec.ingress_address.or(region.shared_address()).or(first);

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

/// One more node, with a name that was never used. The address of a node that will be gone by
/// the time that this one is made is free for it.
pub fn successor(
    region: &Region,
    spec: &Spec,
    role: NodeRole,
    is_used: impl Fn(&str) -> bool,
) -> Result<Node, String> {
    let mut names = (1..).map(|number| vm_name(spec, role, number));
    let name = names.find(|name| !is_used(name) && region.node(name).is_none());
    let goes_first = |node: &Node| {
        node.is(Passage::Removing)
            || (node.is(Passage::Leaving) && node.role == role && role.surge() == 0)
    };
    let is_free = |net: &Ipv4Net| {
        region
            .nodes
            .iter()
            .all(|it| it.private_ip != Some(net.addr()) || goes_first(it))
    };
    let listed = &spec.group(role).addresses;
    let address = listed.iter().copied().find(is_free);
    if address.is_none() && !listed.is_empty() {
        return Err("a new VM needs an address, and all that `addresses` lists are in use".into());
    }
    Ok(new_node(spec, role, name.unwrap_or_default(), address))
}

fn vm_name(spec: &Spec, role: NodeRole, number: u32) -> String {
    let letter = match role {
        NodeRole::ControlPlane => 'm',
        NodeRole::Worker => 'w',
    };
    format!("{}{letter}{number:02}", spec.vm_prefix())
}

fn new_node(spec: &Spec, role: NodeRole, name: String, address: Option<Ipv4Net>) -> Node {
    let machine = proxmox::Machine {
        address,
        ..proxmox::Machine::new(name.clone(), spec.group(role).hardware)
    };
    Node::pending(
        name,
        role,
        Machine::Proxmox(machine),
        address.map(|net| net.addr()),
    )
}

pub fn new_container(wanted: &proxmox::Container) -> proxmox::Machine {
    proxmox::Machine::new(wanted.name.to_string(), wanted.hardware)
}

pub fn absorb(region: &mut Region, spec: Option<&Spec>, ledger: &Ledger) {
    // By default, DNS that points at a control plane stays with it until it leaves.
    let staying = region.control_planes().filter(|it| it.stays());
    let addresses: Vec<_> = staying.filter_map(|it| it.private_ip).collect();
    let current = region.addresses.ingress;
    let default = current
        .filter(|it| addresses.contains(it))
        .or(region.shared_address())
        .or(addresses.first().copied());
    region.addresses.ingress = spec
        .and_then(|it| it.ingress_address.or(default))
        .or(current);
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
