//! The guests of a Proxmox region. None depends on another.

use crate::model::{PlannedResource, Region, ResourceSpec, Spec};
use crate::providers::proxmox::PROXMOX;
use crate::providers::proxmox::types::{
    CreateSettings, Guest, Hardware, Machine, ProxmoxResource, ProxmoxSettings, RegionGuests, Site,
};

pub fn region_resources(whole: &Spec, region: &Region) -> Vec<PlannedResource> {
    let Some(spec) = whole.settings::<ProxmoxSettings>(&region.key) else {
        return Vec::new();
    };
    let plain = |machine: &Machine, hardware: Hardware, template: &str| Guest {
        role: None,
        cores: machine.cores,
        memory_mib: machine.memory_mib,
        disk_gib: hardware.disk_gib,
        host: machine.host.clone().unwrap_or_default(),
        moves: machine.moves,
        seeded: false,
        create: CreateSettings {
            template: template.to_owned(),
            storage: spec.storage.clone(),
            iso_storage: spec.iso_storage.clone(),
            bridge: spec.bridge.clone(),
            vlan: hardware.vlan,
            address: None,
            gateway: None,
            nameservers: spec.nameservers.clone(),
            tag: spec.env.as_deref().unwrap_or_default().to_owned(),
            ssh_key: whole.ssh_public_key.clone(),
        },
    };
    let desired = |machine: &Machine| {
        let Some(node) = region.node(&machine.name) else {
            let container = spec.container(&machine.name)?;
            return Some(plain(machine, container.hardware, &container.template));
        };
        let removed = region.site.get::<Site>().removed_pools.get(&node.pool);
        let group = spec.group(&node.pool).or(removed)?;
        let mut vm = plain(machine, group.hardware, &spec.template);
        (vm.role, vm.seeded) = (Some(node.role), !node.boot.is_finished());
        if machine.address.is_some() {
            (vm.create.address, vm.create.gateway) = (machine.address, group.gateway);
            if spec.nameservers.is_empty() {
                vm.create.nameservers.extend(group.gateway);
            }
        }
        Some(vm)
    };
    let planned = |machine: &Machine| {
        let guest = ProxmoxResource::Guest(Box::new(desired(machine)?));
        let spec = ResourceSpec::of(PROXMOX, guest);
        Some(PlannedResource::new(&machine.name, Some(&region.key), spec))
    };
    region.guests().filter_map(planned).collect()
}
