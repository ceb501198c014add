//! Changes, adds and removes regions. No other region is renumbered by it.
//!
//! A *block* is the provider's own object in a region's request, and *access* is its credentials. A
//! *draft* is a region that has been read from the request but not yet laid out.

use std::collections::BTreeSet;

use super::{Revision, pools};
use crate::input::{ValidationErrors, below};
use crate::model::{
    Deployment, MAX_REGIONS, NodePhase, NodeRole, Region, RegionKey, RegionPhase, RegionSpec, Topic,
};
use crate::plan::regions::{Siblings, choose_sizes, lay_out_region};
use crate::platform_file::Defaults;
use crate::providers;
use crate::providers::RegionDraft;
use crate::wire::request::PatchRequest;

impl Revision<'_> {
    pub(super) fn patch_regions(
        &mut self,
        patch: &PatchRequest,
        defaults: &Defaults,
        errors: &mut ValidationErrors,
    ) {
        let sizes = match self.deployment.spec.qa_test_enabled {
            true => &defaults.qa_sizes,
            false => &defaults.sizes,
        };
        let mut removed = Vec::new();
        for (position, given) in patch.removed_regions().iter().enumerate() {
            let pointer = format!("/removeRegions/{position}");
            removed.extend(errors.check(&pointer, self.remove_region(given)));
        }
        for (given, changes) in &patch.region_changes.changed {
            let base = below("/regions", given);
            if let Some(draft) = changes.draft.as_ref().filter(|_| changes.sets_access()) {
                self.check_new_access(draft, errors);
            }
            let is_departing = |draft: &&RegionDraft| {
                self.deployment.spec.region(&draft.spec.key).is_none()
                    && patch.region_changes.has_only_access()
            };
            if let Some(draft) = changes.draft.as_ref().filter(is_departing) {
                self.patch_departing_region(draft);
            } else if let Some(key) = errors.check(&base, self.desired_region(given)) {
                if let Some(draft) = &changes.draft {
                    self.patch_settings(draft, errors);
                }
                self.patch_pools(&key, changes, sizes, &base, errors);
            }
        }
        if self.deployment.spec.regions.len() + patch.added_count() > MAX_REGIONS {
            let why = format!("would make more than {MAX_REGIONS} regions");
            return errors.add("/addRegions", why);
        }
        let drafts = patch.region_changes.added.clone();
        let pointer = |draft: &RegionDraft| (draft.pointers.location.clone(), draft.index);
        let pointers: Vec<_> = drafts.iter().map(pointer).collect();
        let chosen = choose_sizes(drafts, sizes, self.offers, errors, &mut self.warnings);
        for ((pointer, index), wanted) in pointers.iter().zip(chosen) {
            if errors.is_empty() {
                errors.check(pointer, self.add_region(wanted, *index, &removed));
            }
        }
    }

    fn desired_region(&self, given: &str) -> Result<RegionKey, String> {
        let spec = &self.deployment.spec;
        let key = given.parse().ok().filter(|key| spec.region(key).is_some());
        key.ok_or_else(|| {
            let known: Vec<_> = spec.regions.iter().map(|it| &*it.key).collect();
            format!("is not a region; the keys are {}", known.join(", "))
        })
    }

    fn check_new_access(&self, draft: &RegionDraft, errors: &mut ValidationErrors) {
        if let Some(block) = providers::of(draft.spec.provider).settings_block() {
            block.check_new_access(&self.deployment, draft, self.offers, errors);
        }
    }

    /// A region that is no longer in the spec takes new credentials, and nothing else.
    fn patch_departing_region(&mut self, draft: &RegionDraft) {
        let region = self.deployment.region_mut(&draft.spec.key);
        if let Some(RegionPhase::Leaving { last_spec, .. } | RegionPhase::Removing { last_spec }) =
            region.map(|region| &mut region.phase)
        {
            last_spec.settings.clone_from(&draft.spec.settings);
        }
    }

    fn patch_settings(&mut self, draft: &RegionDraft, errors: &mut ValidationErrors) {
        let RegionSpec {
            key,
            provider,
            settings,
            ..
        } = &draft.spec;
        let Deployment { spec, regions, .. } = &mut self.deployment;
        let is_valid = settings.is_some() && !errors.touches(&draft.block_pointer());
        let region = regions.iter_mut().find(|region| region.key == *key);
        let block = providers::of(*provider)
            .settings_block()
            .filter(|_| is_valid);
        let (Some(block), Some(region), Some(spec)) = (block, region, spec.region_mut(key)) else {
            return;
        };
        block.revise(region, spec, draft, errors, &mut self.warnings);
        spec.settings.clone_from(settings);
        if !provider.capabilities.makes_machines {
            spec.pools.clone_from(&draft.spec.pools);
        }
    }

    fn remove_region(&mut self, given: &str) -> Result<RegionKey, String> {
        let recorded = |key: &RegionKey| self.deployment.region(key).is_some();
        let key =
            (given.parse().ok().filter(recorded)).map_or_else(|| self.desired_region(given), Ok)?;
        if key == RegionKey::primary() {
            return Err(
                "cannot be removed: to end the primary region, delete the deployment".into(),
            );
        }
        let specs = &mut self.deployment.spec.regions;
        let spec = specs.extract_if(.., |it| it.key == key).next();
        if let (Some(spec), Some(region)) = (spec, self.deployment.region_mut(&key)) {
            // A region that has never been ready was never in DNS.
            region.phase = match region.is_arriving() {
                true => RegionPhase::Removing { last_spec: spec },
                false => RegionPhase::Leaving {
                    last_spec: spec,
                    dns_expires_at: None,
                },
            };
            let topic = Topic::Region(key.clone());
            self.deployment.warnings.forget(|it| it.topic == topic);
            if self.deployment.spec.sovereign_pool_domain.is_none() {
                self.warnings.push(format!(
                    "Landfall does not publish this domain: take the address of {key} out of its records."
                ));
            }
        }
        Ok(key)
    }

    /// Undoes an earlier patch's removal: if a leaving region has the provider, the location and the
    /// control planes of `wanted`, puts it back into the spec. Returns whether it did. `removed` are
    /// the regions that this very patch removes.
    fn restore_leaving_region(
        &mut self,
        wanted: &RegionSpec,
        removed: &[RegionKey],
    ) -> Result<bool, String> {
        let deployment = &mut self.deployment;
        let control_planes = wanted.standard_pool(NodeRole::ControlPlane);
        let is_like = |last: &RegionSpec| {
            last.provider == wanted.provider
                && last.location == wanted.location
                && last.standard_pool(NodeRole::ControlPlane) == control_planes
                && (last.pod_cidr, last.service_cidr) == (wanted.pod_cidr, wanted.service_cidr)
        };
        let is_same_region = |region: &&mut Region| {
            region.is_leaving()
                && !removed.contains(&region.key)
                && region.last_spec().is_some_and(is_like)
        };
        let Some(region) = deployment.regions.iter_mut().find(is_same_region) else {
            return Ok(false);
        };
        let key = region.key.clone();
        let spec = RegionSpec {
            key: key.clone(),
            cluster_mesh_name: region
                .last_spec()
                .and_then(|last| last.cluster_mesh_name.clone()),
            ..wanted.clone()
        };
        region.phase = RegionPhase::Settled;
        pools::follow_pools(region, &spec, self.offers);
        let mut pools: BTreeSet<_> = region.nodes.iter().map(|it| it.pool.clone()).collect();
        pools.extend(spec.pools.iter().map(|pool| pool.name.clone()));
        let before = deployment
            .regions
            .iter()
            .take_while(|region| region.key != key);
        let position = before.filter(|region| region.is_desired()).count();
        deployment.spec.regions.insert(position, spec);
        let version = deployment.spec.k3s_version.clone();
        self.upgrade_to(&version)?;
        // Nodes whose machines were found to be gone need successors, now that the region stays.
        for pool in &pools {
            self.resize_pool(&key, pool)?;
        }
        Ok(true)
    }

    /// `index` is the one under which the region was checked, and its credentials are kept.
    fn add_region(
        &mut self,
        wanted: RegionSpec,
        index: u8,
        removed: &[RegionKey],
    ) -> Result<(), String> {
        let (provider, has_block) = (wanted.provider, wanted.settings.is_some());
        if provider.capabilities.takes_token && self.offers.catalog(provider).is_none() {
            return Err(format!(
                "needs a {provider}Token, in the deployment or in this patch"
            ));
        } else if provider.capabilities.makes_machines
            && self.deployment.spec.ssh_public_key.is_none()
        {
            return Err("needs an sshPublicKey, in the deployment or in this patch".into());
        }
        // A block may name other machines or another account, so such a region is always new.
        if !has_block && self.restore_leaving_region(&wanted, removed)? {
            return Ok(());
        }
        let deployment = &mut self.deployment;
        if deployment.spec.cluster_mesh_id.checked_add(index).is_none()
            || usize::from(index) >= 2 * MAX_REGIONS
        {
            return Err("cannot be added: no mesh id or address range is left for it".into());
        }

        deployment.spec.regions.push(wanted.clone());
        let siblings = Siblings {
            id: deployment.id,
            spec: &deployment.spec,
            regions: &deployment.regions,
            meshed: deployment.regions.iter().any(|it| {
                it.meshed
                    && it.capabilities().uses_tenant_network
                        == provider.capabilities.uses_tenant_network
            }),
        };
        let mut warnings = Vec::new();
        let mut region = lay_out_region(&siblings, &wanted, index, self.offers, &mut warnings);
        if !region.meshed {
            warnings.push(format!(
                "The region {} stands alone: it is not in a mesh with the others.",
                region.key
            ));
        }
        // The clusters of a mesh must run nearly the same Cilium, so a new one follows the first.
        if let Some(versions) = &deployment.regions[0].platform_versions {
            let wanted = region.wanted_charts(&deployment.spec);
            region.platform_versions = Some(versions.for_new_cluster(&wanted));
        }
        region.phase = RegionPhase::Arriving;
        for node in region.nodes.iter_mut().filter(|it| !it.is_optional) {
            node.phase = NodePhase::ARRIVING;
        }
        let topic = Topic::Region(region.key.clone());
        deployment.regions.push(region);
        self.warn_of(&topic, warnings);
        Ok(())
    }
}
