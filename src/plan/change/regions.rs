//! Changes, adds and removes regions. No other region is renumbered by it.

use super::Revision;
use crate::domain::input::{Faults, below};
use crate::domain::request::{Defaults, PatchRequest, RegionDraft, RegionPatch};
use crate::domain::{
    MAX_REGIONS, MAX_WORKERS, NodeRole, Passage, ProviderKind, Region, RegionKey, RegionSpec,
};
use crate::plan::regions::{Siblings, choose, lay_out_region};

impl Revision<'_> {
    pub(super) fn patch_regions(
        &mut self,
        patch: &PatchRequest,
        defaults: &Defaults,
        faults: &mut Faults,
    ) {
        let mut removed = Vec::new();
        for (position, given) in patch.remove_regions.iter().enumerate() {
            let pointer = format!("/removeRegions/{position}");
            removed.extend(faults.check(&pointer, self.remove_region(given)));
        }
        for (given, changes) in &patch.regions {
            let base = below("/regions", given);
            let departs = |draft: &&RegionDraft| {
                self.deployment.spec.region(&draft.spec.key).is_none()
                    && patch.sent.is_only_access()
            };
            if let Some(draft) = patch.own_draft(&base).filter(departs) {
                self.patch_departing_region(draft, patch, faults);
            } else if let Some(key) = faults.check(&base, self.staying_region(given)) {
                match patch.own_draft(&base) {
                    Some(draft) => self.patch_own_region(draft, patch, faults),
                    None => self.patch_region(&key, changes, &base, faults),
                }
            }
        }
        if self.deployment.spec.regions.len() + patch.add_regions.len() > MAX_REGIONS {
            let why = format!("would make more than {MAX_REGIONS} regions");
            return faults.add("/addRegions", why);
        }
        let sizes = match self.deployment.spec.qa_test_enabled {
            true => &defaults.qa_sizes,
            false => &defaults.sizes,
        };
        let drafts = patch.region_drafts(faults);
        let pointer = |draft: &RegionDraft| (draft.pointers.location.clone(), draft.index);
        let pointers: Vec<_> = drafts.iter().map(pointer).collect();
        let chosen = choose(drafts, sizes, self.offers, faults, &mut self.warnings);
        for ((pointer, index), wanted) in pointers.iter().zip(chosen) {
            if faults.is_empty() {
                faults.check(pointer, self.add_region(wanted, *index, &removed));
            }
        }
    }

    fn staying_region(&self, given: &str) -> Result<RegionKey, String> {
        let spec = &self.deployment.spec;
        let key = given.parse().ok().filter(|key| spec.region(key).is_some());
        key.ok_or_else(|| {
            let known: Vec<_> = spec.regions.iter().map(|it| &*it.key).collect();
            format!("is not a region; the keys are {}", known.join(", "))
        })
    }

    fn patch_region(
        &mut self,
        key: &RegionKey,
        patch: &RegionPatch,
        base: &str,
        faults: &mut Faults,
    ) {
        let is_arriving = (self.deployment.region(key)).is_some_and(|it| it.is(Passage::Arriving));
        let mut specs = self.deployment.spec.regions.iter_mut();
        let Some(spec) = specs.find(|it| it.key == *key) else {
            return;
        };
        let at = |field| below(base, field);
        if patch.worker_count.is_some_and(|count| count > MAX_WORKERS) {
            return faults.add(&at("workerCount"), format!("must be at most {MAX_WORKERS}"));
        }
        let resizes = |size: &&_| Some(*size) != spec.control_plane_size.as_ref();
        if let Some(size) = patch.control_plane_size.as_ref().filter(resizes) {
            let why = match (spec.ha_enabled, is_arriving) {
                (false, _) => Some("the region's one control plane holds all of etcd"),
                (_, true) => Some("the region has not been ready yet; remove it and add it again"),
                _ => None,
            };
            match why {
                Some(why) => {
                    faults.add(&at("controlPlaneSize"), format!("cannot be changed: {why}"))
                }
                None => spec.control_plane_size = Some(size.clone()),
            }
        }
        spec.worker_count = patch.worker_count.unwrap_or(spec.worker_count);
        let resized = patch.worker_size.as_ref();
        let resized = resized.filter(|size| Some(*size) != spec.worker_size.as_ref());
        if let Some(size) = resized {
            spec.worker_size = Some(size.clone());
            faults.check(&at("workerSize"), self.check_size(key, NodeRole::Worker));
        }
        if patch.control_plane_size.is_some() {
            let refitted = self.refit(key, NodeRole::ControlPlane);
            faults.check(&at("controlPlaneSize"), refitted);
        }
        let field = match (patch.worker_count, &patch.worker_size) {
            (None, None) => return,
            (Some(_), None) => "workerCount",
            (_, Some(_)) => "workerSize",
        };
        faults.check(&at(field), self.refit(key, NodeRole::Worker));
    }

    fn remove_region(&mut self, given: &str) -> Result<RegionKey, String> {
        let recorded = |key: &RegionKey| self.deployment.region(key).is_some();
        let key =
            (given.parse().ok().filter(recorded)).map_or_else(|| self.staying_region(given), Ok)?;
        if key == RegionKey::primary() {
            return Err(
                "cannot be removed: to end the primary region, delete the deployment".into(),
            );
        }
        let specs = &mut self.deployment.spec.regions;
        let spec = specs.extract_if(.., |it| it.key == key).next();
        if let (Some(spec), Some(region)) = (spec, self.deployment.region_mut(&key)) {
            region.change.last_spec = Some(spec);
            region.change.passage = Some(match region.is(Passage::Arriving) {
                true => Passage::Removing,
                false => Passage::Leaving,
            });
            if self.deployment.spec.sovereign_pool_domain.is_none() {
                self.warnings.push(format!(
                    "Landfall does not publish this domain: take the address of {key} out of its records."
                ));
            }
        }
        Ok(key)
    }

    /// A region that an earlier patch has not got as far as taking down is kept instead.
    fn add_region(
        &mut self,
        mut wanted: RegionSpec,
        drafted: u8,
        removed: &[RegionKey],
    ) -> Result<(), String> {
        let deployment = &mut self.deployment;
        let is_own = wanted.provider != ProviderKind::Hetzner;
        if !is_own && self.offers.hetzner.is_none() {
            return Err("needs a hetznerToken, in the deployment or in this patch".into());
        } else if wanted.hosts.is_none() && deployment.spec.ssh_public_key.is_none() {
            return Err("needs an sshPublicKey, in the deployment or in this patch".into());
        }
        let is_twin = |region: &&mut Region| {
            let last = region.change.last_spec.as_ref();
            let place = |it: &RegionSpec| (it.provider, it.cloud_region.clone(), it.ha_enabled);
            !is_own
                && region.is(Passage::Leaving)
                && !removed.contains(&region.key)
                && last.is_some_and(|last| {
                    place(last) == place(&wanted)
                        && last.control_plane_size == wanted.control_plane_size
                })
        };
        if let Some(region) = deployment.regions.iter_mut().find(is_twin) {
            let key = region.key.clone();
            let last = region.change.last_spec.take();
            (region.change.passage, region.change.forgotten_at) = (None, None);
            wanted.cluster_mesh_name = last.and_then(|it| it.cluster_mesh_name);
            wanted.key = key.clone();
            let before = deployment.regions.iter().take_while(|it| it.key != key);
            let position = before.filter(|it| it.stays()).count();
            deployment.spec.regions.insert(position, wanted);
            let version = deployment.spec.k3s_version.clone();
            self.upgrade_to(&version)?;
            return self.refit(&key, NodeRole::Worker);
        }

        // A region on own hardware was checked, and its credentials are kept, under its drafted key.
        let is_free = |index: &u8| {
            (!is_own || *index == drafted) && deployment.regions.iter().all(|it| it.index != *index)
        };
        let index = (1..=u8::MAX - deployment.spec.cluster_mesh_id).find(is_free);
        let index = (index.filter(|index| usize::from(*index) < 2 * MAX_REGIONS))
            .ok_or("cannot be added: no mesh id or address range is left for it")?;
        wanted.key = RegionKey::new(&wanted.cloud_region, index);
        deployment.spec.regions.push(wanted.clone());
        let siblings = Siblings {
            id: deployment.id,
            spec: &deployment.spec,
            regions: &deployment.regions,
            meshed: deployment
                .regions
                .iter()
                .any(|it| it.meshed && it.is_own_hardware() == is_own),
        };
        let mut region = lay_out_region(&siblings, &wanted, index, self.offers, &mut self.warnings);
        if !region.meshed {
            self.warnings.push(format!(
                "The region {} stands alone: it is not in a mesh with the others.",
                region.key
            ));
        }
        region.change.passage = Some(Passage::Arriving);
        for node in region.nodes.iter_mut().filter(|it| !it.is_optional()) {
            node.change.passage = Some(Passage::Arriving);
        }
        deployment.regions.push(region);
        Ok(())
    }
}
