//! The NoCloud seed: a CD image from which cloud-init reads a VM's first settings.

use std::io::Cursor;
use std::net::Ipv4Addr;
use std::sync::Arc;

use hadris_iso::read::PathSeparator;
use hadris_iso::write::options::{CreationFeatures, IsoFormatOptions};
use hadris_iso::write::{File, InputFiles, IsoImageWriter, estimator};
use serde_json::{Value, json};

use crate::model::{ErrorCode, StepError, to_yaml};
use crate::providers::proxmox::types::{CreateSettings, OwnerMark};

/// `mac` is the address of the VM's first network card.
pub fn seed(
    mark: &OwnerMark,
    create: &CreateSettings,
    mac: &str,
    user_data: &str,
) -> Result<Vec<u8>, StepError> {
    let meta_data = json!({
        "instance-id": format!("{}-{}", mark.deployment, mark.guest),
        "local-hostname": mark.guest,
        "public-keys": [create.ssh_key],
    });
    let file = |name: &str, text: &str| File::File {
        name: Arc::new(name.to_owned()),
        contents: text.into(),
    };
    let mut files = vec![
        file("meta-data", &to_yaml(&meta_data)),
        file("network-config", &to_yaml(&network(create, mac))),
        file("user-data", user_data),
    ];
    if !create.nameservers.is_empty() {
        files.push(file("vendor-data", &nameserver_script(&create.nameservers)));
    }
    let files = InputFiles {
        path_separator: PathSeparator::ForwardSlash,
        files,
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
        StepError::permanent(
            ErrorCode::Internal,
            format!("cannot build the seed image: {error}"),
        )
    })?;
    Ok(image.into_inner())
}

/// Uses only settings that cloud-init can translate for every network stack. For example, only
/// netplan understands an interface name pattern, which would also match a second card.
fn network(create: &CreateSettings, mac: &str) -> Value {
    let mut link = match create.address {
        Some(address) => json!({"addresses": [address]}),
        // DHCP reservations use the MAC address, which is not the default client identifier.
        None => json!({"dhcp4": true, "dhcp-identifier": "mac"}),
    };
    link["match"] = json!({"macaddress": mac.to_lowercase()});
    link["set-name"] = json!("eth0");
    if let Some((address, gateway)) = create.address.zip(create.gateway) {
        if address.contains(&gateway) {
            // Under ifupdown, `routes` become calls to a program that most images lack.
            link["gateway4"] = json!(gateway);
        } else {
            link["routes"] = json!([{"to": "0.0.0.0/0", "via": gateway, "on-link": true}]);
        }
    }
    if !create.nameservers.is_empty() {
        link["nameservers"] = json!({"addresses": create.nameservers});
    }
    json!({"version": 2, "ethernets": {"eth0": link}})
}

/// Debian 12's ifupdown fails to pass name servers on to systemd-resolved, which leaves a VM with a
/// fixed address unable to find Landfall. cloud-init runs this script before the user data's.
fn nameserver_script(nameservers: &[Ipv4Addr]) -> String {
    let addresses: Vec<_> = nameservers.iter().map(ToString::to_string).collect();
    let addresses = addresses.join(" ");
    format!(
        r"#!/bin/sh
set -e
if ifquery eth0 >/dev/null 2>&1 && systemctl --quiet is-enabled systemd-resolved; then
  mkdir -p /etc/systemd/resolved.conf.d
  printf '[Resolve]\nDNS={addresses}\n' >/etc/systemd/resolved.conf.d/landfall.conf
  systemctl restart systemd-resolved
fi
"
    )
}
