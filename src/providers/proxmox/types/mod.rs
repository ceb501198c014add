//! What a tenant asks of Proxmox VE, and what Landfall records about it.

mod capacity;
mod memory;
mod settings;
mod text;

use std::collections::BTreeMap;
use std::net::Ipv4Addr;

use ipnet::Ipv4Net;
use serde::{Deserialize, Serialize};

use crate::model::{
    Node, NodeRole, PoolName, ProviderResource, Region, ResourceKind, Secret, SshPublicKey,
};
use crate::providers::ClusterId;

pub use capacity::*;
pub use memory::*;
pub use settings::*;
pub use text::*;

/// The prefix of every VM's name.
pub const VM_PREFIX: &str = "kub-";

/// The endpoint and credentials of a region's Proxmox. They are kept after the region leaves the spec.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Access {
    pub endpoint: Endpoint,
    pub secret: Secret,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Site {
    pub cluster: ClusterId,
    pub containers: Vec<Machine>,
    /// The settings of the pools that the spec no longer has, while their VMs are leaving.
    #[serde(default)]
    pub removed_pools: BTreeMap<PoolName, Group>,
}

/// A guest's placement, which is also its claim on a host's memory.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    pub name: String,
    /// The host on which Landfall has placed the guest, or to which it was told to move it.
    pub host: Option<String>,
    /// The host on which the guest was last seen. Someone may have moved it since.
    pub seen_on: Option<String>,
    /// How many migrations have been requested. `moving` says whether one is still pending.
    pub moves: u32,
    pub moving: bool,
    pub cores: u32,
    pub memory_mib: u32,
    /// A VM without an address uses DHCP. A container's address is the one that DHCP gave it.
    pub address: Option<Ipv4Net>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ProxmoxResource {
    Guest(Box<Guest>),
    /// A resource that was not planned, but was found with the deployment's owner mark.
    #[serde(rename = "found")]
    Unplanned(ResourceKind),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guest {
    /// A VM is a node. A guest without a role is a container.
    pub role: Option<NodeRole>,
    pub cores: u32,
    pub memory_mib: u32,
    pub disk_gib: u32,
    /// The host applies only when the guest is created, and each time that `moves` increases.
    pub host: String,
    pub moves: u32,
    /// Whether the guest should have its seed image, which it keeps until its node has booted.
    pub seeded: bool,
    #[serde(rename = "birth")]
    pub create: CreateSettings,
}

/// The settings that are used only to create a guest.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CreateSettings {
    pub template: String,
    pub storage: Name,
    pub iso_storage: Name,
    pub bridge: Name,
    pub vlan: Option<u16>,
    pub address: Option<Ipv4Net>,
    pub gateway: Option<Ipv4Addr>,
    pub nameservers: Vec<Ipv4Addr>,
    pub tag: String,
    pub ssh_key: Option<SshPublicKey>,
}

/// These settings cannot affect an existing guest, so changing them does not change the guest's spec.
impl PartialEq for CreateSettings {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Machine {
    pub fn new(name: String, hardware: Hardware) -> Self {
        let mut machine = Self {
            name,
            ..Self::default()
        };
        machine.resize(hardware);
        machine
    }

    pub fn resize(&mut self, hardware: Hardware) {
        (self.cores, self.memory_mib) = (hardware.cores, hardware.memory_mib);
    }

    pub fn current_host(&self) -> Option<&String> {
        self.seen_on.as_ref().or(self.host.as_ref())
    }
}

impl ProviderResource for ProxmoxResource {
    fn runs_node(&self) -> bool {
        self.kind() == ResourceKind::Vm && matches!(self, Self::Guest(_))
    }

    fn kind(&self) -> ResourceKind {
        match self {
            Self::Guest(guest) if guest.role.is_some() => ResourceKind::Vm,
            Self::Guest(_) => ResourceKind::Container,
            Self::Unplanned(kind) => *kind,
        }
    }
}

/// The guests in a region's record. A region of another provider has none.
pub trait RegionGuests {
    /// Yields the region's VMs, and then its containers.
    fn guests(&self) -> impl Iterator<Item = &Machine>;

    /// Call this only for a region on Proxmox.
    fn guests_mut(&mut self) -> impl Iterator<Item = &mut Machine>;
}

impl RegionGuests for Region {
    fn guests(&self) -> impl Iterator<Item = &Machine> {
        let containers = self
            .site
            .downcast::<Site>()
            .into_iter()
            .flat_map(|site| &site.containers);
        self.nodes.iter().filter_map(Node::guest).chain(containers)
    }

    fn guests_mut(&mut self) -> impl Iterator<Item = &mut Machine> {
        let vms = self.nodes.iter_mut().map(|node| node.machine.get_mut());
        vms.chain(&mut self.site.get_mut::<Site>().containers)
    }
}

pub trait NodeGuest {
    /// The VM that the node runs on, if it is on Proxmox.
    fn guest(&self) -> Option<&Machine>;
}

impl NodeGuest for Node {
    fn guest(&self) -> Option<&Machine> {
        self.machine.downcast()
    }
}
