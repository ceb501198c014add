//! A deployment's spec, as its tenant sees it.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use ipnet::{IpNet, Ipv4Net};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::request::NodePoolView;
use super::settings::{FirewallRuleView, OidcView, RegistryView};
use crate::model::{
    Addons, Argument, Backups, BucketName, Commit, DomainMode, Email, Fqdn, GitAuthMethod,
    K3sVersion, Line, Location, MeshName, NodeRole, ObjectName, OnFailure, PackageName,
    ParentDomain, PoolName, ProviderKind, RegionKey, RegionSpec, RepositoryUrl, Schedule, Size,
    Spec, SshPublicKey, StorageEndpoint, Subdomain, Topology,
};
use crate::providers::POOLS_FIELD;

/// The request with defaults filled in, and no secrets.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Spec)]
pub struct SpecView {
    org_name: Line,
    org_email: Email,
    sovereign_domain_mode: DomainMode,
    sovereign_subdomain: Option<Subdomain>,
    sovereign_pool_domain: Option<Fqdn>,
    #[serde(rename = "sovereignFQDN")]
    fqdn: Fqdn,
    regions: Vec<RegionSpecView>,
    #[serde(rename = "hetznerProjectID")]
    project_note: Option<Line>,
    ssh_public_key: Option<SshPublicKey>,
    #[schema(value_type = Vec<String>)]
    ssh_allowed_cidrs: Vec<IpNet>,
    /// Without a list, everyone may reach the Kubernetes API.
    #[schema(value_type = Option<Vec<String>>)]
    api_allowed_cidrs: Option<Vec<IpNet>>,
    firewall_rules: Vec<FirewallRuleView>,
    oidc: Option<OidcView>,
    api_server_args: Vec<Argument>,
    kubelet_args: Vec<Argument>,
    registries: BTreeMap<String, RegistryView>,
    node_packages: Vec<PackageName>,
    /// The saved credentials whose rotation it follows.
    credentials: Option<ObjectName>,
    object_storage_endpoint: Option<StorageEndpoint>,
    object_storage_region: Option<Location>,
    object_storage_bucket: Option<BucketName>,
    backups: Option<BackupsView>,
    auto_repair: bool,
    k3s_version: K3sVersion,
    enable_fail2ban: bool,
    enable_unattended_upgrades: bool,
    addons: AddonsView,
    /// Without a repository, Flux is not installed.
    #[serde(rename = "gitopsRepoURL")]
    gitops_repo_url: Option<RepositoryUrl>,
    gitops_branch: Line,
    /// If a tag or a commit is set, Flux follows it and not the branch.
    gitops_tag: Option<Line>,
    gitops_commit: Option<Commit>,
    gitops_path: String,
    /// Set if Flux has credentials for the repository.
    gitops_auth_method: Option<GitAuthMethod>,
    cluster_mesh_name: Option<MeshName>,
    /// The first region's mesh id.
    cluster_mesh_id: u8,
    bcp_topology: Topology,
    /// Set for a hot standby.
    active_region: Option<RegionKey>,
    parent_domains: Vec<ParentDomainView>,
    qa_test_enabled: bool,
    qa_fixtures_namespace: ObjectName,
    qa_organization: Line,
    wildcard_cert_use_staging: bool,
    marketplace_enabled: bool,
    #[schema(value_type = HashMap<String, Value>)]
    marketplace_brand: Map<String, Value>,
    storage_class: Option<Line>,
    enable_shared_postgres: bool,
    substitutions: BTreeMap<String, String>,
    labels: BTreeMap<String, String>,
    on_failure: OnFailure,
    delete_protection: bool,
    expires_at: Option<DateTime<Utc>>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = RegionSpec)]
struct RegionSpecView {
    key: RegionKey,
    provider: ProviderKind,
    cloud_region: Location,
    /// Set where the provider sells sizes.
    control_plane_size: Option<Size>,
    worker_size: Option<Size>,
    /// That of the pool `default`, like `workerSize`.
    worker_count: u32,
    ha_enabled: bool,
    dedicated_control_planes: bool,
    /// By name, `default` among them. Existing hosts have none.
    #[schema(value_type = BTreeMap<String, NodePoolView>)]
    node_pools: BTreeMap<PoolName, NodePoolView>,
    /// Set if the request has chosen it. The region itself shows the range in use.
    #[schema(value_type = Option<String>)]
    pod_cidr: Option<Ipv4Net>,
    #[schema(value_type = Option<String>)]
    service_cidr: Option<Ipv4Net>,
    cluster_mesh_name: Option<MeshName>,
    // The provider's block, under the provider's name. The OpenAPI document gets it from there.
    #[serde(flatten)]
    #[schema(ignore)]
    block: BTreeMap<String, Value>,
}

/// How often each control plane puts a snapshot into the bucket, and how long those are kept.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Backups)]
struct BackupsView {
    schedule: Schedule,
    keep_days: u16,
}

/// Which add-ons are on.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Addons)]
struct AddonsView {
    storage: bool,
    ingress: bool,
    certificates: bool,
    load_balancers: bool,
}

/// A domain that the platform serves. Exactly one has the role `primary`.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = ParentDomain)]
pub struct ParentDomainView {
    pub name: Fqdn,
    pub role: ObjectName,
}

impl From<Spec> for SpecView {
    fn from(spec: Spec) -> Self {
        Self {
            org_name: spec.org_name,
            org_email: spec.org_email,
            sovereign_domain_mode: spec.sovereign_domain_mode,
            sovereign_subdomain: spec.sovereign_subdomain,
            sovereign_pool_domain: spec.sovereign_pool_domain,
            fqdn: spec.fqdn,
            regions: spec.regions.into_iter().map(Into::into).collect(),
            project_note: spec.project_note,
            ssh_public_key: spec.ssh_public_key,
            ssh_allowed_cidrs: spec.ssh_allowed_cidrs,
            api_allowed_cidrs: spec.api_access.map(|access| access.tenant),
            firewall_rules: spec.firewall_rules.into_iter().map(Into::into).collect(),
            oidc: spec.node_settings.oidc.map(Into::into),
            api_server_args: spec.node_settings.api_server_args,
            kubelet_args: spec.node_settings.kubelet_args,
            registries: (spec.node_settings.registries.into_iter())
                .map(|(name, it)| (name, it.into()))
                .collect(),
            node_packages: spec.node_settings.packages,
            credentials: spec.credentials,
            object_storage_endpoint: spec.object_storage_endpoint,
            object_storage_region: spec.object_storage_region,
            object_storage_bucket: spec.object_storage_bucket,
            backups: spec.backups.map(
                |Backups {
                     schedule,
                     keep_days,
                 }| BackupsView {
                    schedule,
                    keep_days,
                },
            ),
            auto_repair: spec.auto_repair,
            k3s_version: spec.k3s_version,
            enable_fail2ban: spec.enable_fail2ban,
            enable_unattended_upgrades: spec.enable_unattended_upgrades,
            addons: spec.addons.into(),
            gitops_repo_url: spec.gitops_repo_url,
            gitops_branch: spec.gitops_branch,
            gitops_tag: spec.gitops_tag,
            gitops_commit: spec.gitops_commit,
            gitops_path: spec.gitops_path,
            gitops_auth_method: spec.gitops_auth_method,
            cluster_mesh_name: spec.cluster_mesh_name,
            cluster_mesh_id: spec.cluster_mesh_id,
            bcp_topology: spec.bcp_topology,
            active_region: (spec.bcp_topology == Topology::ActiveHotstandby)
                .then(|| spec.active_region.unwrap_or_else(RegionKey::primary)),
            parent_domains: spec.parent_domains.into_iter().map(Into::into).collect(),
            qa_test_enabled: spec.qa_test_enabled,
            qa_fixtures_namespace: spec.qa_fixtures_namespace,
            qa_organization: spec.qa_organization,
            wildcard_cert_use_staging: spec.wildcard_cert_use_staging,
            marketplace_enabled: spec.marketplace_enabled,
            marketplace_brand: spec.marketplace_brand,
            storage_class: spec.storage_class,
            enable_shared_postgres: spec.enable_shared_postgres,
            substitutions: spec.substitutions,
            labels: spec.labels,
            on_failure: spec.on_failure,
            delete_protection: spec.delete_protection,
            expires_at: spec.expires_at,
        }
    }
}

impl From<Addons> for AddonsView {
    fn from(addons: Addons) -> Self {
        Self {
            storage: addons.storage,
            ingress: addons.ingress,
            certificates: addons.certificates,
            load_balancers: addons.load_balancers,
        }
    }
}

impl From<RegionSpec> for RegionSpecView {
    fn from(region: RegionSpec) -> Self {
        let size = |role| region.standard_pool(role).size.clone();
        let block = region.settings.iter().map(|settings| {
            let mut block = settings.to_json();
            json_patch::merge(&mut block, &json!({POOLS_FIELD: null}));
            (region.provider.to_string(), block)
        });
        Self {
            control_plane_size: size(NodeRole::ControlPlane),
            worker_size: size(NodeRole::Worker),
            worker_count: region.standard_pool(NodeRole::Worker).count,
            dedicated_control_planes: region.has_dedicated_control_planes(),
            node_pools: NodePoolView::all_of(&region),
            pod_cidr: region.pod_cidr,
            service_cidr: region.service_cidr,
            ha_enabled: region.is_highly_available(),
            block: block.collect(),
            key: region.key,
            provider: region.provider,
            cloud_region: region.location,
            cluster_mesh_name: region.cluster_mesh_name,
        }
    }
}

impl From<ParentDomain> for ParentDomainView {
    fn from(ParentDomain { name, role }: ParentDomain) -> Self {
        Self { name, role }
    }
}
