//! The column `nodes.record`.

use std::net::Ipv4Addr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::settings::StoredScheduling;
use super::{Shape, stored_shape};
use crate::model::{
    Boot, BootFailure, BootStage, K3sVersion, Node, NodePhase, NodeRole, NodeStatus, PoolName,
    ProviderKind, ReportedStep, Size,
};
use crate::providers;

#[derive(Serialize, Deserialize)]
pub struct StoredNode {
    name: String,
    pool: PoolName,
    role: NodeRole,
    size: Option<Size>,
    is_optional: bool,
    #[serde(default)]
    is_autoscaled: bool,
    #[serde(default)]
    scheduling: StoredScheduling,
    stale_scheduling: Option<StoredScheduling>,
    outdated_settings: Option<String>,
    machine: Value,
    private_ip: Option<Ipv4Addr>,
    public_ip: Option<Ipv4Addr>,
    kubelet_provider_id: Option<String>,
    status: NodeStatus,
    k3s_version: Option<K3sVersion>,
    boot: StoredBoot,
    #[serde(default)]
    change: StoredPhase,
}

#[derive(Serialize, Deserialize)]
struct StoredBoot {
    admitted: bool,
    joined: bool,
    #[serde(default)]
    registered: bool,
    #[serde(default)]
    awaits_turn: bool,
    finished: bool,
    step: Option<String>,
    step_done: bool,
    events: u32,
    failure: Option<StoredBootFailure>,
}

stored_shape! {
    StoredBootFailure for BootFailure {
        step: String,
        log: String,
    }
}

#[derive(Default, Serialize, Deserialize)]
struct StoredPhase {
    passage: Option<StoredPassage>,
    cordoned: bool,
}

/// The phase of a node or a region that is not settled.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StoredPassage {
    Queued,
    Arriving,
    Leaving,
    LeavingEtcd,
    Removing,
}

impl StoredNode {
    pub fn of(node: &Node) -> Self {
        Self {
            name: node.name.clone(),
            pool: node.pool.clone(),
            role: node.role,
            size: node.size.clone(),
            is_optional: node.is_optional,
            is_autoscaled: node.is_autoscaled,
            scheduling: Shape::of(&node.scheduling),
            stale_scheduling: Shape::of(&node.stale_scheduling),
            outdated_settings: node.outdated_settings.clone(),
            machine: node.machine.to_json(),
            private_ip: node.private_ip,
            public_ip: node.public_ip,
            kubelet_provider_id: node.kubelet_provider_id.clone(),
            status: node.status,
            k3s_version: node.k3s_version.clone(),
            boot: Shape::of(&node.boot),
            change: Shape::of(&node.phase),
        }
    }

    /// `provider` is that of the node's region.
    pub fn read(self, provider: ProviderKind) -> serde_json::Result<Node> {
        Ok(Node {
            name: self.name,
            pool: self.pool,
            role: self.role,
            size: self.size,
            is_optional: self.is_optional,
            is_autoscaled: self.is_autoscaled,
            scheduling: self.scheduling.read()?,
            stale_scheduling: self.stale_scheduling.read()?,
            outdated_settings: self.outdated_settings,
            machine: (providers::of(provider).formats().machine)(self.machine)?,
            private_ip: self.private_ip,
            public_ip: self.public_ip,
            kubelet_provider_id: self.kubelet_provider_id,
            status: self.status,
            k3s_version: self.k3s_version,
            boot: self.boot.read()?,
            phase: self.change.read()?,
        })
    }
}

impl Shape for StoredBoot {
    type Model = Boot;

    fn of(boot: &Boot) -> Self {
        Self {
            admitted: boot.is_admitted(),
            joined: boot.has_joined(),
            registered: boot.is_registered,
            awaits_turn: boot.awaits_turn,
            finished: boot.is_finished(),
            step: boot.step_name().map(str::to_owned),
            step_done: boot.step.as_ref().is_some_and(|step| step.is_done),
            events: boot.events,
            failure: Shape::of(&boot.failure),
        }
    }

    fn read(self) -> serde_json::Result<Boot> {
        let stage = match (self.finished, self.joined, self.admitted) {
            (true, _, _) => BootStage::Finished,
            (_, true, _) => BootStage::Joined,
            (_, _, true) => BootStage::Admitted,
            _ => BootStage::Waiting,
        };
        let is_done = self.step_done;
        Ok(Boot {
            stage,
            is_registered: self.registered,
            awaits_turn: self.awaits_turn,
            step: self.step.map(|name| ReportedStep { name, is_done }),
            events: self.events,
            failure: self.failure.read()?,
        })
    }
}

impl Shape for StoredPhase {
    type Model = NodePhase;

    fn of(phase: &NodePhase) -> Self {
        Self {
            passage: match phase {
                NodePhase::Queued => Some(StoredPassage::Queued),
                NodePhase::Arriving { .. } => Some(StoredPassage::Arriving),
                NodePhase::Settled { .. } => None,
                NodePhase::Leaving { .. } => Some(StoredPassage::Leaving),
                NodePhase::LeavingEtcd => Some(StoredPassage::LeavingEtcd),
                NodePhase::Removing => Some(StoredPassage::Removing),
            },
            cordoned: phase.is_cordoned(),
        }
    }

    fn read(self) -> serde_json::Result<NodePhase> {
        let cordoned = self.cordoned;
        Ok(match self.passage {
            Some(StoredPassage::Queued) => NodePhase::Queued,
            Some(StoredPassage::Arriving) => NodePhase::Arriving { cordoned },
            None => NodePhase::Settled { cordoned },
            Some(StoredPassage::Leaving) => NodePhase::Leaving { cordoned },
            Some(StoredPassage::LeavingEtcd) => NodePhase::LeavingEtcd,
            Some(StoredPassage::Removing) => NodePhase::Removing,
        })
    }
}
