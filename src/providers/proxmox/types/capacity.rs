//! A snapshot of a Proxmox cluster's capacity, and of who owns its guests.

use super::{Machine, MemoryRule};
use crate::model::{DeploymentId, RegionKey};
use crate::providers::ClusterId;

/// What Proxmox says about its hosts and guests.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    pub cluster: ClusterId,
    pub hosts: Vec<Host>,
    pub guests: Vec<ExistingGuest>,
    /// A sentence that names the privileges that the token lacks to create a guest.
    pub missing_privileges: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Host {
    pub name: String,
    pub memory_mib: u64,
    pub cores: u64,
    /// Why the host can take none of the region's guests, as a phrase that follows its name.
    pub unfit: Option<String>,
    /// Why the host cannot take new VMs. The next two fields cover containers and guests with a VLAN.
    pub vm_obstacle: Option<String>,
    pub container_obstacle: Option<String>,
    pub vlan_obstacle: Option<String>,
    /// The memory rule of the template that this host's VMs are cloned from.
    pub memory_rule: MemoryRule,
    /// The volume ids of its container templates.
    pub container_templates: Vec<String>,
}

/// A guest of any owner, running or not.
#[derive(Clone, Debug)]
pub struct ExistingGuest {
    pub host: String,
    pub memory_mib: u64,
    pub owner: Option<OwnerMark>,
    /// Whether Landfall has set the guest's host and size. Until then it is a copy of its template.
    pub configured: bool,
    /// The rule is known only for guests that may be Landfall's.
    pub memory_rule: MemoryRule,
}

/// Identifies a guest and the deployment that owns it. It is stored in the guest's description.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnerMark {
    pub deployment: DeploymentId,
    pub region: RegionKey,
    pub guest: String,
}

/// A guest that some deployment has placed, and may not have created yet.
#[derive(Clone, Debug)]
pub struct Claim {
    pub deployment: DeploymentId,

    pub machine: Machine,
}

impl Survey {
    pub fn has_guest_of(&self, deployment: DeploymentId, region: &RegionKey) -> bool {
        self.guests
            .iter()
            .flat_map(|it| &it.owner)
            .any(|it| it.deployment == deployment && it.region == *region)
    }
}

impl OwnerMark {
    const PREFIX: &str = "landfall-owner=";

    /// The text includes the VM id, because a copy or a restored backup inherits the description.
    pub fn text(&self, vmid: &str) -> String {
        let Self {
            deployment,
            region,
            guest,
        } = self;
        format!("{}{deployment}/{region}/{guest}/{vmid}", Self::PREFIX)
    }

    /// Finds the mark among whatever notes people have added.
    pub fn find(description: &str, vmid: &str) -> Option<Self> {
        let mut words = description.split_whitespace();
        let mark = words.find_map(|word| word.strip_prefix(Self::PREFIX))?;
        let mut parts = mark.strip_suffix(&format!("/{vmid}"))?.splitn(3, '/');
        Some(Self {
            deployment: DeploymentId(parts.next()?.parse().ok()?),
            region: parts.next()?.parse().ok()?,
            guest: parts.next()?.to_owned(),
        })
    }
}

impl Claim {
    pub fn is_for(&self, guest: &ExistingGuest) -> bool {
        let owner = guest.owner.as_ref();
        owner.is_some_and(|it| it.deployment == self.deployment && it.guest == self.machine.name)
    }
}
