//! What cloud-init makes of a VM's drives: it reads a real NoCloud ISO image.

use std::{io::Cursor, net::Ipv4Addr};

use anyhow::{Context, anyhow, ensure};
use axum::body::Bytes;
use hadris_iso::read::IsoImage;
use ipnet::Ipv4Net;
use serde_json::Value;

use super::{Result, config, guests::Place};
use crate::simulator::{
    node::{Machine, Node, Seed},
    project::Project,
};

/// Where the volume's label is in every ISO 9660 image.
const LABEL: std::ops::Range<usize> = 0x8028..0x8048;

struct Image {
    user_data: String,
    address: Option<Ipv4Addr>,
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
    match image {
        Ok(Image { user_data, address }) => {
            guest.address = address.unwrap_or(guest.address);
            let machine = Machine {
                name: name.clone(),
                address: guest.address,
                provider_id: None,
                seed: Seed::from_user_data(&user_data),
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
        address: network.transpose()?.as_ref().and_then(static_address),
    })
}

/// The first CIDR address under `address` or `addresses`, in either version of the format.
fn static_address(config: &Value) -> Option<Ipv4Addr> {
    let own = [&config["address"], &config["addresses"][0]]
        .into_iter()
        .find_map(|value| Some(value.as_str()?.parse::<Ipv4Net>().ok()?.addr()));
    own.or_else(|| match config {
        Value::Object(fields) => fields.values().find_map(static_address),
        Value::Array(items) => items.iter().find_map(static_address),
        _ => None,
    })
}
