//! A Proxmox region's record: its guests, their names and their addresses.

use ipnet::Ipv4Net;

use crate::model::{
    Ledger, Node, NodePool, NodeRole, ProviderData, Region, RegionSpec, ResourceKey, ResourceKind,
};
use crate::providers::ClusterId;
use crate::providers::proxmox::types::{Container, Machine, ProxmoxSettings, RegionGuests, Site};

/// The guests have no host until they are [placed](super::hosting::place).
pub fn lay_out(region: &mut Region, wanted: &RegionSpec, warnings: &mut Vec<String>) {
    let spec = ProxmoxSettings::of(wanted);
    for pool in &wanted.pools {
        let mut addresses = spec.group(pool.role).addresses.iter().copied();
        for number in 1..=pool.count {
            let name = vm_name(spec, pool.role, number);
            region
                .nodes
                .push(new_node(spec, pool, name, addresses.next()));
        }
    }
    region.site = ProviderData::new(Site {
        cluster: ClusterId::default(),
        containers: spec.containers.iter().map(new_container).collect(),
    });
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

/// Returns one more node, with a name that was never used. It may reuse the address of a node that
/// will be gone by the time it is created.
pub fn additional_node(
    region: &Region,
    spec: &ProxmoxSettings,
    pool: &NodePool,
    is_used: &dyn Fn(&str) -> bool,
) -> Result<Node, String> {
    let role = pool.role;
    let mut names = (1..).map(|number| vm_name(spec, role, number));
    let name = names.find(|name| !is_used(name) && region.node(name).is_none());
    let goes_first = |node: &Node| {
        node.is_removing() || (node.is_leaving() && node.role == role && role.surge() == 0)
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
    Ok(new_node(spec, pool, name.unwrap_or_default(), address))
}

fn vm_name(spec: &ProxmoxSettings, role: NodeRole, number: u32) -> String {
    let letter = match role {
        NodeRole::ControlPlane => 'm',
        NodeRole::Worker => 'w',
    };
    format!("{}{letter}{number:02}", spec.vm_prefix())
}

fn new_node(
    spec: &ProxmoxSettings,
    pool: &NodePool,
    name: String,
    address: Option<Ipv4Net>,
) -> Node {
    let machine = Machine {
        address,
        ..Machine::new(name.clone(), spec.group(pool.role).hardware)
    };
    Node::new(name, pool, machine, address.map(|network| network.addr()))
}

pub fn new_container(wanted: &Container) -> Machine {
    Machine::new(wanted.name.to_string(), wanted.hardware)
}

pub fn sync_from_ledger(region: &mut Region, spec: Option<&ProxmoxSettings>, ledger: &Ledger) {
    // By default, DNS keeps pointing at the same control plane until that node is removed.
    let staying = region.control_planes().filter(|it| it.is_desired());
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
        let Some(observed) = entry.filter(|it| it.is_live()).map(|it| &it.observed) else {
            continue;
        };
        guest.seen_on.clone_from(&observed.host);
        guest.moving = observed.host.is_some() && observed.moves < guest.moves;
        guest.address = observed.address.or(guest.address);
    }
}
