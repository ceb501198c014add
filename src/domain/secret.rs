//! Values that must never reach a log, an event or a reply.

use std::collections::BTreeMap;

use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, Serialize};

use super::{Kubeconfig, RegionKey, proxmox};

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

impl utoipa::PartialSchema for Secret {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        utoipa::openapi::ObjectBuilder::new()
            .schema_type(utoipa::openapi::Type::String)
            .description(Some(
                "A credential. It is stored sealed and never shown again.",
            ))
            .into()
    }
}

impl utoipa::ToSchema for Secret {}

/// The tenant's credentials for one deployment.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Credentials {
    pub hetzner_token: Option<Secret>,
    pub object_storage: Option<StorageKeys>,
    pub proxmox: BTreeMap<RegionKey, proxmox::Access>,
    /// The clusters that Landfall can reach. Each is sealed by itself, as its region's kubeconfig.
    #[serde(skip)]
    pub clusters: BTreeMap<RegionKey, Kubeconfig>,
}

impl Credentials {
    /// With each that `new` has in place of its own.
    pub fn rotated(&self, new: &Self) -> Self {
        let (old, new) = (self.clone(), new.clone());
        Self {
            hetzner_token: new.hetzner_token.or(old.hetzner_token),
            object_storage: new.object_storage.or(old.object_storage),
            proxmox: old.proxmox.into_iter().chain(new.proxmox).collect(),
            clusters: old.clusters.into_iter().chain(new.clusters).collect(),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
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
