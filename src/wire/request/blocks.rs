//! The providers' own blocks in a region, and the rules between the blocks of several regions.

use std::collections::HashSet;

use serde_json::Value;

use crate::input::{ValidationErrors, below, is_set, nearest};
use crate::model::{ProviderKind, RegionSpec, Spec};
use crate::providers;
use crate::providers::{PROVIDERS, SettingsBlock};

/// The blocks of one region as they were sent. They hold secrets, so there is no `Debug`.
#[derive(Clone, Default)]
pub struct Blocks(Vec<(ProviderKind, Value)>);

impl Blocks {
    /// Takes them out of the region at `base`, which leaves the fields that all providers share.
    pub fn take_from(region: &mut Value, base: &str, errors: &mut ValidationErrors) -> Self {
        let Some(fields) = region.as_object_mut() else {
            return Self::default();
        };
        let with_block = PROVIDERS
            .iter()
            .filter(|provider| provider.settings_block().is_some());
        let kinds: Vec<_> = with_block.map(|provider| provider.kind()).collect();
        let taken = kinds
            .iter()
            .filter_map(|kind| Some((*kind, fields.remove(kind.name)?)));
        let blocks = Self(taken.filter(|(_, block)| is_set(block)).collect());
        // The reader of the shared fields does not know these names, so it could not suggest them.
        for key in fields.keys().take(MOST_KEYS_COMPARED) {
            if let Some(name) = nearest(key, kinds.iter().map(|kind| kind.name)) {
                errors.add(
                    &below(base, key),
                    format!("is not a known field; did you mean `{name}`?"),
                );
            }
        }
        blocks
    }

    pub fn one(provider: ProviderKind, block: Value) -> Self {
        Self(vec![(provider, block)])
    }

    pub fn get(&self, provider: ProviderKind) -> Option<&Value> {
        let found = self.0.iter().find(|(kind, _)| *kind == provider);
        found.map(|(_, block)| block)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Refuses the blocks of providers other than the region's own.
    pub fn refuse_others(&self, own: ProviderKind, base: &str, errors: &mut ValidationErrors) {
        for (other, _) in self.0.iter().filter(|(kind, _)| *kind != own) {
            let why = format!("is only for the provider `{other}`, not `{own}`");
            errors.add(&below(base, other.name), why);
        }
    }

    /// Whether they say nothing but how Landfall gets in.
    pub fn has_only_access(&self) -> bool {
        self.0.iter().all(|(kind, block)| {
            let is_access = |field: &String| access_fields(*kind).contains(&field.as_str());
            block
                .as_object()
                .is_some_and(|fields| fields.keys().all(is_access))
        })
    }

    pub fn sets_access(&self) -> bool {
        self.0.iter().any(|(kind, block)| {
            access_fields(*kind)
                .iter()
                .any(|field| is_set(&block[field]))
        })
    }
}

/// A valid region has far fewer.
const MOST_KEYS_COMPARED: usize = 32;

fn access_fields(provider: ProviderKind) -> &'static [&'static str] {
    let block = providers::of(provider).settings_block();
    block.map_or(&[], SettingsBlock::access_fields)
}

pub fn check_spec(spec: &Spec, errors: &mut ValidationErrors) {
    for block in PROVIDERS
        .iter()
        .filter_map(|provider| provider.settings_block())
    {
        block.check_spec(spec, errors);
    }
}

/// Checks that regions, each with its pointer, keep out of each other's way. Routes and
/// inventories know a machine by its name alone, and a mesh knows a node by its address.
pub fn check_no_clashes<'a>(
    regions: impl IntoIterator<Item = (&'a str, &'a RegionSpec)>,
    meshed: bool,
    errors: &mut ValidationErrors,
) {
    let (mut names, mut addresses) = (HashSet::new(), HashSet::new());
    for (base, region) in regions {
        let Some(block) = providers::of(region.provider).settings_block() else {
            continue;
        };
        let pointer = below(base, region.provider.name);
        for (name_pointer, name) in block.chosen_names(region, &pointer) {
            if !names.insert(name) {
                errors.add(&name_pointer, "is in use in this deployment already");
            }
        }
        let mut own = block.chosen_addresses(region).into_iter();
        if let Some(twice) = own.find(|address| meshed && !addresses.insert(*address)) {
            let detail = format!(
                "has {twice} as another region does; a mesh needs unique, routable node addresses"
            );
            errors.add(&pointer, detail);
        }
    }
}
