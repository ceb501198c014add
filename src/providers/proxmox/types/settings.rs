//! A Proxmox region's part of the spec.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;

use ipnet::Ipv4Net;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{ApiUrl, Authority, Env, Fingerprint, Name, TokenId, VM_PREFIX, Volume};
use crate::model::{NodeRole, ObjectName, PoolName, RegionSpec};

/// A Proxmox region, with defaults filled in and without the token's secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = ProxmoxSpec)]
pub struct ProxmoxSettings {
    #[serde(flatten)]
    pub endpoint: Endpoint,
    pub template: Name,
    pub storage: Name,
    pub iso_storage: Name,
    pub bridge: Name,
    /// Always set once the region is planned.
    pub env: Option<Env>,
    pub control_plane: Group,
    pub worker: Group,
    /// Those of the other pools.
    #[serde(default)]
    #[schema(ignore)]
    pub pools: BTreeMap<PoolName, Group>,
    #[schema(value_type = Vec<String>)]
    pub nameservers: Vec<Ipv4Addr>,
    #[schema(value_type = Option<String>)]
    pub api_address: Option<Ipv4Addr>,
    #[schema(value_type = Option<String>)]
    pub ingress_address: Option<Ipv4Addr>,
    pub default_node: Option<Name>,
    pub memory_overcommit: f64,
    #[serde(rename = "reserveMiB")]
    pub reserve_mib: u32,
    pub containers: Vec<Container>,
}

/// Where the API is, and how each side knows the other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = ProxmoxEndpoint)]
pub struct Endpoint {
    pub url: ApiUrl,
    pub token_id: TokenId,
    pub ca_pem: Option<Authority>,
    pub fingerprint: Option<Fingerprint>,
}

/// The VMs of one pool.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = ProxmoxGroup)]
pub struct Group {
    #[serde(flatten)]
    pub hardware: Hardware,
    #[schema(value_type = Vec<String>)]
    pub addresses: Vec<Ipv4Net>,
    #[schema(value_type = Option<String>)]
    pub gateway: Option<Ipv4Addr>,
}

/// An LXC helper, which is no Kubernetes node.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = ProxmoxContainer)]
pub struct Container {
    pub name: ObjectName,
    pub template: Volume,
    #[serde(flatten)]
    pub hardware: Hardware,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = ProxmoxHardware)]
pub struct Hardware {
    pub cores: u32,
    #[serde(rename = "memoryMiB")]
    pub memory_mib: u32,
    #[serde(rename = "diskGiB")]
    pub disk_gib: u32,
    pub vlan: Option<u16>,
}

impl ProxmoxSettings {
    /// Call this only for a region on Proxmox whose block has been read.
    pub fn of(region: &RegionSpec) -> &Self {
        region.settings().expect("a Proxmox region has its block")
    }

    pub fn vm_prefix(&self) -> String {
        format!("{VM_PREFIX}{}-", self.env.as_deref().unwrap_or_default())
    }

    pub fn container(&self, name: &str) -> Option<&Container> {
        self.containers.iter().find(|it| *it.name == *name)
    }

    /// Each group of VMs, with its path from the block.
    pub fn groups(&self) -> impl Iterator<Item = (String, &Group)> {
        let standard = [
            ("controlPlane".into(), &self.control_plane),
            ("worker".into(), &self.worker),
        ];
        let pools = self.pools.iter();
        (standard.into_iter())
            .chain(pools.map(|(name, group)| (format!("../nodePools/{name}"), group)))
    }

    /// The hardware of each group and container, with its path in the request.
    pub fn hardware(&self) -> impl Iterator<Item = (String, Hardware)> {
        let groups = self.groups().map(|(field, group)| (field, group.hardware));
        let containers = self.containers.iter().enumerate();
        let containers = containers.map(|(index, it)| (format!("containers/{index}"), it.hardware));
        groups.chain(containers)
    }

    /// Nothing for a pool that has been removed.
    pub fn group(&self, pool: &PoolName) -> Option<&Group> {
        if *pool == NodeRole::ControlPlane.standard_pool() {
            Some(&self.control_plane)
        } else if *pool == NodeRole::Worker.standard_pool() {
            Some(&self.worker)
        } else {
            self.pools.get(pool)
        }
    }
}
