//! The one list of providers.

use std::sync::LazyLock;

use serde::de::{Deserializer, Error};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::{RefOr, Schema};

use super::{Provider, hetzner, hosts, proxmox};
use crate::input;
use crate::model::ProviderKind;

pub static PROVIDERS: &[&dyn Provider] = &[
    &hetzner::Hetzner,
    &proxmox::Proxmox,
    &hosts::Hosts,
    #[cfg(test)]
    &super::test_provider::Tiny,
];

/// The provider of a region whose request names none.
pub const DEFAULT_PROVIDER: ProviderKind = hetzner::HETZNER;

/// The operator's settings of the providers that have any.
#[derive(Clone, Debug, clap::Args)]
#[group(id = "provider-settings")]
pub struct Settings {
    #[command(flatten)]
    pub hetzner: hetzner::Settings,
}

static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    PROVIDERS
        .iter()
        .map(|provider| provider.kind().name)
        .collect()
});

pub fn named(name: &str) -> Option<&'static dyn Provider> {
    let mut all = PROVIDERS.iter().copied();
    all.find(|provider| provider.kind().name == name)
}

pub fn of(kind: ProviderKind) -> &'static dyn Provider {
    named(kind.name).expect("every kind comes from a provider in the list")
}

impl Serialize for ProviderKind {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

impl<'de> Deserialize<'de> for ProviderKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let provider = named(&name).ok_or_else(|| Error::unknown_variant(&name, &NAMES))?;
        Ok(provider.kind())
    }
}

impl utoipa::PartialSchema for ProviderKind {
    fn schema() -> RefOr<Schema> {
        input::describe_enum("Who runs a region's machines.", &NAMES)
    }
}

impl ToSchema for ProviderKind {}
