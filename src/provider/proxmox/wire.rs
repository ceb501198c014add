//! Proxmox's replies. Numbers may come as text, and what is at its default is left out.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::domain::DeploymentId;
use crate::domain::proxmox::{Mark, VM_PREFIX};

const TAG_PREFIX: &str = "landfall-";

/// Is set together with a guest's size. It proves no ownership: a copy inherits it.
pub fn tag(deployment: DeploymentId) -> String {
    format!("{TAG_PREFIX}{}", deployment.short())
}

fn number<'de, D: Deserializer<'de>>(input: D) -> Result<u64, D::Error> {
    Ok(as_number(&Value::deserialize(input)?).unwrap_or_default())
}

fn digits<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    number(input).map(|number| number.to_string())
}

pub fn as_number(value: &Value) -> Option<u64> {
    let text = || value.as_str()?.parse().ok();
    value
        .as_u64()
        .or_else(text)
        .or(value.as_bool().map(u64::from))
}

#[derive(Debug, Deserialize)]
pub struct Host {
    pub node: String,
    pub status: String,
    #[serde(default, deserialize_with = "number")]
    pub maxmem: u64,
    #[serde(default, deserialize_with = "number")]
    pub maxcpu: u64,
    pub ssl_fingerprint: Option<String>,
}

impl Host {
    pub fn is_online(&self) -> bool {
        self.status == "online"
    }
}

/// A guest in a list. The cluster's list learns names and sizes late; a host's own list lacks
/// `node` and `type`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Listed {
    #[serde(deserialize_with = "digits")]
    pub vmid: String,
    pub node: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub name: String,
    pub status: String,
    #[serde(deserialize_with = "number")]
    pub maxmem: u64,
    #[serde(deserialize_with = "number")]
    pub template: u64,
    pub tags: String,
    pub lock: Option<String>,
}

impl Listed {
    pub fn is_vm(&self) -> bool {
        self.kind == "qemu"
    }

    pub fn is_template(&self, name: &str) -> bool {
        self.is_vm() && self.template == 1 && self.name == name
    }

    /// Whether its description is worth reading for a mark.
    pub fn may_be_marked(&self) -> bool {
        self.template == 0
            && (self.name.is_empty()
                || self.name.starts_with(VM_PREFIX)
                || self.tags.contains(TAG_PREFIX))
    }

    /// The API's path of the guest, followed by `rest`.
    pub fn path<'a>(&'a self, rest: &[&'a str]) -> Vec<&'a str> {
        [&["nodes", &self.node, &self.kind, &self.vmid][..], rest].concat()
    }
}

#[derive(Debug, Deserialize)]
pub struct Storage {
    pub storage: String,
    #[serde(default)]
    content: String,
    #[serde(default, deserialize_with = "number")]
    pub shared: u64,
    #[serde(default, deserialize_with = "number")]
    active: u64,
}

impl Storage {
    pub fn holds(&self, content: &str) -> bool {
        self.active == 1 && self.content.split(',').any(|kind| kind == content)
    }
}

#[derive(Debug, Deserialize)]
pub struct Volume {
    pub volid: String,
}

#[derive(Debug, Deserialize)]
pub struct Interface {
    #[serde(alias = "name")]
    pub iface: String,
    pub inet: Option<String>,
}

#[derive(Debug, Deserialize)]
pub struct Task {
    pub upid: String,
    pub exitstatus: Option<String>,
}

/// A guest's configuration.
#[derive(Debug, Deserialize)]
pub struct Config(BTreeMap<String, Value>);

impl Config {
    pub fn text(&self, key: &str) -> Option<&str> {
        self.0.get(key)?.as_str()
    }

    pub fn number(&self, key: &str) -> Option<u64> {
        as_number(self.0.get(key)?)
    }

    pub fn mark(&self, vmid: &str) -> Option<Mark> {
        Mark::find(self.text("description")?, vmid)
    }

    pub fn is_uefi(&self) -> bool {
        self.text("bios") == Some("ovmf")
    }

    /// Each drive's key, and its volume such as `local:iso/seed.iso`.
    pub fn drives(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().filter_map(|(key, value)| {
            let bus = key.trim_end_matches(|c: char| c.is_ascii_digit());
            let is_drive = ["ide", "sata", "scsi", "virtio", "rootfs"].contains(&bus);
            is_drive.then_some((key.as_str(), value.as_str()?.split(',').next()?))
        })
    }

    /// The key and size in bytes of the disk that the guest starts from.
    pub fn system_disk(&self) -> Option<(&str, u64)> {
        let order = self.text("boot").and_then(|boot| property(boot, "order"));
        let keys = order.into_iter().flat_map(|order| order.split(';'));
        keys.chain(self.drives().map(|(key, _)| key))
            .find_map(|key| {
                let drive = self
                    .text(key)
                    .filter(|drive| property(drive, "media") != Some("cdrom"))?;
                Some((key, bytes(property(drive, "size")?)?))
            })
    }
}

/// Whether Proxmox generates this volume, such as `local:100/vm-100-cloudinit.qcow2`.
pub fn is_cloud_init(volume: &str) -> bool {
    let file = volume.rsplit([':', '/']).next().unwrap_or_default();
    let stem = file.split('.').next().unwrap_or_default();
    !volume.contains(":iso/") && stem.starts_with("vm-") && stem.ends_with("-cloudinit")
}

/// One property of a value such as `virtio=BC:24:11:00:00:01,bridge=vmbr0`.
fn property<'a>(value: &'a str, name: &str) -> Option<&'a str> {
    value
        .split(',')
        .find_map(|part| part.strip_prefix(name)?.strip_prefix('='))
}

/// A size such as `3584M` or `2.2G`.
fn bytes(size: &str) -> Option<u64> {
    let digits = size.trim_end_matches(['K', 'M', 'G', 'T']);
    let power = ["", "K", "M", "G", "T"]
        .iter()
        .position(|unit| *unit == &size[digits.len()..])?;
    Some((digits.parse::<f64>().ok()? * (1_u64 << (10 * power)) as f64) as u64)
}
