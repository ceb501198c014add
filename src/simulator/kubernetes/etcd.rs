//! etcd's membership, as k3s keeps it in step with the control planes' Nodes.

use serde_json::json;

use super::cluster::{Member, State};

const REMOVE: &str = "etcd.k3s.cattle.io/remove";
const REMOVED: &str = "etcd.k3s.cattle.io/removed-node-name";

impl State {
    /// The control planes that have a Node, and have not been taken out of etcd.
    fn voters(&self) -> impl Iterator<Item = &Member> {
        self.members.values().filter(|member| {
            let has_node = self.store.get("nodes", "", &member.kubelet.name).is_some();
            member.kubelet.control_plane && has_node && !member.has_left_etcd
        })
    }

    /// etcd never removes its last member, even if that one's Node is deleted.
    pub fn has_quorum(&self) -> bool {
        let running = self.voters().filter(|member| member.is_running()).count();
        match self.voters().count() {
            0 => self.running_control_planes().next().is_some(),
            voters => 2 * running > voters,
        }
    }

    /// Takes out the members whose Node asks for that. Their k3s then stops.
    pub fn remove_etcd_members(&mut self) {
        let names: Vec<_> = self.voters().map(|it| it.kubelet.name.clone()).collect();
        for name in &names {
            let node = self.store.get("nodes", "", name);
            let is_asked = node.is_some_and(|it| it["metadata"]["annotations"][REMOVE] == "true");
            if is_asked && self.voters().count() > 1 {
                let patch = json!({"metadata": {"annotations": {REMOVED: name}}});
                self.store.merge("nodes", "", name, &patch);
                self.members
                    .entry(name.clone())
                    .and_modify(|it| it.has_left_etcd = true);
            }
        }
    }
}
