//! The NoCloud seed: a CD image from which cloud-init reads a VM's first settings.

use std::io::Cursor;
use std::sync::Arc;

use hadris_iso::read::PathSeparator;
use hadris_iso::write::options::{CreationFeatures, IsoFormatOptions};
use hadris_iso::write::{File, InputFiles, IsoImageWriter, estimator};
use serde_json::{Value, json};

use crate::domain::proxmox::{Birth, Mark};
use crate::domain::{ErrorCode, Fault, to_yaml};

/// `mac` is the address of the VM's first network card.
pub fn seed(mark: &Mark, birth: &Birth, mac: &str, user_data: &str) -> Result<Vec<u8>, Fault> {
    let meta_data = json!({
        "instance-id": format!("{}-{}", mark.deployment, mark.guest),
        "local-hostname": mark.guest,
        "public-keys": [birth.ssh_key],
    });
    let file = |name: &str, text: &str| File::File {
        name: Arc::new(name.to_owned()),
        contents: text.into(),
    };
    let files = InputFiles {
        path_separator: PathSeparator::ForwardSlash,
        files: vec![
            file("meta-data", &to_yaml(&meta_data)),
            file("network-config", &to_yaml(&network(birth, mac))),
            file("user-data", user_data),
        ],
    };
    let options = IsoFormatOptions {
        volume_name: "CIDATA".into(),
        system_id: None,
        volume_set_id: None,
        publisher_id: None,
        preparer_id: None,
        application_id: None,
        sector_size: 2048,
        path_separator: PathSeparator::ForwardSlash,
        // Joliet and Rock Ridge, for names longer than ISO 9660's own.
        features: CreationFeatures::extensions(),
        strict_charset: false,
    };
    let size = estimator::estimate(&files, &options).minimum_bytes();
    let mut image = Cursor::new(vec![0; size as usize]);
    IsoImageWriter::create(&mut image, files, options).map_err(|error| {
        Fault::permanent(
            ErrorCode::Internal,
            format!("cannot build the seed image: {error}"),
        )
    })?;
    Ok(image.into_inner())
}

/// Only settings that cloud-init can translate for every network stack. A pattern of names, for
/// one, means something to netplan alone, and would match a second card too.
fn network(birth: &Birth, mac: &str) -> Value {
    let mut link = match birth.address {
        Some(address) => json!({"addresses": [address]}),
        // A reservation is made for the MAC address, which is not the default identifier.
        None => json!({"dhcp4": true, "dhcp-identifier": "mac"}),
    };
    link["match"] = json!({"macaddress": mac.to_lowercase()});
    link["set-name"] = json!("eth0");
    if let Some((address, gateway)) = birth.address.zip(birth.gateway) {
        if address.contains(&gateway) {
            // Under ifupdown, `routes` become calls to a program that most images lack.
            link["gateway4"] = json!(gateway);
        } else {
            link["routes"] = json!([{"to": "0.0.0.0/0", "via": gateway, "on-link": true}]);
        }
    }
    if !birth.nameservers.is_empty() {
        link["nameservers"] = json!({"addresses": birth.nameservers});
    }
    json!({"version": 2, "ethernets": {"eth0": link}})
}
