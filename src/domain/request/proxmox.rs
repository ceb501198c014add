//! A request's `regions[].proxmox`.

use std::net::Ipv4Addr;
use std::ops::RangeInclusive;

use ipnet::Ipv4Net;
use serde::Deserialize;
use utoipa::ToSchema;

use super::addresses::Addresses;
use super::token;
use crate::domain::input::Faults;
use crate::domain::proxmox::{
    ApiUrl, Authority, Container, Endpoint, Env, Fingerprint, Group, Hardware, Name, Spec, TokenId,
    VM_PREFIX, Volume,
};
use crate::domain::{ObjectName, RegionSpec, Secret};

const MAX_CONTAINERS: usize = 16;
const MAX_ADDRESSES: usize = 256;
const MAX_NAMESERVERS: usize = 3;
const MAX_MEMORY_MIB: u32 = 16 << 20;
const DEFAULT_RESERVE_MIB: u32 = 2048;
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

/// A region of virtual machines on Proxmox VE.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ProxmoxRequest {
    #[schema(value_type = ApiUrl, required)]
    url: Option<ApiUrl>,
    #[schema(value_type = TokenId, required)]
    token_id: Option<TokenId>,
    #[schema(value_type = Secret, required)]
    token_secret: Option<Secret>,
    /// With neither this nor `fingerprint`, a public authority must have signed the certificate.
    ca_pem: Option<Authority>,
    fingerprint: Option<Fingerprint>,
    /// A cloud image's template: one on shared storage, or one of this name on each host.
    #[schema(value_type = Name, required)]
    template: Option<Name>,
    #[schema(value_type = Name, required)]
    storage: Option<Name>,
    #[schema(value_type = Name, required)]
    iso_storage: Option<Name>,
    #[schema(value_type = Name, required)]
    bridge: Option<Name>,
    /// VMs are `kub-<env>-m01` and so on. Default: the domain's first label and the short id.
    env: Option<Env>,
    /// Default: 2 cores, 4096 MiB and 40 GiB.
    control_plane: Option<GroupRequest>,
    /// Default: 4 cores, 8192 MiB and 80 GiB.
    worker: Option<GroupRequest>,
    /// Default: DHCP's, or else the gateway.
    #[schema(value_type = Option<Vec<String>>)]
    nameservers: Option<Vec<Ipv4Addr>>,
    /// Required with three control planes, which share it. Default: the first control plane's.
    #[schema(value_type = Option<String>)]
    api_address: Option<Ipv4Addr>,
    /// Where DNS points. Default: the first control plane's.
    #[schema(value_type = Option<String>)]
    ingress_address: Option<Ipv4Addr>,
    /// The host that new guests go to while they fit.
    default_node: Option<Name>,
    /// Default: 1.0.
    memory_overcommit: Option<f64>,
    /// What each host keeps for itself. Default: 2048.
    #[serde(rename = "reserveMiB")]
    reserve_mib: Option<u32>,
    containers: Option<Vec<ContainerRequest>>,
}

#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct GroupRequest {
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
struct ContainerRequest {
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

impl ProxmoxRequest {
    pub(super) fn secret(&self, base: &str, faults: &mut Faults) -> Option<Secret> {
        token(&format!("{base}/tokenSecret"), &self.token_secret, faults)
    }

    pub(super) fn into_spec(
        self,
        region: &RegionSpec,
        index: u8,
        base: &str,
        faults: &mut Faults,
    ) -> Option<Spec> {
        let at = |field: &str| format!("{base}/{field}");
        let url = faults.require(&at("url"), self.url);
        let token_id = faults.require(&at("tokenId"), self.token_id);
        let template = faults.require(&at("template"), self.template);
        let storage = faults.require(&at("storage"), self.storage);
        let iso_storage = faults.require(&at("isoStorage"), self.iso_storage);
        let bridge = faults.require(&at("bridge"), self.bridge);
        if self.ca_pem.is_some() && self.fingerprint.is_some() {
            faults.add(
                &at("fingerprint"),
                "cannot stand beside caPem; give one of the two",
            );
        }
        let mut addresses = Addresses::new(index);
        let mut group = |given: Option<GroupRequest>, default, count, field| {
            (given.unwrap_or_default()).into_group(
                default,
                count,
                &at(field),
                &mut addresses,
                faults,
            )
        };
        let control_planes = region.control_plane_count();
        let control_plane = group(
            self.control_plane,
            CONTROL_PLANE,
            control_planes,
            "controlPlane",
        );
        let worker = group(self.worker, WORKER, region.worker_count, "worker");
        addresses.check_entrances(
            base,
            region.ha_enabled,
            self.api_address,
            self.ingress_address,
            faults,
        );
        let nameservers = self.nameservers.unwrap_or_default();
        faults.at_most(&at("nameservers"), nameservers.len(), MAX_NAMESERVERS);
        let memory_overcommit = self.memory_overcommit.unwrap_or(1.0);
        within(
            &at("memoryOvercommit"),
            memory_overcommit,
            0.1..=10.0,
            faults,
        );
        let containers = containers(
            self.containers.unwrap_or_default(),
            &at("containers"),
            faults,
        );
        Some(Spec {
            endpoint: Endpoint {
                url: url?,
                token_id: token_id?,
                ca_pem: self.ca_pem,
                fingerprint: self.fingerprint,
            },
            template: template?,
            storage: storage?,
            iso_storage: iso_storage?,
            bridge: bridge?,
            env: self.env,
            control_plane,
            worker,
            nameservers,
            api_address: self.api_address,
            ingress_address: self.ingress_address,
            default_node: self.default_node,
            memory_overcommit,
            reserve_mib: self.reserve_mib.unwrap_or(DEFAULT_RESERVE_MIB),
            containers,
        })
    }
}

impl GroupRequest {
    fn into_group(
        self,
        default: Hardware,
        count: u32,
        base: &str,
        seen: &mut Addresses,
        faults: &mut Faults,
    ) -> Group {
        let given = (self.cores, self.memory_mib, self.disk_gib, self.vlan);
        let hardware = checked_hardware(given, default, 1024, base, faults);
        let (list, gateway) = (format!("{base}/addresses"), format!("{base}/gateway"));
        let listed = self.addresses.unwrap_or_default();
        faults.at_most(&list, listed.len(), MAX_ADDRESSES);
        if (1..count as usize).contains(&listed.len()) {
            faults.add(
                &list,
                format!("lists {}, but {count} VMs need one each", listed.len()),
            );
        }
        let mut addresses = Vec::new();
        for (index, text) in listed.iter().enumerate().take(MAX_ADDRESSES) {
            let address = host_address(text).and_then(|net| seen.claim(net.addr()).map(|()| net));
            addresses.extend(faults.check(&format!("{list}/{index}"), address));
        }
        if let Some(router) = self.gateway {
            // A /32 reaches its gateway on the link, as some hosting companies arrange it.
            let misses = |net: &&Ipv4Net| net.prefix_len() < 32 && !net.contains(&router);
            if listed.is_empty() {
                faults.add(
                    &gateway,
                    "needs `addresses`; without them DHCP names the gateway",
                );
            } else if let Some(net) = addresses.iter().find(misses) {
                faults.add(&gateway, format!("is outside the network of {net}"));
            } else if addresses.iter().any(|net| net.addr() == router) {
                faults.add(&gateway, "is also listed in `addresses`");
            }
        }
        Group {
            hardware,
            addresses,
            gateway: self.gateway,
        }
    }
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

fn containers(given: Vec<ContainerRequest>, base: &str, faults: &mut Faults) -> Vec<Container> {
    faults.at_most(base, given.len(), MAX_CONTAINERS);
    let check = |(index, given): (usize, ContainerRequest)| {
        let base = format!("{base}/{index}");
        let sizes = (given.cores, given.memory_mib, given.disk_gib, given.vlan);
        let hardware = checked_hardware(sizes, CONTAINER, 16, &base, faults);
        let template = faults.require(&format!("{base}/template"), given.template);
        let at = format!("{base}/name");
        let name = faults.require(&at, given.name)?;
        if name.starts_with(VM_PREFIX) {
            faults.add(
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
    faults: &mut Faults,
) -> Hardware {
    let mut field = |name, value, range| within(&format!("{base}/{name}"), value, range, faults);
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

fn within<T: PartialOrd + std::fmt::Display>(
    pointer: &str,
    value: T,
    range: RangeInclusive<T>,
    faults: &mut Faults,
) -> T {
    if !range.contains(&value) {
        faults.add(
            pointer,
            format!("must be from {} to {}", range.start(), range.end()),
        );
    }
    value
}
