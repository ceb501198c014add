//! A guest's configuration. Proxmox omits the settings that have their default value.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::wire::as_number;
use crate::providers::proxmox::types::{MemoryRule, OwnerMark};

/// The buses are in the order in which Proxmox looks for a boot disk.
const BUSES: [&str; 5] = ["ide", "scsi", "virtio", "sata", "rootfs"];

#[derive(Debug, Deserialize)]
pub struct Config(BTreeMap<String, Value>);

impl Config {
    pub fn text(&self, key: &str) -> Option<&str> {
        self.0.get(key)?.as_str()
    }

    /// `memory` may also be written `current=2048`.
    pub fn number(&self, key: &str) -> Option<u64> {
        let current = || property(self.text(key)?, "current")?.parse().ok();
        as_number(self.0.get(key)?).or_else(current)
    }

    pub fn decimal(&self, key: &str) -> Option<f64> {
        let text = || self.text(key)?.parse().ok();
        self.0.get(key)?.as_f64().or_else(text)
    }

    /// The keys and values of a family of settings: `net` gives `net0`, `net1` and so on.
    pub fn numbered(&self, family: &str) -> Vec<(&str, &str)> {
        let member = |key: &str| key.strip_prefix(family)?.parse::<u8>().ok();
        let mut found: Vec<_> = (self.0.iter())
            .filter(|(key, _)| member(key).is_some())
            .filter_map(|(key, value)| Some((key.as_str(), value.as_str()?)))
            .collect();
        found.sort_by_key(|(key, _)| member(key));
        found
    }

    pub fn mark(&self, vmid: &str) -> Option<OwnerMark> {
        OwnerMark::find(self.text("description")?, vmid)
    }

    pub fn tags(&self) -> impl Iterator<Item = &str> {
        let tags = self.text("tags").unwrap_or_default();
        tags.split([';', ',', ' ']).filter(|tag| !tag.is_empty())
    }

    pub fn is_uefi(&self) -> bool {
        self.text("bios") == Some("ovmf")
    }

    pub fn is_arm(&self) -> bool {
        self.text("arch") == Some("aarch64")
    }

    pub fn memory_rule(&self) -> MemoryRule {
        // The value `any` falls back to the small, 2 MiB pages.
        let has_hugepages = self.0.contains_key("hugepages");
        MemoryRule {
            page_mib: has_hugepages.then(|| self.number("hugepages").unwrap_or(2)),
            hotplug: self.text("hotplug").is_some_and(|it| it.contains("memory")),
        }
    }

    /// Each drive's key, and its volume such as `local:iso/seed.iso`.
    pub fn drives(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().filter_map(|(key, value)| {
            let value = value.as_str()?;
            let volume = property(value, "file").or(value.split(',').next())?;
            drive_position(key).map(|_| (key.as_str(), volume))
        })
    }

    /// The devices of `boot: order=…`. The older form of `boot` has none, and names `bootdisk`.
    pub fn boot_order(&self) -> Option<Vec<&str>> {
        Some(property(self.text("boot")?, "order")?.split(';').collect())
    }

    /// The key and size in bytes of the disk that the guest starts from.
    pub fn system_disk(&self) -> Option<(&str, u64)> {
        let mut others: Vec<_> = self.drives().map(|(key, _)| key).collect();
        others.sort_by_key(|key| drive_position(key));
        let named = self.boot_order().into_iter().flatten();
        let mut keys = named.chain(self.text("bootdisk")).chain(others);
        keys.find_map(|key| {
            let drive = self
                .text(key)
                .filter(|drive| property(drive, "media") != Some("cdrom"))?;
            Some((key, bytes(property(drive, "size")?)?))
        })
    }
}

fn drive_position(key: &str) -> Option<(usize, Option<u8>)> {
    let bus = key.trim_end_matches(|c: char| c.is_ascii_digit());
    let position = BUSES.iter().position(|known| *known == bus)?;
    Some((position, key[bus.len()..].parse().ok()))
}

/// Whether Proxmox generates this volume, such as `local:100/vm-100-cloudinit.qcow2`.
pub fn is_cloud_init(volume: &str) -> bool {
    let file = volume.rsplit([':', '/']).next().unwrap_or_default();
    let stem = file.split('.').next().unwrap_or_default();
    !volume.contains(":iso/") && stem.starts_with("vm-") && stem.ends_with("-cloudinit")
}

/// One property of a value such as `virtio=BC:24:11:00:00:01,bridge=vmbr0`.
pub fn property<'a>(value: &'a str, name: &str) -> Option<&'a str> {
    value
        .split(',')
        .find_map(|part| part.strip_prefix(name)?.strip_prefix('='))
}

/// The first and last number of each range in a set such as `0-3;8` or `0-3,8`.
pub fn ranges(set: &str) -> impl Iterator<Item = (u64, u64)> {
    set.split([';', ',']).filter_map(|range| {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        Some((first.trim().parse().ok()?, last.trim().parse().ok()?))
    })
}

/// A size such as `3584M` or `2.2G`.
fn bytes(size: &str) -> Option<u64> {
    let digits = size.trim_end_matches(['K', 'M', 'G', 'T']);
    let power = ["", "K", "M", "G", "T"]
        .iter()
        .position(|unit| *unit == &size[digits.len()..])?;
    Some((digits.parse::<f64>().ok()? * (1_u64 << (10 * power)) as f64) as u64)
}
