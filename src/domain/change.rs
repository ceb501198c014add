//! What an update has yet to do to a region or a node.
//!
//! A request only sets these marks. The engine derives each next step from them and clears them, so
//! a crash, a retry and a patch back all go on from wherever things stand.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::{
    Deployment, K3sVersion, Node, NodeRole, Region, RegionKey, RegionSpec, ResourceKey, Spec,
    states,
};

states!(
    /// Where a node or a region stands on its way into or out of a deployment. A `queued` node is
    /// made once there is room for it. A patch can still keep what is `leaving`, but no longer what
    /// is `removing`.
    Passage {
        Queued,
        Arriving,
        Leaving,
        Removing,
    }
);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NodeChange {
    pub passage: Option<Passage>,
    /// Set before the cluster hears of it, and cleared after.
    pub cordoned: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RegionChange {
    pub passage: Option<Passage>,
    /// Of a region that the deployment's spec no longer lists.
    pub last_spec: Option<RegionSpec>,
    /// When resolvers will have forgotten a region that has left DNS.
    pub forgotten_at: Option<DateTime<Utc>>,
    pub upgrade: Option<Upgrade>,
    /// What the running update waits for here. The words follow "waiting for".
    pub waiting_for: Option<String>,
}

/// A region's way to the spec's k3s version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Upgrade {
    /// No node runs an older version.
    pub oldest: K3sVersion,
    /// No node can be running a newer one.
    pub newest: K3sVersion,
    /// The cluster may hold Plans.
    pub begun: bool,
    pub nodes_done: usize,
}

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remedy {
    /// Its step runs again, as it does in any update that changes the resource.
    Mend,
    /// Its step runs again in a repair. Any other update leaves the difference.
    MendOnRequest,
    /// Its node gets a successor.
    Replace,
    /// It takes a person.
    None,
}

impl NodeRole {
    /// How many more than wanted may stand during a replacement. A new worker comes before the old
    /// one goes. An old control plane goes first, since a fourth member would raise etcd's quorum.
    pub fn surge(self) -> usize {
        usize::from(self == Self::Worker)
    }
}

impl Node {
    pub fn is(&self, passage: Passage) -> bool {
        self.change.passage == Some(passage)
    }

    pub fn stays(&self) -> bool {
        !self.is(Passage::Leaving) && !self.is(Passage::Removing)
    }

    /// Whether it should have a machine now.
    pub fn stands(&self) -> bool {
        !self.is(Passage::Queued) && !self.is(Passage::Removing)
    }

    pub fn is_draining(&self) -> bool {
        self.is(Passage::Leaving) && self.change.cordoned
    }
}

impl Region {
    pub fn is(&self, passage: Passage) -> bool {
        self.change.passage == Some(passage)
    }

    pub fn stays(&self) -> bool {
        !self.is(Passage::Leaving) && !self.is(Passage::Removing)
    }

    /// Whether the deployment's name should lead to it.
    pub fn takes_traffic(&self) -> bool {
        self.change.passage.is_none()
    }

    pub fn has_nodes_in_passage(&self) -> bool {
        let mut nodes = self.nodes.iter();
        nodes.any(|node| node.change != NodeChange::default())
    }

    pub fn count(&self, role: NodeRole, counts: impl Fn(&Node) -> bool) -> usize {
        let nodes = self.nodes.iter();
        nodes.filter(|it| it.role == role && counts(it)).count()
    }

    /// The region with only the nodes that should have a machine now.
    pub fn standing(&self) -> Self {
        let mut region = self.clone();
        region.nodes.retain(Node::stands);
        region
    }

    /// The most machines that it will have at once from here on.
    pub fn peak_nodes(&self) -> usize {
        let peak = |role| {
            let any = |passage| self.count(role, |it| it.is(passage)) > 0;
            let surge = match any(Passage::Queued) && any(Passage::Leaving) {
                true => role.surge(),
                false => 0,
            };
            let made = self.count(role, |it| !it.is(Passage::Queued));
            made.max(self.count(role, Node::stays) + surge)
        };
        peak(NodeRole::ControlPlane) + peak(NodeRole::Worker)
    }

    /// Whether a majority of etcd's members is healthy without `node`.
    pub fn has_quorum_without(&self, node: &Node, is_healthy: impl Fn(&Node) -> bool) -> bool {
        let role = NodeRole::ControlPlane;
        let is_other = |it: &Node| it.name != node.name && it.stands() && it.boot.joined;
        node.role != role
            || !node.boot.joined
            || 2 * self.count(role, |it| is_other(it) && is_healthy(it))
                > self.count(role, |it| it.boot.joined)
    }

    /// What a new node installs. A worker must not be ahead of any control plane, and a control
    /// plane must not be behind etcd.
    pub fn k3s_version_for<'a>(&'a self, role: NodeRole, spec: &'a Spec) -> &'a K3sVersion {
        match (&self.change.upgrade, role) {
            (None, _) => &spec.k3s_version,
            (Some(upgrade), NodeRole::Worker) => &upgrade.oldest,
            (Some(upgrade), NodeRole::ControlPlane) => &upgrade.newest,
        }
    }
}

impl Deployment {
    /// Also of a region that is on its way out.
    pub fn region_spec(&self, key: &RegionKey) -> Option<&RegionSpec> {
        let last = || self.region(key)?.change.last_spec.as_ref();
        self.spec.region(key).or_else(last)
    }

    /// The deployment as it will be once the update has ended.
    pub fn settled(&self) -> Self {
        let mut deployment = self.clone();
        deployment.regions.retain(Region::stays);
        for region in &mut deployment.regions {
            region.change = RegionChange::default();
            region.nodes.retain(Node::stays);
            for node in &mut region.nodes {
                node.change = NodeChange::default();
            }
        }
        deployment
    }
}
