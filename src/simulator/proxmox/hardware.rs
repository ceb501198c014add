//! The settings of a VM that must agree with each other. Most are compared only at its start.

use super::{Result, config::property, error::fail, guests::Guest};

/// What a VM with memory hotplug has before its first module.
const STATIC_MIB: u64 = 1024;
const MODULES_OF_ONE_SIZE: usize = 32;

pub fn check_start(vm: &Guest) -> Result<()> {
    if vm.number("vcpus", 0) > vm.cpus() {
        return fail("start failed: maxcpus must be equal to or greater than smp");
    }
    let mib = vm.memory() >> 20;
    let has_numa = vm.get("numa") == Some("1");
    let nodes: Vec<_> = (0..8)
        .filter_map(|node| vm.get(&format!("numa{node}")))
        .collect();
    let page_mib = vm.get("hugepages").map(|size| size.parse().unwrap_or(2));
    if vm.get("hotplug").is_some_and(|it| it.contains("memory")) {
        if !has_numa {
            return fail("NUMA needs to be enabled for memory hotplug");
        } else if !nodes.is_empty() {
            return fail("cannot enable memory hotplugging with custom NUMA topology");
        }
        check_modules(mib, if page_mib == Some(1024) { 1024 } else { 512 })?;
    }
    match page_mib {
        Some(_) if !has_numa => fail("numa needs to be enabled to use hugepages"),
        Some(page) if !mib.is_multiple_of(page) => fail(format!(
            "Memory size {mib} is not a multiple of the requested hugepages size {page}"
        )),
        _ if has_numa && !nodes.is_empty() => check_numa_nodes(&nodes, mib, vm.cpus()),
        _ => Ok(()),
    }
}

fn check_modules(mib: u64, first_size: u64) -> Result<()> {
    let (mut plugged, mut size) = (STATIC_MIB, first_size);
    for module in 0.. {
        if plugged >= mib {
            break;
        }
        size = first_size << (module / MODULES_OF_ONE_SIZE);
        plugged += size;
    }
    match plugged == mib {
        true => Ok(()),
        false => fail(format!(
            "memory size ({mib}) must be aligned to {size} for hotplugging"
        )),
    }
}

fn check_numa_nodes(nodes: &[&str], mib: u64, cpus: u64) -> Result<()> {
    let numbers = |name| {
        let values = nodes.iter().filter_map(move |node| property(node, name));
        values
            .flat_map(|value| value.split([';', '-']))
            .filter_map(|number| number.parse::<u64>().ok())
    };
    if numbers("memory").sum::<u64>() != mib {
        return fail("total memory for NUMA nodes must be equal to vm static memory");
    }
    match numbers("cpus").find(|index| *index >= cpus) {
        Some(index) => fail(format!(
            "start failed: CPU index ({index}) should be smaller than maxcpus ({cpus})"
        )),
        None => Ok(()),
    }
}
