//! A patch's changes to regions, and the regions that it adds.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;
use utoipa::openapi::ObjectBuilder;

use super::RegionRequest;
use super::blocks::{Blocks, check_no_clashes};
use super::patch::removable_entries;
use super::pools::{NodePoolRequest, NodePoolView};
use super::regions::choose_indexes;
use crate::input::{ValidationErrors, below, is_set};
use crate::model::{
    Credentials, Deployment, MAX_REGIONS, NodePool, NodeRole, PoolName, Region, RegionSpec, Size,
};
use crate::providers::{Pointers, RegionDraft};
use crate::{input, providers};

/// Changes to one region.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RegionPatch {
    #[schema(maximum = 96)]
    worker_count: Option<u32>,
    /// Replaces the workers one at a time, new before old.
    worker_size: Option<Size>,
    /// Replaces the control planes one at a time.
    control_plane_size: Option<Size>,
    /// Grows the region from one control plane to three.
    ha_enabled: Option<bool>,
    dedicated_control_planes: Option<bool>,
    #[schema(schema_with = removable_pools)]
    node_pools: Option<BTreeMap<String, Value>>,
    #[serde(skip)]
    blocks: Blocks,
    /// The region as the patch would leave it, if its provider has a block.
    #[serde(skip)]
    pub draft: Option<RegionDraft>,
}

fn removable_pools() -> ObjectBuilder {
    removable_entries::<NodePoolRequest>("Merged by name; `null` removes a pool.")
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
        let sets_pools = self.node_pools.is_some()
            || self.dedicated_control_planes.is_some()
            || [NodeRole::ControlPlane, NodeRole::Worker]
                .iter()
                .any(|role| self.names_pool(&role.standard_pool()));
        !sets_pools && self.blocks.has_only_access()
    }

    /// Whether it says what nodes the pool is to have, if only as before. That takes back a
    /// replacement which has not ended.
    pub fn names_pool(&self, name: &PoolName) -> bool {
        if *name == NodeRole::ControlPlane.standard_pool() {
            return self.control_plane_size.is_some() || self.ha_enabled.is_some();
        }
        let sets_workers = self.worker_count.is_some() || self.worker_size.is_some();
        *name == NodeRole::Worker.standard_pool() && sets_workers
            || self.sent_pools().contains_key(name.as_str())
    }

    /// Lets `DB` in a patch mean the stored pool `db`.
    fn sent_pools(&self) -> Map<String, Value> {
        let clean = |name: &String| {
            name.parse::<PoolName>()
                .map_or_else(|_| name.clone(), |it| it.to_string())
        };
        let sent = self.node_pools.iter().flatten();
        sent.map(|(name, changes)| (clean(name), changes.clone()))
            .collect()
    }

    /// The region's pools as the patch would leave them, and where their fields were sent.
    pub fn pools(
        &self,
        stored: &RegionSpec,
        base: &str,
        errors: &mut ValidationErrors,
    ) -> (Vec<NodePool>, Pointers) {
        let (request, mut pointers) = (self.laid_over(stored, base, errors), Pointers::under(base));
        request.point_at_listed_default(&mut pointers);
        (request.pools(&pointers, errors).all, pointers)
    }

    /// The region as a create would send it, but for its provider's block.
    fn laid_over(
        &self,
        stored: &RegionSpec,
        base: &str,
        errors: &mut ValidationErrors,
    ) -> RegionRequest {
        let sent = self.sent_pools();
        let mut pools = json!(NodePoolView::all_of(stored));
        let default = stored.standard_pool(NodeRole::Worker);
        for (name, _) in sent.iter().filter(|(_, changes)| changes.is_null()) {
            if pools.get(name).is_none() {
                errors.warn(format!(
                    "The region {} has no pool {name} to remove.",
                    stored.key
                ));
            }
        }
        let mut worker_count = self.worker_count;
        if sent.get(default.name.as_str()).is_some_and(Value::is_null) {
            worker_count = worker_count.or(Some(0));
        }
        if let Some(listed) = pools.get_mut(default.name.as_str()) {
            // These two leave the stored values out, so that they differ only from a patch's own.
            if worker_count.is_some() {
                listed["count"] = Value::Null;
            }
            if self.worker_size.is_some() {
                listed["size"] = Value::Null;
            }
        }
        let is_removable = |path: &[&str]| matches!(path, [_] | [_, "maxCount"] | [_, "labels", _]);
        input::overlay(&mut pools, &Value::Object(sent), is_removable);
        let is_default_removed = pools.get(default.name.as_str()).is_none();

        // Machines that exist already are counted from the block's list.
        let is_counted = stored.provider.capabilities.makes_machines;
        if !is_counted && self.ha_enabled == Some(false) && stored.is_highly_available() {
            errors.add(
                &below(base, "haEnabled"),
                format!(
                    "does not agree with `{}.nodes`; leave it out",
                    stored.provider
                ),
            );
        }
        let control_planes = stored.standard_pool(NodeRole::ControlPlane);
        RegionRequest {
            key: None,
            provider: Some(stored.provider),
            cloud_region: Some(stored.location.clone()),
            control_plane_size: (self.control_plane_size.clone())
                .or_else(|| control_planes.size.clone()),
            worker_size: (self.worker_size.clone())
                .or_else(|| default.size.clone().filter(|_| is_default_removed)),
            worker_count,
            ha_enabled: self
                .ha_enabled
                .or(is_counted.then(|| stored.is_highly_available())),
            dedicated_control_planes: self
                .dedicated_control_planes
                .or(Some(stored.has_dedicated_control_planes())),
            node_pools: serde_json::from_value(pools).ok(),
            pod_cidr: stored.pod_cidr.map(|range| range.to_string()),
            service_cidr: stored.service_cidr.map(|range| range.to_string()),
            cluster_mesh_name: stored.cluster_mesh_name.clone(),
            blocks: Blocks::default(),
        }
    }

    /// Lays the patch over the region's stored spec, and reads the result as a create would.
    fn make_draft(
        &self,
        (stored, index): (&RegionSpec, u8),
        credentials: &Credentials,
        base: &str,
        errors: &mut ValidationErrors,
    ) -> Option<RegionDraft> {
        let provider = stored.provider;
        self.blocks.refuse_others(provider, base, errors);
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
        let request = RegionRequest {
            blocks: Blocks::one(provider, block),
            ..self.laid_over(stored, base, errors)
        };
        request.draft(index, Pointers::under(base), errors)
    }
}

impl RegionChanges {
    /// `changed` must be as it was sent, since a `null` in a block or a pool can remove something.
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
            let node_pools =
                serde_json::from_value(sent.get("nodePools").cloned().unwrap_or_default());
            if let Some(patch) = input::read_at::<RegionPatch>(sent, &base, errors) {
                let node_pools = node_pools.unwrap_or_default();
                let patch = RegionPatch {
                    node_pools,
                    blocks,
                    ..patch
                };
                changes.changed.insert(key.clone(), patch);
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
        for (_, request) in &mut self.requested {
            // Such a region is found again by what it is like.
            (request.key).take_if(|key| deployment.region(key).is_some_and(Region::is_leaving));
        }
        let keys = self
            .requested
            .iter()
            .map(|(_, request)| request.key.as_ref());
        let indexes = choose_indexes(keys, deployment.regions.iter().map(|it| it.index).collect());
        for ((base, request), index) in self.requested.iter().zip(indexes) {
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
