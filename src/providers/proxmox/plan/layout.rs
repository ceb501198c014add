//! A Proxmox region's record: its guests, their names and their addresses.

use std::collections::BTreeMap;

use ipnet::Ipv4Net;

use crate::model::{
    Ledger, Node, NodePool, NodeRole, ProviderData, Region, RegionSpec, ResourceKey, ResourceKind,
    shortened,
};
use crate::providers::ClusterId;
use crate::providers::proxmox::types::{
    Container, Group, Machine, ProxmoxSettings, RegionGuests, Site,
};

/// A node's name is a DNS label.
const MAX_NAME_LENGTH: usize = 63;

/// The guests have no host until they are [placed](super::hosting::place).
pub fn lay_out(region: &mut Region, wanted: &RegionSpec, warnings: &mut Vec<String>) {
    let spec = ProxmoxSettings::of(wanted);
    for pool in &wanted.pools {
        let mut addresses = group_of(spec, pool).addresses.iter().copied();
        for _ in 0..pool.count {
            let name = free_name(region, spec, pool, &|_| false);
            region
                .nodes
                .push(new_node(spec, pool, name, addresses.next()));
        }
    }
    region.site = ProviderData::new(Site {
        cluster: ClusterId::default(),
        containers: spec.containers.iter().map(new_container).collect(),
        removed_pools: BTreeMap::new(),
    });
    region.founder = region.nodes.first().map(|node| node.name.clone());
    choose_addresses(region, spec);

    let key = &region.key;
    if spec.control_plane.addresses.is_empty() {
        warnings.push(format!(
            "The control planes of region {key} use DHCP. Make a reservation for each: \
             the cluster breaks if their addresses change."
        ));
    }
    if spec
        .groups()
        .any(|(_, it)| !it.addresses.is_empty() && it.gateway.is_none())
    {
        warnings.push(format!(
            "Region {key} has fixed addresses without a gateway, so those nodes reach only their own network."
        ));
    }
}

pub fn choose_addresses(region: &mut Region, spec: &ProxmoxSettings) {
    let first = region.nodes.first().and_then(|node| node.private_ip);
    region.addresses.private_api = None;
    region.addresses.api = spec.api_address.or(first);
    region.addresses.ingress = spec.ingress_address.or(region.shared_address()).or(first);
}

/// Returns one more node, with a name that was never used. It may reuse the address of a node that
/// will be gone by the time it is created.
pub fn additional_node(
    region: &Region,
    spec: &ProxmoxSettings,
    pool: &NodePool,
    is_used: &dyn Fn(&str) -> bool,
) -> Result<Node, String> {
    let is_one_of_several = pool.role == NodeRole::ControlPlane && pool.count > 1;
    let is_successor = pool.role == NodeRole::ControlPlane
        && pool.count == 1
        && region.control_planes().next().is_some();
    if is_successor && spec.api_address.is_some() {
        return Err(
            "needs a new control plane, and `apiAddress` leads to the present one; \
                    turn haEnabled on first"
                .into(),
        );
    }
    // A region that is growing keeps its first control plane until the others are up.
    let has_all_members = region
        .control_planes()
        .filter(|it| it.boot.has_joined())
        .count()
        > 1;
    let goes_first = |node: &Node| {
        node.is_removing()
            || (node.is_leaving()
                && node.is_control_plane()
                && is_one_of_several
                && has_all_members)
    };
    let is_free = |net: &Ipv4Net| {
        region
            .nodes
            .iter()
            .all(|it| it.private_ip != Some(net.addr()) || goes_first(it))
    };
    let listed = &group_of(spec, pool).addresses;
    let address = listed.iter().copied().find(is_free);
    if address.is_none() && !listed.is_empty() {
        return Err("a new VM needs an address, and all that `addresses` lists are in use".into());
    }
    Ok(new_node(
        spec,
        pool,
        free_name(region, spec, pool, is_used),
        address,
    ))
}

fn group_of<'a>(spec: &'a ProxmoxSettings, pool: &NodePool) -> &'a Group {
    spec.group(&pool.name).expect("every pool has its group")
}

fn free_name(
    region: &Region,
    spec: &ProxmoxSettings,
    pool: &NodePool,
    is_used: &dyn Fn(&str) -> bool,
) -> String {
    let prefix = spec.vm_prefix();
    let room = MAX_NAME_LENGTH - prefix.len() - "-999".len();
    let stem = match pool.role {
        _ if !pool.is_standard() => format!("{}-", shortened(&pool.name, room)),
        NodeRole::ControlPlane => "m".into(),
        NodeRole::Worker => "w".into(),
    };
    let mut names = (1_u32..).map(|number| format!("{prefix}{stem}{number:02}"));
    let name = names.find(|name| !is_used(name) && region.node(name).is_none());
    name.expect("numbers do not run out")
}

fn new_node(
    spec: &ProxmoxSettings,
    pool: &NodePool,
    name: String,
    address: Option<Ipv4Net>,
) -> Node {
    let machine = Machine {
        address,
        ..Machine::new(name.clone(), group_of(spec, pool).hardware)
    };
    Node::new(name, pool, machine, address.map(|network| network.addr()))
}

pub fn new_container(wanted: &Container) -> Machine {
    Machine::new(wanted.name.to_string(), wanted.hardware)
}

/// With one control plane the API is at that node's own address, until the node is drained.
fn move_api_to_successor(region: &mut Region) {
    let serving = (region.control_planes())
        .filter(|it| it.boot.has_joined() && it.serves() && !it.is_draining());
    let addresses: Vec<_> = serving.filter_map(|it| it.private_ip).collect();
    if let Some(api) = &mut region.addresses.api
        && !addresses.contains(api)
    {
        *api = addresses.first().copied().unwrap_or(*api);
    }
}

pub fn sync_from_ledger(region: &mut Region, spec: Option<&ProxmoxSettings>, ledger: &Ledger) {
    region.move_api_when_shared();
    if spec.is_some_and(|spec| spec.api_address.is_none()) {
        move_api_to_successor(region);
    }
    // By default, DNS keeps pointing at the same control plane until another is there to take over.
    let is_up = |node: &Node| node.is_settled() || region.is_arriving() && node.is_desired();
    let staying = region.control_planes().filter(|it| is_up(it));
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
