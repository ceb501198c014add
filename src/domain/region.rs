//! A region and its nodes: the choices made once for them, and where they stand now.

use std::net::Ipv4Addr;

use ipnet::Ipv4Net;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Location, MeshName, NodeChange, Passage, ProviderKind, RegionChange, RegionKey, Size, hetzner,
    hosts, proxmox, states,
};

states!(
    /// Where a region stands.
    RegionStatus {
        Provisioning,
        Bootstrapping,
        Ready,
        Failed,
    }
);

states!(
    /// Where a node stands.
    NodeStatus {
        Pending,
        Booting,
        Ready,
        Failed,
    }
);

states!(
    /// What a node does in its cluster.
    NodeRole {
        ControlPlane,
        Worker,
    }
);

states!(
    /// Where a component of the platform stands.
    ComponentState {
        Pending,
        Installing,
        Installed,
        Failed,
    }
);

/// One k3s cluster.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Region {
    pub key: RegionKey,
    /// Decides the address ranges and the mesh id, and never changes.
    pub index: u8,
    pub location: Location,
    pub mesh_name: MeshName,
    pub mesh_id: u8,
    /// Whether it is in the deployment's ClusterMesh.
    pub meshed: bool,
    pub site: Site,
    pub nodes: Vec<Node>,
    /// The one node that may get `cluster-init` and put the kubeconfig back.
    pub founder: Option<String>,
    pub status: RegionStatus,
    pub addresses: RegionAddresses,
    /// Whether everything that a boot script names exists.
    pub open_for_boot: bool,
    pub kubeconfig_received: bool,
    /// A digest of the platform objects last applied in full.
    pub applied_platform: Option<String>,
    pub components: Vec<Component>,
    #[serde(default)]
    pub change: RegionChange,
}

/// Each is unknown until the provider has handed it out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RegionAddresses {
    pub load_balancer: Option<Ipv4Addr>,
    /// Where the Kubernetes API answers from outside, on port 6443.
    pub api: Option<Ipv4Addr>,
    /// Where it answers inside the private network, whichever control plane is up.
    pub private_api: Option<Ipv4Addr>,
    /// Where DNS points.
    pub ingress: Option<Ipv4Addr>,
}

/// The provider's part of a region's record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "provider", rename_all = "kebab-case")]
pub enum Site {
    Hetzner(hetzner::Site),
    Proxmox(proxmox::Site),
    Hosts(hosts::Site),
}

/// The provider's part of a node's record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "provider", rename_all = "kebab-case")]
pub enum Machine {
    Hetzner(hetzner::Machine),
    Proxmox(proxmox::Machine),
    Hosts(hosts::Machine),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    /// Its name at the provider and in Kubernetes.
    pub name: String,
    pub role: NodeRole,
    pub size: Option<Size>,
    pub machine: Machine,
    pub private_ip: Option<Ipv4Addr>,
    pub public_ip: Option<Ipv4Addr>,
    /// The kubelet's `provider-id`, such as `hcloud://42`.
    pub kubelet_provider_id: Option<String>,
    pub status: NodeStatus,
    pub boot: Boot,
    #[serde(default)]
    pub change: NodeChange,
}

/// How far a node has come through the boot protocol.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Boot {
    /// It has been given its script.
    pub admitted: bool,
    /// k3s runs on it; a control plane is a member of etcd.
    pub joined: bool,
    /// Its cluster has been seen to have a Node of its name.
    #[serde(default)]
    pub registered: bool,
    /// Its token is spent.
    pub finished: bool,
    /// The step that it last reported.
    pub step: Option<String>,
    pub step_done: bool,
    /// How many events its reports have caused.
    pub events: u32,
    pub failure: Option<BootFailure>,
}

/// The step at which a node's boot failed, and the end of its log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct BootFailure {
    pub step: String,
    pub log: String,
}

/// One HelmRelease in a region.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Component {
    pub name: String,
    pub state: ComponentState,
    /// Flux's own words while it is not installed.
    pub message: Option<String>,
}

pub fn pod_cidr(region_index: u8) -> Ipv4Net {
    Ipv4Net::new_assert(Ipv4Addr::new(10, 42 + region_index, 0, 0), 16)
}

pub fn service_cidr(region_index: u8) -> Ipv4Net {
    Ipv4Net::new_assert(Ipv4Addr::new(10, 96 + region_index, 0, 0), 16)
}

impl Node {
    /// One that has yet to boot, and has no size.
    pub fn pending(
        name: String,
        role: NodeRole,
        machine: Machine,
        address: Option<Ipv4Addr>,
    ) -> Self {
        Self {
            name,
            role,
            size: None,
            machine,
            private_ip: address,
            public_ip: None,
            kubelet_provider_id: None,
            status: NodeStatus::Pending,
            boot: Boot::default(),
            change: NodeChange::default(),
        }
    }
}

impl Region {
    pub fn provider(&self) -> ProviderKind {
        match self.site {
            Site::Hetzner(_) => ProviderKind::Hetzner,
            Site::Proxmox(_) => ProviderKind::Proxmox,
            Site::Hosts(_) => ProviderKind::Hosts,
        }
    }

    pub fn pod_cidr(&self) -> Ipv4Net {
        pod_cidr(self.index)
    }

    pub fn service_cidr(&self) -> Ipv4Net {
        service_cidr(self.index)
    }

    pub fn api_url(&self) -> Option<String> {
        let built = || self.addresses.api.map(|ip| format!("https://{ip}:6443"));
        self.adopted_server().cloned().or_else(built)
    }

    pub fn node(&self, name: &str) -> Option<&Node> {
        self.nodes.iter().find(|node| node.name == name)
    }

    pub fn node_mut(&mut self, name: &str) -> Option<&mut Node> {
        self.nodes.iter_mut().find(|node| node.name == name)
    }

    pub fn control_planes(&self) -> impl Iterator<Item = &Node> {
        let nodes = self.nodes.iter();
        nodes.filter(|node| node.role == NodeRole::ControlPlane)
    }

    pub fn is_founder(&self, node: &Node) -> bool {
        self.founder.as_ref() == Some(&node.name)
    }

    /// A control plane for `node` to join: one that is in etcd, or else the founder.
    pub fn control_plane_to_join(&self, node: Option<&Node>) -> Option<&Node> {
        let others = || {
            self.control_planes()
                .filter(|other| node.is_none_or(|node| node.name != other.name))
        };
        // Flux is told of the one for no node, and that must not change with every status.
        let is_down = |other: &Node| node.is_some() && other.status != NodeStatus::Ready;
        others()
            .filter(|other| other.boot.joined && !other.is(Passage::Removing))
            .min_by_key(|other| (is_down(other), !other.stays()))
            .or_else(|| others().find(|other| self.is_founder(other)))
    }

    /// What `node` must wait for before it gets its boot script.
    pub fn boot_obstacle(&self, node: &Node) -> Option<String> {
        if !self.open_for_boot {
            return Some("the region's addresses and firewalls".into());
        }
        if node.role != NodeRole::ControlPlane {
            let target = self.control_plane_to_join(Some(node));
            let is_known = target.is_some_and(|it| it.private_ip.is_some());
            return (!is_known).then(|| "the first control plane to call".into());
        } else if node.boot.admitted {
            return None;
        }
        // etcd admits one learner at a time.
        let in_order = !self.enrols();
        self.control_planes()
            .take_while(|other| !in_order || other.name != node.name)
            .filter(|earlier| earlier.stands())
            .find(|earlier| !earlier.boot.joined && (in_order || earlier.boot.admitted))
            .map(|earlier| format!("{} to join etcd", earlier.name))
    }
}
