//! Which node of a region comes or goes next.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};

use crate::model::{BootStage, Node, NodeEvent, NodePhase, NodeRole, NodeStatus, Note, Region};

/// A Node object, as its cluster shows it.
#[derive(Clone, Copy, Debug, Default)]
pub struct ObservedNode {
    pub is_ready: bool,
    pub is_cordoned: bool,
    pub is_autoscaled: bool,
    /// Landfall has told the autoscaler to leave it alone, for the data on it.
    pub is_kept_for_data: bool,
    pub created_at: Option<DateTime<Utc>>,
}

/// A cluster's Node objects, by name.
#[derive(Clone, Debug, Default)]
pub struct ObservedNodes(pub BTreeMap<String, ObservedNode>);

impl ObservedNodes {
    pub fn is_ready(&self, node: &Node) -> bool {
        self.0.get(&node.name).is_some_and(|seen| seen.is_ready)
    }
}

/// Something to do to one node in its cluster.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NodeAction {
    Cordon,
    Uncordon,
    /// Evict its pods. `await_stop` also waits until its owner has stopped k3s there.
    Drain {
        await_stop: bool,
    },
    LeaveEtcd,
    DeleteNode,
}

#[derive(Debug, Default)]
pub struct NodeActions {
    /// Each with its node's name, in the order in which they must be done.
    pub actions: Vec<(String, NodeAction)>,
    /// A control plane that cannot go, because etcd would lose its quorum without it.
    pub held_for_quorum: Option<String>,
    /// A control plane that cannot go until it is known whether it has joined etcd.
    pub held_while_joining: Option<String>,
}

/// What one round has found and done in a region's cluster.
#[derive(Debug, Default)]
pub struct RoundResult {
    /// Not set if the cluster did not answer, or does not exist yet.
    pub observed: Option<ObservedNodes>,
    /// The actions that are complete.
    pub done: Vec<(String, NodeAction)>,
}

/// What [`advance`] has changed.
#[derive(Debug, Default)]
pub struct Advance {
    /// The names of the nodes that the region no longer has.
    pub removed: Vec<String>,
    /// Whether any node has changed its phase, or was removed.
    pub has_progressed: bool,
    pub notes: Vec<Note>,
}

/// Lets queued nodes be made, as far as their pools have room.
pub fn dequeue_nodes(region: &mut Region) {
    // A machine that is being deleted still takes up quota, and may still have its address.
    if region.nodes.iter().any(Node::is_removing) {
        return;
    }
    for (pool, role) in region.pools() {
        let most = region.count(&pool, Node::is_desired) + region.surge(role);
        let room = most.saturating_sub(region.count(&pool, Node::needs_machine));
        // A replacement may have been given the address of the node that it replaces.
        let existing = region.nodes.iter().filter(|node| node.needs_machine());
        let taken: Vec<_> = existing.filter_map(|node| node.private_ip).collect();
        let can_start = |node: &&mut Node| {
            node.pool == pool
                && node.is_queued()
                && node.private_ip.is_none_or(|ip| !taken.contains(&ip))
        };
        for node in region.nodes.iter_mut().filter(can_start).take(room) {
            node.apply(NodeEvent::Dequeued);
        }
    }
}

/// What to do in the cluster now. The machines of the nodes in `Removing` must be gone.
///
/// A Node is deleted only after its machine. A k3s that still ran would register again, and a
/// founder that found itself out of etcd would start a second cluster.
pub fn node_actions(region: &Region, observed: &ObservedNodes) -> NodeActions {
    let is_ready = |node: &Node| observed.is_ready(node);
    let mut actions = Vec::from_iter(
        restored_nodes(region, observed).map(|name| (name.clone(), NodeAction::DeleteNode)),
    );
    // All cordons come first, so that no pod moves to a node that is about to be drained too.
    for node in region.nodes.iter().filter(|node| node.phase.is_cordoned()) {
        let seen = observed.0.get(&node.name);
        if !node.is_draining() {
            actions.push((node.name.clone(), NodeAction::Uncordon));
        } else if seen.is_some_and(|seen| !seen.is_cordoned) {
            actions.push((node.name.clone(), NodeAction::Cordon));
        }
    }
    for node in &region.nodes {
        if node.is_removing() {
            actions.push((node.name.clone(), NodeAction::DeleteNode));
        } else if node.phase == NodePhase::LeavingEtcd {
            actions.push((node.name.clone(), NodeAction::LeaveEtcd));
        } else if node.is_draining()
            && region.can_spare(node, is_ready)
            && !region.may_be_second_member(node)
        {
            // Landfall cannot switch off an enrolled host, and its k3s would rejoin etcd.
            let await_stop = region.is_enrolled() && node.is_control_plane();
            actions.push((node.name.clone(), NodeAction::Drain { await_stop }));
        }
    }
    // While another control plane comes or goes, the quorum is expected to be short.
    let is_etcd_changing =
        (region.control_planes()).any(|node| node.is_arriving() || node.is_past_keeping());
    let held = region
        .control_planes()
        .find(|node| !is_etcd_changing && node.is_leaving() && !region.can_spare(node, is_ready));
    let joining =
        (region.control_planes()).find(|it| it.is_leaving() && region.may_be_second_member(it));
    NodeActions {
        actions,
        held_for_quorum: held.map(|node| node.name.clone()),
        held_while_joining: joining.map(|node| node.name.clone()),
    }
}

/// The Nodes that a snapshot has brought back, and whose machines are gone.
fn restored_nodes<'a>(
    region: &'a Region,
    observed: &'a ObservedNodes,
) -> impl Iterator<Item = &'a String> {
    let rebuilt_at = region.rebuild.as_ref().map(|rebuild| rebuild.requested_at);
    let is_old = move |(name, seen): &(&String, &ObservedNode)| {
        let times = seen.created_at.zip(rebuilt_at);
        times.is_some_and(|(created, rebuilt)| created <= rebuilt) && region.node(name).is_none()
    };
    observed.0.iter().filter(is_old).map(|(name, _)| name)
}

/// Copies into the nodes' statuses which of them are Ready, and returns what is news.
pub fn record_readiness(region: &mut Region, observed: &ObservedNodes) -> Vec<Note> {
    let mut notes = Vec::new();
    for node in region.nodes.iter_mut().filter(|node| node.needs_machine()) {
        node.boot.is_registered |= observed.0.contains_key(&node.name);
        if observed.is_ready(node) && !node.is_ready() {
            node.status = NodeStatus::Ready;
            notes.push(Note::info(format!("Node {} is Ready", node.name)));
        } else if !observed.is_ready(node)
            && [NodeStatus::Ready, NodeStatus::Unknown].contains(&node.status)
        {
            node.status = NodeStatus::NotReady;
            notes.push(Note::warn(format!("Node {} is no longer Ready", node.name)));
        }
    }
    notes
}

/// Moves the nodes on by the results of a round, and picks those whose turn is next.
///
/// The round's observation must have been [recorded](record_readiness).
pub fn advance(region: &mut Region, round: &RoundResult) -> Advance {
    let phases = |region: &Region| Vec::from_iter(region.nodes.iter().map(|node| node.phase));
    let before = phases(region);
    let mut notes = Vec::new();

    let is_gone = |node: &mut Node| {
        // A node that never got its script is in no cluster, so none has to answer for it.
        let was_never_in = !node.boot.is_admitted() && round.observed.is_none();
        let was_deleted = round
            .done
            .contains(&(node.name.clone(), NodeAction::DeleteNode));
        node.is_removing() && (was_deleted || was_never_in)
    };
    let removed: Vec<_> = region
        .nodes
        .extract_if(.., is_gone)
        .map(|node| node.name)
        .collect();
    notes.extend(
        removed
            .iter()
            .map(|name| Note::info(format!("Removed the node {name}"))),
    );

    let has_arrived =
        |node: &&Node| node.is_arriving() && node.is_ready() && !region.has_boot_image(node);
    let arrived: Vec<_> = region
        .nodes
        .iter()
        .filter(has_arrived)
        .map(|node| node.name.clone())
        .collect();
    for node in region
        .nodes
        .iter_mut()
        .filter(|node| arrived.contains(&node.name))
    {
        node.apply(NodeEvent::BecameReady);
        node.boot.reach(BootStage::Joined);
    }
    // A control plane that is Ready is in etcd, even if its report has been lost.
    let is_ready_member = |node: &&mut Node| node.is_control_plane() && node.is_ready();
    for node in region.nodes.iter_mut().filter(is_ready_member) {
        node.boot.reach(BootStage::Joined);
    }
    for (name, action) in &round.done {
        notes.extend(record_action(region, name, *action));
    }
    // Which node can be spared depends on the others' statuses, so those must be from this round.
    if round.observed.is_some() {
        let next = next_to_drain(region);
        for node in region
            .nodes
            .iter_mut()
            .filter(|node| next.contains(&node.name))
        {
            node.apply(NodeEvent::DrainStarted);
            notes.push(Note::info(format!("Draining {}", node.name)));
        }
    }
    dequeue_nodes(region);
    Advance {
        has_progressed: phases(region) != before,
        removed,
        notes,
    }
}

fn record_action(region: &mut Region, name: &str, action: NodeAction) -> Option<Note> {
    let is_needed_by_etcd = region.is_one_of_two_members(region.node(name)?);
    let (event, news) = match action {
        NodeAction::Uncordon => (NodeEvent::Uncordoned, None),
        NodeAction::Drain { .. } if is_needed_by_etcd => {
            (NodeEvent::MustLeaveEtcd, Some(format!("Drained {name}")))
        }
        NodeAction::Drain { .. } => (NodeEvent::SafeToDelete, Some(format!("Drained {name}"))),
        NodeAction::LeaveEtcd => (
            NodeEvent::SafeToDelete,
            Some(format!("{name} has left etcd")),
        ),
        NodeAction::Cordon | NodeAction::DeleteNode => return None,
    };
    region.node_mut(name)?.apply(event);
    news.map(Note::info)
}

/// The leaving nodes that the region can do without now.
fn next_to_drain(region: &Region) -> Vec<String> {
    let names = |nodes: Vec<&Node>| nodes.into_iter().map(|node| node.name.clone()).collect();
    let waiting = region
        .nodes
        .iter()
        .filter(|node| node.is_leaving() && !node.is_draining());
    let (mut joined, never_joined): (Vec<_>, Vec<_>) =
        waiting.partition(|node| node.boot.has_joined());
    let is_busy = |node: &Node| node.is_arriving() || node.is_past_keeping() || node.is_draining();
    // A node that never joined goes at once, since nobody would miss it. The others wait until no
    // node of the region is arriving, draining or being removed.
    if !never_joined.is_empty() || region.nodes.iter().any(is_busy) {
        return names(never_joined);
    }
    // Those that are down go first.
    joined.sort_by_key(|node| node.is_ready());
    let (autoscaled, joined): (Vec<_>, Vec<_>) =
        joined.into_iter().partition(|it| it.is_autoscaled);
    let mut workers = Vec::new();
    for (pool, role) in region.pools() {
        if role == NodeRole::Worker {
            let spare = region
                .count(&pool, Node::needs_machine)
                .saturating_sub(region.count(&pool, Node::is_desired));
            workers.extend(joined.iter().filter(|node| node.pool == pool).take(spare));
        }
    }
    // The autoscaler adds a node only once pods wait for one, so its nodes go one at a time.
    if workers.is_empty() {
        workers.extend(autoscaled.first());
    }
    if !workers.is_empty() {
        return names(workers);
    }
    let can_go = |node: &&Node| node.is_control_plane() && region.can_spare(node, Node::is_ready);
    names(joined.into_iter().find(can_go).into_iter().collect())
}
