//! What a tenant asks of Proxmox VE, and what Landfall records about it.

mod capacity;
mod memory;
mod spec;
mod text;

use std::net::Ipv4Addr;

use ipnet::Ipv4Net;
use serde::{Deserialize, Serialize};

pub use capacity::*;
pub use memory::*;
pub use spec::*;
pub use text::*;

use super::{NodeRole, ResourceKind, Secret, SshPublicKey};

/// How every VM's name starts.
pub const VM_PREFIX: &str = "kub-";

/// All that it takes to call a region's Proxmox. It outlives the region's place in the spec.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Access {
    pub endpoint: Endpoint,
    pub secret: Secret,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Site {
    pub cluster: ClusterId,
    pub containers: Vec<Machine>,
}

/// A guest's place, which is also its claim on a host's memory.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    pub name: String,
    /// Where Landfall has placed it, or was told to move it.
    pub host: Option<String>,
    /// Where it last was. Someone may have moved it since.
    pub seen_on: Option<String>,
    /// How often it has been asked to migrate, and whether it has yet to.
    pub moves: u32,
    pub moving: bool,
    pub cores: u32,
    pub memory_mib: u32,
    /// Without one, a VM uses DHCP. A container's is what DHCP gave it.
    pub address: Option<Ipv4Net>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    Guest(Box<Guest>),
    /// Not planned, but found with the deployment's mark.
    Found(ResourceKind),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guest {
    /// A VM is a node. A guest without a role is a container.
    pub role: Option<NodeRole>,
    pub cores: u32,
    pub memory_mib: u32,
    pub disk_gib: u32,
    /// Counts when the guest is made, and each time that `moves` rises.
    pub host: String,
    pub moves: u32,
    /// Its node has yet to finish booting, so it has its seed image.
    pub seeded: bool,
    pub birth: Birth,
}

/// What is used once, to make a guest.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Birth {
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

/// None of it can reach a guest that exists, so a change to it is no change to the guest's shape.
impl PartialEq for Birth {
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

    pub fn whereabouts(&self) -> Option<&String> {
        self.seen_on.as_ref().or(self.host.as_ref())
    }
}

impl Shape {
    pub fn kind(&self) -> ResourceKind {
        match self {
            Self::Guest(guest) if guest.role.is_some() => ResourceKind::Vm,
            Self::Guest(_) => ResourceKind::Container,
            Self::Found(kind) => *kind,
        }
    }
}
