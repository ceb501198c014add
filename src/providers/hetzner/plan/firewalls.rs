//! The rules of the deployment's firewall, and of each meshed region's.

use ipnet::{IpNet, Ipv4Net, Ipv6Net};

use super::resources::server_keys;
use crate::model::{API_PORT, Region, Spec};
use crate::providers::hetzner::types::{
    CLOSED_API_RULES, Firewall, OPEN_API_RULE, Rule, SSH_RULE, Sources, TENANTS_RULE,
};

const PUBLIC_PORTS: [(&str, &str, Option<&str>); 7] = [
    ("HTTP", "tcp", Some("80")),
    ("HTTPS", "tcp", Some("443")),
    ("DNS", "tcp", Some("53")),
    (OPEN_API_RULE, "tcp", Some("6443")),
    ("DNS", "udp", Some("53")),
    ("WireGuard", "udp", Some("51871")),
    ("ICMP", "icmp", None),
];

pub fn of_deployment(spec: &Spec) -> Firewall {
    let mut rules = Vec::new();
    let mut allow = |description: &str, protocol: &str, port: Option<&str>, ranges: &[IpNet]| {
        if !ranges.is_empty() {
            rules.push(rule(
                description,
                protocol,
                port,
                Sources::Ranges(ranges.into()),
            ));
        }
    };
    let anywhere = [Ipv4Net::default().into(), Ipv6Net::default().into()];
    for (description, protocol, port) in PUBLIC_PORTS {
        if description != OPEN_API_RULE || spec.api_access.is_none() {
            allow(description, protocol, port, &anywhere);
        }
    }
    allow(SSH_RULE, "tcp", Some("22"), &spec.ssh_allowed_cidrs);
    if let Some(access) = &spec.api_access {
        for (description, ranges) in CLOSED_API_RULES
            .iter()
            .zip([&access.tenant, &access.landfall])
        {
            allow(description, "tcp", Some(&API_PORT.to_string()), ranges);
        }
    }
    for own in &spec.firewall_rules {
        allow(
            TENANTS_RULE,
            own.protocol.as_str(),
            own.port().as_deref(),
            &own.sources,
        );
    }
    Firewall {
        rules,
        ssh_key: spec.ssh_public_key.clone(),
    }
}

/// In a mesh, the nodes reach each other at their public addresses: etcd, the kubelets, Hubble and
/// every exporter on the host's network. They get one range above etcd's ports, because Hetzner
/// counts a rule once for each source and allows 500. VXLAN needs none: it travels in WireGuard.
pub fn of_mesh(region: &Region) -> Firewall {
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

fn rule(description: &str, protocol: &str, port: Option<&str>, sources: Sources) -> Rule {
    Rule {
        description: description.into(),
        protocol: protocol.into(),
        port: port.map(Into::into),
        sources,
    }
}
