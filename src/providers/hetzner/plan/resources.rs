//! The Hetzner resources of a deployment, and their dependencies.

use ipnet::{IpNet, Ipv4Net, Ipv6Net};

use super::{BALANCER_ADDRESS, SERVICE_SUBNET, name_prefix};
use crate::model::{
    Deployment, Node, NodeRole, PlannedResource, Region, RegionSpec, ResourceKey, ResourceKind,
    ResourceSpec, Spec,
};
use crate::providers::hetzner::types::{
    Firewall, HetznerResource, LoadBalancer, Network, Rule, Server, Service, Sources, Targets,
};
use crate::providers::hetzner::{HETZNER, Machine, Site};

const PUBLIC_PORTS: [(&str, &str, Option<&str>); 7] = [
    ("HTTP", "tcp", Some("80")),
    ("HTTPS", "tcp", Some("443")),
    ("DNS", "tcp", Some("53")),
    ("Kubernetes API", "tcp", Some("6443")),
    ("DNS", "udp", Some("53")),
    ("WireGuard", "udp", Some("51871")),
    ("ICMP", "icmp", None),
];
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
    let anywhere = || {
        Sources::Ranges(vec![
            IpNet::V4(Ipv4Net::default()),
            IpNet::V6(Ipv6Net::default()),
        ])
    };
    let open = |(purpose, protocol, port)| rule(purpose, protocol, port, anywhere());
    let mut rules = Vec::from(PUBLIC_PORTS.map(open));
    if !spec.ssh_allowed_cidrs.is_empty() {
        let sources = Sources::Ranges(spec.ssh_allowed_cidrs.clone());
        rules.push(rule("SSH", "tcp", Some("22"), sources));
    }
    let name = name_prefix(deployment.id, &spec.fqdn);
    let ssh_key = Some(key.clone());
    vec![
        planned(&name, None, HetznerResource::SshKey(key.clone())),
        planned(
            &name,
            None,
            HetznerResource::Firewall(Firewall { rules, ssh_key }),
        ),
    ]
}

pub fn region_resources(spec: &Spec, region: &Region) -> Vec<PlannedResource> {
    let site: &Site = region.site.get();
    let name = &site.network_name;
    let own = |kind| ResourceKey::new(kind, name);
    let network = Network {
        range: Ipv4Net::new_assert(BALANCER_ADDRESS, 16).trunc(),
        subnet: Ipv4Net::new_assert(BALANCER_ADDRESS, 24).trunc(),
        service_subnet: site.has_service_subnet.then_some(SERVICE_SUBNET),
        zone: site.network_zone.clone(),
    };
    let mut specs = vec![(name.clone(), HetznerResource::Network(network))];
    let spread = spec
        .region(&region.key)
        .is_some_and(RegionSpec::is_highly_available);
    if spread {
        specs.push((name.clone(), HetznerResource::PlacementGroup));
    }
    let services = SERVICES
        .into_iter()
        .chain(region.meshed.then_some(MESH_SERVICE));
    let balancer = LoadBalancer {
        kind: site.load_balancer_type.clone(),
        location: region.location.clone(),
        private_ip: BALANCER_ADDRESS,
        network: own(ResourceKind::Network),
        services: services
            .map(|(listen_port, destination_port)| Service {
                listen_port,
                destination_port,
                proxy_protocol: (site.has_had_ingress && WEB_PORTS.contains(&listen_port))
                    .then_some(spec.addons.ingress),
            })
            .collect(),
    };
    specs.push((name.clone(), HetznerResource::LoadBalancer(balancer)));
    let servers = region.nodes.iter().map(|node| {
        let machine: &Machine = node.machine.get();
        let in_group = spread && node.role == NodeRole::ControlPlane;
        let server = Server {
            role: node.role,
            size: node.size.clone().expect("a Hetzner node has a size"),
            image: machine.image,
            location: region.location.clone(),
            private_ip: node.private_ip.expect("a Hetzner node has a fixed address"),
            network: own(ResourceKind::Network),
            firewall: ResourceKey::new(ResourceKind::Firewall, &site.firewall_name),
            ssh_key: ResourceKey::new(ResourceKind::SshKey, &site.firewall_name),
            placement_group: in_group.then(|| own(ResourceKind::PlacementGroup)),
        };
        (node.name.clone(), HetznerResource::Server(server))
    });
    specs.extend(servers);
    let targets = Targets {
        load_balancer: own(ResourceKind::LoadBalancer),
        servers: server_keys(&region.nodes),
    };
    specs.push((name.clone(), HetznerResource::Targets(targets)));
    if region.meshed {
        specs.push((
            format!("{name}-mesh"),
            HetznerResource::Firewall(mesh_firewall(region)),
        ));
    }
    let here = |(name, desired): (String, HetznerResource)| planned(&name, Some(region), desired);
    specs.into_iter().map(here).collect()
}

/// In a mesh, the nodes reach each other at their public addresses: etcd, the kubelets, Hubble and
/// every exporter on the host's network. They get one range above etcd's ports, because Hetzner
/// counts a rule once for each source and allows 500. VXLAN needs none: it travels in WireGuard.
fn mesh_firewall(region: &Region) -> Firewall {
    let control_planes = Sources::Servers(server_keys(region.control_planes()));
    let nodes = Sources::Servers(server_keys(&region.nodes));
    Firewall {
        rules: vec![
            rule("etcd", "tcp", Some("2379-2380"), control_planes),
            rule("Nodes", "tcp", Some("2381-65535"), nodes),
        ],
        ssh_key: None,
    }
}

fn server_keys<'a>(nodes: impl IntoIterator<Item = &'a Node>) -> Vec<ResourceKey> {
    let key = |node: &Node| ResourceKey::new(ResourceKind::Server, &node.name);
    nodes.into_iter().map(key).collect()
}

fn rule(description: &str, protocol: &str, port: Option<&str>, sources: Sources) -> Rule {
    Rule {
        description: description.into(),
        protocol: protocol.into(),
        port: port.map(Into::into),
        sources,
    }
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
        | HetznerResource::Unplanned(_) => Vec::new(),
    }
}
