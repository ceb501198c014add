//! The column `deployments.spec`.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use ipnet::{IpNet, Ipv4Net};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::settings::{StoredApiAccess, StoredFirewallRule, StoredNodeSettings, StoredScheduling};
use super::{Shape, stored_shape};
use crate::model::{
    Addons, Backups, BucketName, Commit, DomainMode, Email, Fqdn, GitAuthMethod, K3sVersion, Line,
    Location, MeshName, NodePool, NodeRole, ObjectName, OnFailure, ParentDomain, PlatformHost,
    PoolName, ProviderData, ProviderKind, RegionKey, RegionSpec, RepositoryUrl, Schedule, Size,
    Spec, SshPublicKey, StorageEndpoint, Subdomain, Topology,
};
use crate::providers;

stored_shape! {
    #[serde(rename_all = "camelCase")]
    StoredSpec for Spec {
        org_name: Line,
        org_email: Email,
        sovereign_domain_mode: DomainMode,
        sovereign_subdomain: Option<Subdomain>,
        sovereign_pool_domain: Option<Fqdn>,
        #[serde(rename = "sovereignFQDN")]
        fqdn: Fqdn,
        #[serde(rename = "hetznerProjectID")]
        project_note: Option<Line>,
        ssh_public_key: Option<SshPublicKey>,
        ssh_allowed_cidrs: Vec<IpNet>,
        credentials: Option<ObjectName>,
        object_storage_endpoint: Option<StorageEndpoint>,
        object_storage_region: Option<Location>,
        object_storage_bucket: Option<BucketName>,
        k3s_version: K3sVersion,
        enable_fail2ban: bool,
        enable_unattended_upgrades: bool,
        #[serde(rename = "gitopsRepoURL")]
        gitops_repo_url: Option<RepositoryUrl>,
        gitops_branch: Line,
        gitops_tag: Option<Line>,
        gitops_commit: Option<Commit>,
        gitops_path: String,
        gitops_auth_method: Option<GitAuthMethod>,
        #[serde(default = "hosts_of_format_1")]
        platform_hosts: Vec<PlatformHost>,
        cluster_mesh_name: Option<MeshName>,
        cluster_mesh_id: u8,
        bcp_topology: Topology,
        active_region: Option<RegionKey>,
        #[serde(default)]
        auto_repair: bool,
        qa_test_enabled: bool,
        qa_fixtures_namespace: ObjectName,
        qa_organization: Line,
        wildcard_cert_use_staging: bool,
        marketplace_enabled: bool,
        marketplace_brand: Map<String, Value>,
        storage_class: Option<Line>,
        enable_shared_postgres: bool,
        substitutions: BTreeMap<String, String>,
        labels: BTreeMap<String, String>,
        on_failure: OnFailure,
        delete_protection: bool,
        expires_at: Option<DateTime<Utc>>,
    }
    nested {
        regions: Vec<StoredRegionSpec>,
        parent_domains: Vec<StoredParentDomain>,
        #[serde(default)]
        addons: StoredAddons,
        api_access: Option<StoredApiAccess>,
        backups: Option<StoredBackups>,
        #[serde(default)]
        firewall_rules: Vec<StoredFirewallRule>,
        #[serde(default)]
        node_settings: StoredNodeSettings,
    }
}

/// Format 1's release published these names for every deployment, and they must stay.
fn hosts_of_format_1() -> Vec<PlatformHost> {
    PlatformHost::ALL.into()
}

stored_shape! {
    #[derive(Default)]
    #[serde(rename_all = "camelCase")]
    StoredAddons for Addons {
        storage: bool,
        ingress: bool,
        certificates: bool,
        load_balancers: bool,
    }
}

stored_shape! {
    #[serde(rename_all = "camelCase")]
    StoredBackups for Backups {
        schedule: Schedule,
        keep_days: u16,
    }
}

stored_shape! {
    StoredParentDomain for ParentDomain {
        name: Fqdn,
        role: ObjectName,
    }
}

stored_shape! {
    StoredPool for NodePool {
        name: PoolName,
        role: NodeRole,
        count: u32,
        max_count: Option<u32>,
        size: Option<Size>,
    }
    nested {
        #[serde(default)]
        scheduling: StoredScheduling,
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StoredRegionSpec {
    key: RegionKey,
    provider: ProviderKind,
    location: Location,
    pools: Vec<StoredPool>,
    pod_cidr: Option<Ipv4Net>,
    service_cidr: Option<Ipv4Net>,
    cluster_mesh_name: Option<MeshName>,
    settings: Option<Value>,
}

impl Shape for StoredRegionSpec {
    type Model = RegionSpec;

    fn of(spec: &RegionSpec) -> Self {
        Self {
            key: spec.key.clone(),
            provider: spec.provider,
            location: spec.location.clone(),
            pools: Shape::of(&spec.pools),
            pod_cidr: spec.pod_cidr,
            service_cidr: spec.service_cidr,
            cluster_mesh_name: spec.cluster_mesh_name.clone(),
            settings: spec.settings.as_ref().map(ProviderData::to_json),
        }
    }

    fn read(self) -> serde_json::Result<RegionSpec> {
        let formats = providers::of(self.provider).formats();
        Ok(RegionSpec {
            key: self.key,
            provider: self.provider,
            location: self.location,
            pools: self.pools.read()?,
            pod_cidr: self.pod_cidr,
            service_cidr: self.service_cidr,
            cluster_mesh_name: self.cluster_mesh_name,
            settings: self.settings.map(formats.settings).transpose()?,
        })
    }
}
