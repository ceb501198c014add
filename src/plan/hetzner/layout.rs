//! A Hetzner region's record: its nodes, and the addresses that Hetzner hands out.

use super::resources::region_resources;
use super::sizes::balancer_type;
use super::{BALANCER_ADDRESS, FIRST_CONTROL_PLANE, FIRST_WORKER, private_address};
use crate::domain::{
    Catalog, Deployment, Ledger, Machine, Node, NodeRole, RegionAddresses, RegionSpec, ResourceKey,
    ResourceKind, Site, hetzner,
};
use crate::plan::Planned;

const CHECKED: &str = "the region was checked against this catalog";

pub fn lay_out(stem: &str, spec: &RegionSpec, catalog: &Catalog) -> (Site, Vec<Node>) {
    let name = format!("{stem}-{}", spec.key);
    let node = |role, number, host| {
        let size = spec.size(role).and_then(|size| catalog.size(size));
        node(&name, spec, role, number, host, size.expect(CHECKED).image)
    };
    let control_planes = (1..=spec.control_plane_count()).zip(FIRST_CONTROL_PLANE..);
    let workers = (1..=spec.worker_count).zip(FIRST_WORKER..);
    let nodes: Vec<_> = (control_planes
        .map(|(number, host)| node(NodeRole::ControlPlane, number, host)))
    .chain(workers.map(|(number, host)| node(NodeRole::Worker, number, host)))
    .collect();
    let site = hetzner::Site {
        network_zone: catalog
            .location(&spec.cloud_region)
            .expect(CHECKED)
            .network_zone
            .clone(),
        load_balancer_type: balancer_type(nodes.len(), &spec.cloud_region, catalog)
            .expect(CHECKED)
            .name
            .clone(),
        network_name: name,
        firewall_name: stem.to_owned(),
        ssh_key_name: None,
    };
    (Site::Hetzner(site), nodes)
}

pub fn node(
    stem: &str,
    spec: &RegionSpec,
    role: NodeRole,
    number: u32,
    host: u8,
    image: u64,
) -> Node {
    let short = match role {
        NodeRole::ControlPlane => "cp",
        NodeRole::Worker => "w",
    };
    let name = format!("{stem}-{short}{number}");
    let machine = Machine::Hetzner(hetzner::Machine { image });
    Node {
        size: spec.size(role).cloned(),
        ..Node::pending(name, role, machine, Some(private_address(host)))
    }
}

pub fn absorb(deployment: &mut Deployment, index: usize, ledger: &Ledger) {
    // A region that was removed leaves its rows behind, and a new one may get its key.
    let entry = |kind, name: &str| {
        ledger
            .get(&ResourceKey::new(kind, name))
            .filter(|it| it.is_live())
    };
    let region = &deployment.regions[index].standing();
    let Site::Hetzner(site) = &region.site else {
        return;
    };
    let lets_nodes_boot = |planned: &Planned| match planned.resource.kind() {
        ResourceKind::Server => ledger
            .get(&planned.resource.key())
            .is_some_and(|it| it.is_usable()),
        ResourceKind::Firewall => planned.is_done(ledger),
        _ => true,
    };
    let can_boot = region_resources(deployment, region, site)
        .iter()
        .all(lets_nodes_boot);

    let region = &mut deployment.regions[index];
    let Site::Hetzner(site) = &mut region.site else {
        return;
    };
    let key = entry(ResourceKind::SshKey, &site.firewall_name).filter(|it| it.is_usable());
    site.ssh_key_name = key.map(|it| {
        it.facts
            .adopted_as
            .as_ref()
            .unwrap_or(&it.resource.name)
            .clone()
    });
    for node in &mut region.nodes {
        let facts = entry(ResourceKind::Server, &node.name).map(|it| &it.facts);
        node.public_ip = facts.and_then(|it| it.public_ip);
        let id = facts.and_then(|it| it.provider_id.as_ref());
        node.kubelet_provider_id = id.map(|id| format!("hcloud://{id}"));
    }
    let balancer = entry(ResourceKind::LoadBalancer, &site.network_name);
    let public = balancer.and_then(|it| it.facts.public_ip);
    region.addresses = RegionAddresses {
        load_balancer: public,
        api: public,
        private_api: Some(BALANCER_ADDRESS),
        ingress: public,
    };
    // The balancer's address is enough: attaching it can take minutes.
    region.open_for_boot = can_boot && public.is_some();
}
