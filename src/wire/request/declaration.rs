//! A create request that is meant for a deployment which exists: which region is which, and which
//! of its secrets are new.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::CreateRequest;
use super::credentials::STORAGE_KEYS;
use super::export::{block_of, export};
use super::regions::choose_indexes;
use crate::input::{FieldError, ValidationErrors, is_set};
use crate::model::{Credentials, Deployment, Location, MAX_REGIONS, Region, RegionKey, RegionSpec};
use crate::providers::{DEFAULT_PROVIDER, RegionDraft};
use crate::{input, providers};

pub struct Declaration {
    /// As it was sent, but with a key in each listed region.
    pub(super) body: Value,
    /// With the stored secrets of providers' blocks too, so that it can be read as a create. It is
    /// never sent anywhere.
    readable: Value,
    exported: Value,
    stored: Credentials,
    /// The credentials that it brings.
    pub given: Credentials,
    /// Whether it leaves any size to the provider's catalog.
    pub needs_catalog: bool,
}

impl Declaration {
    pub fn new(
        mut body: Value,
        current: &Deployment,
        stored: Credentials,
    ) -> Result<Self, ValidationErrors> {
        if let Some(regions) = listed_regions(&mut body) {
            add_keys(regions, current);
        }
        let mut readable = body.clone();
        for region in listed_regions(&mut readable).into_iter().flatten() {
            if let Some(spec) = key_of(region).and_then(|key| current.spec.region(&key)) {
                add_stored_secrets(region, spec, &stored);
            }
        }
        let mut declaration = Self {
            body,
            readable,
            exported: export(current),
            stored,
            given: Credentials::default(),
            needs_catalog: false,
        };
        let (request, drafts, _) = declaration.read()?;
        declaration.given = request.credentials(&drafts, &mut ValidationErrors::default());
        let mut sold = drafts
            .iter()
            .filter(|it| it.spec.provider.capabilities.sells_sizes);
        declaration.needs_catalog =
            sold.any(|it| it.spec.pools.iter().any(|pool| pool.size.is_none()));
        Ok(declaration)
    }

    pub fn read(
        &self,
    ) -> Result<(CreateRequest, Vec<RegionDraft>, ValidationErrors), ValidationErrors> {
        let (request, mut errors) = input::read::<CreateRequest>(self.readable.clone())?;
        let drafts = request.region_drafts(&mut errors, &mut Vec::new());
        Ok((request, drafts, errors))
    }

    /// Whether it has a top-level field exactly as the deployment's export does.
    pub(super) fn repeats(&self, field: &str) -> bool {
        field != "regions"
            && !self.body[field].is_null()
            && self.body[field] == self.exported[field]
    }

    /// An earlier release may have stored a value that a create refuses now.
    pub fn without_faults_of_stored_values(&self, errors: ValidationErrors) -> ValidationErrors {
        let mut others = ValidationErrors::default();
        for FieldError { pointer, detail } in errors.into_list() {
            if !self.repeats(pointer.split('/').nth(1).unwrap_or_default()) {
                others.add(&pointer, detail);
            }
        }
        others
    }

    /// The part of a patch that has its new secrets. It has the old ones too where `patch` sends
    /// them to another server.
    pub(super) fn secrets_for(&self, patch: &Value, current: &Deployment) -> Value {
        let (body, given, stored) = (&self.body, &self.given, &self.stored);
        let mut secrets = json!({});
        let mut fields = Vec::new();
        fields.extend((given.tokens != stored.tokens).then_some("hetznerToken"));
        fields.extend(
            STORAGE_KEYS
                .iter()
                .filter(|_| given.object_storage != stored.object_storage),
        );
        fields.extend(
            (given.git != stored.git || is_set(&patch["gitopsRepoURL"])).then_some("gitopsAuth"),
        );
        for field in fields.into_iter().filter(|field| is_set(&body[field])) {
            secrets[field] = body[field].clone();
        }

        for (typed, registry) in body["registries"].as_object().into_iter().flatten() {
            let name = typed.trim().to_lowercase();
            let is_new = given.registries.get(&name) != stored.registries.get(&name);
            if is_set(&registry["auth"]) && (is_new || is_set(&patch["registries"][&name])) {
                secrets["registries"][&name]["auth"] = registry["auth"].clone();
            }
        }

        for region in body["regions"].as_array().into_iter().flatten() {
            let Some(spec @ RegionSpec { key, provider, .. }) =
                key_of(region).and_then(|key| current.spec.region(&key))
            else {
                continue;
            };
            let is_new = given.regions.get(key) != stored.regions.get(key)
                || json!(given.clusters.get(key)) != json!(stored.clusters.get(key));
            let block = &region[provider.name];
            for field in secret_fields(spec).filter(|field| is_new && is_set(&block[field])) {
                secrets["regions"][key.as_str()][provider.name][field] = block[field].clone();
            }
        }
        secrets
    }
}

fn listed_regions(body: &mut Value) -> Option<&mut Vec<Value>> {
    let regions = body.get_mut("regions")?.as_array_mut()?;
    (regions.len() <= MAX_REGIONS && regions.iter().all(Value::is_object)).then_some(regions)
}

fn key_of(region: &Value) -> Option<RegionKey> {
    region["key"].as_str()?.parse().ok()
}

fn location_of(region: &Value) -> Option<Location> {
    region["cloudRegion"].as_str()?.parse().ok()
}

/// The first region is the primary. Each other that has no key takes that of the first region with
/// its provider and location which is still free, or else a new one.
fn add_keys(regions: &mut [Value], current: &Deployment) {
    let Some((first, others)) = regions.split_first_mut() else {
        return;
    };
    if !is_set(&first["key"]) {
        first["key"] = json!(RegionKey::primary());
    }
    let mut free: Vec<_> = current.regions[1..]
        .iter()
        .filter(|it| !it.is_removing())
        .collect();
    free.retain(|known| {
        others
            .iter()
            .all(|it| key_of(it).as_ref() != Some(&known.key))
    });
    free.sort_by_key(|known| known.is_leaving());
    for region in others.iter_mut().filter(|it| !is_set(&it["key"])) {
        let provider = region["provider"]
            .as_str()
            .map(str::trim)
            .filter(|it| !it.is_empty());
        let is_like = |known: &&Region| {
            provider
                .unwrap_or(DEFAULT_PROVIDER.name)
                .eq_ignore_ascii_case(known.provider.name)
                && location_of(region).as_ref() == Some(&known.location)
        };
        if let Some(position) = free.iter().position(is_like) {
            region["key"] = json!(free.remove(position).key);
        }
    }

    let mut taken: BTreeSet<_> = current.regions.iter().map(|it| it.index).collect();
    taken.extend(others.iter().filter_map(key_of).map(|key| key.index()));
    let new: Vec<_> = others.iter_mut().filter(|it| !is_set(&it["key"])).collect();
    let indexes = choose_indexes(new.iter().map(|_| None), taken);
    for (region, index) in new.into_iter().zip(indexes) {
        region["key"] = json!(location_of(region).map(|location| RegionKey::new(&location, index)));
    }
}

/// The fields of a region's block that say how Landfall gets in, and that no reply shows.
fn secret_fields(region: &RegionSpec) -> impl Iterator<Item = &'static str> {
    let shown = region
        .settings
        .as_ref()
        .map(|it| it.to_json())
        .unwrap_or_default();
    let fields = providers::of(region.provider)
        .settings_block()
        .map(|it| it.access_fields());
    fields
        .unwrap_or_default()
        .iter()
        .copied()
        .filter(move |field| shown.get(field).is_none())
}

fn add_stored_secrets(region: &mut Value, spec: &RegionSpec, stored: &Credentials) {
    let Some(block) = region
        .get_mut(spec.provider.name)
        .filter(|it| it.is_object())
    else {
        return;
    };
    let known = block_of(spec, stored);
    if secret_fields(spec).all(|field| !is_set(&block[field])) {
        secret_fields(spec).for_each(|field| block[field] = known[field].clone());
    }
}
