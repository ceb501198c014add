//! Resources as the planner wants them, and the ledger of what has been done about them.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;

use serde::{Deserialize, Serialize};

use super::{Location, NodeRole, RegionKey, Topology, hetzner, hosts, proxmox, states};

states!(
    /// What a resource is.
    ResourceKind {
        SshKey,
        Firewall,
        Network,
        PlacementGroup,
        Server,
        LoadBalancer,
        LoadBalancerTargets,
        PrimaryIp,
        Volume,
        Vm,
        Container,
        Iso,
        NodeLabels,
        Bucket,
        Dns,
        /// Only in plans: the objects that Landfall applies to a cluster, and its k3s version.
        Platform,
        K3s,
    }
);

states!(
    /// Where a resource stands. `kept` was left in place on purpose.
    ResourceState {
        Creating,
        Created,
        Deleting,
        Deleted,
        Kept,
    }
);

/// Names a resource within its deployment.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ResourceKey {
    pub kind: ResourceKind,
    pub name: String,
}

impl ResourceKey {
    pub fn new(kind: ResourceKind, name: impl Into<String>) -> Self {
        Self {
            kind,
            name: name.into(),
        }
    }
}

impl std::fmt::Display for ResourceKey {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", self.kind, self.name)
    }
}

/// Everything that an adapter needs to make a resource. It holds no secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    Hetzner(hetzner::Shape),
    Proxmox(proxmox::Shape),
    NodeLabels(hosts::Labels),
    Bucket {
        location: Location,
    },
    Dns {
        regions: Vec<RegionKey>,
        topology: Topology,
        /// The addresses of those on the tenant's own machines, which can change.
        #[serde(default)]
        own: Vec<Ipv4Addr>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Resource {
    pub name: String,
    pub region: Option<RegionKey>,
    pub shape: Shape,
}

impl Resource {
    pub fn kind(&self) -> ResourceKind {
        match &self.shape {
            Shape::Hetzner(shape) => shape.kind(),
            Shape::Proxmox(shape) => shape.kind(),
            Shape::NodeLabels(_) => ResourceKind::NodeLabels,
            Shape::Bucket { .. } => ResourceKind::Bucket,
            Shape::Dns { .. } => ResourceKind::Dns,
        }
    }

    pub fn key(&self) -> ResourceKey {
        ResourceKey::new(self.kind(), &self.name)
    }

    /// The role of the node that runs on it, if one does.
    pub fn node_role(&self) -> Option<NodeRole> {
        match &self.shape {
            Shape::Hetzner(hetzner::Shape::Server(server)) => Some(server.role),
            Shape::Proxmox(proxmox::Shape::Guest(guest)) => guest.role,
            _ => None,
        }
    }
}

/// What the provider has told us about a resource.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Facts {
    pub provider_id: Option<String>,
    pub public_ip: Option<Ipv4Addr>,
    /// It was there before this deployment, under this name.
    pub adopted_as: Option<String>,
    /// Others may build on it, although its own step has not ended.
    pub usable: bool,
    /// For a guest: where it was last seen, and how many of the migrations asked for it has made.
    pub host: Option<String>,
    pub moves: u32,
    /// A container's, from DHCP.
    pub address: Option<ipnet::Ipv4Net>,
    /// It has stood, and is to be brought to its shape again.
    pub revisit: bool,
}

impl Facts {
    pub fn with_id(id: impl ToString) -> Self {
        Self {
            provider_id: Some(id.to_string()),
            ..Self::default()
        }
    }
}

/// One row of the ledger. It is committed before the provider hears of the resource.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub resource: Resource,
    pub state: ResourceState,
    pub facts: Facts,
}

impl Entry {
    /// Whether Landfall still has to answer for it.
    pub fn is_live(&self) -> bool {
        !matches!(self.state, ResourceState::Deleted | ResourceState::Kept)
    }

    pub fn has_stood(&self) -> bool {
        self.is_live() && (self.state == ResourceState::Created || self.facts.revisit)
    }

    /// Whether it stands, in the shape that is wanted now.
    pub fn fulfils(&self, wanted: &Resource) -> bool {
        self.state == ResourceState::Created && !self.facts.revisit && self.resource == *wanted
    }

    pub fn is_usable(&self) -> bool {
        match self.state {
            ResourceState::Creating => self.facts.usable,
            state => state == ResourceState::Created && !self.facts.revisit,
        }
    }
}

/// Every resource that a deployment has, had, or may have.
pub type Ledger = BTreeMap<ResourceKey, Entry>;
