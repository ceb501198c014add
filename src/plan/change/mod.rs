//! Changes to a deployment that exists. A [`Revision`] turns a request into a new spec and into
//! phases on nodes and regions, which [`rollout`](crate::model::rollout) then works off.

mod diff;
mod drift;
mod platform;
mod pools;
mod regions;
#[cfg(test)]
mod tests;

mod version;

use chrono::{DateTime, Utc};

use super::{addons, cost, sync_from_ledger};
use crate::input::ValidationErrors;
use crate::model::{Deployment, Ledger, NodeEvent, RegionKey, Topology};
use crate::platform_file::Defaults;
use crate::providers;
use crate::providers::Offers;
use crate::wire::request::PatchRequest;

pub use diff::{Change, PlanAction, changes, record_steps_left, steps_left, surplus_filter};
pub use drift::classify_drift;

/// A deployment that is being prepared for an update. It is of no use after a refusal.
pub struct Revision<'a> {
    pub deployment: Deployment,
    pub warnings: Vec<String>,
    ledger: &'a Ledger,
    offers: &'a Offers,
}

impl<'a> Revision<'a> {
    pub fn new(deployment: &Deployment, ledger: &'a Ledger, offers: &'a Offers) -> Self {
        Self {
            deployment: deployment.clone(),
            warnings: Vec::new(),
            ledger,
            offers,
        }
    }

    pub fn patch(
        &mut self,
        patch: &PatchRequest,
        defaults: &Defaults,
        now: DateTime<Utc>,
        errors: &mut ValidationErrors,
    ) {
        let spec = &self.deployment.spec;
        let is_new_key =
            patch.ssh_public_key.is_some() && patch.ssh_public_key != spec.ssh_public_key;
        if is_new_key && spec.any_provider(|provider| provider.makes_machines) {
            self.warnings.push("The new sshPublicKey will not reach the guests that exist, only those made from now on.".into());
        }
        let before = self.deployment.clone();
        patch.apply_to(&mut self.deployment.spec, now, errors);
        // First, so that a new region starts on the new version.
        if let Some(version) = &patch.k3s_version {
            errors.check("/k3sVersion", self.upgrade_to(version));
        }
        if patch.upgrades_platform() {
            errors.check(
                "/upgradePlatform",
                self.upgrade_platform(&defaults.versions),
            );
        }
        if patch.addons.is_some() {
            sync_from_ledger(&mut self.deployment, self.ledger);
        }
        if patch.changes_regions() {
            self.patch_regions(patch, defaults, errors);
            PatchRequest::check_result(&self.deployment.spec, errors);
            self.update_addresses_and_cost();
        }
        self.warn_of_addons(&before);
        self.check_support(&before, &defaults.supported_k3s, errors);
        let spec = &mut self.deployment.spec;
        let regions = spec.regions.len();
        spec.bcp_topology = match patch.bcp_topology.unwrap_or(spec.bcp_topology) {
            Topology::SingleRegion if regions > 1 => {
                if patch.bcp_topology.is_some() {
                    let why = format!("is single-region, but there would be {regions} regions");
                    errors.add("/bcpTopology", why);
                }
                Topology::ActiveHotstandby
            }
            topology => topology,
        };
    }

    fn warn_of_addons(&mut self, before: &Deployment) {
        let (old, new) = (addons::limits(before), addons::limits(&self.deployment));
        let is_outdated = |warning: &String| old.contains(warning) && !new.contains(warning);
        // A warning about turning an add-on off is undone by turning it on.
        let undone = addons::consequences(self.deployment.spec.addons, before.spec.addons);
        (self.deployment.warnings).retain(|it| !is_outdated(it) && !undone.contains(it));
        let fresh = new.iter().filter(|warning| !old.contains(warning));
        self.warnings.extend(fresh.cloned());
        let turned_off = addons::consequences(before.spec.addons, self.deployment.spec.addons);
        self.warnings.extend(turned_off);
    }

    /// Marks nodes that are on their way out, and whose machines have turned out to be gone.
    pub fn record_lost_machines(&mut self, lost: &[(RegionKey, String)]) {
        for (key, name) in lost {
            let Some(region) = self.deployment.region_mut(key) else {
                continue;
            };
            let is_region_going = !region.is_desired();
            let node = region.node_mut(name);
            if let Some(node) = node.filter(|node| is_region_going || node.is_leaving()) {
                node.apply(NodeEvent::SafeToDelete);
            }
        }
    }

    /// Whether the host has room shows when the revision is [placed](super::place).
    pub fn migrate(&mut self, key: &RegionKey, name: &str, target: &str) {
        if let Some(region) = self.deployment.region_mut(key) {
            providers::of(region.provider).migrate(region, name, target);
        }
    }

    /// Brings the addresses and the cost in line with the machines.
    fn update_addresses_and_cost(&mut self) {
        sync_from_ledger(&mut self.deployment, self.ledger);
        self.deployment.cost = cost(&self.deployment.after_update().regions, self.offers);
    }
}
