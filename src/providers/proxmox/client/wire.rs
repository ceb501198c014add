//! Proxmox's replies. Numbers may come as text.

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::model::DeploymentId;
use crate::providers::proxmox::types::VM_PREFIX;

const TAG_PREFIX: &str = "landfall-";

/// The tag is set together with a guest's size. It does not prove ownership, since a copy inherits it.
pub fn tag(deployment: DeploymentId) -> String {
    format!("{TAG_PREFIX}{}", deployment.short())
}

pub fn number<'de, D: Deserializer<'de>>(input: D) -> Result<u64, D::Error> {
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

/// A guest in a list. The cluster-wide list is slow to show names and sizes; a host's own list
/// lacks `node` and `type`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Listed {
    #[serde(deserialize_with = "digits")]
    pub vmid: String,
    pub node: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub name: String,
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

    /// Whether the guest may have an owner mark, so that its description is worth reading.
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
