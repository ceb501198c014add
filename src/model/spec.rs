//! What a tenant wants: the request with defaults filled in, and no secrets.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use ipnet::{IpNet, Ipv4Net};
use serde_json::{Map, Value};

use super::{
    Addons, ApiAccess, Backups, BucketName, Capabilities, ClusterRanges, Commit, Email,
    FirewallRule, Fqdn, GitAuthMethod, K3sVersion, Line, Location, MeshName, NodePool, NodeRole,
    NodeSettings, ObjectName, PoolName, ProviderData, ProviderKind, RegionKey, RepositoryUrl,
    SshPublicKey, Storable, StorageEndpoint, Subdomain, states,
};

pub const MAX_REGIONS: usize = 16;
pub const MAX_WORKERS: u32 = 96;
pub const HIGHLY_AVAILABLE_CONTROL_PLANES: u32 = 3;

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

states!(
    /// A service that a platform's repository runs under a name of its own.
    PlatformHost {
        Console,
        Gitea,
        Harbor,
    }
);

impl PlatformHost {
    pub const ALL: [Self; 3] = [Self::Console, Self::Gitea, Self::Harbor];
}

/// The request with defaults filled in, and no secrets.
#[derive(Clone, Debug, PartialEq)]
pub struct Spec {
    pub org_name: Line,
    pub org_email: Email,
    pub sovereign_domain_mode: DomainMode,
    pub sovereign_subdomain: Option<Subdomain>,
    pub sovereign_pool_domain: Option<Fqdn>,
    pub fqdn: Fqdn,
    pub regions: Vec<RegionSpec>,
    /// The tenant's own reminder of which project at the provider this is.
    pub project_note: Option<Line>,
    pub ssh_public_key: Option<SshPublicKey>,
    pub ssh_allowed_cidrs: Vec<IpNet>,
    /// Without it, anyone can reach the Kubernetes API.
    pub api_access: Option<ApiAccess>,
    pub firewall_rules: Vec<FirewallRule>,
    pub node_settings: NodeSettings,
    /// The saved credentials whose rotation it follows.
    pub credentials: Option<ObjectName>,
    pub object_storage_endpoint: Option<StorageEndpoint>,
    pub object_storage_region: Option<Location>,
    pub object_storage_bucket: Option<BucketName>,
    /// With a bucket and without this, k3s keeps the five newest snapshots of all control planes.
    pub backups: Option<Backups>,
    pub auto_repair: bool,
    pub k3s_version: K3sVersion,
    pub enable_fail2ban: bool,
    pub enable_unattended_upgrades: bool,
    pub addons: Addons,
    /// Without a repository, Flux is not installed.
    pub gitops_repo_url: Option<RepositoryUrl>,
    pub gitops_branch: Line,
    /// A tag or a commit takes the branch's place. At most one of the two is set.
    pub gitops_tag: Option<Line>,
    pub gitops_commit: Option<Commit>,
    pub gitops_path: String,
    pub gitops_auth_method: Option<GitAuthMethod>,
    /// What the platform served when the deployment was created.
    pub platform_hosts: Vec<PlatformHost>,
    pub cluster_mesh_name: Option<MeshName>,
    /// The first region's mesh id.
    pub cluster_mesh_id: u8,
    pub bcp_topology: Topology,
    /// The region that a hot standby serves from, unless that is the primary.
    pub active_region: Option<RegionKey>,
    pub parent_domains: Vec<ParentDomain>,
    pub qa_test_enabled: bool,
    pub qa_fixtures_namespace: ObjectName,
    pub qa_organization: Line,
    pub wildcard_cert_use_staging: bool,
    pub marketplace_enabled: bool,
    pub marketplace_brand: Map<String, Value>,
    pub storage_class: Option<Line>,
    pub enable_shared_postgres: bool,
    pub substitutions: BTreeMap<String, String>,
    pub labels: BTreeMap<String, String>,
    pub on_failure: OnFailure,
    pub delete_protection: bool,
    pub expires_at: Option<DateTime<Utc>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RegionSpec {
    pub key: RegionKey,
    pub provider: ProviderKind,
    pub location: Location,
    /// The two standard pools come first, that of the control planes before that of the workers.
    pub pools: Vec<NodePool>,
    /// Set where the request has chosen them.
    pub pod_cidr: Option<Ipv4Net>,
    pub service_cidr: Option<Ipv4Net>,
    pub cluster_mesh_name: Option<MeshName>,
    /// The provider's block of the request, if it has one.
    pub settings: Option<ProviderData>,
}

impl RegionSpec {
    pub fn pool(&self, name: &PoolName) -> Option<&NodePool> {
        self.pools.iter().find(|pool| pool.name == *name)
    }

    /// The pool that a request's `workerCount`, `workerSize` and their like are about.
    pub fn standard_pool(&self, role: NodeRole) -> &NodePool {
        let pool = self.pools.iter().find(|pool| pool.role == role);
        pool.expect("every region has a pool for each role")
    }

    /// How many nodes of this role it wants, over all pools.
    pub fn count(&self, role: NodeRole) -> u32 {
        let pools = self.pools.iter().filter(|pool| pool.role == role);
        pools.map(|pool| pool.count).sum()
    }

    pub fn is_highly_available(&self) -> bool {
        self.count(NodeRole::ControlPlane) > 1
    }

    pub fn has_dedicated_control_planes(&self) -> bool {
        let pool = self.standard_pool(NodeRole::ControlPlane);
        !pool.scheduling.admits_any_pod()
    }

    pub fn worker_pools(&self) -> impl Iterator<Item = &NodePool> {
        (self.pools.iter()).filter(|pool| pool.role == NodeRole::Worker)
    }

    pub fn ranges(&self, index: u8) -> ClusterRanges {
        let default = ClusterRanges::default_for(index);
        ClusterRanges {
            pods: self.pod_cidr.unwrap_or(default.pods),
            services: self.service_cidr.unwrap_or(default.services),
        }
    }

    /// The provider's block, if it is a `T`.
    pub fn settings<T: Storable>(&self) -> Option<&T> {
        self.settings.as_ref()?.downcast()
    }
}

/// A domain that the platform serves. Exactly one has the role `primary`.
#[derive(Clone, Debug, PartialEq)]
pub struct ParentDomain {
    pub name: Fqdn,
    pub role: ObjectName,
}

impl Spec {
    pub fn console_url(&self) -> String {
        format!("https://console.{}", self.fqdn)
    }

    pub fn has_console(&self) -> bool {
        self.gitops_repo_url.is_some() && self.platform_hosts.contains(&PlatformHost::Console)
    }

    pub fn region(&self, key: &RegionKey) -> Option<&RegionSpec> {
        self.regions.iter().find(|region| region.key == *key)
    }

    /// A region's provider block, if it is a `T`.
    pub fn settings<T: Storable>(&self, key: &RegionKey) -> Option<&T> {
        self.region(key)?.settings()
    }

    pub fn region_mut(&mut self, key: &RegionKey) -> Option<&mut RegionSpec> {
        self.regions.iter_mut().find(|region| region.key == *key)
    }

    /// Whether the provider of any region has these capabilities.
    pub fn any_provider(&self, has: impl Fn(Capabilities) -> bool) -> bool {
        let mut regions = self.regions.iter();
        regions.any(|region| has(region.provider.capabilities))
    }
}
