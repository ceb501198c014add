//! Applies a changed spec to the existing guests. A change never replaces a guest.

use super::layout::new_container;
use crate::input::ValidationErrors;
use crate::model::Region;
use crate::providers::RegionDraft;
use crate::providers::proxmox::types::{
    Container, Hardware, Machine, ProxmoxSettings, RegionGuests, Site,
};

pub fn revise(
    region: &mut Region,
    old: &ProxmoxSettings,
    draft: &RegionDraft,
    errors: &mut ValidationErrors,
    warnings: &mut Vec<String>,
) {
    let (wanted, base) = (&draft.spec, draft.block_pointer());
    let new = ProxmoxSettings::of(wanted);
    if old.env != new.env {
        errors.add(
            &format!("{base}/env"),
            "cannot be changed: it names the region's VMs",
        );
    }
    let begins_to_share = region.wanted_control_planes() == 1 && wanted.is_highly_available();
    if let Some(shared) = new.api_address.filter(|_| begins_to_share) {
        warnings.push(region.begin_sharing_api(shared));
    } else if old.api_address != new.api_address {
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
            errors.add(
                &format!("{base}/{path}/diskGiB").replace("/proxmox/..", ""),
                why,
            );
        }
        let fields = [&[("vlan", old.vlan != new.vlan)], also].concat();
        create_only.extend(
            fields
                .iter()
                .filter(|it| it.1)
                .map(|it| format!("{}.{}", in_words(&path), it.0)),
        );
    };
    for (path, new) in new.groups() {
        let Some((_, old)) = old.groups().find(|(other, _)| *other == path) else {
            continue;
        };
        let name = in_words(&path);
        let also = [
            ("addresses", !new.addresses.starts_with(&old.addresses)),
            ("gateway", old.gateway != new.gateway),
        ];
        compare(path, old.hardware, new.hardware, &also);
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
    warnings.extend(guests_that_stay(region, old, new));
    keep_removed_pools(region, old, new);
    resize(region, new);
}

fn guests_that_stay(
    region: &Region,
    old: &ProxmoxSettings,
    new: &ProxmoxSettings,
) -> Option<String> {
    let preferred = new
        .default_node
        .as_ref()
        .filter(|_| new.default_node != old.default_node)?;
    let elsewhere = |guest: &Machine| {
        let host = guest.current_host().filter(|host| **host != **preferred)?;
        Some(format!("{} on {host}", guest.name))
    };
    let staying: Vec<_> = region.guests().filter_map(elsewhere).collect();
    (!staying.is_empty()).then(|| {
        format!("Only new guests go to {preferred}. These stay where they are until they are migrated: {}.", staying.join(", "))
    })
}

/// A path from the block as people write it, such as `worker` or `nodePools.db`.
fn in_words(path: &str) -> String {
    path.trim_start_matches("../").replace('/', ".")
}

fn keep_removed_pools(region: &mut Region, old: &ProxmoxSettings, new: &ProxmoxSettings) {
    let removed = &mut region.site.get_mut::<Site>().removed_pools;
    removed.extend(old.pools.clone());
    removed.retain(|name, _| {
        !new.pools.contains_key(name) && region.nodes.iter().any(|node| node.pool == *name)
    });
}

fn resize(region: &mut Region, spec: &ProxmoxSettings) {
    for node in region.nodes.iter_mut().filter(|node| node.is_desired()) {
        if let Some(group) = spec.group(&node.pool) {
            node.machine.get_mut::<Machine>().resize(group.hardware);
        }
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
