//! The sealed value `credentials`. A migration cannot open it, so every released form stays readable.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::Shape;
use crate::model::{Credentials, GitAuth, RegionAccess, RegionKey, RegistryLogin, StorageKeys};
use crate::providers::PROVIDERS;

#[derive(Serialize, Deserialize)]
pub struct StoredCredentials {
    object_storage: Option<StorageKeys>,
    git: Option<GitAuth>,
    #[serde(default)]
    registries: BTreeMap<String, RegistryLogin>,
    /// A provider's token under `<name>_token`, and its access by region under `<name>`.
    #[serde(flatten)]
    providers: Map<String, Value>,
}

impl Shape for StoredCredentials {
    type Model = Credentials;

    /// It leaves out the clusters, each of which is sealed by itself.
    fn of(credentials: &Credentials) -> Self {
        let mut providers = Map::new();
        for (name, token) in &credentials.tokens {
            providers.insert(format!("{name}_token"), json!(token));
        }
        for (key, access) in &credentials.regions {
            let regions = providers
                .entry(access.provider.name)
                .or_insert_with(|| json!({}));
            regions[key.as_str()] = access.data.to_json();
        }
        Self {
            object_storage: credentials.object_storage.clone(),
            git: credentials.git.clone(),
            registries: credentials.registries.clone(),
            providers,
        }
    }

    fn read(mut self) -> serde_json::Result<Credentials> {
        let mut credentials = Credentials {
            object_storage: self.object_storage,
            git: self.git,
            registries: self.registries,
            ..Credentials::default()
        };
        for listed in PROVIDERS {
            let provider = listed.kind();
            let token = self.providers.remove(&format!("{provider}_token"));
            if let Some(token) = serde_json::from_value(token.unwrap_or_default())? {
                credentials.tokens.insert(provider.name, token);
            }
            let regions = self
                .providers
                .remove(provider.name)
                .unwrap_or_else(|| json!({}));
            for (key, json) in serde_json::from_value::<BTreeMap<RegionKey, Value>>(regions)? {
                let data = (listed.formats().access)(json)?;
                credentials
                    .regions
                    .insert(key, RegionAccess { provider, data });
            }
        }
        Ok(credentials)
    }
}
