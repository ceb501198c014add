//! What a tenant wants: the request with defaults filled in, and no secrets.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use ipnet::IpNet;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::{
    BucketName, Email, Fqdn, K3sVersion, Line, Location, MeshName, NodeRole, ObjectName, RegionKey,
    RepositoryUrl, Size, SshPublicKey, Subdomain, hosts, proxmox, states,
};

pub const MAX_REGIONS: usize = 16;
pub const MAX_WORKERS: u32 = 96;

states!(
    /// Who runs a region's machines.
    ProviderKind {
        Hetzner,
        Proxmox,
        Hosts,
    }
);

states!(
    /// Whether the domain comes from a pool or is the tenant's own. Requests may also say
    /// `byo-manual` or `byo-api` for `byo`.
    DomainMode {
        Pool,
        #[serde(alias = "byo-manual", alias = "byo-api")]
        Byo,
    }
);

states!(
    /// How DNS spreads traffic over regions.
    Topology {
        SingleRegion,
        ActiveHotstandby,
        ActiveActive,
    }
);

states!(
    /// What becomes of the cloud resources when a create fails while provisioning.
    OnFailure {
        Rollback,
        Keep,
    }
);

/// The request with defaults filled in, and no secrets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Spec {
    pub org_name: Line,
    pub org_email: Email,
    pub sovereign_domain_mode: DomainMode,
    pub sovereign_subdomain: Option<Subdomain>,
    pub sovereign_pool_domain: Option<Fqdn>,
    #[serde(rename = "sovereignFQDN")]
    pub fqdn: Fqdn,
    pub regions: Vec<RegionSpec>,
    #[serde(rename = "hetznerProjectID")]
    pub hetzner_project_id: Option<Line>,
    pub ssh_public_key: Option<SshPublicKey>,
    #[schema(value_type = Vec<String>)]
    pub ssh_allowed_cidrs: Vec<IpNet>,
    pub object_storage_region: Option<Location>,
    pub object_storage_bucket: Option<BucketName>,
    pub k3s_version: K3sVersion,
    pub enable_fail2ban: bool,
    pub enable_unattended_upgrades: bool,
    /// Without a repository, Flux is not installed.
    #[serde(rename = "gitopsRepoURL")]
    pub gitops_repo_url: Option<RepositoryUrl>,
    pub gitops_branch: Line,
    pub gitops_path: String,
    pub cluster_mesh_name: Option<MeshName>,
    /// The first region's mesh id.
    pub cluster_mesh_id: u8,
    pub bcp_topology: Topology,
    pub parent_domains: Vec<ParentDomain>,
    pub qa_test_enabled: bool,
    pub qa_fixtures_namespace: ObjectName,
    pub qa_organization: Line,
    pub wildcard_cert_use_staging: bool,
    pub marketplace_enabled: bool,
    #[schema(value_type = HashMap<String, Value>)]
    pub marketplace_brand: Map<String, Value>,
    pub storage_class: Option<Line>,
    pub enable_shared_postgres: bool,
    pub substitutions: BTreeMap<String, String>,
    pub labels: BTreeMap<String, String>,
    pub on_failure: OnFailure,
    pub delete_protection: bool,
    pub expires_at: Option<DateTime<Utc>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RegionSpec {
    pub key: RegionKey,
    pub provider: ProviderKind,
    pub cloud_region: Location,
    /// Set where the provider sells sizes.
    pub control_plane_size: Option<Size>,
    pub worker_size: Option<Size>,
    pub worker_count: u32,
    pub ha_enabled: bool,
    pub cluster_mesh_name: Option<MeshName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proxmox: Option<proxmox::Spec>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hosts: Option<hosts::Spec>,
}

impl RegionSpec {
    pub fn control_plane_count(&self) -> u32 {
        if self.ha_enabled { 3 } else { 1 }
    }

    pub fn count(&self, role: NodeRole) -> usize {
        match role {
            NodeRole::ControlPlane => self.control_plane_count() as usize,
            NodeRole::Worker => self.worker_count as usize,
        }
    }

    pub fn size(&self, role: NodeRole) -> Option<&Size> {
        match role {
            NodeRole::ControlPlane => self.control_plane_size.as_ref(),
            NodeRole::Worker => self.worker_size.as_ref(),
        }
    }

    pub fn applies_flux_day_zero(&self) -> bool {
        self.hosts.as_ref().is_some_and(|it| it.apply_flux_day_zero)
    }
}

/// A domain that the platform serves. Exactly one has the role `primary`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ParentDomain {
    pub name: Fqdn,
    pub role: ObjectName,
}

impl Spec {
    pub fn console_url(&self) -> String {
        format!("https://console.{}", self.fqdn)
    }

    pub fn region(&self, key: &RegionKey) -> Option<&RegionSpec> {
        self.regions.iter().find(|region| region.key == *key)
    }

    pub fn proxmox_region(&self, key: &RegionKey) -> Option<&proxmox::Spec> {
        self.region(key)?.proxmox.as_ref()
    }

    pub fn hosts_region(&self, key: &RegionKey) -> Option<&hosts::Spec> {
        self.region(key)?.hosts.as_ref()
    }

    pub fn uses(&self, provider: ProviderKind) -> bool {
        self.regions.iter().any(|it| it.provider == provider)
    }
}
