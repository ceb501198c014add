//! What Landfall records about, and asks of, Hetzner Cloud.

use std::net::Ipv4Addr;

use ipnet::{IpNet, Ipv4Net};
use serde::{Deserialize, Serialize};

use crate::model::{
    Location, NodeRole, PoolName, ProviderResource, ResourceKey, ResourceKind, Size, SshPublicKey,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Site {
    pub network_zone: String,
    pub load_balancer_type: String,
    pub network_name: String,
    pub firewall_name: String,
    /// The name is known only once the key exists, since the project may have had it
    /// under another name.
    pub ssh_key_name: Option<String>,
    /// It stays when the add-on is turned off, since the load balancers in it do.
    #[serde(default)]
    pub has_service_subnet: bool,
    /// Whether the add-on `ingress` has ever been on, and so decides about the PROXY protocol.
    #[serde(default)]
    pub has_had_ingress: bool,
    /// Whether `apiAllowedCidrs` has ever been set, and so decides about the API's service.
    #[serde(default)]
    pub has_had_closed_api: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    pub image: u64,
    #[serde(default)]
    pub placement: Placement,
}

/// A server cannot join a placement group while it runs, so the choice is recorded.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Placement {
    /// As in format 1: in the region's group if it is one of several control planes.
    #[default]
    ByRole,
    Anywhere,
    /// The group's name.
    Spread(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HetznerResource {
    SshKey(SshPublicKey),
    Firewall(Firewall),
    Network(Network),
    /// That of a region's control planes.
    PlacementGroup,
    /// One for up to ten workers of a pool. If the project may have no more, they do without.
    PoolPlacementGroup,
    Server(Server),
    /// A server that the cluster autoscaler has made, and that Landfall only records and deletes.
    AutoscaledServer,
    LoadBalancer(LoadBalancer),
    Targets(Targets),
    /// A resource that was not planned but found during deletion. It was created late,
    /// or by the cluster.
    #[serde(rename = "found")]
    Unplanned(ResourceKind),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    pub range: Ipv4Net,
    pub subnet: Ipv4Net,
    pub service_subnet: Option<Ipv4Net>,
    pub autoscaler_subnet: Option<Ipv4Net>,
    pub zone: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Firewall {
    pub rules: Vec<Rule>,
    /// The deployment's one firewall also says, in a label, which SSH key the deployment uses.
    pub ssh_key: Option<SshPublicKey>,
}

/// The descriptions of the rules that a patch can add or remove.
pub const SSH_RULE: &str = "SSH";
pub const OPEN_API_RULE: &str = "Kubernetes API";
pub const CLOSED_API_RULES: [&str; 2] = ["apiAllowedCidrs", "Landfall's own access"];
pub const TENANTS_RULE: &str = "firewallRules";

/// An inbound rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rule {
    pub description: String,
    pub protocol: String,
    pub port: Option<String>,
    pub sources: Sources,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sources {
    Ranges(Vec<IpNet>),
    /// These servers' public addresses.
    Servers(Vec<ResourceKey>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Server {
    pub role: NodeRole,
    /// Not set in the two standard pools.
    pub pool: Option<PoolName>,
    pub size: Size,
    pub image: u64,
    pub location: Location,
    pub private_ip: Ipv4Addr,
    pub network: ResourceKey,
    pub firewall: ResourceKey,
    pub ssh_key: ResourceKey,
    pub placement_group: Option<ResourceKey>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoadBalancer {
    pub kind: String,
    pub location: Location,
    pub private_ip: Ipv4Addr,
    pub network: ResourceKey,
    pub services: Vec<Service>,
    /// Whether a patch adds or removes the API's service. Otherwise only a repair restores it.
    #[serde(default)]
    pub decides_api_service: bool,
}

/// A TCP service.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Service {
    pub listen_port: u16,
    pub destination_port: u16,
    /// Whether each connection begins with the client's address. Where this is not set, it is off
    /// at first, and a patch keeps what the tenant has chosen.
    pub proxy_protocol: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Targets {
    pub load_balancer: ResourceKey,
    pub servers: Vec<ResourceKey>,
}

impl ProviderResource for HetznerResource {
    fn runs_node(&self) -> bool {
        matches!(self, Self::Server(_))
    }

    fn kind(&self) -> ResourceKind {
        match self {
            Self::SshKey(_) => ResourceKind::SshKey,
            Self::Firewall(_) => ResourceKind::Firewall,
            Self::Network(_) => ResourceKind::Network,
            Self::PlacementGroup | Self::PoolPlacementGroup => ResourceKind::PlacementGroup,
            Self::Server(_) | Self::AutoscaledServer => ResourceKind::Server,
            Self::LoadBalancer(_) => ResourceKind::LoadBalancer,
            Self::Targets(_) => ResourceKind::LoadBalancerTargets,
            Self::Unplanned(kind) => *kind,
        }
    }
}
