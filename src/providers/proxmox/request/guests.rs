//! The sizes and addresses that a request gives to VMs and containers.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;

use ipnet::Ipv4Net;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::input;
use crate::input::ValidationErrors;
use crate::model::{NodeRole, ObjectName, PoolName};
use crate::providers::proxmox::types::{Container, Group, Hardware, VM_PREFIX, Volume};
use crate::providers::{Addresses, RegionDraft};

const MAX_CONTAINERS: usize = 16;
const MAX_ADDRESSES: usize = 256;
const MAX_MEMORY_MIB: u32 = 16 << 20;
const CONTROL_PLANE: Hardware = hardware(2, 4096, 40);
const WORKER: Hardware = hardware(4, 8192, 80);
const CONTAINER: Hardware = hardware(1, 512, 8);

const fn hardware(cores: u32, memory_mib: u32, disk_gib: u32) -> Hardware {
    Hardware {
        cores,
        memory_mib,
        disk_gib,
        vlan: None,
    }
}

#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct GroupRequest {
    cores: Option<u32>,
    #[serde(rename = "memoryMiB")]
    memory_mib: Option<u32>,
    #[serde(rename = "diskGiB")]
    disk_gib: Option<u32>,
    vlan: Option<u16>,
    /// Addresses to hand out, such as `192.0.2.11/24`. Default: DHCP.
    addresses: Option<Vec<String>>,
    #[schema(value_type = Option<String>)]
    gateway: Option<Ipv4Addr>,
}

/// Default: 1 core, 512 MiB and 8 GiB.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ContainerRequest {
    #[schema(value_type = ObjectName, required)]
    name: Option<ObjectName>,
    #[schema(value_type = Volume, required)]
    template: Option<Volume>,
    cores: Option<u32>,
    #[serde(rename = "memoryMiB")]
    memory_mib: Option<u32>,
    #[serde(rename = "diskGiB")]
    disk_gib: Option<u32>,
    vlan: Option<u16>,
}

impl GroupRequest {
    pub(super) fn into_group(
        self,
        role: NodeRole,
        count: usize,
        base: &str,
        seen: &mut Addresses,
        errors: &mut ValidationErrors,
    ) -> Group {
        let default = match role {
            NodeRole::ControlPlane => CONTROL_PLANE,
            NodeRole::Worker => WORKER,
        };
        let given = (self.cores, self.memory_mib, self.disk_gib, self.vlan);
        let hardware = checked_hardware(given, default, 1024, base, errors);
        let (list, gateway) = (format!("{base}/addresses"), format!("{base}/gateway"));
        let listed = self.addresses.unwrap_or_default();
        errors.at_most(&list, listed.len(), MAX_ADDRESSES);
        if (1..count).contains(&listed.len()) {
            errors.add(
                &list,
                format!("lists {}, but {count} VMs need one each", listed.len()),
            );
        }
        let mut addresses = Vec::new();
        for (index, text) in listed.iter().enumerate().take(MAX_ADDRESSES) {
            let address = host_address(text).and_then(|net| seen.claim(net.addr()).map(|()| net));
            addresses.extend(errors.check(&format!("{list}/{index}"), address));
        }
        if let Some(router) = self.gateway {
            // A /32 reaches its gateway on the link, as some hosting companies arrange it.
            let misses = |net: &&Ipv4Net| net.prefix_len() < 32 && !net.contains(&router);
            if listed.is_empty() {
                errors.add(
                    &gateway,
                    "needs `addresses`; without them DHCP names the gateway",
                );
            } else if let Some(net) = addresses.iter().find(misses) {
                errors.add(&gateway, format!("is outside the network of {net}"));
            } else if addresses.iter().any(|net| net.addr() == router) {
                errors.add(&gateway, "is also listed in `addresses`");
            }
        }
        Group {
            hardware,
            addresses,
            gateway: self.gateway,
        }
    }
}

/// The groups of all pools but the two standard ones, which have their fields in the block.
pub(super) fn pool_groups(
    draft: &RegionDraft,
    seen: &mut Addresses,
    errors: &mut ValidationErrors,
) -> BTreeMap<PoolName, Group> {
    let mut groups = BTreeMap::new();
    for pool in &draft.spec.pools {
        if let Some(fields) = draft.pool_fields.get(&pool.name) {
            let base = draft.pointers.pool(&pool.name);
            let given: GroupRequest =
                input::read_at(fields.clone(), &base, errors).unwrap_or_default();
            let group = given.into_group(pool.role, pool.count as usize, &base, seen, errors);
            groups.insert(pool.name.clone(), group);
        }
    }
    groups
}

fn host_address(text: &str) -> Result<Ipv4Net, String> {
    let example = "one IPv4 address with its prefix length, such as 192.0.2.11/24";
    match text.parse::<Ipv4Net>() {
        Ok(net)
            if net.prefix_len() < 31 && [net.network(), net.broadcast()].contains(&net.addr()) =>
        {
            Err(format!(
                "is a whole network or its broadcast address; give {example}"
            ))
        }
        parsed => parsed.map_err(|_| format!("must be {example}")),
    }
}

pub(super) fn containers(
    given: Vec<ContainerRequest>,
    base: &str,
    errors: &mut ValidationErrors,
) -> Vec<Container> {
    errors.at_most(base, given.len(), MAX_CONTAINERS);
    let check = |(index, given): (usize, ContainerRequest)| {
        let base = format!("{base}/{index}");
        let sizes = (given.cores, given.memory_mib, given.disk_gib, given.vlan);
        let hardware = checked_hardware(sizes, CONTAINER, 16, &base, errors);
        let template = errors.require(&format!("{base}/template"), given.template);
        let at = format!("{base}/name");
        let name = errors.require(&at, given.name)?;
        if name.starts_with(VM_PREFIX) {
            errors.add(
                &at,
                format!("must not start with `{VM_PREFIX}`, as the VMs' names do"),
            );
        }
        Some(Container {
            name,
            template: template?,
            hardware,
        })
    };
    given.into_iter().enumerate().filter_map(check).collect()
}

fn checked_hardware(
    (cores, memory_mib, disk_gib, vlan): (Option<u32>, Option<u32>, Option<u32>, Option<u16>),
    default: Hardware,
    least_memory: u32,
    base: &str,
    errors: &mut ValidationErrors,
) -> Hardware {
    let mut field = |name, value, range| errors.within(&format!("{base}/{name}"), value, range);
    field("vlan", vlan.map_or(1, u32::from), 1..=4094);
    Hardware {
        cores: field("cores", cores.unwrap_or(default.cores), 1..=1024),
        memory_mib: field(
            "memoryMiB",
            memory_mib.unwrap_or(default.memory_mib),
            least_memory..=MAX_MEMORY_MIB,
        ),
        disk_gib: field("diskGiB", disk_gib.unwrap_or(default.disk_gib), 1..=65_536),
        vlan,
    }
}
