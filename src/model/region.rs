//! A region: one k3s cluster, with the choices made for it and what has been observed of it.

use std::collections::BTreeSet;
use std::net::Ipv4Addr;

use chrono::{DateTime, Utc};

use super::{
    Addons, AutoscalingGroup, Capabilities, ClusterRanges, Component, K3sVersion, Location,
    MeshName, Node, NodeRole, PlatformChart, PlatformVersions, PoolName, PriceList, ProviderData,
    ProviderKind, RegionKey, RegionSpec, SnapshotName, Spec, states,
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

#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    pub key: RegionKey,
    /// Decides the address ranges and the mesh id, and never changes.
    pub index: u8,
    pub provider: ProviderKind,
    pub location: Location,
    pub mesh_name: MeshName,
    pub mesh_id: u8,
    /// Whether it is in the deployment's ClusterMesh.
    pub meshed: bool,
    pub ranges: ClusterRanges,
    /// What the provider records about the region, such as the name of its network.
    pub site: ProviderData,
    /// The API of a cluster that ran before the deployment. Landfall installs nothing in it.
    pub adopted_server: Option<String>,
    pub nodes: Vec<Node>,
    /// The name of the one node that may start the cluster and send back its kubeconfig.
    pub founder: Option<String>,
    pub autoscaling: Vec<AutoscalingGroup>,
    /// It stays set, since the autoscaler's machines can outlast the autoscaler.
    pub has_had_autoscaler: bool,
    pub status: RegionStatus,
    pub addresses: RegionAddresses,
    /// The load balancer does not carry the API, so it is reached at the control planes themselves.
    pub is_api_closed: bool,
    /// Whether everything that a boot script names exists.
    pub open_for_boot: bool,
    pub kubeconfig_received: bool,
    /// A digest of the platform objects that were last applied in full.
    pub applied_platform: Option<String>,
    /// Those of the charts that it has or is to get. Not known for a region of stored format 1
    /// until its cluster has been asked.
    pub platform_versions: Option<PlatformVersions>,
    pub components: Vec<Component>,
    /// The uids of its Services of type `LoadBalancer`, read just before it is taken down.
    pub load_balancer_services: Vec<String>,
    pub phase: RegionPhase,
    pub upgrade: Option<Upgrade>,
    /// What the running update waits for here. The words follow "waiting for".
    pub waiting_for: Option<String>,
    /// Set from the request for a rebuild until the new cluster is ready.
    pub rebuild: Option<Rebuild>,
    /// Since when its cluster has not answered the running update.
    pub silent_since: Option<DateTime<Utc>>,
    /// The latest update has gone on without it, so it is still owed its changes.
    pub is_left_behind: bool,
    /// Not set where nothing is billed, nor until a region of format 1 next has its nodes changed.
    pub prices: Option<PriceList>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rebuild {
    /// Without one, the new cluster is empty.
    pub snapshot: Option<SnapshotName>,
    pub requested_at: DateTime<Utc>,
}

/// Each is unknown until the provider has handed it out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RegionAddresses {
    pub load_balancer: Option<Ipv4Addr>,
    /// Where the Kubernetes API answers from outside, on port 6443.
    pub api: Option<Ipv4Addr>,
    /// Where it answers inside the private network, whichever control plane is up.
    pub private_api: Option<Ipv4Addr>,
    /// Where DNS points.
    pub ingress: Option<Ipv4Addr>,
}

/// Where a region is on its way into or out of its deployment.
///
/// The deployment's spec no longer lists a region that is going, so the phase keeps its last spec.
#[derive(Clone, Debug, PartialEq)]
pub enum RegionPhase {
    /// An update has added it or is rebuilding it, and it is not ready yet.
    Arriving,
    Settled,
    /// It is being taken out of DNS. A patch can still keep it.
    Leaving {
        last_spec: RegionSpec,
        /// When resolvers will have dropped its address from their caches.
        dns_expires_at: Option<DateTime<Utc>>,
    },
    /// Its resources are being deleted.
    Removing {
        last_spec: RegionSpec,
    },
}

/// A region's way to the spec's k3s version.
#[derive(Clone, Debug, PartialEq)]
pub struct Upgrade {
    /// No node runs an older version.
    pub oldest: K3sVersion,
    /// No node can be running a newer one.
    pub newest: K3sVersion,
    /// The cluster may hold the upgrade controller's Plans.
    pub begun: bool,
    pub nodes_done: usize,
}

/// What kind of region it is.
impl Region {
    pub fn capabilities(&self) -> Capabilities {
        self.provider.capabilities
    }

    pub fn is_adopted(&self) -> bool {
        self.adopted_server.is_some()
    }

    /// Whether the tenant starts each node's boot, at any time and in any order.
    pub fn is_enrolled(&self) -> bool {
        !self.capabilities().makes_machines && !self.is_adopted()
    }
}

/// What Landfall installs in it.
impl Region {
    pub fn addons(&self, spec: &Spec) -> Addons {
        match self.is_adopted() {
            true => Addons::default(),
            false => spec.addons.supported_by(self.capabilities()),
        }
    }

    pub fn wanted_charts(&self, spec: &Spec) -> Vec<PlatformChart> {
        if self.is_adopted() {
            return Vec::new();
        }
        let mut charts = vec![PlatformChart::Cilium];
        charts.extend(spec.gitops_repo_url.as_ref().map(|_| PlatformChart::Flux));
        charts.extend(self.addons(spec).charts());
        charts.extend((!self.autoscaling.is_empty()).then_some(PlatformChart::Autoscaler));
        charts
    }

    /// Whether the cluster may have this chart, wanted or not.
    pub fn may_have(&self, chart: PlatformChart) -> bool {
        let versions = self.platform_versions.as_ref();
        versions.is_some_and(|versions| versions.get(chart).is_some())
    }

    /// Whether the chart was turned off, and has yet to be uninstalled.
    pub fn must_uninstall(&self, chart: PlatformChart, spec: &Spec) -> bool {
        self.may_have(chart) && !self.wanted_charts(spec).contains(&chart)
    }
}

/// Its phase.
impl Region {
    pub fn is_arriving(&self) -> bool {
        self.phase == RegionPhase::Arriving
    }

    /// Only a settled region is in the deployment's DNS records.
    pub fn is_settled(&self) -> bool {
        self.phase == RegionPhase::Settled
    }

    pub fn is_leaving(&self) -> bool {
        matches!(self.phase, RegionPhase::Leaving { .. })
    }

    pub fn is_removing(&self) -> bool {
        matches!(self.phase, RegionPhase::Removing { .. })
    }

    /// Whether it will be there when the update has ended.
    pub fn is_desired(&self) -> bool {
        self.last_spec().is_none()
    }

    pub fn last_spec(&self) -> Option<&RegionSpec> {
        match &self.phase {
            RegionPhase::Leaving { last_spec, .. } | RegionPhase::Removing { last_spec } => {
                Some(last_spec)
            }
            RegionPhase::Arriving | RegionPhase::Settled => None,
        }
    }

    /// What a new node installs. A worker must not be ahead of any control plane, and a control
    /// plane must not be behind etcd.
    pub fn k3s_version_for<'a>(&'a self, role: NodeRole, spec: &'a Spec) -> &'a K3sVersion {
        match (&self.upgrade, role) {
            (None, _) => &spec.k3s_version,
            (Some(upgrade), NodeRole::Worker) => &upgrade.oldest,
            (Some(upgrade), NodeRole::ControlPlane) => &upgrade.newest,
        }
    }
}

/// Its nodes.
impl Region {
    pub fn node(&self, name: &str) -> Option<&Node> {
        self.nodes.iter().find(|node| node.name == name)
    }

    pub fn node_mut(&mut self, name: &str) -> Option<&mut Node> {
        self.nodes.iter_mut().find(|node| node.name == name)
    }

    pub fn control_planes(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| node.is_control_plane())
    }

    pub fn wanted_control_planes(&self) -> usize {
        self.control_planes().filter(|it| it.is_desired()).count()
    }

    /// The nodes that Landfall makes or enrols, as opposed to the autoscaler's.
    pub fn own_nodes(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| !node.is_autoscaled)
    }

    /// The name and the role of each pool that has nodes of Landfall's own.
    pub fn pools(&self) -> BTreeSet<(PoolName, NodeRole)> {
        let nodes = self.own_nodes();
        nodes.map(|node| (node.pool.clone(), node.role)).collect()
    }

    /// It leaves out the autoscaler's nodes.
    pub fn count(&self, pool: &PoolName, counts: impl Fn(&Node) -> bool) -> usize {
        let members = self.own_nodes().filter(|node| node.pool == *pool);
        members.filter(|node| counts(node)).count()
    }

    /// How many more nodes than wanted a pool may have during a replacement. A new node comes
    /// before the old one goes. But one of three control planes goes first, since a fourth member
    /// would raise etcd's quorum.
    pub fn surge(&self, role: NodeRole) -> usize {
        usize::from(role == NodeRole::Worker || self.wanted_control_planes() == 1)
    }

    pub fn has_changing_nodes(&self) -> bool {
        (self.nodes.iter()).any(|node| node.is_changing() || node.awaits_scheduling())
    }

    /// A copy without the nodes that should have no machine now.
    pub fn with_current_nodes(&self) -> Self {
        let mut region = self.clone();
        region.nodes.retain(Node::needs_machine);
        region
    }

    /// The most machines that it will have at once from now on.
    pub fn peak_nodes(&self) -> usize {
        let peak = |(pool, role): (PoolName, NodeRole)| {
            let is_replacing = self.count(&pool, Node::is_queued) > 0
                && self.count(&pool, |it| !it.is_desired() && it.needs_machine()) > 0;
            let surge = if is_replacing { self.surge(role) } else { 0 };
            let made = self.count(&pool, |node| !node.is_queued());
            made.max(self.count(&pool, Node::is_desired) + surge)
        };
        let room: usize = self.autoscaling.iter().map(|it| it.most_nodes).sum();
        self.pools().into_iter().map(peak).sum::<usize>()
            + room.max(self.autoscaled_nodes().count())
    }

    /// The nodes that the region cannot be ready without.
    pub fn needed_nodes(&self, is_ready: impl Fn(&Node) -> bool) -> Vec<&Node> {
        let up = self.control_planes().filter(|node| is_ready(node)).count();
        let has_quorum = 2 * up > self.control_planes().count();
        let is_needed =
            |node: &&Node| !node.is_optional || (node.is_control_plane() && !has_quorum);
        self.nodes.iter().filter(is_needed).collect()
    }

    /// Whether the node's machine still has its boot image. No region is ready with one, since the
    /// image holds the node's token.
    pub fn has_boot_image(&self, node: &Node) -> bool {
        self.capabilities().ejects_boot_image && !node.boot.is_finished()
    }
}

/// The order in which its nodes boot.
impl Region {
    pub fn is_founder(&self, node: &Node) -> bool {
        self.founder.as_ref() == Some(&node.name)
    }

    /// A control plane for `node` to join: one that is in etcd, or else the founder.
    pub fn control_plane_to_join(&self, node: Option<&Node>) -> Option<&Node> {
        let others = || {
            self.control_planes()
                .filter(|other| node.is_none_or(|node| node.name != other.name))
        };
        // The choice for no node goes into Flux's settings, so it must not follow every status.
        let is_down = |other: &Node| node.is_some() && !other.is_ready();
        others()
            .filter(|other| other.boot.has_joined() && other.serves())
            .min_by_key(|other| (is_down(other), !other.is_desired()))
            .or_else(|| others().find(|other| self.is_founder(other)))
    }

    /// What `node` must wait for before it gets its boot script.
    pub fn boot_obstacle(&self, node: &Node) -> Option<String> {
        if !self.open_for_boot {
            return Some("the region's addresses and firewalls".into());
        }
        // On enrolled hosts, the first control plane to call becomes the founder.
        if node.is_control_plane() && (self.founder.is_none() || self.is_founder(node)) {
            return None;
        }
        let target = self.control_plane_to_join(Some(node));
        let is_known = target.is_some_and(|target| target.private_ip.is_some());
        (!is_known).then(|| "the first control plane to call".into())
    }

    /// Whether `node` starts the cluster, where all others join it.
    pub fn is_founded_by(&self, node: &Node) -> bool {
        self.is_founder(node) && !self.kubeconfig_received
    }

    /// The control plane that must join etcd before `node` may, since etcd admits one new member at
    /// a time. Enrolled hosts take turns in the order in which they ask.
    pub fn ahead_of(&self, node: &Node) -> Option<&Node> {
        let in_order = !self.is_enrolled();
        let has_turn = |other: &Node| other.boot.is_admitted() && !other.boot.awaits_turn;
        self.control_planes()
            .take_while(|other| !in_order || other.name != node.name)
            .filter(|other| other.needs_machine() && !other.boot.has_joined())
            .find(|other| in_order || has_turn(other))
    }

    /// Fills in what only a node's first call can tell: the address that DHCP gave it, and on
    /// enrolled hosts, which control plane starts the cluster.
    pub fn record_first_call(&mut self, name: &str, reported_address: Option<Ipv4Addr>) {
        let Some(node) = self.node_mut(name) else {
            return;
        };
        node.private_ip = node.private_ip.or(reported_address);
        let address = node.private_ip;
        if node.is_control_plane() {
            self.founder.get_or_insert_with(|| name.to_owned());
            self.addresses.api = self.addresses.api.or(address);
            self.addresses.ingress = self.addresses.ingress.or(address);
        }
    }
}
