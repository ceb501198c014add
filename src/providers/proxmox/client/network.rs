//! A host's bridges, and the network card that connects a guest to one.

use super::wire::number;
use serde::Deserialize;

use super::api::Api;
use super::config::property;
use super::error::Result;
use crate::providers::proxmox::types::CreateSettings;

const DEFAULT_MTU: u64 = 1500;

/// A Linux bridge, an Open vSwitch bridge, or a VNet of Proxmox's SDN.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Bridge {
    #[serde(rename = "iface")]
    pub name: String,
    #[serde(rename = "type")]
    kind: String,
    #[serde(deserialize_with = "number")]
    mtu: u64,
    #[serde(alias = "vlanaware", deserialize_with = "number")]
    bridge_vlan_aware: u64,
    bridge_ports: Option<String>,
}

impl Api {
    /// Lists the host's bridges that the token may see.
    pub async fn bridges(&self, host: &str) -> Result<Vec<Bridge>> {
        let query = [("type", "any_bridge".into())];
        self.get(&["nodes", host, "network"], &query).await
    }
}

impl Bridge {
    pub fn is_vnet(&self) -> bool {
        self.kind == "vnet"
    }

    fn is_vlan_aware(&self) -> bool {
        self.bridge_vlan_aware == 1 || self.kind == "OVSBridge"
    }

    /// Why a guest with a VLAN tag could not start on this bridge. On a plain bridge, Proxmox
    /// builds the VLAN from the bridge's ports.
    pub fn vlan_obstacle(&self) -> Option<String> {
        let why = if self.is_vlan_aware() {
            return None;
        } else if self.is_vnet() {
            "is a VNet that is not VLAN aware"
        } else if self.bridge_ports.as_deref() == Some("") {
            "is not VLAN aware and has no port"
        } else {
            return None;
        };
        Some(format!("{} {why}", self.name))
    }

    /// Adapts an option of a template's network card to this bridge, or returns `None`
    /// if it is unusable.
    fn adapt<'a>(&self, option: &'a str) -> Option<&'a str> {
        let limit = if self.mtu == 0 { DEFAULT_MTU } else { self.mtu };
        let mtu = property(option, "mtu").and_then(|mtu| mtu.parse::<u64>().ok());
        if mtu.is_some_and(|mtu| mtu > limit) {
            // An MTU of 1 means the bridge's own MTU.
            return Some("mtu=1");
        }
        (property(option, "trunks").is_none() || self.is_vlan_aware()).then_some(option)
    }
}

/// Connects `card` to the request's bridge and VLAN. It keeps its model, its MAC address and every
/// option that the bridge allows.
pub fn connect(card: &str, create: &CreateSettings, bridges: &[Bridge]) -> String {
    let bridge = bridges.iter().find(|bridge| bridge.name == *create.bridge);
    let is_replaced = |option: &str| {
        let name = option.split('=').next().unwrap_or_default();
        ["bridge", "tag", "link_down"].contains(&name)
    };
    let mut options: Vec<_> = (card.split(','))
        .filter(|option| !is_replaced(option))
        .filter_map(|option| bridge.map_or(Some(option), |bridge| bridge.adapt(option)))
        .map(str::to_owned)
        .collect();
    options.push(format!("bridge={}", create.bridge));
    options.extend(create.vlan.map(|vlan| format!("tag={vlan}")));
    options.join(",")
}
