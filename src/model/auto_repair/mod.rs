//! Which dead node auto-repair replaces, and why it leaves the others.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, Utc};

use super::rollout::ObservedNodes;
use super::{
    BoundVolume, Deployment, HealthCode, HealthProblem, Node, OperationState, Pace, Region,
    RegionKey, describe_claims, lost_claims,
};

const PATIENCE_MINUTES: u64 = 10;
const DAY_MINUTES: u64 = 24 * 60;
pub const MOST_REPAIRS_A_DAY: usize = 3;

/// What a region's cluster has said in this very check.
#[derive(Clone, Debug, Default)]
pub struct ClusterSight {
    pub nodes: ObservedNodes,
    pub volumes: Vec<BoundVolume>,
}

impl HealthProblem {
    /// Whether it is a node that has been down for long enough to be replaced.
    pub fn is_due_for_repair(&self, now: DateTime<Utc>, pace: Pace) -> bool {
        self.code == HealthCode::NodeNotReady && self.since + pace.minutes(PATIENCE_MINUTES) <= now
    }
}

impl Region {
    /// The nodes that should be Ready. The autoscaler's come and go by themselves.
    pub fn watched_nodes(&self) -> impl Iterator<Item = &Node> {
        let was_in = |node: &Node| !node.is_optional || node.boot.is_registered;
        (self.own_nodes()).filter(move |node| node.is_settled() && was_in(node))
    }
}

impl Deployment {
    /// Returns the name of the one node to replace now, and writes into the other problems why
    /// they are left. `sights` lacks the regions that have not answered.
    pub fn choose_repair(
        &mut self,
        sights: &BTreeMap<RegionKey, ClusterSight>,
        now: DateTime<Utc>,
        pace: Pace,
    ) -> Option<String> {
        let mut chosen = None;
        let mut problems = std::mem::take(&mut self.health.problems);
        for problem in &mut problems {
            problem.repair_held_back = match problem.code {
                _ if !self.spec.auto_repair => None,
                HealthCode::ApiUnreachable => Some(
                    "the cluster cannot be asked, and the fault may be on Landfall's side".into(),
                ),
                _ if !problem.is_due_for_repair(now, pace) => None,
                _ => match self.check_repair(problem, sights, now, pace) {
                    Err(why) => Some(why),
                    Ok(()) if chosen.is_some() => Some("it replaces one node at a time".into()),
                    Ok(()) => {
                        chosen.clone_from(&problem.subject);
                        None
                    }
                },
            };
        }
        self.health.problems = problems;
        chosen
    }

    fn check_repair(
        &self,
        problem: &HealthProblem,
        sights: &BTreeMap<RegionKey, ClusterSight>,
        now: DateTime<Utc>,
        pace: Pace,
    ) -> Result<(), String> {
        let unseen = "the last check has not seen the node down";
        let region = problem.region.as_ref().and_then(|key| self.region(key));
        let (region, name) = region.zip(problem.subject.as_ref()).ok_or(unseen)?;
        let sight = sights.get(&region.key).ok_or(unseen)?;
        let mut down = region
            .watched_nodes()
            .filter(|it| !sight.nodes.is_ready(it));
        let node = down.find(|node| node.name == *name).ok_or(unseen)?;
        check_node(region, node, sight)?;
        self.check_repair_allowance(now, pace)
    }

    /// Whether the deployment can have any repair now.
    pub fn check_repair_allowance(&self, now: DateTime<Utc>, pace: Pace) -> Result<(), String> {
        let repairs = self.health.repairs.iter();
        let today = repairs.filter(|time| now < **time + pace.minutes(DAY_MINUTES));
        let refusal = self.health.repair_refusal.as_ref();
        if self.operation().is_running() {
            Err("an operation is running".into())
        } else if self.operation().state != OperationState::Succeeded {
            Err("an update is unfinished, and a repair would resume it".into())
        } else if today.count() >= MOST_REPAIRS_A_DAY {
            Err(format!(
                "it has replaced {MOST_REPAIRS_A_DAY} nodes within a day"
            ))
        } else if let Some(refusal) = refusal.filter(|it| now < it.retry_at) {
            Err(refusal.reason.clone())
        } else {
            Ok(())
        }
    }

    pub fn record_repair(&mut self, now: DateTime<Utc>) {
        let repairs = &mut self.health.repairs;
        repairs.push(now);
        repairs.drain(..repairs.len().saturating_sub(MOST_REPAIRS_A_DAY));
        self.health.repair_refusal = None;
    }
}

/// Refuses a replacement that could make things worse.
fn check_node(region: &Region, node: &Node, sight: &ClusterSight) -> Result<(), String> {
    let is_ready = |node: &Node| sight.nodes.is_ready(node);
    let total = region.watched_nodes().count();
    let down = region.watched_nodes().filter(|it| !is_ready(it)).count();
    let pinned = lost_claims(&sight.volumes, &BTreeSet::from([&*node.name]));
    if !region.capabilities().makes_machines {
        Err("Landfall makes no machines in this region".into())
    } else if 3 * down > total {
        Err(format!(
            "{down} of the region's {total} nodes are down, which is over a third"
        ))
    } else if !region.has_quorum_without(node, is_ready) {
        Err("etcd would have no quorum without the node".into())
    } else if !pinned.is_empty() {
        Err(format!(
            "the node holds the data of {}",
            describe_claims(&pinned)
        ))
    } else {
        Ok(())
    }
}
