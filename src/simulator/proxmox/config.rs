//! A guest's configuration: text values, checked and rewritten as the server does.

use std::collections::{BTreeMap, BTreeSet};

use md5::{Digest, Md5};
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};

use super::{
    Error, Params, Result,
    error::fail,
    guests::{Guest, Kind},
    storage::{Files, Storage},
};
use crate::simulator::{labels::is_hostname, settings::Settings};

pub type Config = BTreeMap<String, String>;

const COMMON_KEYS: &str =
    "description tags cores memory onboot protection startup nameserver searchdomain net# ostype";
const NUMBERS: [&str; 11] = [
    "balloon",
    "numa",
    "shares",
    "vcpus",
    "cores",
    "sockets",
    "onboot",
    "template",
    "protection",
    "unprivileged",
    "swap",
];

/// The keys that can be changed. A container's template, password and SSH keys are not among them.
pub fn keys(kind: Kind) -> [&'static str; 2] {
    let own = match kind {
        Kind::Qemu => {
            "name sockets cpu balloon numa agent boot bios machine scsihw vga serial# smbios1 hotplug \
             vcpus cpulimit numa# shares freeze bootdisk \
             ide# scsi# sata# virtio# ipconfig# ciuser cipassword ciupgrade cicustom citype sshkeys"
        }
        Kind::Lxc => "hostname swap features rootfs unprivileged",
    };
    [COMMON_KEYS, own]
}

/// A property of a value such as `virtio,bridge=vmbr0`.
pub fn property<'a>(value: &'a str, name: &str) -> Option<&'a str> {
    (value.split(',')).find_map(|part| part.strip_prefix(name)?.strip_prefix('='))
}

/// The volume of each drive that has one, such as `local:iso/seed.iso`.
pub fn volumes(config: &Config) -> impl Iterator<Item = &str> {
    (config.iter().filter(|(key, _)| is_drive(key)))
        .filter_map(|(_, value)| value.split(',').next().filter(|volume| *volume != "none"))
}

pub fn is_drive(key: &str) -> bool {
    let bus = key.trim_end_matches(|c: char| c.is_ascii_digit());
    ["ide", "scsi", "sata", "virtio", "rootfs"].contains(&bus)
}

pub fn new_mac() -> String {
    let [a, b, c] = rand::random::<[u8; 3]>();
    format!("BC:24:11:{a:02X}:{b:02X}:{c:02X}")
}

fn digest(config: &Config) -> String {
    hex::encode(Md5::digest(json!(config).to_string()))
}

pub fn render(guest: &Guest, settings: &Settings) -> Value {
    let mut json = json!({"digest": digest(&guest.config)});
    for (key, value) in &guest.config {
        let numeric = NUMBERS.contains(&key.as_str()) || key == "memory" && guest.kind == Kind::Lxc;
        json[key] = match value.parse::<u64>() {
            Ok(number) if numeric && !settings.proxmox_numbers_as_text => json!(number),
            _ if key == "description" && guest.kind == Kind::Lxc => json!(format!("{value}\n")),
            _ => json!(value),
        };
    }
    json
}

/// The guest's configuration after a `PUT` or `POST`.
pub fn updated(guest: &Guest, files: &Files, params: &Params) -> Result<Config> {
    params.allow(&[&keys(guest.kind)[..], &["delete digest"]].concat())?;
    let changes = normalized(guest.kind, params, &["delete", "digest"])?;
    guest.ensure_unlocked()?;
    if params
        .get("digest")
        .is_some_and(|it| it != digest(&guest.config))
    {
        return fail("checksum mismatch (file change by other user?)");
    }
    check_balloon(guest, &changes)?;
    for volume in volumes(&changes) {
        Storage::find(volume)?;
        if volume.contains(":iso/") {
            files.read(&guest.host, volume)?;
        }
    }
    let mut config = guest.config.clone();
    for key in params
        .get("delete")
        .unwrap_or_default()
        .split([',', ';', ' '])
    {
        if changes.contains_key(key) {
            return Err(Error::parameter(
                "delete",
                &format!("you can't set and delete '{key}' at the same time"),
            ));
        }
        if is_drive(key) && guest.get("protection") == Some("1") {
            return fail(format!(
                "can't remove drive '{key}' - protection mode enabled"
            ));
        }
        config.remove(key);
    }
    config.extend(changes);
    Ok(config)
}

/// The MiB of a value such as `2048` or `current=2048`.
pub fn mib(memory: &str) -> Option<u64> {
    property(memory, "current").unwrap_or(memory).parse().ok()
}

/// A balloon that the same call deletes still counts.
fn check_balloon(guest: &Guest, changes: &Config) -> Result<()> {
    let keys = ["balloon", "memory"];
    let [balloon, memory] = keys.map(|key| mib(changes.get(key).or(guest.config.get(key))?));
    if keys.iter().any(|key| changes.contains_key(*key)) && balloon > memory.or(Some(512)) {
        return fail("balloon value too large (must be smaller than assigned memory)");
    }
    Ok(())
}

/// The parameters as configuration, but for those that only steer the call.
pub fn normalized(kind: Kind, params: &Params, steering: &[&str]) -> Result<Config> {
    (params.values.iter())
        .filter(|(key, _)| !steering.contains(&key.as_str()))
        .map(|(key, value)| {
            let value = normalize(kind, key, value).map_err(|why| Error::parameter(key, why))?;
            Ok((key.clone(), value))
        })
        .collect()
}

fn normalize(kind: Kind, key: &str, value: &str) -> std::result::Result<String, &'static str> {
    let at_least = |least| value.parse::<u32>().is_ok_and(|n| n >= least);
    let (valid, why) = match key {
        "tags" => return tags(value),
        "description" if value.len() <= 8192 => return Ok(value.trim_end().to_owned()),
        "description" => (false, "value may only be 8192 characters long"),
        "name" | "hostname" => (
            is_hostname(value),
            "value does not look like a valid DNS name",
        ),
        "cores" | "sockets" => (at_least(1), "value must have a minimum value of 1"),
        "memory" => (
            mib(value) >= Some(16),
            "value must have a minimum value of 16",
        ),
        "onboot" | "protection" | "unprivileged" | "ciupgrade" => {
            (["0", "1"].contains(&value), "type check ('boolean') failed")
        }
        "sshkeys" => (are_ssh_keys(value), "invalid urlencoded string"),
        _ if key.starts_with("net") => return interface(kind, value),
        _ => (true, ""),
    };
    valid.then(|| value.to_owned()).ok_or(why)
}

fn tags(value: &str) -> std::result::Result<String, &'static str> {
    let value = value.to_lowercase();
    let tags: BTreeSet<_> = value
        .split([';', ',', ' '])
        .filter(|tag| !tag.is_empty())
        .collect();
    let plain = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let valid =
        |tag: &&str| tag.starts_with(plain) && tag.chars().all(|c| plain(c) || "+.-".contains(c));
    (tags
        .iter()
        .all(valid)
        .then(|| Vec::from_iter(tags).join(";")))
    .ok_or("invalid characters in tag")
}

fn are_ssh_keys(value: &str) -> bool {
    let keys = percent_decode_str(value).decode_utf8_lossy();
    value
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || "-%_.!~*'()".contains(c))
        && keys
            .lines()
            .all(|key| ssh_key::PublicKey::from_openssh(key).is_ok())
}

/// An interface that is written without its MAC address gets a new one.
fn interface(kind: Kind, value: &str) -> std::result::Result<String, &'static str> {
    if property(value, "tag").is_some_and(|tag| !matches!(tag.parse::<u16>(), Ok(1..=4094))) {
        return Err("tag: value must be between 1 and 4094");
    }
    let (model, rest) = value.split_once(',').unwrap_or((value, ""));
    match kind {
        Kind::Qemu if model.contains('=') => Ok(value.to_owned()),
        Kind::Qemu => Ok(format!("{model}={},{rest}", new_mac())),
        Kind::Lxc if property(value, "name").is_none() => Err("name: property is missing"),
        Kind::Lxc if property(value, "hwaddr").is_some() => Ok(value.to_owned()),
        Kind::Lxc => Ok(format!("{value},hwaddr={},type=veth", new_mac())),
    }
}
