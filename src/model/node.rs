//! A node: the choices made for it, how far it has booted, and whether it is coming or going.

use std::net::Ipv4Addr;

use super::{K3sVersion, NodePool, PoolName, ProviderData, Scheduling, Size, Storable, states};

states!(
    /// Where a node stands. It is `not-ready` if it was Ready once, and `unknown` while its cluster does
    /// not answer.
    NodeStatus {
        Pending,
        Booting,
        Ready,
        Failed,
        NotReady,
        Unknown,
    }
);

states!(
    /// What a node does in its cluster.
    NodeRole {
        ControlPlane,
        Worker,
    }
);

impl NodeRole {
    pub fn standard_pool(self) -> PoolName {
        let name = match self {
            Self::ControlPlane => "control-plane",
            Self::Worker => "default",
        };
        name.parse().expect("it is a DNS label")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// Its name at the provider and in Kubernetes.
    pub name: String,
    pub pool: PoolName,
    pub role: NodeRole,
    pub size: Option<Size>,
    /// The region can be ready without it, unless etcd's quorum needs it.
    pub is_optional: bool,
    /// The cluster autoscaler has made it, and may delete it. It counts towards no pool's `count`.
    pub is_autoscaled: bool,
    pub scheduling: Scheduling,
    /// Set while its Node may differ from `scheduling`. It has the labels and taints that Landfall
    /// may have put there, which go unless they are still wanted.
    pub stale_scheduling: Option<Scheduling>,
    /// The [digest](super::Spec::settings_digest) of the settings that it was made with, if the
    /// spec has others now.
    pub outdated_settings: Option<String>,
    pub machine: ProviderData,
    pub private_ip: Option<Ipv4Addr>,
    pub public_ip: Option<Ipv4Addr>,
    /// What the kubelet gets as `provider-id`.
    pub kubelet_provider_id: Option<String>,
    pub status: NodeStatus,
    /// What it was last seen to run.
    pub k3s_version: Option<K3sVersion>,
    pub boot: Boot,
    pub phase: NodePhase,
}

/// How far a node has come through the boot protocol.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Boot {
    pub stage: BootStage,
    /// Its cluster has been seen to have a Node of its name.
    pub is_registered: bool,
    /// It has a script that joins etcd, and must not start k3s yet.
    pub awaits_turn: bool,
    /// The step that it last reported.
    pub step: Option<ReportedStep>,
    /// How many events its reports have caused.
    pub events: u32,
    pub failure: Option<BootFailure>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReportedStep {
    pub name: String,
    pub is_done: bool,
}

/// Each stage includes those before it, and a node never goes back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum BootStage {
    #[default]
    Waiting,
    /// It has been given its script.
    Admitted,
    /// k3s runs on it. A control plane is a member of etcd.
    Joined,
    /// It has sent its last report, and its token is spent.
    Finished,
}

/// The step at which a node's boot failed, and the end of its log.
#[derive(Clone, Debug, PartialEq)]
pub struct BootFailure {
    pub step: String,
    pub log: String,
}

impl Boot {
    pub fn reach(&mut self, stage: BootStage) {
        self.stage = self.stage.max(stage);
    }

    pub fn is_admitted(&self) -> bool {
        self.stage >= BootStage::Admitted
    }

    pub fn has_joined(&self) -> bool {
        self.stage >= BootStage::Joined
    }

    pub fn is_finished(&self) -> bool {
        self.stage == BootStage::Finished
    }

    pub fn step_name(&self) -> Option<&str> {
        self.step.as_ref().map(|step| step.name.as_str())
    }
}

/// Where a node is on its way into or out of its cluster.
///
/// `cordoned` is set before the cluster is told and cleared after, so a crash in between leaves no
/// node cordoned unnoticed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NodePhase {
    /// Its machine is made once its pool has room.
    Queued,
    /// Its machine is being made, or it is not Ready yet.
    Arriving { cordoned: bool },
    /// No update waits for it. It need not be Ready, since the nodes of a create start here.
    Settled { cordoned: bool },
    /// It is no longer wanted, but a patch can still keep it. It serves until its turn comes, and
    /// once it is `cordoned` it is being drained.
    Leaving { cordoned: bool },
    /// It has been drained, and k3s is taking it out of etcd. From here on no patch can keep it.
    LeavingEtcd,
    /// Its machine is being deleted, and then its Node.
    Removing,
}

/// What moves a node from one phase to another.
#[derive(Clone, Copy, Debug)]
pub enum NodeEvent {
    /// Its pool has room for it.
    Dequeued,
    BecameReady,
    /// The spec no longer wants it.
    Unwanted,
    /// The spec wants it after all. The update waits for it if `is_awaited`.
    Kept {
        is_awaited: bool,
    },
    DrainStarted,
    Uncordoned,
    /// It has been drained, but etcd cannot do without its vote yet.
    MustLeaveEtcd,
    /// No pod runs on it: it was drained, has never booted, or has lost its machine.
    SafeToDelete,
}

impl NodePhase {
    pub const SETTLED: Self = Self::Settled { cordoned: false };
    pub const ARRIVING: Self = Self::Arriving { cordoned: false };

    /// An event that means nothing in a phase leaves it as it is.
    fn after(self, event: NodeEvent) -> Self {
        let cordoned = self.is_cordoned();
        match (self, event) {
            (Self::Removing, _)
            | (_, NodeEvent::SafeToDelete)
            | (Self::Queued, NodeEvent::Unwanted) => Self::Removing,
            (Self::Queued, NodeEvent::Dequeued) => Self::ARRIVING,
            (Self::Queued | Self::LeavingEtcd, _) => self,
            (_, NodeEvent::MustLeaveEtcd) => Self::LeavingEtcd,
            (_, NodeEvent::Unwanted) => Self::Leaving { cordoned },
            (_, NodeEvent::Kept { is_awaited: true }) => Self::Arriving { cordoned },
            (_, NodeEvent::Kept { is_awaited: false })
            | (Self::Arriving { .. }, NodeEvent::BecameReady) => Self::Settled { cordoned },
            (Self::Leaving { .. }, NodeEvent::DrainStarted) => Self::Leaving { cordoned: true },
            (Self::Arriving { .. }, NodeEvent::Uncordoned) => Self::ARRIVING,
            (Self::Settled { .. }, NodeEvent::Uncordoned) => Self::SETTLED,
            (Self::Leaving { .. }, NodeEvent::Uncordoned) => Self::Leaving { cordoned: false },
            (_, NodeEvent::Dequeued | NodeEvent::BecameReady | NodeEvent::DrainStarted) => self,
        }
    }

    pub fn is_cordoned(self) -> bool {
        match self {
            Self::Arriving { cordoned }
            | Self::Settled { cordoned }
            | Self::Leaving { cordoned } => cordoned,
            Self::Queued | Self::LeavingEtcd | Self::Removing => false,
        }
    }
}

impl Node {
    /// A node of `pool` that has yet to boot.
    pub fn new(
        name: String,
        pool: &NodePool,
        machine: impl Storable,
        address: Option<Ipv4Addr>,
    ) -> Self {
        Self {
            name,
            pool: pool.name.clone(),
            role: pool.role,
            size: pool.size.clone(),
            is_optional: false,
            is_autoscaled: false,
            scheduling: pool.scheduling.clone(),
            stale_scheduling: (pool.scheduling.has_restricted_labels()).then(Scheduling::default),
            outdated_settings: None,
            machine: ProviderData::new(machine),
            private_ip: address,
            public_ip: None,
            kubelet_provider_id: None,
            status: NodeStatus::Pending,
            k3s_version: None,
            boot: Boot::default(),
            phase: NodePhase::SETTLED,
        }
    }

    pub fn apply(&mut self, event: NodeEvent) {
        self.phase = self.phase.after(event);
    }

    /// Its Node is brought in line once its cluster has it.
    pub fn set_scheduling(&mut self, wanted: &Scheduling) {
        if self.scheduling != *wanted {
            let earlier = std::mem::replace(&mut self.scheduling, wanted.clone());
            (self.stale_scheduling.get_or_insert_default()).extend(&earlier);
        }
    }

    pub fn awaits_scheduling(&self) -> bool {
        self.stale_scheduling.is_some() && self.boot.is_registered && self.is_desired()
    }

    pub fn is_queued(&self) -> bool {
        self.phase == NodePhase::Queued
    }

    pub fn is_arriving(&self) -> bool {
        matches!(self.phase, NodePhase::Arriving { .. })
    }

    pub fn is_settled(&self) -> bool {
        matches!(self.phase, NodePhase::Settled { .. })
    }

    pub fn is_leaving(&self) -> bool {
        matches!(self.phase, NodePhase::Leaving { .. })
    }

    pub fn is_draining(&self) -> bool {
        self.phase == NodePhase::Leaving { cordoned: true }
    }

    pub fn is_removing(&self) -> bool {
        self.phase == NodePhase::Removing
    }

    /// Whether it is too late for a patch to keep it.
    pub fn is_past_keeping(&self) -> bool {
        matches!(self.phase, NodePhase::LeavingEtcd | NodePhase::Removing)
    }

    /// Whether k3s can be expected to run on it, now or soon.
    pub fn serves(&self) -> bool {
        !self.is_queued() && !self.is_past_keeping()
    }

    /// Whether an update still has something to do to it.
    pub fn is_changing(&self) -> bool {
        self.phase != NodePhase::SETTLED
    }

    /// Whether it will be there when the update has ended.
    pub fn is_desired(&self) -> bool {
        !self.is_leaving() && !self.is_past_keeping()
    }

    /// Whether it should have a machine now.
    pub fn needs_machine(&self) -> bool {
        !self.is_queued() && !self.is_removing()
    }

    pub fn is_ready(&self) -> bool {
        self.status == NodeStatus::Ready
    }

    pub fn is_control_plane(&self) -> bool {
        self.role == NodeRole::ControlPlane
    }
}
