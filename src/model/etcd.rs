//! What a region's etcd can spare. Its members are the control planes that have joined.

use super::{Node, Region};

impl Region {
    fn etcd_members(&self) -> impl Iterator<Item = &Node> {
        self.control_planes().filter(|node| node.boot.has_joined())
    }

    /// Whether a majority of etcd's members is healthy without `node`.
    pub fn has_quorum_without(&self, node: &Node, is_healthy: impl Fn(&Node) -> bool) -> bool {
        if !node.is_control_plane() || !node.boot.has_joined() {
            return true;
        }
        let others = (self.etcd_members()).filter(|other| other.name != node.name);
        let healthy = others.filter(|other| other.needs_machine() && is_healthy(other));
        2 * healthy.count() > self.etcd_members().count()
    }

    /// Two members need each other's vote, so such a node must leave etcd while it still runs.
    pub fn is_one_of_two_members(&self, node: &Node) -> bool {
        node.is_control_plane() && node.boot.has_joined() && self.etcd_members().count() == 2
    }

    /// Whether `node` can go now, at once or by handing etcd over to a lone successor.
    pub fn can_spare(&self, node: &Node, is_healthy: impl Fn(&Node) -> bool) -> bool {
        // If both members are to go, the newer one carries on until the wanted one can join.
        let staying = self.etcd_members().filter(|member| member.serves());
        let successor = staying.max_by_key(|member| member.is_desired());
        let can_hand_over = self.is_one_of_two_members(node)
            && self.wanted_control_planes() == 1
            && successor.is_some_and(|it| it.name != node.name && is_healthy(it));
        can_hand_over || self.has_quorum_without(node, is_healthy)
    }

    /// Whether `node` may be etcd's second member without having said so yet. If its machine went
    /// now, the first could be left without a quorum.
    pub fn may_be_second_member(&self, node: &Node) -> bool {
        let is_starting = node.boot.step_name() == Some("start") && node.boot.failure.is_none();
        node.is_control_plane()
            && !node.boot.has_joined()
            && is_starting
            && self.etcd_members().count() == 1
    }
}
