//! Gives a region new machines and a new cluster under its old key.
//!
//! The old nodes simply leave the record. That makes their machines surplus, and an update removes
//! all that is surplus before it makes anything, so two clusters never run at once.

use super::Revision;
use crate::model::{
    Drift, Ledger, NodePhase, Rebuild, RegionKey, RegionPhase, RegionStatus, Remedy, ResourceKind,
    ResourceState,
};
use crate::providers;

const RECORDED: &str = "the region was found in this deployment";

impl Revision<'_> {
    pub fn rebuild(&mut self, key: &RegionKey, rebuild: Rebuild) -> Result<(), String> {
        let deployment = &mut self.deployment;
        deployment.health.snapshots.remove(key);
        let wanted = deployment
            .region(key)
            .expect(RECORDED)
            .wanted_charts(&deployment.spec);
        let region = deployment.region_mut(key).expect(RECORDED);
        if rebuild.snapshot.is_none() {
            let versions = region.platform_versions.take().unwrap_or_default();
            region.platform_versions = Some(versions.for_new_cluster(&wanted));
        }
        region.rebuild = Some(rebuild);
        region.phase = RegionPhase::Arriving;
        region.status = RegionStatus::Provisioning;
        region.kubeconfig_received = false;
        region.applied_platform = None;
        region.upgrade = None;
        region.components.clear();
        self.renew_nodes(key)?;
        self.update_addresses_and_cost();
        Ok(())
    }

    /// Puts new nodes, with new names, in the place of all that the region has.
    pub(super) fn renew_nodes(&mut self, key: &RegionKey) -> Result<(), String> {
        let wanted = self.deployment.spec.region(key).expect(RECORDED).clone();
        self.deployment
            .region_mut(key)
            .expect(RECORDED)
            .nodes
            .clear();
        for pool in &wanted.pools {
            self.queue_missing_nodes(key, &pool.name)?;
        }
        let region = self.deployment.region_mut(key).expect(RECORDED);
        for node in &mut region.nodes {
            node.phase = NodePhase::ARRIVING;
        }
        let founder = region.control_planes().next().map(|node| node.name.clone());
        region.founder = founder;
        providers::of(region.provider).choose_addresses(region, &wanted);
        Ok(())
    }
}

/// The rows that must change so that a rebuild also makes again what the region has lost besides
/// its machines, and puts right what has drifted.
pub fn ledger_for_rebuild(ledger: &Ledger, region: &RegionKey, drift: &[Drift]) -> Ledger {
    let mut changed = Ledger::new();
    let is_address_lost = drift.iter().any(|it| it.remedy == Remedy::Rebuild);
    for (key, entry) in ledger
        .iter()
        .filter(|(_, it)| it.was_created() && !it.resource.runs_node())
    {
        let remedies: Vec<_> = drift
            .iter()
            .filter(|it| it.key == *key)
            .map(|it| it.remedy)
            .collect();
        // A load balancer that is left has to be put into the new network.
        let may_be_detached = is_address_lost
            && key.kind == ResourceKind::LoadBalancer
            && entry.resource.region.as_ref() == Some(region);
        let mut entry = entry.clone();
        if remedies.contains(&Remedy::Rebuild) {
            entry.state = ResourceState::Deleted;
        } else if may_be_detached || remedies.iter().any(|it| it.is_in_repair()) {
            entry.request_repair();
        } else {
            continue;
        }
        changed.insert(key.clone(), entry);
    }
    changed
}
