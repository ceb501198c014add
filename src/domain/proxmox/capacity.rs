//! What a Proxmox cluster has to offer at one moment, and whose its guests are.

use serde::{Deserialize, Serialize};

use super::{Machine, MemoryRule};
use crate::domain::{DeploymentId, RegionKey};

/// What Proxmox says about its hosts and guests.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    pub cluster: ClusterId,
    pub hosts: Vec<Host>,
    pub guests: Vec<Occupant>,
    /// What the token lacks to make a guest, as a sentence.
    pub missing_privileges: Option<String>,
}

/// Tells whether two regions share a cluster, whichever token and member each of them calls.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClusterId {
    /// The API's scheme, host and port. A server can claim any fingerprint, so another tenant's
    /// region counts only if this is the same too.
    pub origin: String,
    /// Of the hosts' certificates.
    pub fingerprints: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Host {
    pub name: String,
    pub memory_mib: u64,
    pub cores: u64,
    /// Why it can take none of the region's guests, in words that follow its name.
    pub unfit: Option<String>,
    /// The same for new VMs, new containers, and new guests with a VLAN.
    pub vm_obstacle: Option<String>,
    pub container_obstacle: Option<String>,
    pub vlan_obstacle: Option<String>,
    /// That of the template which its VMs are cloned from.
    pub memory_rule: MemoryRule,
    /// The volume ids of its container templates.
    pub container_templates: Vec<String>,
}

/// Anyone's guest, running or not.
#[derive(Clone, Debug)]
pub struct Occupant {
    pub host: String,
    pub memory_mib: u64,
    pub owner: Option<Mark>,
    /// Landfall has given it its host and size. Until then it is a copy of its template.
    pub configured: bool,
    /// Known only for guests that may be Landfall's.
    pub memory_rule: MemoryRule,
}

/// Which of a deployment's guests this is. It stands in the guest's description.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub deployment: DeploymentId,
    pub region: RegionKey,
    pub guest: String,
}

/// A guest that some deployment has placed, and may not have made yet.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Claim {
    pub deployment: DeploymentId,
    #[sqlx(json)]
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

impl ClusterId {
    pub fn overlaps(&self, other: &Self) -> bool {
        self.fingerprints
            .iter()
            .any(|it| other.fingerprints.contains(it))
    }
}

impl Mark {
    const PREFIX: &str = "landfall-owner=";

    /// It names the VM id, because a copy or a restored backup inherits the description.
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
    pub fn is_for(&self, guest: &Occupant) -> bool {
        let owner = guest.owner.as_ref();
        owner.is_some_and(|it| it.deployment == self.deployment && it.guest == self.machine.name)
    }
}
