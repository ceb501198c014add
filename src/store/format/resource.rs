//! The columns `resources.shape` and `resources.facts`.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;

use ipnet::Ipv4Net;
use serde::de::Error as _;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Shape, stored_shape};
use crate::model::{Location, ObservedResource, RegionKey, ResourceSpec, Topology};
use crate::providers;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StoredResourceSpec {
    Bucket {
        location: Location,
    },
    Dns {
        regions: Vec<RegionKey>,
        topology: Topology,
        #[serde(default, rename = "own")]
        tenant_addresses: Vec<Ipv4Addr>,
        #[serde(default)]
        is_api_closed: bool,
    },
    /// One entry, under the provider's name.
    #[serde(untagged)]
    Provider(BTreeMap<String, Value>),
}

impl Shape for StoredResourceSpec {
    type Model = ResourceSpec;

    fn of(spec: &ResourceSpec) -> Self {
        match spec {
            ResourceSpec::Provider { provider, data, .. } => {
                Self::Provider([(provider.to_string(), data.to_json())].into())
            }
            ResourceSpec::Bucket { location } => Self::Bucket {
                location: location.clone(),
            },
            ResourceSpec::Dns {
                regions,
                topology,
                tenant_addresses,
                is_api_closed,
            } => Self::Dns {
                regions: regions.clone(),
                topology: *topology,
                tenant_addresses: tenant_addresses.clone(),
                is_api_closed: *is_api_closed,
            },
        }
    }

    fn read(self) -> serde_json::Result<ResourceSpec> {
        match self {
            Self::Bucket { location } => Ok(ResourceSpec::Bucket { location }),
            Self::Dns {
                regions,
                topology,
                tenant_addresses,
                is_api_closed,
            } => Ok(ResourceSpec::Dns {
                regions,
                topology,
                tenant_addresses,
                is_api_closed,
            }),
            Self::Provider(entries) => {
                let (name, json) = entries.into_iter().next().unwrap_or_default();
                let unknown = || serde_json::Error::custom(format!("`{name}` is no provider"));
                let provider = providers::named(&name).ok_or_else(unknown)?;
                (provider.formats().resource)(provider.kind(), json)
            }
        }
    }
}

stored_shape! {
    #[derive(Default)]
    #[serde(default)]
    StoredObservedResource for ObservedResource {
        provider_id: Option<String>,
        public_ip: Option<Ipv4Addr>,
        adopted_as: Option<String>,
        usable: bool,
        host: Option<String>,
        moves: u32,
        address: Option<Ipv4Net>,
        #[serde(rename = "revisit")]
        needs_update: bool,
        was_repeated: bool,
    }
}
