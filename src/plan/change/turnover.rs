//! Whose turn it is to come or go. A region never has fewer workers than wanted, and never more than
//! one control plane out of etcd.

use crate::domain::{Node, NodeRole, NodeStatus, Passage, Region};

const ROLES: [NodeRole; 2] = [NodeRole::ControlPlane, NodeRole::Worker];

/// Lets queued nodes be made, as far as there is room. Returns whether there were any.
pub fn release_queued(region: &mut Region) -> bool {
    if region.nodes.iter().any(|node| node.is(Passage::Removing)) {
        return false;
    }
    let mut any = false;
    for role in ROLES {
        let most = region.count(role, Node::stays) + role.surge();
        let room = most.saturating_sub(region.count(role, Node::stands));
        // A successor may have been given its predecessor's address.
        let standing = region.nodes.iter().filter(|node| node.stands());
        let taken: Vec<_> = standing.filter_map(|node| node.private_ip).collect();
        let nodes = region.nodes.iter_mut();
        let queued = nodes.filter(|node| node.role == role && node.is(Passage::Queued));
        let queued = queued.filter(|node| node.private_ip.is_none_or(|ip| !taken.contains(&ip)));
        for node in queued.take(room) {
            node.change.passage = Some(Passage::Arriving);
            any = true;
        }
    }
    any
}

/// The leaving nodes that the region can do without now, by their last status.
pub fn next_to_drain(region: &Region) -> Vec<String> {
    let is_ready = |node: &Node| node.status == NodeStatus::Ready;
    let waiting = region.nodes.iter();
    let waiting = waiting.filter(|node| node.is(Passage::Leaving) && !node.change.cordoned);
    // One that never joined does no work that anyone would miss.
    let (mut serving, mut next): (Vec<_>, Vec<_>) = waiting.partition(|node| node.boot.joined);
    let is_busy = |node: &Node| {
        node.is(Passage::Arriving) || node.is(Passage::Removing) || node.is_draining()
    };
    if next.is_empty() && !region.nodes.iter().any(is_busy) {
        serving.sort_by_key(|node| is_ready(node));
        let of = |role| serving.iter().copied().filter(move |it| it.role == role);
        let spare = (region.count(NodeRole::Worker, Node::stands))
            .saturating_sub(region.count(NodeRole::Worker, Node::stays));
        next.extend(of(NodeRole::Worker).take(spare));
        if next.is_empty() {
            let can_go = |node: &&Node| region.has_quorum_without(node, is_ready);
            next.extend(of(NodeRole::ControlPlane).find(can_go));
        }
    }
    next.into_iter().map(|node| node.name.clone()).collect()
}
