//! Data that lives on a node's own disk, and is lost with the node.

use std::collections::BTreeSet;

use super::rollout::ObservedNodes;
use super::{Node, Region};

/// How many claims a sentence names.
const MOST_NAMED: usize = 10;

/// A bound volume that can be used only where its node affinity allows.
#[derive(Clone, Debug, PartialEq)]
pub struct BoundVolume {
    /// `namespace/name`.
    pub claim: String,
    /// A node must meet one of the terms. Each has lists of values, and the node needs one value of
    /// each list. Provisioners differ in the label that holds a node's name, so keys are left out.
    pub affinity: Vec<Vec<Vec<String>>>,
}

/// A claim whose data is on this node.
#[derive(Clone, Debug, PartialEq)]
pub struct PinnedClaim {
    pub claim: String,
    pub node: String,
}

/// The claims whose volumes no node could use once the nodes named in `going` are gone.
pub fn lost_claims(volumes: &[BoundVolume], going: &BTreeSet<&str>) -> Vec<PinnedClaim> {
    let only_going = |names: &&Vec<String>| names.iter().all(|name| going.contains(&**name));
    let lost = |volume: &BoundVolume| {
        let terms = volume.affinity.iter();
        let nodes: Option<Vec<_>> = terms
            .map(|term| term.iter().find(only_going)?.first())
            .collect();
        Some(PinnedClaim {
            claim: volume.claim.clone(),
            node: (*nodes?.first()?).clone(),
        })
    };
    volumes.iter().filter_map(lost).collect()
}

impl Region {
    pub fn leaving_nodes(&self) -> BTreeSet<&str> {
        let leaving = self.nodes.iter().filter(|node| node.is_leaving());
        leaving.map(|node| &*node.name).collect()
    }

    /// Whether removing the region would delete any machine. A tenant's own hosts are left as they are.
    pub fn has_machines_to_lose(&self) -> bool {
        self.capabilities().makes_machines && self.nodes.iter().any(Node::needs_machine)
    }

    /// The names of all of its nodes, the autoscaler's too, but for those whose machines are gone.
    pub fn nodes_with_machines<'a>(&'a self, observed: &'a ObservedNodes) -> BTreeSet<&'a str> {
        let own = self.nodes.iter().map(|node| &node.name);
        let all = own.chain(observed.0.keys()).map(String::as_str);
        all.filter(|name| self.node(name).is_none_or(Node::needs_machine))
            .collect()
    }
}

/// Such as `shop/db on acme-w2, shop/cache on acme-w3`.
pub fn describe_claims<'a>(claims: impl IntoIterator<Item = &'a PinnedClaim>) -> String {
    let mut claims = claims.into_iter();
    let named = claims.by_ref().take(MOST_NAMED);
    let named: Vec<_> = named
        .map(|it| format!("{} on {}", it.claim, it.node))
        .collect();
    match claims.count() {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_volume_is_lost_only_if_no_node_that_stays_can_use_it() {
        let going = BTreeSet::from(["w1", "w2"]);
        for (affinity, is_lost) in [
            (json!([[["w1"]]]), true),
            (json!([[["fsn1"], ["w2"]]]), true),
            (json!([[["w1", "w2"]]]), true),
            (json!([[["w1"]], [["w2"]]]), true),
            (json!([[["w3"]]]), false),
            (json!([[["fsn1"]]]), false),
            (json!([[["w1", "w3"]]]), false),
            (json!([[["w1"]], [["w3"]]]), false),
            (json!([[]]), false),
            (json!([]), false),
        ] {
            let volume = BoundVolume {
                claim: "shop/db".into(),
                affinity: serde_json::from_value(affinity.clone()).unwrap(),
            };
            let lost = lost_claims(&[volume], &going);
            assert_eq!(lost.len(), usize::from(is_lost), "{affinity}");
        }
    }
}
