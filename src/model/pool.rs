//! Node pools, and the nodes that the cluster autoscaler adds to them.

use super::{Cost, Node, NodeEvent, NodeRole, PoolName, Region, Scheduling, Size};

/// Nodes of one role and size, which are counted, scaled and replaced together.
#[derive(Clone, Debug, PartialEq)]
pub struct NodePool {
    pub name: PoolName,
    pub role: NodeRole,
    /// How many nodes Landfall makes.
    pub count: u32,
    /// How many it may have with those that the autoscaler adds.
    pub max_count: Option<u32>,
    /// Set where the provider sells sizes.
    pub size: Option<Size>,
    pub scheduling: Scheduling,
}

impl NodePool {
    /// The pool that every region has for this role.
    pub fn standard(role: NodeRole, count: u32, size: Option<Size>) -> Self {
        Self {
            name: role.standard_pool(),
            role,
            count,
            max_count: None,
            size,
            scheduling: Scheduling::default(),
        }
    }

    pub fn is_standard(&self) -> bool {
        self.name == self.role.standard_pool()
    }

    pub fn most_nodes(&self) -> u32 {
        self.max_count.unwrap_or_default().max(self.count)
    }
}

/// The part of a pool that lies above its `count`, and is the autoscaler's to fill.
#[derive(Clone, Debug, PartialEq)]
pub struct AutoscalingGroup {
    pub pool: PoolName,
    pub size: Size,
    pub most_nodes: usize,
    /// Of one node.
    pub price: Cost,
}

impl Region {
    pub fn autoscaled_nodes(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| node.is_autoscaled)
    }

    pub fn autoscaling_group(&self, pool: &PoolName) -> Option<&AutoscalingGroup> {
        self.autoscaling.iter().find(|group| group.pool == *pool)
    }

    /// Marks the autoscaler's nodes that no longer fit their group as leaving, and keeps those that
    /// fit again. The autoscaler itself removes only nodes that no pod needs.
    pub fn fit_autoscaled_nodes(&mut self) {
        let mut room: Vec<_> = self.autoscaling.clone();
        let is_open = |node: &&mut Node| node.is_autoscaled && !node.is_removing();
        let mut nodes: Vec<_> = self.nodes.iter_mut().filter(is_open).collect();
        nodes.sort_by_key(|node| (!node.is_ready(), !node.is_desired()));
        for node in nodes {
            let has_room = |group: &&mut AutoscalingGroup| {
                group.pool == node.pool
                    && node.size.as_ref() == Some(&group.size)
                    && node.outdated_settings.is_none()
                    && group.most_nodes > 0
            };
            match room.iter_mut().find(has_room) {
                Some(group) => {
                    group.most_nodes -= 1;
                    node.apply(NodeEvent::Kept { is_awaited: false });
                }
                None => node.apply(NodeEvent::Unwanted),
            }
        }
    }
}
