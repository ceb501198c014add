//! A Hetzner region's record: its nodes, and the addresses that Hetzner assigns.

use super::resources::region_resources;
use super::sizes::balancer_type;
use super::{BALANCER_ADDRESS, host_numbers, name_prefix, private_address};
use crate::model::{
    Ledger, LedgerEntry, Node, NodePool, NodeRole, PlannedResource, ProviderData, Region,
    RegionAddresses, ResourceKey, ResourceKind, Spec,
};
use crate::providers::Layout;
use crate::providers::hetzner::{HETZNER, Machine, Site};

const CHECKED: &str = "the region was checked against the catalog";

pub fn lay_out(region: &mut Region, layout: &Layout) {
    let catalog = layout.offers.catalog(HETZNER).expect(CHECKED);
    let prefix = name_prefix(layout.id, &layout.spec.fqdn);
    let name = format!("{prefix}-{}", region.key);
    for pool in &layout.region_spec.pools {
        let size = pool.size.as_ref().and_then(|size| catalog.size(size));
        let image = size.expect(CHECKED).image;
        for (number, host) in (1..=pool.count).zip(host_numbers(pool.role)) {
            region.nodes.push(node(&name, pool, number, host, image));
        }
    }
    let location = catalog.location(&region.location).expect(CHECKED);
    let balancer = balancer_type(region.nodes.len(), &region.location, catalog).expect(CHECKED);
    region.founder = region.nodes.first().map(|node| node.name.clone());
    region.site = ProviderData::new(Site {
        network_zone: location.network_zone.clone(),
        load_balancer_type: balancer.name.clone(),
        network_name: name,
        firewall_name: prefix,
        ssh_key_name: None,
        has_service_subnet: layout.spec.addons.load_balancers,
        has_had_ingress: layout.spec.addons.ingress,
    });
}

pub fn node(prefix: &str, pool: &NodePool, number: u32, host: u8, image: u64) -> Node {
    let letters = match pool.role {
        NodeRole::ControlPlane => "cp",
        NodeRole::Worker => "w",
    };
    let name = format!("{prefix}-{letters}{number}");
    Node::new(name, pool, Machine { image }, Some(private_address(host)))
}

pub fn sync_from_ledger(spec: &Spec, region: &mut Region, ledger: &Ledger) {
    // A removed region leaves its ledger rows behind, and a new region may reuse its key.
    let live_entry = |kind, name: &str| {
        let entry = ledger.get(&ResourceKey::new(kind, name));
        entry.filter(|entry| entry.is_live())
    };
    let lets_nodes_boot = |planned: &PlannedResource| match planned.resource.kind() {
        ResourceKind::Server => ledger
            .get(&planned.resource.key())
            .is_some_and(LedgerEntry::is_usable),
        ResourceKind::Firewall => planned.is_done(ledger),
        _ => true,
    };
    let can_boot = region_resources(spec, &region.with_current_nodes())
        .iter()
        .all(lets_nodes_boot);

    let site: &mut Site = region.site.get_mut();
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
    region.addresses = RegionAddresses {
        load_balancer: public,
        api: public,
        private_api: Some(BALANCER_ADDRESS),
        ingress: public,
    };
    // Nodes may boot once the balancer has an address, since attaching it can take minutes.
    region.open_for_boot = can_boot && public.is_some();
}
