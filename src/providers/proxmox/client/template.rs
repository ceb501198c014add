//! What a template's settings mean for the VMs that are cloned from it.

use super::api::Api;
use super::config::{Config, is_cloud_init, property, ranges};
use super::error::{Error, Result};
use super::network::Bridge;
use super::wire::{Listed, Storage};
use crate::providers::Inspection;
use crate::providers::proxmox::types::{CreateSettings, ProxmoxSettings};

impl Api {
    /// The copy of the template that a VM on `host` is cloned from.
    pub async fn template_for(&self, create: &CreateSettings, host: &str) -> Result<Listed> {
        let mut copies = self.guests().await?;
        copies.retain(|guest| guest.is_template(&create.template));
        copies.sort_by_key(|copy| (copy.node != host, copy.node.clone()));
        if copies.len() > 1 && copies[0].node != host {
            for copy in &copies {
                let storages = self.storages(&copy.node).await?;
                let seen = self.read(copy).await?;
                if seen.is_some_and(|seen| is_shared(&seen.config, &storages))
                    && holds(&storages, &create.storage, "images")
                {
                    return Ok(copy.clone());
                }
            }
        }
        copies.into_iter().next().ok_or_else(|| {
            Error::Unreachable(format!(
                "no online host has the template {}",
                create.template
            ))
        })
    }
}

pub fn holds(storages: &[Storage], name: &str, content: &str) -> bool {
    storages
        .iter()
        .any(|it| it.storage == name && it.holds(content))
}

/// Whether the template can be cloned to other hosts. `storages` are those of its own host.
pub fn is_shared(template: &Config, storages: &[Storage]) -> bool {
    let is_local = |volume: &str| match volume.split_once(':') {
        Some((name, _)) => !storages
            .iter()
            .any(|it| it.storage == name && it.shared == 1),
        None => volume != "none",
    };
    let mut ports = [template.numbered("serial"), template.numbered("parallel")].concat();
    ports.retain(|(_, device)| *device != "socket");
    ports.is_empty()
        && template.text("ivshmem").is_none()
        && !template.drives().any(|(_, volume)| is_local(volume))
}

/// Why no clone of the template can become a node, as a phrase that follows its name.
fn defect(template: &Config) -> Option<String> {
    if template.system_disk().is_none() {
        return Some("has no disk".into());
    }
    let devices = [template.numbered("hostpci"), template.numbered("usb")].concat();
    let (key, _) = devices.into_iter().find(|(_, device)| {
        property(device, "mapping").is_none() && !device.to_lowercase().contains("spice")
    })?;
    Some(format!(
        "passes {key} through without a resource mapping, and Proxmox lets no token clone that"
    ))
}

/// Why a host with these cores and bridges could not start a clone, as a phrase that follows its name.
pub fn obstacle(template: &Config, cores: u64, bridges: &[Bridge]) -> Option<String> {
    if let Some(defect) = defect(template) {
        return Some(format!("has a template that {defect}"));
    }
    for (key, card) in template.numbered("net") {
        let bridge = property(card, "bridge").filter(|_| key != "net0");
        if let Some(name) = bridge.filter(|name| bridges.iter().all(|it| it.name != *name)) {
            return Some(format!("lacks the bridge {name} of the template's {key}"));
        }
    }
    let affinity = template.text("affinity")?;
    ranges(affinity)
        .all(|(first, _)| first >= cores)
        .then(|| "has none of the cores that the template's affinity names".into())
}

/// Compares the request with one copy of the template.
pub fn check(template: &Config, spec: &ProxmoxSettings, found: &mut Inspection) {
    if let Some(defect) = defect(template) {
        found.reject("template", defect);
    }
    let disk = template.system_disk();
    let gib = disk.map_or(0, |(_, bytes)| bytes.div_ceil(1 << 30));
    for (field, group) in spec.groups() {
        if u64::from(group.hardware.disk_gib) < gib {
            let why = format!("must be at least the template's {gib} GiB");
            found.reject(format!("{field}/diskGiB"), why);
        }
        if let Err(why) = template.memory_rule().check(group.hardware.memory_mib) {
            found.reject(format!("{field}/memoryMiB"), why);
        }
    }
    for surprise in surprises(template, spec) {
        let warning = format!("The template {} {surprise}.", spec.template);
        if !found.warnings.contains(&warning) {
            found.warnings.push(warning);
        }
    }
}

/// Warns of settings that Proxmox accepts, but that give a different VM from what the request suggests.
fn surprises(template: &Config, spec: &ProxmoxSettings) -> Vec<String> {
    let mut found = Vec::new();
    let sizes: Vec<_> = spec.groups().map(|(_, group)| group.hardware).collect();
    let cores = sizes.iter().map(|it| it.cores).max().unwrap_or_default();
    let limit = template.decimal("cpulimit");
    if let Some(limit) = limit.filter(|limit| *limit > 0.0 && *limit < cores.into()) {
        found.push(format!(
            "has a cpulimit of {limit}, so a VM with {cores} cores cannot use them all"
        ));
    }
    let pinned = template.text("affinity").map(|set| {
        let counts = ranges(set).map(|(first, last)| last.saturating_sub(first) as f64 + 1.0);
        counts.sum::<f64>()
    });
    if let Some(pinned) = pinned.filter(|pinned| *pinned < cores.into()) {
        found.push(format!(
            "has an affinity to {pinned} of a host's cores, so a VM with {cores} cannot use them all"
        ));
    }
    let tag = template.text("net0").and_then(|card| property(card, "tag"));
    if let Some(vlan) = tag.and_then(|tag| tag.parse::<u16>().ok())
        && sizes.iter().any(|size| size.vlan.is_none())
    {
        found.push(format!(
            "is on VLAN {vlan}, but VMs without `vlan` in the request are untagged"
        ));
    }
    if template.text("cicustom").is_some() {
        found.push("has cicustom snippets, which VMs do not run: they get Landfall's seed".into());
    }
    let mut drives = template.drives();
    if template.is_uefi() && drives.any(|(key, it)| key.starts_with("ide") && is_cloud_init(it)) {
        found.push(
            "boots with UEFI and has its cloud-init drive on IDE, which many images miss. \
             If nodes do not report, move that drive to SCSI"
                .into(),
        );
    }
    found
}
