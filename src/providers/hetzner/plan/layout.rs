//! A Hetzner region's record: its nodes, and the addresses that Hetzner assigns.

use std::collections::HashSet;

use super::resources::{placement_group, region_resources};
use super::sizes::balancer_type;
use super::{BALANCER_ADDRESS, host_numbers, name_prefix, private_address};
use crate::model::{
    API_PORT, Ledger, LedgerEntry, Node, NodePool, NodeRole, PlannedResource, ProviderData, Region,
    RegionAddresses, ResourceKey, ResourceKind, Spec,
};
use crate::providers::Layout;
use crate::providers::hetzner::types::{HetznerResource, Placement};
use crate::providers::hetzner::{HETZNER, Machine, Site};

const CHECKED: &str = "the region was checked against the catalog";
const PLACEMENT_GROUP_SIZE: usize = 10;

pub fn lay_out(region: &mut Region, layout: &Layout) {
    let catalog = layout.offers.catalog(HETZNER).expect(CHECKED);
    let prefix = name_prefix(layout.id, &layout.spec.fqdn);
    let name = format!("{prefix}-{}", region.key);
    for pool in &layout.region_spec.pools {
        let size = pool.size.as_ref().and_then(|size| catalog.size(size));
        let image = size.expect(CHECKED).image;
        for _ in 0..pool.count {
            let node = next_node(region, &name, pool, image, &|_| false);
            region.nodes.push(node.expect("a new network has room"));
        }
    }
    let location = catalog.location(&region.location).expect(CHECKED);
    let balancer = balancer_type(region.peak_nodes(), &region.location, catalog).expect(CHECKED);
    region.founder = region.nodes.first().map(|node| node.name.clone());
    region.site = ProviderData::new(Site {
        network_zone: location.network_zone.clone(),
        load_balancer_type: balancer.name.clone(),
        network_name: name,
        firewall_name: prefix,
        ssh_key_name: None,
        has_service_subnet: layout.spec.addons.load_balancers,
        has_had_ingress: layout.spec.addons.ingress,
        has_had_closed_api: layout.spec.api_access.is_some(),
    });
    region.is_api_closed = layout.spec.api_access.is_some();
}

/// A node with the lowest address that no recorded node has, and the lowest number never used.
pub fn next_node(
    region: &Region,
    prefix: &str,
    pool: &NodePool,
    image: u64,
    is_used: &dyn Fn(&str) -> bool,
) -> Option<Node> {
    let addresses: HashSet<_> = region.nodes.iter().filter_map(|it| it.private_ip).collect();
    let mut candidates = host_numbers(pool.role).map(private_address);
    let address = candidates.find(|address| !addresses.contains(address))?;
    let stem = match pool.role {
        _ if !pool.is_standard() => format!("{}-", pool.name),
        NodeRole::ControlPlane => "cp".into(),
        NodeRole::Worker => "w".into(),
    };
    let taken: HashSet<_> = region.nodes.iter().map(|node| &node.name).collect();
    let mut names = (1_u32..).map(|number| format!("{prefix}-{stem}{number}"));
    let name = names.find(|name| !taken.contains(name) && !is_used(name))?;
    let placement = placement(region, prefix, pool);
    Some(Node::new(
        name,
        pool,
        Machine { image, placement },
        Some(address),
    ))
}

fn placement(region: &Region, prefix: &str, pool: &NodePool) -> Placement {
    let has_room = |group: &Placement| {
        let machines = region.nodes.iter().map(|it| it.machine.get::<Machine>());
        machines.filter(|it| it.placement == *group).count() < PLACEMENT_GROUP_SIZE
    };
    match pool.role {
        NodeRole::ControlPlane if pool.count > 1 => Placement::Spread(prefix.into()),
        _ if pool.is_standard() => Placement::Anywhere,
        _ => (1_u32..)
            .map(|number| Placement::Spread(format!("{prefix}-{}-group{number}", pool.name)))
            .find(has_room)
            .expect("numbers do not run out"),
    }
}

pub fn sync_from_ledger(spec: &Spec, region: &mut Region, ledger: &Ledger) {
    // A removed region leaves its ledger rows behind, and a new region may reuse its key.
    let live_entry = |kind, name: &str| {
        let entry = ledger.get(&ResourceKey::new(kind, name));
        entry.filter(|entry| entry.is_live())
    };
    let lets_nodes_boot = |planned: &PlannedResource| match planned.resource.kind() {
        ResourceKind::Server if planned.resource.runs_node() => ledger
            .get(&planned.resource.key())
            .is_some_and(LedgerEntry::is_usable),
        ResourceKind::Firewall => planned.is_done(ledger),
        _ => true,
    };
    let can_boot = region_resources(spec, &region.with_current_nodes())
        .iter()
        .all(lets_nodes_boot);

    record_placements(spec, region);

    let site: &mut Site = region.site.get_mut();
    site.has_had_closed_api |= spec.api_access.is_some();
    site.has_service_subnet |= spec.addons.load_balancers;
    site.has_had_ingress |= spec.addons.ingress;
    let ssh_key =
        live_entry(ResourceKind::SshKey, &site.firewall_name).filter(|key| key.is_usable());
    site.ssh_key_name = ssh_key.map(|key| {
        let adopted_as = key.observed.adopted_as.clone();
        adopted_as.unwrap_or_else(|| key.resource.name.clone())
    });
    for node in &mut region.nodes {
        let server = live_entry(ResourceKind::Server, &node.name).map(|entry| &entry.observed);
        node.public_ip = server.and_then(|server| server.public_ip);
        let id = server.and_then(|server| server.provider_id.as_ref());
        node.kubelet_provider_id = id.map(|id| format!("hcloud://{id}"));
    }
    let balancer = live_entry(ResourceKind::LoadBalancer, &site.network_name);
    let public = balancer.and_then(|balancer| balancer.observed.public_ip);
    let lacks_api = balancer.is_some_and(|it| site.has_had_closed_api && !carries_api(it));
    region.is_api_closed = spec.api_access.is_some() || lacks_api;
    region.addresses = RegionAddresses {
        load_balancer: public,
        api: public,
        private_api: Some(BALANCER_ADDRESS),
        ingress: public,
    };
    // Nodes may boot once the balancer has an address, since attaching it can take minutes.
    region.open_for_boot = can_boot && public.is_some();
}

/// Settles where the servers of format 1 stand, before a change to `haEnabled` makes that unclear.
fn record_placements(spec: &Spec, region: &mut Region) {
    let groups: Vec<_> = (region.nodes.iter())
        .map(|node| placement_group(spec, region, node))
        .collect();
    for (node, group) in region.nodes.iter_mut().zip(groups) {
        if node.is_control_plane() && spec.region(&region.key).is_some() {
            node.machine.get_mut::<Machine>().placement =
                group.map_or(Placement::Anywhere, Placement::Spread);
        }
    }
}

fn carries_api(balancer: &LedgerEntry) -> bool {
    let Some(HetznerResource::LoadBalancer(made)) = balancer.resource.downcast() else {
        return false;
    };
    balancer.fulfils(&balancer.resource)
        && made.services.iter().any(|it| it.listen_port == API_PORT)
}
