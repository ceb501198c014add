//! Marks the nodes that must go, and records their successors.

use super::Revision;
use crate::domain::{Machine, Node, NodeRole, NodeStatus, Passage, RegionKey, RegionSpec, Site};
use crate::plan::{hetzner, proxmox};

const NOT_OURS: &str =
    "Landfall makes no machines here; take it out of `hosts.nodes`, and add another";
const RECORDED: &str = "the region was found in this deployment";

impl Revision<'_> {
    /// Gives the node a successor. `is_lost` says that its machine is gone, with nothing to drain.
    pub fn replace(&mut self, key: &RegionKey, name: &str, is_lost: bool) -> Result<(), String> {
        let region = self.deployment.region_mut(key).expect(RECORDED);
        let Some(node) = region.node_mut(name) else {
            return Ok(());
        };
        let role = node.role;
        if matches!(node.machine, Machine::Hosts(_)) {
            return Err(NOT_OURS.into());
        }
        dismiss(node);
        if is_lost {
            node.change.passage = Some(Passage::Removing);
        }
        self.fill(key, role)?;
        self.take_stock();
        Ok(())
    }

    /// Brings one role's nodes to the spec's count and size, keeping as many as it can.
    pub(super) fn refit(&mut self, key: &RegionKey, role: NodeRole) -> Result<(), String> {
        let spec = self.region_spec(key);
        let region = self.deployment.region_mut(key).expect(RECORDED);
        let nodes = region.nodes.iter_mut();
        let mut nodes: Vec<_> = nodes
            .filter(|node| node.role == role && !node.is(Passage::Removing))
            .collect();
        // The sort is stable, so among equals the oldest stay.
        nodes.sort_by_key(|node| {
            let is_unready = node.status != NodeStatus::Ready;
            (is_unready, !node.boot.joined, !node.stays())
        });
        let mut room = spec.count(role);
        for node in nodes {
            if room == 0 || node.size.as_ref() != spec.size(role) {
                dismiss(node);
                continue;
            }
            room -= 1;
            if node.is(Passage::Leaving) {
                node.change.passage = (!node.boot.joined).then_some(Passage::Arriving);
            }
        }
        self.fill(key, role)
    }

    fn region_spec(&self, key: &RegionKey) -> RegionSpec {
        self.deployment.spec.region(key).expect(RECORDED).clone()
    }

    /// Queues as many nodes as the spec lacks.
    fn fill(&mut self, key: &RegionKey, role: NodeRole) -> Result<(), String> {
        let (spec, ledger, offers) = (self.region_spec(key), self.ledger, self.offers);
        let region = self.deployment.region_mut(key).expect(RECORDED);
        // A cluster refuses a name that it has known, so none is ever used again.
        let is_used = |name: &str| ledger.keys().any(|key| key.name == name);
        let keep =
            |node: &Node| !node.is(Passage::Removing) || node.boot.admitted || is_used(&node.name);
        region.nodes.retain(keep);
        for _ in region.count(role, Node::stays)..spec.count(role) {
            let mut node = match (&region.site, &spec.proxmox) {
                (Site::Proxmox(_), Some(spec)) => proxmox::successor(region, spec, role, is_used)?,
                (Site::Proxmox(_) | Site::Hosts(_), _) => return Err(NOT_OURS.into()),
                (Site::Hetzner(site), _) => hetzner::new_node(
                    (region, site),
                    &spec,
                    role,
                    is_used,
                    offers,
                    &mut self.warnings,
                )?,
            };
            node.change.passage = Some(Passage::Queued);
            region.nodes.push(node);
        }
        match region.site {
            Site::Hetzner(_) => hetzner::make_room(region, offers),
            Site::Proxmox(_) | Site::Hosts(_) => Ok(()),
        }
    }

    /// Whether the region's provider sells the spec's size for this role.
    pub(super) fn check_size(&mut self, key: &RegionKey, role: NodeRole) -> Result<(), String> {
        let spec = self.region_spec(key);
        let region = self.deployment.region(key).expect(RECORDED);
        match region.site {
            Site::Hetzner(_) => {
                hetzner::image_for(&spec, role, self.offers, &mut self.warnings).map(drop)
            }
            Site::Proxmox(_) | Site::Hosts(_) => Ok(()),
        }
    }
}

/// A new node that never got its boot script is in no cluster, so it need not be drained.
fn dismiss(node: &mut Node) {
    let is_unborn = node.change.passage.is_some() && node.stays() && !node.boot.admitted;
    node.change.passage = Some(match is_unborn || node.is(Passage::Removing) {
        true => Passage::Removing,
        false => Passage::Leaving,
    });
}
