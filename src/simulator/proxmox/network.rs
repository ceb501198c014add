//! The hosts' bridges, and what a guest's network card needs of one.

use serde_json::{Value, json};

use super::{Host, Result, config::property, error::fail};

const DEFAULT_MTU: u32 = 1500;

struct Bridge {
    name: &'static str,
    /// The SDN zone, if it is a VNet.
    zone: Option<&'static str>,
    ports: &'static str,
    vlan_aware: bool,
    mtu: Option<u32>,
}

#[rustfmt::skip]
static BRIDGES: [Bridge; 4] = [
    Bridge { name: "vmbr0", zone: None, ports: "eno1", vlan_aware: true, mtu: Some(9000) },
    Bridge { name: "vmbr1", zone: None, ports: "eno2", vlan_aware: false, mtu: None },
    Bridge { name: "internal", zone: None, ports: "", vlan_aware: false, mtu: None },
    Bridge { name: "vnet0", zone: Some("lab"), ports: "", vlan_aware: false, mtu: None },
];

fn on(host: &Host) -> impl Iterator<Item = &'static Bridge> {
    BRIDGES.iter().filter(|bridge| host.has(bridge.name))
}

pub fn list(host: &Host) -> Value {
    let render = |bridge: &Bridge| {
        let mut json = json!({"iface": bridge.name, "active": 1});
        let details = match bridge.zone {
            Some(_) => json!({"type": "vnet", "vlanaware": u8::from(bridge.vlan_aware)}),
            None => json!({
                "type": "bridge", "bridge_ports": bridge.ports,
                "bridge_vlan_aware": bridge.vlan_aware.then_some(1),
                "mtu": bridge.mtu.map(|mtu| mtu.to_string()),
            }),
        };
        json_patch::merge(&mut json, &details);
        json
    };
    on(host).map(render).collect()
}

/// Where a token needs `SDN.Use` for this card.
pub fn acl_path(card: &str) -> Option<String> {
    let name = property(card, "bridge")?;
    let bridge = BRIDGES.iter().find(|bridge| bridge.name == name);
    let zone = bridge.and_then(|it| it.zone).unwrap_or("localnetwork");
    let vlan = property(card, "tag").map(|tag| format!("/{tag}"));
    Some(format!(
        "/sdn/zones/{zone}/{name}{}",
        vlan.unwrap_or_default()
    ))
}

/// A card is compared with its bridge only when the guest starts.
pub fn plug(host: &Host, key: &str, card: &str) -> Result<()> {
    let Some(name) = property(card, "bridge") else {
        return Ok(());
    };
    let Some(bridge) = on(host).find(|bridge| bridge.name == name) else {
        return fail(format!("bridge '{name}' does not exist"));
    };
    let limit = bridge.mtu.unwrap_or(DEFAULT_MTU);
    let mtu = property(card, "mtu").and_then(|mtu| mtu.parse::<u32>().ok());
    if let Some(mtu) = mtu.filter(|mtu| *mtu > limit && card.starts_with("virtio")) {
        return fail(format!(
            "netdev {key}: MTU '{mtu}' is bigger than the bridge MTU '{limit}'"
        ));
    }
    let [has_tag, has_trunks] = ["tag", "trunks"].map(|name| property(card, name).is_some());
    if bridge.vlan_aware || !(has_tag || has_trunks) {
        Ok(())
    } else if bridge.zone.is_some() {
        fail(format!("vm vlans are not allowed on vnet {name}"))
    } else if has_trunks {
        fail("vlan aware feature need to be enabled to use trunks")
    } else if bridge.ports.is_empty() {
        fail(format!("no physical interface on bridge '{name}'"))
    } else {
        Ok(())
    }
}
