//! Works out a request's regions from `regions[]` and the short form.

use std::fmt::Display;

use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::CreateRequest;
use super::blocks::{Blocks, check_no_clashes};
use crate::input::{ValidationErrors, below};
use crate::model::{
    Location, MAX_REGIONS, MAX_WORKERS, MeshName, NodePool, NodeRole, ProviderKind, RegionKey,
    RegionSpec, Size,
};
use crate::providers::{DEFAULT_PROVIDER, Pointers, RegionDraft};
use crate::{input, providers};

const DEFAULT_WORKERS: u32 = 2;
const HIGHLY_AVAILABLE_CONTROL_PLANES: u32 = 3;

#[derive(Clone, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RegionRequest {
    /// Default: `hetzner`.
    pub(super) provider: Option<ProviderKind>,
    #[schema(value_type = Location, required)]
    pub(super) cloud_region: Option<Location>,
    pub(super) control_plane_size: Option<Size>,
    pub(super) worker_size: Option<Size>,
    /// Default: 2.
    #[schema(maximum = 96)]
    pub(super) worker_count: Option<u32>,
    /// Three control planes, not one.
    pub(super) ha_enabled: Option<bool>,
    pub(super) cluster_mesh_name: Option<MeshName>,
    #[serde(skip)]
    pub(super) blocks: Blocks,
}

impl RegionRequest {
    /// Nothing, if it is no object or its provider is not known. Another provider's location would
    /// mean nothing in the default provider's catalog.
    pub(super) fn read(
        mut region: Value,
        base: &str,
        errors: &mut ValidationErrors,
    ) -> Option<Self> {
        let blocks = Blocks::take_from(&mut region, base, errors);
        let request: Self = input::read_at(region, base, errors)?;
        let is_provider_known = !errors.touches(&below(base, "provider"));
        is_provider_known.then_some(Self { blocks, ..request })
    }

    pub(super) fn provider(&self) -> ProviderKind {
        self.provider.unwrap_or(DEFAULT_PROVIDER)
    }

    pub(super) fn draft(
        &self,
        index: u8,
        pointers: Pointers,
        errors: &mut ValidationErrors,
    ) -> Option<RegionDraft> {
        let pools = self.pools(&pointers, errors);
        let location = errors.require(&pointers.location, self.cloud_region.clone())?;
        let provider = self.provider();
        let mut draft = RegionDraft {
            spec: RegionSpec {
                key: RegionKey::new(&location, index),
                provider,
                location,
                pools,
                cluster_mesh_name: self.cluster_mesh_name.clone(),
                settings: None,
            },
            index,
            pointers,
            access: None,
            adopted: None,
        };
        self.blocks
            .refuse_others(provider, &draft.pointers.base, errors);
        if let Some(reader) = providers::of(provider).settings_block() {
            let pointer = draft.block_pointer();
            if let Some(block) = errors.require(&pointer, self.blocks.get(provider)) {
                reader.read(block.clone(), &mut draft, errors);
            }
            if !provider.capabilities.makes_machines && !errors.touches(&pointer) {
                self.check_counts_agree(&draft, errors);
            }
        }
        Some(draft)
    }

    fn pools(&self, pointers: &Pointers, errors: &mut ValidationErrors) -> Vec<NodePool> {
        let workers = self.worker_count.unwrap_or(DEFAULT_WORKERS);
        if workers > MAX_WORKERS {
            let detail = format!("must be at most {MAX_WORKERS}: a private network holds no more");
            errors.add(&pointers.worker_count, detail);
        }
        errors.within(&pointers.worker_count, workers, 0..=MAX_WORKERS);
        let control_planes = match self.ha_enabled {
            Some(true) => HIGHLY_AVAILABLE_CONTROL_PLANES,
            _ => 1,
        };
        let pools = vec![
            NodePool::standard(
                NodeRole::ControlPlane,
                control_planes,
                self.control_plane_size.clone(),
            ),
            // The draft is still laid out node by node, to find the other errors.
            NodePool::standard(
                NodeRole::Worker,
                workers.min(MAX_WORKERS),
                self.worker_size.clone(),
            ),
        ];
        for pool in pools.iter().filter(|pool| pool.size.is_some()) {
            errors.check(pointers.size(pool.role), check_sells_sizes(self.provider()));
        }
        pools
    }

    /// Where the machines exist already, the block's list of them has set the pools' counts.
    fn check_counts_agree(&self, draft: &RegionDraft, errors: &mut ValidationErrors) {
        let RegionDraft { spec, pointers, .. } = draft;
        let why = format!(
            "does not agree with `{}.nodes`; leave it out",
            spec.provider
        );
        if self
            .worker_count
            .is_some_and(|count| count != spec.count(NodeRole::Worker))
        {
            errors.add(&pointers.worker_count, &why);
        }
        if self.ha_enabled == Some(true) && !spec.is_highly_available() {
            errors.add(&below(&pointers.base, "haEnabled"), &why);
        }
    }
}

pub(super) fn check_sells_sizes(provider: ProviderKind) -> Result<(), String> {
    match provider.capabilities.sells_sizes {
        true => Ok(()),
        false => Err(format!(
            "is only for the provider `{DEFAULT_PROVIDER}`, not `{provider}`"
        )),
    }
}

impl CreateRequest {
    /// The regions that are valid enough to look up in a catalog.
    pub fn region_drafts(
        &self,
        errors: &mut ValidationErrors,
        warnings: &mut Vec<String>,
    ) -> Vec<RegionDraft> {
        let mut listed = self.regions.clone().unwrap_or_default();
        if listed.len() > MAX_REGIONS {
            errors.add(
                "/regions",
                format!("must list at most {MAX_REGIONS} regions"),
            );
            return Vec::new();
        }
        let short_form = listed.is_empty();
        if short_form && errors.touches("/regions") {
            return Vec::new();
        } else if short_form {
            listed.push(json!({}));
        }
        let mut drafts = Vec::new();
        for (index, region) in (0..).zip(listed) {
            let base = format!("/regions/{index}");
            let Some(mut region) = RegionRequest::read(region, &base, errors) else {
                continue;
            };
            let mut pointers = Pointers::under(&base);
            if index == 0 {
                self.fill_first(&mut region, &mut pointers, short_form, warnings);
            }
            drafts.extend(region.draft(index, pointers, errors));
        }
        for draft in &drafts {
            if let Some(block) = providers::of(draft.spec.provider).settings_block() {
                block.check_new_values(draft, None, errors);
            }
        }
        let share_a_network =
            (drafts.iter()).all(|draft| draft.spec.provider.capabilities.uses_tenant_network);
        let regions = drafts.iter().map(|it| (&*it.pointers.base, &it.spec));
        check_no_clashes(regions, share_a_network, errors);
        drafts
    }

    /// Gives the first region what it leaves open and the top of the request sets.
    fn fill_first(
        &self,
        first: &mut RegionRequest,
        at: &mut Pointers,
        short_form: bool,
        warnings: &mut Vec<String>,
    ) {
        let mut merge = Merge {
            short_form,
            warnings,
        };
        merge.field(
            "region",
            &self.region,
            &mut first.cloud_region,
            &mut at.location,
        );
        merge.field(
            "controlPlaneSize",
            &self.control_plane_size,
            &mut first.control_plane_size,
            &mut at.control_plane_size,
        );
        merge.field(
            "workerSize",
            &self.worker_size,
            &mut first.worker_size,
            &mut at.worker_size,
        );
        merge.field(
            "workerCount",
            &self.worker_count,
            &mut first.worker_count,
            &mut at.worker_count,
        );
        first.ha_enabled = first.ha_enabled.or(self.ha_enabled);
        if first.cluster_mesh_name.is_none() {
            first.cluster_mesh_name.clone_from(&self.cluster_mesh_name);
        }
    }
}

struct Merge<'a> {
    short_form: bool,
    warnings: &'a mut Vec<String>,
}

impl Merge<'_> {
    fn field<T: Clone + PartialEq + Display>(
        &mut self,
        name: &str,
        top: &Option<T>,
        own: &mut Option<T>,
        pointer: &mut String,
    ) {
        match (top, &*own) {
            (Some(top), Some(own)) if top != own => self.warnings.push(format!(
                "`{name}` is {top}, but regions[0] says {own}, which is used."
            )),
            (_, None) if top.is_some() || self.short_form => {
                own.clone_from(top);
                *pointer = format!("/{name}");
            }
            _ => {}
        }
    }
}
