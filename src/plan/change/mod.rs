//! Changes to a deployment that exists. A [`Revision`] turns a request into a new spec and into
//! phases on nodes and regions, which [`rollout`](crate::model::rollout) then works off.

mod diff;
mod drift;
mod outdated;
mod platform;
mod pools;
mod rebuild;
mod regions;
#[cfg(test)]
mod tests;

mod version;

use chrono::{DateTime, Utc};

use super::{addons, check_k3s_for_autoscaler, cost, ranges, record_prices, sync_from_ledger};
use crate::input::ValidationErrors;
use crate::model::{Deployment, Ledger, NodeEvent, RegionKey, Topic, Topology};
use crate::platform_file::Defaults;
use crate::providers;
use crate::providers::Offers;
use crate::wire::request::{PatchRequest, admit_landfall, choose_active_region};

pub use diff::{Change, PlanAction, changes, record_steps_left, steps_left, surplus_filter};
pub use drift::classify_drift;
pub use rebuild::ledger_for_rebuild;

/// A deployment that is being prepared for an update. It is of no use after a refusal.
pub struct Revision<'a> {
    pub deployment: Deployment,
    /// All that the change has given rise to. Those that outlast the next patch are in `deployment` too.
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
        (self.deployment.warnings).forget(|it| it.topic == Topic::Request);
        let spec = &self.deployment.spec;
        let is_new_key =
            patch.ssh_public_key.is_some() && patch.ssh_public_key != spec.ssh_public_key;
        if is_new_key
            && spec.any_provider(|it| it.makes_machines && !it.replaces_machines_for_ssh_key)
        {
            self.warnings.push("The new sshPublicKey will not reach the guests that exist, only those made from now on.".into());
        }
        let before = self.deployment.clone();
        let Deployment { id, spec, .. } = &mut self.deployment;
        patch.apply_to(spec, *id, now, errors);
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
        // A new subnet or service must be planned, and where servers stand must be settled.
        if patch.addons.is_some()
            || patch.may_change_nodes()
            || self.deployment.spec.api_access != before.spec.api_access
        {
            sync_from_ledger(&mut self.deployment, self.ledger);
        }
        if patch.may_change_nodes() {
            let outdated = self.mark_outdated_nodes(&before.spec);
            self.patch_regions(patch, defaults, errors);
            let pointer = patch.node_setting().unwrap_or("/sshPublicKey");
            // After a refusal, a region's pools may not agree with its provider's block.
            if errors.is_empty() {
                errors.check(pointer, self.replace_outdated_nodes(outdated));
            }
            PatchRequest::check_result(&self.deployment.spec, errors);
            errors.check(
                "/k3sVersion",
                check_k3s_for_autoscaler(&self.deployment.spec),
            );
            self.update_addresses_and_cost();
        }
        if patch.may_start_update() {
            admit_landfall(&mut self.deployment.spec, &defaults.source_cidrs, errors);
        }
        if errors.is_empty() {
            self.check_ranges(&before, patch, errors);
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
        choose_active_region(spec, patch.active_region.as_ref(), errors);
    }

    /// A deployment may have been made with a conflict, so only new ones count.
    fn check_ranges(
        &mut self,
        before: &Deployment,
        patch: &PatchRequest,
        errors: &mut ValidationErrors,
    ) {
        let keys = self
            .deployment
            .spec
            .regions
            .iter()
            .map(|region| &region.key);
        let added: Vec<_> = keys
            .filter(|key| before.spec.region(key).is_none())
            .collect();
        let pointer = |key: &RegionKey| match added.iter().position(|it| *it == key) {
            Some(position) => format!("/addRegions/{position}"),
            None => format!("/regions/{key}"),
        };
        let known = ranges::conflicts(before);
        let mut found = ranges::conflicts(&self.deployment);
        found.retain(|conflict| !known.contains(conflict));
        let (movable, fixed): (Vec<_>, Vec<_>) = found
            .into_iter()
            .partition(|it| added.contains(&&it.region));
        for conflict in movable {
            errors.add(
                &format!("{}/{}", pointer(&conflict.region), conflict.field),
                conflict.detail(),
            );
        }
        for ranges::Conflict {
            region,
            field,
            range,
            problem,
            other_region,
        } in fixed
        {
            let url = patch.node_setting().unwrap_or("/gitopsRepoURL");
            let at = other_region.as_ref().map_or(url.into(), pointer);
            errors.add(
                &at,
                format!(
                    "does not fit the {field} of {region}, which cannot change: {range} {problem}"
                ),
            );
        }
        self.replace_warnings(
            &ranges::warnings(before),
            ranges::warnings(&self.deployment),
        );
    }

    fn warn_of_addons(&mut self, before: &Deployment) {
        self.replace_warnings(&addons::limits(before), addons::limits(&self.deployment));
        // A warning about turning an add-on off is undone by turning it on.
        let (old, new) = (before.spec.addons, self.deployment.spec.addons);
        self.replace_warnings(
            &addons::consequences(new, old),
            addons::consequences(old, new),
        );
    }

    /// For warnings that follow from the settings: `old` are those before the change, and `new` after.
    pub fn replace_warnings(&mut self, old: &[String], mut new: Vec<String>) {
        (self.deployment.warnings).forget(|it| old.contains(&it.text) && !new.contains(&it.text));
        new.retain(|text| !old.contains(text));
        self.warn_of(&Topic::Clusters, new);
    }

    fn warn_of(&mut self, topic: &Topic, texts: Vec<String>) {
        self.deployment.warnings.add_all(topic, texts.clone());
        self.warnings.extend(texts);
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
        for region in &mut self.deployment.regions {
            record_prices(region, self.offers);
        }
        self.deployment.cost = cost(&self.deployment.after_update().regions, self.offers);
    }
}
