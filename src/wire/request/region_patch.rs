//! A patch's changes to regions, and the regions that it adds.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::RegionRequest;
use super::blocks::{Blocks, check_no_clashes};
use super::regions::check_sells_sizes;
use crate::input::{ValidationErrors, below, is_set};
use crate::model::{Credentials, Deployment, MAX_REGIONS, NodeRole, RegionSpec, Size};
use crate::providers::{Pointers, RegionDraft};
use crate::{input, providers};

/// Changes to one region.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RegionPatch {
    #[schema(maximum = 96)]
    pub worker_count: Option<u32>,
    /// Replaces the workers one at a time, new before old.
    pub worker_size: Option<Size>,
    /// Replaces the control planes one at a time, in a region that has three.
    pub control_plane_size: Option<Size>,
    #[serde(skip)]
    blocks: Blocks,
    /// The region as the patch would leave it, if its provider has a block.
    #[serde(skip)]
    pub draft: Option<RegionDraft>,
}

/// All that a patch says about regions, once it has been read.
#[derive(Default)]
pub struct RegionChanges {
    /// By region key, as it was typed.
    pub changed: BTreeMap<String, RegionPatch>,
    /// Those of the added regions that are valid enough to look up.
    pub added: Vec<RegionDraft>,
    requested: Vec<(String, RegionRequest)>,
}

impl RegionPatch {
    pub fn sets_access(&self) -> bool {
        self.blocks.sets_access()
    }

    fn has_only_access(&self) -> bool {
        let sets_pools = self.worker_count.is_some()
            || self.worker_size.is_some()
            || self.control_plane_size.is_some();
        !sets_pools && self.blocks.has_only_access()
    }

    /// Lays the patch over the region's stored spec, and reads the result as a create would.
    fn make_draft(
        &self,
        (stored, index): (&RegionSpec, u8),
        credentials: &Credentials,
        base: &str,
        errors: &mut ValidationErrors,
    ) -> Option<RegionDraft> {
        let (provider, pointers) = (stored.provider, Pointers::under(base));
        self.blocks.refuse_others(provider, base, errors);
        for (role, size) in [
            (NodeRole::ControlPlane, &self.control_plane_size),
            (NodeRole::Worker, &self.worker_size),
        ] {
            if size.is_some() {
                errors.check(pointers.size(role), check_sells_sizes(provider));
            }
        }
        let nothing = json!({});
        let changes = self.blocks.get(provider).unwrap_or(&nothing);
        let reader = providers::of(provider).settings_block()?;
        let block = reader.patched(
            stored,
            credentials,
            changes,
            &below(base, provider.name),
            errors,
        )?;
        // Machines that exist already are counted from the block's list.
        let is_counted = provider.capabilities.makes_machines;
        let request = RegionRequest {
            provider: Some(provider),
            cloud_region: Some(stored.location.clone()),
            control_plane_size: stored.standard_pool(NodeRole::ControlPlane).size.clone(),
            worker_size: stored.standard_pool(NodeRole::Worker).size.clone(),
            worker_count: self
                .worker_count
                .or(is_counted.then(|| stored.count(NodeRole::Worker))),
            ha_enabled: is_counted.then(|| stored.is_highly_available()),
            cluster_mesh_name: stored.cluster_mesh_name.clone(),
            blocks: Blocks::one(provider, block),
        };
        request.draft(index, pointers, errors)
    }
}

impl RegionChanges {
    /// `changed` must be as it was sent, since a `null` in a block can remove something.
    pub(super) fn read(changed: &Value, added: &[Value], errors: &mut ValidationErrors) -> Self {
        let mut changes = Self::default();
        for (key, sent) in changed
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(_, sent)| is_set(sent))
        {
            let (base, mut sent) = (below("/regions", key), sent.clone());
            let blocks = Blocks::take_from(&mut sent, &base, errors);
            if let Some(patch) = input::read_at::<RegionPatch>(sent, &base, errors) {
                changes
                    .changed
                    .insert(key.clone(), RegionPatch { blocks, ..patch });
            }
        }
        for (position, sent) in added.iter().enumerate().take(MAX_REGIONS) {
            let base = format!("/addRegions/{position}");
            if let Some(request) = RegionRequest::read(sent.clone(), &base, errors) {
                changes.requested.push((base, request));
            }
        }
        changes
    }

    /// Whether the changed regions get new credentials and nothing else.
    pub fn has_only_access(&self) -> bool {
        let mut patches = self.changed.values();
        patches.clone().any(|patch| !patch.blocks.is_empty())
            && patches.all(RegionPatch::has_only_access)
    }

    /// The drafts that have a provider's block. They were made from the deployment as it was then.
    pub fn drafts_with_block(&self) -> impl Iterator<Item = &RegionDraft> {
        let changed = self
            .changed
            .values()
            .filter_map(|patch| patch.draft.as_ref());
        let has_block = |draft: &&RegionDraft| {
            providers::of(draft.spec.provider)
                .settings_block()
                .is_some()
        };
        changed.chain(&self.added).filter(has_block)
    }

    /// Works out what each changed and each added region would be.
    pub fn make_drafts(
        &mut self,
        deployment: &Deployment,
        credentials: &Credentials,
        errors: &mut ValidationErrors,
    ) {
        // A region that is being removed may need a new token for that, and takes nothing else.
        let reaches_departing = self.has_only_access();
        for (key, patch) in &mut self.changed {
            let region = key.parse().ok().and_then(|key| deployment.region(&key));
            let region = region.filter(|region| region.is_desired() || reaches_departing);
            if let Some(stored) =
                region.and_then(|region| Some((deployment.region_spec(&region.key)?, region.index)))
            {
                patch.draft =
                    patch.make_draft(stored, credentials, &below("/regions", key), errors);
            }
        }
        let is_free = |index: &u8| {
            deployment
                .regions
                .iter()
                .all(|region| region.index != *index)
        };
        for ((base, request), index) in self.requested.iter().zip((1..).filter(is_free)) {
            self.added
                .extend(request.draft(index, Pointers::under(base), errors));
        }
        let changed = self
            .changed
            .values_mut()
            .filter_map(|patch| patch.draft.as_mut());
        for draft in changed.chain(&mut self.added) {
            if let Some(block) = providers::of(draft.spec.provider).settings_block() {
                block.fill_defaults(&mut draft.spec, deployment.id, &deployment.spec.fqdn);
                block.check_new_values(draft, deployment.region_spec(&draft.spec.key), errors);
            }
        }
        self.check_against_the_rest(deployment, errors);
    }

    /// The untouched regions come first, so that a clash is reported on a draft.
    fn check_against_the_rest(&self, deployment: &Deployment, errors: &mut ValidationErrors) {
        let regions = &deployment.regions;
        let untouched = (regions.iter())
            .filter(|region| {
                self.drafts_with_block()
                    .all(|draft| draft.spec.key != region.key)
            })
            .filter_map(|region| Some(("/regions", deployment.region_spec(&region.key)?)));
        let drafted = self
            .drafts_with_block()
            .map(|draft| (&*draft.pointers.base, &draft.spec));
        let meshed = (regions.iter())
            .any(|region| region.meshed && region.capabilities().uses_tenant_network);
        check_no_clashes(untouched.chain(drafted), meshed, errors);
    }
}
