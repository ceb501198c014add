//! A request's `regions[].proxmox`.

use std::net::Ipv4Addr;

use serde::Deserialize;
use utoipa::ToSchema;

use super::guests::{ContainerRequest, GroupRequest, containers, pool_groups};
use crate::input::{ValidationErrors, header_token};
use crate::model::{NodeRole, Secret};
use crate::providers::proxmox::types::{
    ApiUrl, Authority, Endpoint, Env, Fingerprint, Name, ProxmoxSettings, TokenId,
};
use crate::providers::{Addresses, RegionDraft};

const MAX_NAMESERVERS: usize = 3;
const DEFAULT_RESERVE_MIB: u32 = 2048;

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
    /// Where DNS points. Default: the address that several control planes share, or the only one's.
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

impl ProxmoxRequest {
    pub(super) fn secret(&self, base: &str, errors: &mut ValidationErrors) -> Option<Secret> {
        header_token(&format!("{base}/tokenSecret"), &self.token_secret, errors)
    }

    pub(super) fn into_spec(
        self,
        draft: &RegionDraft,
        errors: &mut ValidationErrors,
    ) -> Option<ProxmoxSettings> {
        let (region, base) = (&draft.spec, &draft.block_pointer());
        let at = |field: &str| format!("{base}/{field}");
        let url = errors.require(&at("url"), self.url);
        let token_id = errors.require(&at("tokenId"), self.token_id);
        let template = errors.require(&at("template"), self.template);
        let storage = errors.require(&at("storage"), self.storage);
        let iso_storage = errors.require(&at("isoStorage"), self.iso_storage);
        let bridge = errors.require(&at("bridge"), self.bridge);
        if self.ca_pem.is_some() && self.fingerprint.is_some() {
            errors.add(
                &at("fingerprint"),
                "cannot stand beside caPem; give one of the two",
            );
        }
        let mut addresses = Addresses::new(draft.ranges());
        let mut group = |given: Option<GroupRequest>, role, field| {
            let given = given.unwrap_or_default();
            given.into_group(
                role,
                region.standard_pool(role).count as usize,
                &at(field),
                &mut addresses,
                errors,
            )
        };
        let control_plane = group(self.control_plane, NodeRole::ControlPlane, "controlPlane");
        let worker = group(self.worker, NodeRole::Worker, "worker");
        let pools = pool_groups(draft, &mut addresses, errors);
        addresses.check_api_and_ingress(
            base,
            region.is_highly_available(),
            self.api_address,
            self.ingress_address,
            errors,
        );
        let nameservers = self.nameservers.unwrap_or_default();
        errors.at_most(&at("nameservers"), nameservers.len(), MAX_NAMESERVERS);
        let memory_overcommit = self.memory_overcommit.unwrap_or(1.0);
        errors.within(&at("memoryOvercommit"), memory_overcommit, 0.1..=10.0);
        let reserve_mib = self.reserve_mib.unwrap_or(DEFAULT_RESERVE_MIB);
        errors.within(&at("reserveMiB"), reserve_mib, 0..=u32::MAX);
        let containers = containers(
            self.containers.unwrap_or_default(),
            &at("containers"),
            errors,
        );
        Some(ProxmoxSettings {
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
            pools,
            nameservers,
            api_address: self.api_address,
            ingress_address: self.ingress_address,
            default_node: self.default_node,
            memory_overcommit,
            reserve_mib,
            containers,
        })
    }
}
