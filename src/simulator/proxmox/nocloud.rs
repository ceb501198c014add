//! What cloud-init makes of a VM's drives: it reads a real NoCloud ISO image.

use std::{io::Cursor, net::Ipv4Addr};

use anyhow::{Context, anyhow, ensure};
use axum::body::Bytes;
use hadris_iso::read::IsoImage;
use ipnet::Ipv4Net;
use serde_json::Value;

use super::{Result, config, guests::Place};
use crate::simulator::{
    node::{Machine, Node, Program},
    project::Project,
};

/// Where the volume's label is in every ISO 9660 image.
const LABEL: std::ops::Range<usize> = 0x8028..0x8048;

/// What the template's kernel calls its first card.
const CARD_NAME: &str = "eth0";

struct Image {
    user_data: String,
    vendor_data: String,
    network: Option<Value>,
}

/// Gives the VM its system, unless an earlier start did. Fails only if QEMU would.
pub fn first_boot(project: &mut Project, place: &Place) -> Result<()> {
    let config = place.guest(project)?.config.clone();
    let images = config::volumes(&config)
        .filter(|volume| volume.contains(":iso/"))
        .map(|volume| {
            project
                .proxmox
                .files
                .read(&place.host.name, volume)
                .cloned()
        })
        .collect::<Result<Vec<_>>>()?;
    let around = project.surroundings();
    let has_netplan = !project.settings().template_uses_ifupdown;
    let guest = place.guest(project)?;
    if guest.system.is_some() {
        return Ok(());
    }
    let name = guest.name().unwrap_or_default().to_owned();
    let image = if config::volumes(&config).any(|it| it.ends_with("cloudinit")) {
        Err(anyhow!(
            "cloud-init read Proxmox's own drive, which has the same label"
        ))
    } else {
        images.first().context("no seed image").and_then(read)
    };
    let card = config.get("net0").map_or("", String::as_str);
    let system = image.and_then(|image| {
        let address = (image.network).map(|network| bring_up(&network, card, has_netplan));
        let address = address.transpose()?.flatten();
        // Under ifupdown, only the name servers that come by DHCP reach systemd-resolved unaided.
        ensure!(
            has_netplan || address.is_none() || image.vendor_data.contains("resolved.conf"),
            "systemd-resolved has no name server"
        );
        Ok((image.user_data, address))
    });
    match system {
        Ok((user_data, address)) => {
            guest.address = address.unwrap_or(guest.address);
            let machine = Machine {
                name: name.clone(),
                address: guest.address,
                provider_id: None,
                is_arm: false,
                program: Program::from_user_data(&user_data),
            };
            guest
                .system
                .insert(Node::new(around, machine))
                .plug(Some(guest.address));
            project.journal.user_data.insert(name, user_data);
        }
        Err(reason) => project
            .journal
            .console
            .push(format!("{name}: nothing to do: {reason:#}")),
    }
    Ok(())
}

fn read(bytes: &Bytes) -> anyhow::Result<Image> {
    let label = bytes.get(LABEL).unwrap_or_default().trim_ascii_end();
    ensure!(
        label.eq_ignore_ascii_case(b"cidata"),
        "the image is not labelled cidata"
    );
    let image = IsoImage::open(Cursor::new(bytes.to_vec()))?;
    let file = |name: &str| -> anyhow::Result<Option<String>> {
        let content = image.find_path(name)?.map(|entry| image.read_file(&entry));
        Ok(content.transpose()?.map(String::from_utf8).transpose()?)
    };
    file("meta-data")?.context("the image has no meta-data")?;
    let network = file("network-config")?.map(|text| serde_saphyr::from_str::<Value>(&text));
    Ok(Image {
        user_data: file("user-data")?.context("the image has no user-data")?,
        vendor_data: file("vendor-data")?.unwrap_or_default(),
        network: network.transpose()?,
    })
}

/// The fixed address that version 2 of cloud-init's network format gives the card, if any.
/// Netplan gets that format whole, and ifupdown only what cloud-init can translate.
fn bring_up(network: &Value, card: &str, has_netplan: bool) -> anyhow::Result<Option<Ipv4Addr>> {
    let is_for_card = |(id, link): &(&String, &Value)| {
        let [mac, name] = ["macaddress", "name"].map(|key| link["match"][key].as_str());
        match (mac, name) {
            (Some(mac), _) => card.contains(&format!("={}", mac.to_uppercase())),
            (None, Some(pattern)) if has_netplan => {
                CARD_NAME.starts_with(pattern.trim_end_matches('*'))
            }
            _ => *id == CARD_NAME,
        }
    };
    let mut links = network["ethernets"].as_object().into_iter().flatten();
    let (_, link) = links
        .find(is_for_card)
        .context("the seed's network settings match no card")?;
    ensure!(
        has_netplan || link["routes"].is_null(),
        "ifupdown could not add the seed's routes"
    );
    let address = link["addresses"][0].as_str().map(str::parse::<Ipv4Net>);
    Ok(address.transpose()?.map(|address| address.addr()))
}
