//! The settings that Landfall changes on a guest. A clone keeps every other one of its template,
//! unless it would contradict these.

use std::collections::BTreeSet;

use super::config::{Config, property, ranges};
use super::network::{self, Bridge};
use super::wire::tag;
use crate::model::DeploymentId;
use crate::providers::proxmox::types::{CreateSettings, Guest};

/// A key and its value, or `delete` and a key.
pub type Setting = (&'static str, String);

/// Returns the settings in which the guest's size differs from its spec.
pub fn resizing(desired: &Guest, config: &Config) -> Vec<Setting> {
    let wanted = [
        ("cores", desired.cores, 1),
        ("sockets", 1, 1),
        ("memory", desired.memory_mib, 512),
    ];
    let differing = wanted.into_iter().filter(|(key, value, default)| {
        config.number(key).unwrap_or(*default) != u64::from(*value)
    });
    differing
        .map(|(key, value, _)| (key, value.to_string()))
        .collect()
}

/// With fewer `vcpus` than cores a VM runs on only those, and with more it cannot start.
pub fn conflicting_vcpus(desired: &Guest, config: &Config) -> Option<u64> {
    config
        .number("vcpus")
        .filter(|vcpus| *vcpus != u64::from(desired.cores))
}

/// Returns the changes that keep the other settings consistent with the spec's cores and memory.
pub fn following_size(desired: &Guest, config: &Config) -> Vec<Setting> {
    let mut settings = Vec::new();
    if conflicting_vcpus(desired, config).is_some() {
        settings.push(("delete", "vcpus".into()));
    }
    let memory = u64::from(desired.memory_mib);
    let balloon = config.number("balloon").unwrap_or(0);
    // With `shares` at 0, the VM never gets more memory than its balloon size.
    let is_fixed = balloon > 0 && config.number("shares") == Some(0);
    if balloon > memory || (is_fixed && config.number("memory") != Some(memory)) {
        // Proxmox checks the new memory against the balloon even if the same call deletes it.
        settings.push(("balloon", memory.to_string()));
    }
    let nodes = config.numbered("numa");
    if !numa_nodes_fit(desired, &nodes) || config.memory_rule().hotplug {
        // Without these settings, Proxmox lays out the NUMA nodes itself.
        settings.extend(nodes.iter().map(|(key, _)| ("delete", (*key).to_owned())));
    }
    settings
}

fn numa_nodes_fit(desired: &Guest, nodes: &[(&str, &str)]) -> bool {
    let values = |name| {
        nodes
            .iter()
            .filter_map(move |(_, node)| property(node, name))
    };
    let memory: f64 = values("memory")
        .filter_map(|mib| mib.parse::<f64>().ok())
        .sum();
    let last_cpu = values("cpus").flat_map(ranges).map(|(_, last)| last).max();
    memory == f64::from(desired.memory_mib) && last_cpu == u64::from(desired.cores).checked_sub(1)
}

/// Returns the settings that turn a clone of the template into a node. `bridges` are those of its host.
pub fn for_new_vm(
    deployment: DeploymentId,
    create: &CreateSettings,
    clone: &Config,
    bridges: &[Bridge],
) -> Vec<Setting> {
    let card = clone.text("net0").unwrap_or("virtio");
    let mut settings = vec![
        ("net0", network::connect(card, create, bridges)),
        ("tags", tags(deployment, create, clone.tags())),
        ("onboot", "1".into()),
        // A clone inherits its template's protection, and could then never be deleted.
        ("protection", "0".into()),
    ];
    if clone.text("cpu").is_none() && !clone.is_arm() {
        // Many images need more than the default CPU, and `host` would tie the VM to identical CPUs.
        settings.push(("cpu", "x86-64-v2-AES".into()));
    }
    if needs_serial_port(clone) {
        settings.push(("serial0", "socket".into()));
    }
    if clone.number("freeze") == Some(1) {
        settings.push(("delete", "freeze".into()));
    }
    if clone.memory_rule().needs_numa() && clone.number("numa") != Some(1) {
        settings.push(("numa", "1".into()));
    }
    settings.extend(corrected_boot_order(clone).map(|order| ("boot", order)));
    settings
}

/// Cloud images write to a serial console, and some panic without one once their disk has grown.
pub fn needs_serial_port(config: &Config) -> bool {
    config.numbered("serial").is_empty()
}

/// Puts the system disk first if the firmware would never try it, or would first find an installer.
fn corrected_boot_order(config: &Config) -> Option<String> {
    let (disk, _) = config.system_disk()?;
    let Some(order) = config.boot_order() else {
        return (config.text("bootdisk") != Some(disk)).then(|| format!("order={disk}"));
    };
    let has_image = |key: &str| config.text(key).is_some_and(|it| it.contains(":iso/"));
    if order.iter().find(|key| **key == disk || has_image(key)) == Some(&disk) {
        return None;
    }
    let others = (order.into_iter()).filter(|key| *key != disk && config.text(key).is_some());
    let order: Vec<_> = [disk].into_iter().chain(others).collect();
    Some(format!("order={}", order.join(";")))
}

pub fn tags<'a>(
    deployment: DeploymentId,
    create: &CreateSettings,
    inherited: impl IntoIterator<Item = &'a str>,
) -> String {
    let inherited = inherited.into_iter().map(str::to_owned);
    let own = [create.tag.clone(), tag(deployment)];
    let all: BTreeSet<_> = inherited.chain(own).collect();
    Vec::from_iter(all).join(";")
}
