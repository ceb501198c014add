//! Brings a pool's nodes in line with its spec: marks those that must go, and queues new ones.

use std::collections::HashSet;

use super::Revision;
use crate::input::{ValidationErrors, below};
use crate::model::{
    Deployment, Node, NodeEvent, NodePhase, NodePool, NodeRole, PoolName, Region, RegionKey,
    RegionSpec,
};
use crate::plan::autoscaling;
use crate::platform_file::SizeDefaults;
use crate::providers;
use crate::providers::{Layout, Offers, Pointers};
use crate::wire::request::{RegionPatch, check_room_for_pods};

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

    /// Applies what a patch says of a region's pools, where Landfall makes the machines.
    pub(super) fn patch_pools(
        &mut self,
        key: &RegionKey,
        patch: &RegionPatch,
        sizes: &SizeDefaults,
        base: &str,
        errors: &mut ValidationErrors,
    ) {
        let stored = self.deployment.spec.region(key).expect(RECORDED).clone();
        if !stored.provider.capabilities.makes_machines {
            return;
        }
        let (mut pools, pointers) = patch.pools(&stored, base, errors);
        // New nodes would be made from a block or a pool that has been refused.
        if errors.touches(base) {
            return;
        }
        for pool in &mut pools {
            if stored.provider.capabilities.sells_sizes {
                pool.size.get_or_insert_with(|| sizes.of(pool.role).clone());
            }
            self.check_pool(&stored, pool, &pointers, errors);
        }
        let wanted = RegionSpec {
            pools,
            ..stored.clone()
        };
        check_room_for_pods(&wanted, base, errors);
        if errors.touches(base) {
            return;
        }
        *self.deployment.spec.region_mut(key).expect(RECORDED) = wanted.clone();
        let region = self.deployment.region_mut(key).expect(RECORDED);
        follow_pools(region, &wanted, self.offers);
        // Those that shrink come first, so that the others find room.
        let removed = stored
            .pools
            .iter()
            .filter(|old| wanted.pool(&old.name).is_none());
        let mut named: Vec<_> = wanted
            .pools
            .iter()
            .filter(|it| patch.names_pool(&it.name))
            .collect();
        named.sort_by_key(|pool| {
            stored
                .pool(&pool.name)
                .is_none_or(|old| old.count < pool.count)
        });
        for pool in removed.chain(named) {
            let pointer = match stored
                .pool(&pool.name)
                .is_some_and(|old| old.size != pool.size)
            {
                true => pointers.size(pool),
                false => pointers.count(pool),
            };
            errors.check(&pointer, self.resize_pool(key, &pool.name));
        }
    }

    fn check_pool(
        &mut self,
        stored: &RegionSpec,
        pool: &NodePool,
        pointers: &Pointers,
        errors: &mut ValidationErrors,
    ) {
        let region = self.deployment.region(&stored.key).expect(RECORDED);
        let old = stored.pool(&pool.name);
        let is_resized = old.is_none_or(|old| old.size != pool.size);
        if pool.role == NodeRole::Worker {
            if is_resized {
                let provider = providers::of(region.provider);
                errors.check(
                    &pointers.size(pool),
                    provider.check_size(region, pool, self.offers, &mut self.warnings),
                );
            }
            return;
        }
        // Control planes that have the size already need no offer, so a resize can be patched back.
        let is_unfinished = region
            .control_planes()
            .any(|it| it.is_queued() || it.is_arriving());
        let can_take_back = is_unfinished && region.capabilities().has_load_balancer;
        if stored.is_highly_available() && pool.count == 1 && !can_take_back {
            let why = "cannot be turned off once the region has its three control planes";
            errors.add(&below(&pointers.base, "haEnabled"), why);
        }
    }

    /// Brings a pool to its spec's count and size, keeping as many nodes as it can. A pool that the
    /// spec no longer has loses all of them.
    pub(super) fn resize_pool(&mut self, key: &RegionKey, name: &PoolName) -> Result<(), String> {
        let spec = self.deployment.spec.region(key).expect(RECORDED);
        let (mut room, size) =
            (spec.pool(name)).map_or((0, None), |it| (it.count, it.size.clone()));
        let region = self.deployment.region_mut(key).expect(RECORDED);
        region.fit_autoscaled_nodes();
        let is_member =
            |node: &&mut Node| node.pool == *name && !node.is_autoscaled && !node.is_past_keeping();
        let mut nodes: Vec<_> = region.nodes.iter_mut().filter(is_member).collect();
        // The most useful come first. The sort is stable, so among equals the oldest stay.
        nodes.sort_by_key(|node| {
            (
                !node.is_ready(),
                !node.boot.has_joined(),
                !node.is_desired(),
            )
        });
        for node in nodes {
            if room == 0 || node.size != size || node.outdated_settings.is_some() {
                mark_unwanted(node);
                continue;
            }
            room -= 1;
            if node.is_leaving() {
                let is_awaited = !node.boot.has_joined();
                node.apply(NodeEvent::Kept { is_awaited });
            }
        }
        if region.is_arriving() && region.control_planes().any(|node| !node.is_desired()) {
            // The primary cannot be removed, so a rebuild for which the size is sold out needs this way out.
            if region.rebuild.is_some() && !region.kubeconfig_received {
                return self.renew_nodes(key);
            }

            return Err(
                "cannot be changed: the region has not been ready yet; remove it and add it again"
                    .into(),
            );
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
        let provider = providers::of(region.provider);
        // A cluster refuses a name that it has known, so none is ever used again.
        let used: HashSet<_> = self.ledger.keys().map(|key| key.name.as_str()).collect();
        let is_used = |name: &str| used.contains(name);
        let was_never_made =
            |node: &Node| node.is_removing() && !node.boot.is_admitted() && !is_used(&node.name);
        region.nodes.retain(|node| !was_never_made(node));
        let Some(pool) = layout.region_spec.pool(name) else {
            return Ok(());
        };
        for _ in region.count(name, Node::is_desired)..pool.count as usize {
            let node = provider.new_node(region, pool, &layout, &is_used, &mut self.warnings)?;
            region.nodes.push(Node {
                phase: NodePhase::Queued,
                ..node
            });
        }
        let moves_api = pool.role == NodeRole::ControlPlane
            && region.count(name, Node::is_leaving) > 0
            && (region.is_api_closed
                || pool.count == 1 && !region.capabilities().has_load_balancer);
        if moves_api {
            self.warnings.push(format!(
                "The API of {key} moves with its control planes. Download its kubeconfig again afterwards."
            ));
        }
        provider.make_room(region, self.offers)
    }
}

/// Takes over what can change without a new node: labels, taints and the autoscaler's limits.
pub(super) fn follow_pools(region: &mut Region, wanted: &RegionSpec, offers: &Offers) {
    autoscaling::record_groups(region, wanted, offers);
    for node in &mut region.nodes {
        if let Some(pool) = wanted.pool(&node.pool) {
            node.set_scheduling(&pool.scheduling);
        }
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
