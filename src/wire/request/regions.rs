//! Works out a request's regions from `regions[]` and the short form.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use ipnet::Ipv4Net;
use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::CreateRequest;
use super::blocks::{Blocks, check_no_clashes};
use super::pools::{NodePoolRequest, check_room_for_pods};
use super::ranges::{check_pod_range, check_service_range};
use crate::input::{ValidationErrors, below};
use crate::model::{
    Location, MAX_REGIONS, MeshName, NodeRole, ProviderKind, RegionKey, RegionSpec, Size,
};
use crate::providers::{DEFAULT_PROVIDER, Pointers, RegionDraft};
use crate::{input, providers};

#[derive(Clone, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RegionRequest {
    /// `primary` for the first region, and else its location and a number. An apply finds the region by it.
    pub(super) key: Option<RegionKey>,
    /// Default: `hetzner`.
    pub(super) provider: Option<ProviderKind>,
    #[schema(value_type = Location, required)]
    pub(super) cloud_region: Option<Location>,
    pub(super) control_plane_size: Option<Size>,
    pub(super) worker_size: Option<Size>,
    /// With `workerSize`, the pool `default`. Default: 2, or none beside `nodePools`.
    #[schema(maximum = 96)]
    pub(super) worker_count: Option<u32>,
    /// Three control planes, not one.
    pub(super) ha_enabled: Option<bool>,
    /// Keeps ordinary pods off the control planes, with a taint.
    pub(super) dedicated_control_planes: Option<bool>,
    /// At most 16, by name.
    #[schema(value_type = BTreeMap<String, NodePoolRequest>, required = false)]
    pub(super) node_pools: Option<BTreeMap<String, Value>>,
    /// Default: `10.42.0.0/16` in the first region, `10.43.0.0/16` in the second, and so on.
    pub(super) pod_cidr: Option<String>,
    /// Default: `10.96.0.0/16` in the first region, and so on.
    pub(super) service_cidr: Option<String>,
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
        mut pointers: Pointers,
        errors: &mut ValidationErrors,
    ) -> Option<RegionDraft> {
        self.point_at_listed_default(&mut pointers);
        let pools = self.pools(&pointers, errors);
        let mut range =
            |field, given: &Option<String>, check: fn(&str) -> Result<Ipv4Net, String>| {
                errors.check(&below(&pointers.base, field), check(given.as_ref()?))
            };
        let pod_cidr = range("podCidr", &self.pod_cidr, check_pod_range);
        let service_cidr = range("serviceCidr", &self.service_cidr, check_service_range);
        let location = errors.require(&pointers.location, self.cloud_region.clone())?;
        let (key, provider) = (RegionKey::new(&location, index), self.provider());
        if self.key.as_ref().is_some_and(|given| *given != key) {
            let why = format!(
                "must be left out, or be the region's location and a number that no other region has, such as {key}"
            );
            errors.add(
                &below(&pointers.base, "key"),
                if index == 0 {
                    "must be `primary` in the first region".into()
                } else {
                    why
                },
            );
        }
        let mut draft = RegionDraft {
            spec: RegionSpec {
                key,
                provider,
                location,
                pools: pools.all,
                pod_cidr,
                service_cidr,
                cluster_mesh_name: self.cluster_mesh_name.clone(),
                settings: None,
            },
            index,
            pointers,
            pool_fields: pools.provider_fields,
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
        match draft.adopted {
            Some(_) => self.refuse_for_adoption(&draft.pointers.base, errors),
            None => check_room_for_pods(&draft.spec, &draft.pointers.base, errors),
        }
        Some(draft)
    }

    /// The pool `default` may have its size and its count in either place.
    pub(super) fn point_at_listed_default(&self, pointers: &mut Pointers) {
        let name = NodeRole::Worker.standard_pool();
        let Some(listed) = self.node_pools.as_ref().and_then(|pools| pools.get(&*name)) else {
            return;
        };
        if self.worker_size.is_none() && listed.get("size").is_some() {
            pointers.worker_size = below(&pointers.pool(&name), "size");
        }
        if self.worker_count.is_none() && listed.get("count").is_some() {
            pointers.worker_count = below(&pointers.pool(&name), "count");
        }
    }

    fn refuse_for_adoption(&self, base: &str, errors: &mut ValidationErrors) {
        for (field, is_set) in [
            (
                "dedicatedControlPlanes",
                self.dedicated_control_planes == Some(true),
            ),
            ("podCidr", self.pod_cidr.is_some()),
            ("serviceCidr", self.service_cidr.is_some()),
        ] {
            if is_set {
                errors.add(
                    &below(base, field),
                    "cannot be set: the cluster is adopted as it is",
                );
            }
        }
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

/// Gives each region but the primary the index in its key if that is free, and else the lowest that is.
pub(super) fn choose_indexes<'a>(
    keys: impl Iterator<Item = Option<&'a RegionKey>>,
    mut taken: BTreeSet<u8>,
) -> Vec<u8> {
    let is_valid = |index: &u8| (1..2 * MAX_REGIONS).contains(&usize::from(*index));
    let asked = keys.map(|key| {
        key.map(RegionKey::index)
            .filter(|index| is_valid(index) && taken.insert(*index))
    });
    let asked: Vec<_> = asked.collect();
    let mut free = (1..=u8::MAX).filter(|index| !taken.contains(index));
    asked
        .into_iter()
        .map_while(|index| index.or_else(|| free.next()))
        .collect()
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
        let mut regions = Vec::new();
        for (position, region) in listed.into_iter().enumerate() {
            let base = format!("/regions/{position}");
            regions.push((RegionRequest::read(region, &base, errors), base));
        }
        let keys = regions[1..]
            .iter()
            .map(|(region, _)| region.as_ref()?.key.as_ref());
        let indexes = [vec![0], choose_indexes(keys, BTreeSet::new())].concat();

        let mut drafts = Vec::new();
        for ((mut region, base), index) in regions.into_iter().zip(indexes) {
            let Some(region) = region.as_mut() else {
                continue;
            };
            let mut pointers = Pointers::under(&base);
            if index == 0 {
                self.fill_first(region, &mut pointers, short_form, warnings);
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
