//! Applies a changed spec to the existing guests. A change never replaces a guest.

use super::layout::new_container;
use crate::input::ValidationErrors;
use crate::model::Region;
use crate::providers::proxmox::types::{Container, Hardware, Machine, ProxmoxSettings, Site};

pub fn revise(
    region: &mut Region,
    old: &ProxmoxSettings,
    new: &ProxmoxSettings,
    base: &str,
    errors: &mut ValidationErrors,
    warnings: &mut Vec<String>,
) {
    if old.env != new.env {
        errors.add(
            &format!("{base}/env"),
            "cannot be changed: it names the region's VMs",
        );
    }
    if old.api_address != new.api_address {
        errors.add(
            &format!("{base}/apiAddress"),
            "cannot be changed: the cluster's certificates name it",
        );
    }
    let differences = [
        ("template", old.template != new.template),
        ("storage", old.storage != new.storage),
        ("isoStorage", old.iso_storage != new.iso_storage),
        ("bridge", old.bridge != new.bridge),
        ("nameservers", old.nameservers != new.nameservers),
    ];
    // These are the changed fields that apply only when a guest is created.
    let mut create_only: Vec<_> = differences
        .iter()
        .filter(|it| it.1)
        .map(|it| it.0.to_owned())
        .collect();
    let mut compare = |path: String, old: Hardware, new: Hardware, also: &[(&str, bool)]| {
        if new.disk_gib < old.disk_gib {
            let why = format!("must be at least {}: a disk cannot shrink", old.disk_gib);
            errors.add(&format!("{base}/{path}/diskGiB"), why);
        }
        let fields = [&[("vlan", old.vlan != new.vlan)], also].concat();
        create_only.extend(
            fields
                .iter()
                .filter(|it| it.1)
                .map(|it| format!("{}.{}", path.replace('/', "."), it.0)),
        );
    };
    for (name, old, new) in [
        ("controlPlane", &old.control_plane, &new.control_plane),
        ("worker", &old.worker, &new.worker),
    ] {
        let also = [
            ("addresses", !new.addresses.starts_with(&old.addresses)),
            ("gateway", old.gateway != new.gateway),
        ];
        compare(name.into(), old.hardware, new.hardware, &also);
        if (old.hardware.cores, old.hardware.memory_mib)
            != (new.hardware.cores, new.hardware.memory_mib)
        {
            warnings.push(format!(
                "The {name} VMs of region {} get their new cores and memory when each is next restarted from Proxmox.",
                region.key
            ));
        }
    }
    for (index, new) in new.containers.iter().enumerate() {
        if let Some(old) = old.container(&new.name) {
            compare(
                format!("containers/{index}"),
                old.hardware,
                new.hardware,
                &[("template", old.template != new.template)],
            );
        }
    }
    if !create_only.is_empty() {
        warnings.push(format!(
            "The new {} will not reach the guests that region {} has, only those made from now on.",
            create_only.join(", "),
            region.key
        ));
    }
    resize(region, new);
}

fn resize(region: &mut Region, spec: &ProxmoxSettings) {
    for node in region.nodes.iter_mut().filter(|node| node.is_desired()) {
        let machine: &mut Machine = node.machine.get_mut();
        machine.resize(spec.group(node.role).hardware);
    }
    let site: &mut Site = region.site.get_mut();
    let keep_or_make = |wanted: &Container| {
        let recorded = site
            .containers
            .iter()
            .find(|container| container.name == *wanted.name);
        let mut machine = recorded.cloned().unwrap_or_else(|| new_container(wanted));
        machine.resize(wanted.hardware);
        machine
    };
    site.containers = spec.containers.iter().map(keep_or_make).collect();
}
