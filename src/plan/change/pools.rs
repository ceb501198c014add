//! Brings a pool's nodes in line with its spec: marks those that must go, and queues new ones.

use std::collections::HashSet;

use super::Revision;
use crate::model::{Deployment, Node, NodeEvent, NodePhase, PoolName, RegionKey};
use crate::providers;
use crate::providers::Layout;

const RECORDED: &str = "the region was found in this deployment";

impl Revision<'_> {
    /// Queues a replacement for the node. `is_lost` says that its machine is gone, so that there is
    /// nothing to drain.
    pub fn replace(&mut self, key: &RegionKey, name: &str, is_lost: bool) -> Result<(), String> {
        let region = self.deployment.region_mut(key).expect(RECORDED);
        let provider = region.provider;
        if !provider.capabilities.makes_machines {
            return Err(format!(
                "Landfall makes no machines here; take it out of `{provider}.nodes`, and add another"
            ));
        }
        let Some(node) = region.node_mut(name) else {
            return Ok(());
        };
        let pool = node.pool.clone();
        match is_lost {
            true => node.apply(NodeEvent::SafeToDelete),
            false => mark_unwanted(node),
        }
        self.queue_missing_nodes(key, &pool)?;
        self.update_addresses_and_cost();
        Ok(())
    }

    /// Brings a pool to its spec's count and size, keeping as many nodes as it can.
    pub(super) fn resize_pool(&mut self, key: &RegionKey, name: &PoolName) -> Result<(), String> {
        let spec = self.deployment.spec.region(key).expect(RECORDED);
        let pool = spec.pool(name).expect(RECORDED).clone();
        let region = self.deployment.region_mut(key).expect(RECORDED);
        let is_member = |node: &&mut Node| node.pool == pool.name && !node.is_removing();
        let mut nodes: Vec<_> = region.nodes.iter_mut().filter(is_member).collect();
        // The most useful come first. The sort is stable, so among equals the oldest stay.
        nodes.sort_by_key(|node| {
            (
                !node.is_ready(),
                !node.boot.has_joined(),
                !node.is_desired(),
            )
        });
        let mut room = pool.count;
        for node in nodes {
            if room == 0 || node.size != pool.size {
                mark_unwanted(node);
                continue;
            }
            room -= 1;
            if node.is_leaving() {
                let is_awaited = !node.boot.has_joined();
                node.apply(NodeEvent::Kept { is_awaited });
            }
        }
        self.queue_missing_nodes(key, name)
    }

    pub(super) fn queue_missing_nodes(
        &mut self,
        key: &RegionKey,
        name: &PoolName,
    ) -> Result<(), String> {
        let Deployment {
            id, spec, regions, ..
        } = &mut self.deployment;
        let region = regions
            .iter_mut()
            .find(|region| region.key == *key)
            .expect(RECORDED);
        let layout = Layout {
            id: *id,
            spec,
            region_spec: spec.region(key).expect(RECORDED),
            offers: self.offers,
        };
        let pool = layout.region_spec.pool(name).expect(RECORDED);
        let provider = providers::of(region.provider);
        // A cluster refuses a name that it has known, so none is ever used again.
        let used: HashSet<_> = self.ledger.keys().map(|key| key.name.as_str()).collect();
        let is_used = |name: &str| used.contains(name);
        let was_never_made =
            |node: &Node| node.is_removing() && !node.boot.is_admitted() && !is_used(&node.name);
        region.nodes.retain(|node| !was_never_made(node));
        for _ in region.count(name, Node::is_desired)..pool.count as usize {
            let node = provider.new_node(region, pool, &layout, &is_used, &mut self.warnings)?;
            region.nodes.push(Node {
                phase: NodePhase::Queued,
                ..node
            });
        }
        provider.make_room(region, self.offers)
    }
}

fn mark_unwanted(node: &mut Node) {
    // A new node that never got its boot script is in no cluster, so it need not be drained.
    let has_never_booted = node.is_arriving() && !node.boot.is_admitted();
    node.apply(match has_never_booted {
        true => NodeEvent::SafeToDelete,
        false => NodeEvent::Unwanted,
    });
}
