//! The Hetzner resources of a deployment, and their dependencies.

use std::collections::BTreeSet;

use ipnet::Ipv4Net;

use super::{AUTOSCALER_SUBNET, BALANCER_ADDRESS, NETWORK, SERVICE_SUBNET, firewalls, name_prefix};
use crate::model::{
    API_PORT, Deployment, Node, PlannedResource, Region, RegionSpec, ResourceKey, ResourceKind,
    ResourceSpec, Spec,
};
use crate::providers::hetzner::types::{
    HetznerResource, LoadBalancer, Network, Placement, Server, Service, Sources, Targets,
};
use crate::providers::hetzner::{HETZNER, Machine, Site};

const SERVICES: [(u16, u16); 4] = [(80, 30080), (443, 30443), (53, 30053), (6443, 6443)];
const WEB_PORTS: [u16; 2] = [80, 443];
const MESH_SERVICE: (u16, u16) = (32379, 32379);

/// The SSH key and the firewall that all of a deployment's Hetzner regions use.
pub fn shared_resources(deployment: &Deployment) -> Vec<PlannedResource> {
    let spec = &deployment.spec;
    let on_hetzner = |region: &Region| region.provider == HETZNER;
    let key = spec.ssh_public_key.as_ref();
    let Some(key) = key.filter(|_| deployment.regions.iter().any(on_hetzner)) else {
        return Vec::new();
    };
    let name = name_prefix(deployment.id, &spec.fqdn);
    vec![
        planned(&name, None, HetznerResource::SshKey(key.clone())),
        planned(
            &name,
            None,
            HetznerResource::Firewall(firewalls::of_deployment(spec)),
        ),
    ]
}

pub fn region_resources(spec: &Spec, region: &Region) -> Vec<PlannedResource> {
    let site: &Site = region.site.get();
    let name = &site.network_name;
    let network = Network {
        range: NETWORK,
        subnet: Ipv4Net::new_assert(BALANCER_ADDRESS, 24).trunc(),
        service_subnet: site.has_service_subnet.then_some(SERVICE_SUBNET),
        autoscaler_subnet: region.has_had_autoscaler.then_some(AUTOSCALER_SUBNET),
        zone: site.network_zone.clone(),
    };
    let mut specs = vec![(name.clone(), HetznerResource::Network(network))];
    let groups = region
        .nodes
        .iter()
        .filter_map(|node| placement_group(spec, region, node));
    for group in groups.collect::<BTreeSet<_>>() {
        specs.push(match group == *name {
            true => (group, HetznerResource::PlacementGroup),
            false => (group, HetznerResource::PoolPlacementGroup),
        });
    }
    specs.push((
        name.clone(),
        HetznerResource::LoadBalancer(balancer(spec, region)),
    ));
    specs.extend(
        region
            .nodes
            .iter()
            .map(|node| (node.name.clone(), server(spec, region, node))),
    );
    let targets = Targets {
        load_balancer: ResourceKey::new(ResourceKind::LoadBalancer, name),
        // One of the autoscaler's servers may not be in the network yet.
        servers: server_keys(region.nodes.iter().filter(|it| it.private_ip.is_some())),
    };
    specs.push((name.clone(), HetznerResource::Targets(targets)));
    if region.meshed {
        specs.push((
            format!("{name}-mesh"),
            HetznerResource::Firewall(firewalls::of_mesh(region)),
        ));
    }
    let here = |(name, desired): (String, HetznerResource)| planned(&name, Some(region), desired);
    specs.into_iter().map(here).collect()
}

/// A load balancer has no firewall, so it cannot carry an API that is closed.
fn balancer(spec: &Spec, region: &Region) -> LoadBalancer {
    let site: &Site = region.site.get();
    let ports = (SERVICES.into_iter())
        .filter(|(port, _)| *port != API_PORT || spec.api_access.is_none())
        .chain(region.meshed.then_some(MESH_SERVICE));
    let service = |(listen_port, destination_port)| Service {
        listen_port,
        destination_port,
        proxy_protocol: (site.has_had_ingress && WEB_PORTS.contains(&listen_port))
            .then_some(spec.addons.ingress),
    };
    LoadBalancer {
        kind: site.load_balancer_type.clone(),
        location: region.location.clone(),
        private_ip: BALANCER_ADDRESS,
        network: ResourceKey::new(ResourceKind::Network, &site.network_name),
        services: ports.map(service).collect(),
        decides_api_service: site.has_had_closed_api,
    }
}

fn server(spec: &Spec, region: &Region, node: &Node) -> HetznerResource {
    if node.is_autoscaled {
        return HetznerResource::AutoscaledServer;
    }
    let site: &Site = region.site.get();
    let group = placement_group(spec, region, node);
    HetznerResource::Server(Server {
        role: node.role,
        pool: Some(node.pool.clone()).filter(|pool| *pool != node.role.standard_pool()),
        size: node.size.clone().expect("a Hetzner node has a size"),
        image: node.machine.get::<Machine>().image,
        location: region.location.clone(),
        private_ip: node.private_ip.expect("a Hetzner node has a fixed address"),
        network: ResourceKey::new(ResourceKind::Network, &site.network_name),
        firewall: ResourceKey::new(ResourceKind::Firewall, &site.firewall_name),
        ssh_key: ResourceKey::new(ResourceKind::SshKey, &site.firewall_name),
        placement_group: group.map(|name| ResourceKey::new(ResourceKind::PlacementGroup, name)),
    })
}

/// The name of the node's group, if it is in one.
pub fn placement_group(spec: &Spec, region: &Region, node: &Node) -> Option<String> {
    let is_one_of_several = node.is_control_plane()
        && (spec.region(&region.key)).is_some_and(RegionSpec::is_highly_available);
    match &node.machine.get::<Machine>().placement {
        Placement::Spread(name) => Some(name.clone()),
        Placement::ByRole if is_one_of_several => {
            Some(region.site.get::<Site>().network_name.clone())
        }
        Placement::ByRole | Placement::Anywhere => None,
    }
}

pub(super) fn server_keys<'a>(nodes: impl IntoIterator<Item = &'a Node>) -> Vec<ResourceKey> {
    let key = |node: &Node| ResourceKey::new(ResourceKind::Server, &node.name);
    nodes.into_iter().map(key).collect()
}

fn planned(name: &str, region: Option<&Region>, desired: HetznerResource) -> PlannedResource {
    let needs = needs(&desired).into_iter().cloned().collect();
    let region = region.map(|region| &region.key);
    PlannedResource {
        needs,
        ..PlannedResource::new(name, region, ResourceSpec::of(HETZNER, desired))
    }
}

/// A resource depends on exactly the resources that its spec names.
fn needs(desired: &HetznerResource) -> Vec<&ResourceKey> {
    match desired {
        HetznerResource::Server(it) => [&it.network, &it.firewall, &it.ssh_key]
            .into_iter()
            .chain(&it.placement_group)
            .collect(),
        HetznerResource::LoadBalancer(it) => vec![&it.network],
        HetznerResource::Targets(it) => it.servers.iter().chain([&it.load_balancer]).collect(),
        HetznerResource::Firewall(it) => (it.rules.iter())
            .flat_map(|rule| match &rule.sources {
                Sources::Servers(servers) => servers.as_slice(),
                Sources::Ranges(_) => &[],
            })
            .collect(),
        HetznerResource::SshKey(_)
        | HetznerResource::Network(_)
        | HetznerResource::PlacementGroup
        | HetznerResource::PoolPlacementGroup
        | HetznerResource::AutoscaledServer
        | HetznerResource::Unplanned(_) => Vec::new(),
    }
}
