//! Resources as the planner wants them, and the ledger of what has been done about them.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;

use serde::{Deserialize, Serialize};

use super::{Location, ProviderData, ProviderKind, RegionKey, Storable, Topology, states};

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
        /// Only in plans: the objects that Landfall applies to a cluster, its k3s version, and the
        /// labels and taints of one of its Nodes.
        Platform,
        K3s,
        Node,
    }
);

states!(
    /// The state of a resource. `kept` was left in place on purpose.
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

/// Everything that is needed to make a resource. It holds no secret.
#[derive(Clone, Debug, PartialEq)]
pub enum ResourceSpec {
    Provider {
        provider: ProviderKind,
        kind: ResourceKind,
        runs_node: bool,
        data: ProviderData,
    },
    Bucket {
        location: Location,
    },
    Dns {
        regions: Vec<RegionKey>,
        topology: Topology,
        /// The addresses that tenants supply can change, and the records must then follow.
        tenant_addresses: Vec<Ipv4Addr>,
        /// A health check cannot ask an API that is closed.
        is_api_closed: bool,
    },
}

/// A provider's own description of one of its resources.
pub trait ProviderResource: Storable {
    fn kind(&self) -> ResourceKind;

    /// Whether it is a machine on which the node of the same name runs.
    fn runs_node(&self) -> bool;
}

impl ResourceSpec {
    pub fn of(provider: ProviderKind, resource: impl ProviderResource) -> Self {
        Self::Provider {
            provider,
            kind: resource.kind(),
            runs_node: resource.runs_node(),
            data: ProviderData::new(resource),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Resource {
    pub name: String,
    pub region: Option<RegionKey>,
    pub spec: ResourceSpec,
}

impl Resource {
    pub fn kind(&self) -> ResourceKind {
        match self.spec {
            ResourceSpec::Provider { kind, .. } => kind,
            ResourceSpec::Bucket { .. } => ResourceKind::Bucket,
            ResourceSpec::Dns { .. } => ResourceKind::Dns,
        }
    }

    pub fn key(&self) -> ResourceKey {
        ResourceKey::new(self.kind(), &self.name)
    }

    pub fn provider(&self) -> Option<ProviderKind> {
        match self.spec {
            ResourceSpec::Provider { provider, .. } => Some(provider),
            ResourceSpec::Bucket { .. } | ResourceSpec::Dns { .. } => None,
        }
    }

    pub fn is_at(&self, kind: ProviderKind) -> bool {
        self.provider() == Some(kind)
    }

    pub fn runs_node(&self) -> bool {
        matches!(
            self.spec,
            ResourceSpec::Provider {
                runs_node: true,
                ..
            }
        )
    }

    /// Its provider's description of it, if that is a `T`.
    pub fn downcast<T: ProviderResource>(&self) -> Option<&T> {
        match &self.spec {
            ResourceSpec::Provider { data, .. } => data.downcast(),
            ResourceSpec::Bucket { .. } | ResourceSpec::Dns { .. } => None,
        }
    }
}

/// A resource that should exist, and what must happen before it can be made.
#[derive(Clone, Debug)]
pub struct PlannedResource {
    pub resource: Resource,
    pub needs: Vec<ResourceKey>,
    /// The node of the same name must be in its cluster first.
    pub needs_node: bool,
}

impl PlannedResource {
    /// One that needs nothing.
    pub fn new(name: &str, region: Option<&RegionKey>, spec: ResourceSpec) -> Self {
        Self {
            resource: Resource {
                name: name.to_owned(),
                region: region.cloned(),
                spec,
            },
            needs: Vec::new(),
            needs_node: false,
        }
    }

    pub fn is_done(&self, ledger: &Ledger) -> bool {
        let entry = ledger.get(&self.resource.key());
        entry.is_some_and(|entry| entry.fulfils(&self.resource))
    }

    /// DNS records are published only once the regions that they name are complete, along with all
    /// that those share.
    pub fn is_published_after(&self, other: &Resource) -> bool {
        let ResourceSpec::Dns { regions, .. } = &self.resource.spec else {
            return false;
        };
        let is_named = other
            .region
            .as_ref()
            .is_none_or(|key| regions.contains(key));
        is_named && other.kind() != ResourceKind::Dns
    }
}

/// What the provider has told us about a resource.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ObservedResource {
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
    /// Set by Landfall: it was complete once, and its step has to run again.
    pub needs_update: bool,
    /// Set by Landfall: its step took several attempts, so an earlier one's write may yet land.
    pub was_repeated: bool,
}

impl ObservedResource {
    pub fn with_id(id: impl ToString) -> Self {
        Self {
            provider_id: Some(id.to_string()),
            ..Self::default()
        }
    }
}

/// One row of the ledger. It is committed before the provider hears of the resource.
#[derive(Clone, Debug, PartialEq)]
pub struct LedgerEntry {
    pub resource: Resource,
    pub state: ResourceState,
    pub observed: ObservedResource,
}

impl LedgerEntry {
    /// Whether it may exist, so that Landfall must still delete it some day.
    pub fn is_live(&self) -> bool {
        !matches!(self.state, ResourceState::Deleted | ResourceState::Kept)
    }

    /// Whether it was complete once, even if it is being changed now.
    pub fn was_created(&self) -> bool {
        self.is_live() && (self.state == ResourceState::Created || self.observed.needs_update)
    }

    /// Marks a complete resource whose step must undo what was changed by hand.
    pub fn request_repair(&mut self) {
        self.state = ResourceState::Created;
        self.observed.needs_update = true;
    }

    /// An ordinary update is `Creating` while it runs, and a repair stays `Created`.
    pub fn awaits_repair(&self) -> bool {
        self.state == ResourceState::Created && self.observed.needs_update
    }

    /// Whether it is complete, and has the spec that is wanted now.
    pub fn fulfils(&self, wanted: &Resource) -> bool {
        self.state == ResourceState::Created
            && !self.observed.needs_update
            && self.resource == *wanted
    }

    pub fn is_usable(&self) -> bool {
        match self.state {
            ResourceState::Creating => self.observed.usable,
            state => state == ResourceState::Created && !self.observed.needs_update,
        }
    }
}

/// Every resource that a deployment has, had, or may have.
pub type Ledger = BTreeMap<ResourceKey, LedgerEntry>;

/// One way in which a resource is no longer as Landfall left it.
#[derive(Clone, Debug)]
pub struct Drift {
    pub key: ResourceKey,
    /// A sentence without its subject, such as "is missing".
    pub problem: String,
    pub remedy: Remedy,
}

impl Drift {
    pub fn new(key: &ResourceKey, problem: String, remedy: Remedy) -> Self {
        Self {
            key: key.clone(),
            problem,
            remedy,
        }
    }
}

/// What would remove a drift.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remedy {
    /// The resource's step runs again, as it does in any update that changes the resource.
    Reapply,
    /// The resource's step runs again in a repair. Any other update leaves the difference.
    ReapplyInRepair,
    /// The resource's node is replaced.
    Replace,
    /// The cluster cannot go on without what is lost, so its region must be rebuilt.
    Rebuild,
    /// The resource exists without its owner mark, which only a person can give back.
    RestoreMark,
    /// Only a person can remove it.
    None,
}

impl Remedy {
    pub fn is_in_repair(self) -> bool {
        matches!(self, Self::Reapply | Self::ReapplyInRepair | Self::Replace)
    }
}
