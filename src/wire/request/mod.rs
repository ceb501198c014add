//! The create request and the patch, and the rules that turn them into a spec.

mod addons;
mod backups;
mod blocks;
mod collections;
mod credentials;
mod deadline;
mod declaration;
mod difference;
mod domain_name;
mod export;
mod failover;
mod firewall;
mod fixed;
mod flux;
mod git_auth;
mod migration;
mod node_settings;
mod patch;
mod pools;
mod ranges;
mod rebuild;
mod region_patch;
mod regions;
mod registries;
mod resolve;
mod saved_secrets;
mod ssh_access;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use self::addons::AddonsRequest;
use self::backups::{BackupsRequest, BucketFields};
use self::firewall::FirewallRuleRequest;
use self::git_auth::GitAuthRequest;
use self::node_settings::OidcRequest;
use self::registries::RegistryRequest;
use super::ParentDomainView;
use crate::model::{
    Argument, BucketName, Commit, DomainMode, Email, Fqdn, K3sVersion, Line, Location, MeshName,
    ObjectName, OnFailure, PackageName, RegionKey, RepositoryUrl, ReservationId, Secret, Size,
    SshPublicKey, StorageEndpoint, Subdomain, Topology,
};

pub use backups::{STORAGE_LOCATIONS, storage_region};
pub use collections::check_labels;
pub use credentials::token_pointer;
pub use deadline::{Deadline, Lifetime};
pub use declaration::Declaration;
pub use difference::{Comparison, Difference, describe_changes};
pub use export::export;
pub use failover::choose_active_region;
pub use firewall::admit_landfall;
pub use migration::Migration;
pub use patch::PatchRequest;
pub use pools::{NodePoolView, check_room_for_pods};
pub use rebuild::RebuildRequest;
pub use region_patch::RegionPatch;
pub use regions::RegionRequest;
pub use resolve::Context;
pub use saved_secrets::SavedSecrets;

/// A deployment to create. `null` or `""` for an optional field means not set.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schema(example = json!(CreateRequest::example()))]
pub struct CreateRequest {
    #[schema(value_type = Line, required)]
    org_name: Option<Line>,
    #[schema(value_type = Email, required)]
    org_email: Option<Email>,
    /// Default: `pool` if a subdomain is given.
    sovereign_domain_mode: Option<DomainMode>,
    sovereign_subdomain: Option<Subdomain>,
    /// May be left out when the service has one pool.
    sovereign_pool_domain: Option<Fqdn>,
    /// Required for `byo`. In pool mode it must agree with the subdomain and the pool.
    #[serde(rename = "sovereignFQDN")]
    sovereign_fqdn: Option<Fqdn>,
    /// Takes over a hold on the subdomain.
    pub reservation_id: Option<ReservationId>,
    /// At most 16.
    #[schema(value_type = Option<Vec<RegionRequest>>)]
    regions: Option<Vec<Value>>,
    /// With the next three, the short form of one Hetzner region. `regions[0]` wins over it.
    region: Option<Location>,
    control_plane_size: Option<Size>,
    worker_size: Option<Size>,
    #[schema(maximum = 96)]
    worker_count: Option<u32>,
    /// Three control planes in the first region.
    ha_enabled: Option<bool>,
    /// The name of saved credentials, which fill in the secrets.
    credentials: Option<ObjectName>,
    /// A read and write API token. Required with a Hetzner region.
    hetzner_token: Option<Secret>,
    /// A note; the token decides the project.
    #[serde(rename = "hetznerProjectID")]
    project_note: Option<Line>,
    /// Required with a Hetzner or Proxmox region.
    ssh_public_key: Option<SshPublicKey>,
    /// Addresses or ranges that may reach port 22, which is otherwise closed.
    ssh_allowed_cidrs: Option<Vec<String>>,
    /// On Hetzner, only these addresses or ranges, and Landfall, may reach the Kubernetes API.
    /// Default: everyone.
    api_allowed_cidrs: Option<Vec<String>>,
    /// At most 32, besides Landfall's own.
    firewall_rules: Option<Vec<FirewallRuleRequest>>,
    oidc: Option<OidcRequest>,
    api_server_args: Option<Vec<Argument>>,
    kubelet_args: Option<Vec<Argument>>,
    /// At most 16, by the name that images give them, such as `ghcr.io`.
    #[schema(value_type = BTreeMap<String, RegistryRequest>, required = false)]
    registries: Option<BTreeMap<String, RegistryRequest>>,
    /// Debian packages for every node.
    node_packages: Option<Vec<PackageName>>,
    /// Any S3 service. Default: Hetzner's Object Storage.
    object_storage_endpoint: Option<StorageEndpoint>,
    /// With the two keys, asks for a private bucket for backups. With an endpoint, the default is
    /// `us-east-1`.
    object_storage_region: Option<Location>,
    object_storage_access_key: Option<Secret>,
    object_storage_secret_key: Option<Secret>,
    object_storage_bucket: Option<BucketName>,
    backups: Option<BackupsRequest>,
    /// Replace a node that has been down for ten minutes, where that is safe.
    auto_repair: Option<bool>,
    k3s_version: Option<K3sVersion>,
    /// Default: true.
    enable_fail2ban: Option<bool>,
    /// Default: true.
    enable_unattended_upgrades: Option<bool>,
    addons: Option<AddonsRequest>,
    /// Default: the platform's. With no repository, Flux is not installed.
    #[serde(rename = "gitopsRepoURL")]
    gitops_repo_url: Option<RepositoryUrl>,
    gitops_branch: Option<Line>,
    /// In place of the branch.
    gitops_tag: Option<Line>,
    /// In place of the branch.
    gitops_commit: Option<Commit>,
    gitops_path: Option<Line>,
    gitops_auth: Option<GitAuthRequest>,
    /// The first region's name in the ClusterMesh. Setting it makes even one region meshed.
    cluster_mesh_name: Option<MeshName>,
    /// The first region's mesh id; default 1. Any but 0 makes even one region meshed.
    cluster_mesh_id: Option<u8>,
    /// Default: `active-hotstandby` with several regions.
    bcp_topology: Option<Topology>,
    /// The key of the region that a hot standby serves from. Default: `primary`.
    active_region: Option<RegionKey>,
    /// Default: the deployment's domain, as `primary`.
    parent_domains: Option<Vec<ParentDomainView>>,
    /// QA mode: larger default sizes and staging certificates.
    qa_test_enabled: Option<bool>,
    qa_fixtures_namespace: Option<ObjectName>,
    qa_organization: Option<Line>,
    wildcard_cert_use_staging: Option<bool>,
    marketplace_enabled: Option<bool>,
    #[schema(value_type = Option<HashMap<String, Value>>)]
    marketplace_brand: Option<Map<String, Value>>,
    storage_class: Option<Line>,
    enable_shared_postgres: Option<bool>,
    /// More variables for Flux, each one line.
    substitutions: Option<BTreeMap<String, String>>,
    /// The tenant's own labels, for finding and billing.
    labels: Option<BTreeMap<String, String>>,
    /// Default: `rollback`.
    on_failure: Option<OnFailure>,
    /// Refuse deletion until a patch lifts this. Not together with `expiresAt`.
    delete_protection: Option<bool>,
    /// Delete the deployment at this time.
    expires_at: Option<Deadline>,
    /// In place of `expiresAt`, from now.
    expires_in: Option<Lifetime>,
}

impl CreateRequest {
    fn example() -> Value {
        serde_json::from_str(include_str!("../../../examples/requests/minimal.json"))
            .expect("the example is JSON")
    }

    pub fn names_k3s_version(&self) -> bool {
        self.k3s_version.is_some()
    }

    pub fn bucket_fields(&self) -> BucketFields<'_> {
        BucketFields {
            endpoint: self.object_storage_endpoint.as_ref(),
            region: self.object_storage_region.as_ref(),
            name: self.object_storage_bucket.as_ref(),
        }
    }

    /// Whether the deployment gets a ClusterMesh, which is fixed for its life.
    pub fn is_meshed(&self) -> bool {
        self.regions.as_ref().is_some_and(|all| all.len() > 1)
            || self.cluster_mesh_name.is_some()
            || self.cluster_mesh_id.is_some_and(|id| id != 0)
    }
}
