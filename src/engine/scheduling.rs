//! Brings Nodes' labels and taints in line with their pools.
//!
//! A node registers with most of them. This is for those that change later, and for labels that a
//! node may not give itself.

use crate::integrations::WriteGate;
use crate::integrations::kubernetes::Cluster;
use crate::model::rollout::ObservedNodes;
use crate::model::{Node, POOL_LABEL, Region, Scheduling, StepError};

/// By the node's name, what it has been given.
pub type Applied = Vec<(String, Scheduling)>;

pub fn stale_nodes(region: &Region) -> Vec<Node> {
    let is_stale = |node: &&Node| node.stale_scheduling.is_some() && node.is_desired();
    region.nodes.iter().filter(is_stale).cloned().collect()
}

/// A node that has yet to register is left for later.
pub async fn apply(
    gate: &WriteGate,
    cluster: &Cluster,
    region: &Region,
    nodes: &[Node],
    observed: &ObservedNodes,
) -> Result<Applied, StepError> {
    let mut applied = Applied::new();
    for node in nodes {
        let is_due = node.boot.is_registered || observed.0.contains_key(&node.name);
        let Some(stale) = node.stale_scheduling.as_ref().filter(|_| is_due) else {
            continue;
        };
        let mut wanted = node.scheduling.clone();
        if !region.is_adopted() {
            wanted
                .labels
                .insert(POOL_LABEL.into(), node.pool.to_string());
        }
        gate.pass(cluster.set_scheduling(&node.name, &wanted, stale))
            .await?;
        applied.push((node.name.clone(), node.scheduling.clone()));
    }
    Ok(applied)
}

pub fn record(region: &mut Region, applied: &Applied) {
    for (name, scheduling) in applied {
        // A patch may have come in meanwhile.
        if let Some(node) = region
            .node_mut(name)
            .filter(|it| it.scheduling == *scheduling)
        {
            node.stale_scheduling = None;
        }
    }
}
