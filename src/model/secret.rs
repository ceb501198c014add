//! Values that must never reach a log, an event or a reply.

use std::collections::BTreeMap;

use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, Serialize};

use super::{GitAuth, Kubeconfig, ProviderData, ProviderKind, RegionKey, RegistryLogin, Storable};

/// Text that `Debug` hides. It serializes in the clear, for sealing and for nodes' settings.
#[derive(Clone, Debug, Deserialize)]
pub struct Secret(SecretString);

impl Secret {
    pub fn expose(&self) -> &str {
        self.0.expose_secret()
    }

    /// Whether it could be a token or an access key, which travel in HTTP headers.
    pub fn is_token(&self) -> bool {
        let text = self.expose();
        (1..=512).contains(&text.len()) && text.bytes().all(|b| b.is_ascii_graphic())
    }
}

impl PartialEq for Secret {
    fn eq(&self, other: &Self) -> bool {
        self.expose() == other.expose()
    }
}

impl From<String> for Secret {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

impl From<&str> for Secret {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl Serialize for Secret {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.expose())
    }
}

/// The tenant's credentials for one deployment.
#[derive(Clone, Debug, Default)]
pub struct Credentials {
    /// By the name of a provider that takes one token for all of its regions.
    pub tokens: BTreeMap<&'static str, Secret>,
    /// For the providers that are reached region by region. An entry outlives its region's spec.
    pub regions: BTreeMap<RegionKey, RegionAccess>,
    pub object_storage: Option<StorageKeys>,
    pub git: Option<GitAuth>,
    /// By the registry's name.
    pub registries: BTreeMap<String, RegistryLogin>,
    /// The clusters that Landfall can reach. Each is sealed by itself, as its region's kubeconfig.
    pub clusters: BTreeMap<RegionKey, Kubeconfig>,
}

/// All that it takes to call one region's provider.
#[derive(Clone, Debug, PartialEq)]
pub struct RegionAccess {
    pub provider: ProviderKind,
    pub data: ProviderData,
}

impl Credentials {
    pub fn token(&self, provider: ProviderKind) -> Option<&Secret> {
        self.tokens.get(provider.name)
    }

    /// The region's access, if it is a `T`.
    pub fn region<T: Storable>(&self, key: &RegionKey) -> Option<&T> {
        self.regions.get(key)?.data.downcast()
    }

    /// Whether the two open the same accounts, bucket, repository and registries. Clusters are not compared.
    pub fn has_same_accounts(&self, other: &Self) -> bool {
        self.tokens == other.tokens
            && self.regions == other.regions
            && self.object_storage == other.object_storage
            && self.git == other.git
            && self.registries == other.registries
    }

    /// These credentials, with each that `new` has in place of the old one.
    pub fn rotated(&self, new: &Self) -> Self {
        let (old, new) = (self.clone(), new.clone());
        Self {
            tokens: old.tokens.into_iter().chain(new.tokens).collect(),
            object_storage: new.object_storage.or(old.object_storage),
            git: new.git.or(old.git),
            registries: old.registries.into_iter().chain(new.registries).collect(),
            regions: old.regions.into_iter().chain(new.regions).collect(),
            clusters: old.clusters.into_iter().chain(new.clusters).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StorageKeys {
    pub access_key: Secret,
    pub secret_key: Secret,
}

/// A region's k3s tokens. The server token is as good as admin access, so workers never get it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JoinTokens {
    pub server: Secret,
    pub agent: Secret,
}

impl JoinTokens {
    /// For rendering what no node is to join, such as the objects of an adopted cluster.
    pub fn none() -> Self {
        Self {
            server: "".into(),
            agent: "".into(),
        }
    }
}
