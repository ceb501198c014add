//! The guests of a Proxmox region. None needs another.

use crate::domain::proxmox::{self, Birth, Guest, Hardware, Machine};
use crate::domain::{Region, Resource, Shape, Spec};
use crate::plan::Planned;

pub fn region_resources(whole: &Spec, region: &Region) -> Vec<Planned> {
    let Some(spec) = whole.proxmox_region(&region.key) else {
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
        birth: Birth {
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
    let shape = |machine: &Machine| {
        let Some(node) = region.node(&machine.name) else {
            let container = spec.container(&machine.name)?;
            return Some(plain(machine, container.hardware, &container.template));
        };
        let group = spec.group(node.role);
        let mut vm = plain(machine, group.hardware, &spec.template);
        (vm.role, vm.seeded) = (Some(node.role), !node.boot.finished);
        if machine.address.is_some() {
            (vm.birth.address, vm.birth.gateway) = (machine.address, group.gateway);
            if spec.nameservers.is_empty() {
                vm.birth.nameservers.extend(group.gateway);
            }
        }
        Some(vm)
    };
    let planned = |machine: &Machine| {
        let resource = Resource {
            name: machine.name.clone(),
            region: Some(region.key.clone()),
            shape: Shape::Proxmox(proxmox::Shape::Guest(Box::new(shape(machine)?))),
        };
        Some(Planned {
            resource,
            needs: Vec::new(),
        })
    };
    region.guests().filter_map(planned).collect()
}
