//! The patch request: its fields, and how it is read.

mod apply;
mod effects;

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::Deserialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;
use utoipa::openapi::{ObjectBuilder, OneOfBuilder, Ref, Schema, Type};

use super::addons::AddonsRequest;
use super::backups::{BackupsRequest, BucketFields};
use super::credentials::{storage_keys, token_pointer};
use super::firewall::FirewallRuleRequest;
use super::git_auth::GitAuthRequest;
use super::node_settings::OidcRequest;
use super::region_patch::RegionChanges;
use super::registries::{Registries, RegistryRequest};
use super::{Deadline, Lifetime, RegionPatch, RegionRequest, blocks, fixed};
use crate::input;
use crate::input::{ValidationErrors, header_token, is_set};
use crate::model::{
    Argument, Bucket, BucketName, Commit, Credentials, DeploymentId, Email, K3sVersion, Line,
    Location, MAX_REGIONS, ObjectName, OnFailure, PackageName, RegionKey, RepositoryUrl, Secret,
    Spec, SshPublicKey, StorageEndpoint, Topology,
};
use crate::providers::hetzner::HETZNER;
use crate::wire::ParentDomainView;

/// Changes to a deployment. What is left out, `null` or `""` stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schema(example = json!({"regions": {"primary": {"workerCount": 3}}}))]
pub struct PatchRequest {
    /// Refuses the patch unless this is the deployment's `version`.
    pub if_version: Option<i32>,
    /// By region key.
    #[schema(value_type = BTreeMap<String, RegionPatch>, required = false)]
    regions: Option<BTreeMap<String, Value>>,
    /// Each takes the lowest free index.
    #[schema(value_type = Vec<RegionRequest>, required = false)]
    add_regions: Option<Vec<Value>>,
    /// Region keys. Their clusters are destroyed.
    #[schema(value_type = Vec<String>, required = false)]
    remove_regions: Option<Vec<String>>,
    /// A newer release of the same minor version or the next.
    pub k3s_version: Option<K3sVersion>,
    pub bcp_topology: Option<Topology>,
    /// The key of the region that a hot standby serves from.
    pub active_region: Option<RegionKey>,
    auto_repair: Option<bool>,
    backups: Option<BackupsRequest>,
    /// These three and the two keys add a bucket to a deployment that has none, which replaces the
    /// control planes.
    object_storage_endpoint: Option<StorageEndpoint>,
    object_storage_region: Option<Location>,
    object_storage_bucket: Option<BucketName>,
    /// Takes the secrets from these saved credentials, and follows their rotation. `null` ends that.
    credentials: Option<ObjectName>,
    /// Another token of the same project.
    hetzner_token: Option<Secret>,
    /// With the secret key, other keys to the same bucket.
    object_storage_access_key: Option<Secret>,
    object_storage_secret_key: Option<Secret>,
    /// Replaces the nodes on Hetzner. On Proxmox it reaches only the guests that are made from now on.
    pub ssh_public_key: Option<SshPublicKey>,
    /// Replaces the list; `[]` closes port 22.
    ssh_allowed_cidrs: Option<Vec<String>>,
    /// Replaces the list; `[]` admits only Landfall, and `["0.0.0.0/0"]` opens the API again.
    api_allowed_cidrs: Option<Vec<String>>,
    /// Replaces the list.
    firewall_rules: Option<Vec<FirewallRuleRequest>>,
    /// Replaces the control planes.
    oidc: Option<OidcRequest>,
    /// Replaces the list, and the control planes.
    api_server_args: Option<Vec<Argument>>,
    /// Replaces the list, and every node.
    kubelet_args: Option<Vec<Argument>>,
    /// Replaces the list, and every node.
    node_packages: Option<Vec<PackageName>>,
    #[schema(schema_with = removable_registries)]
    registries: Option<BTreeMap<String, RegistryRequest>>,
    #[serde(rename = "gitopsRepoURL")]
    gitops_repo_url: Option<RepositoryUrl>,
    /// A branch, a tag or a commit replaces whichever of them was followed.
    gitops_branch: Option<Line>,
    gitops_tag: Option<Line>,
    gitops_commit: Option<Commit>,
    gitops_path: Option<Line>,
    gitops_auth: Option<GitAuthRequest>,
    pub addons: Option<AddonsRequest>,
    /// Moves Cilium, Flux and the add-ons to the versions that the platform offers now.
    upgrade_platform: Option<bool>,
    /// Lets the update delete nodes to which volumes are pinned.
    accept_data_loss: Option<bool>,
    /// Merged by name; `null` removes one.
    #[schema(value_type = BTreeMap<String, Option<String>>, required = false)]
    substitutions: Option<BTreeMap<String, Option<String>>>,
    /// Merged by name; `null` removes one.
    #[schema(value_type = BTreeMap<String, Option<String>>, required = false)]
    labels: Option<BTreeMap<String, Option<String>>>,
    org_name: Option<Line>,
    org_email: Option<Email>,
    /// Replaces the list. An empty one stands for the deployment's own domain.
    parent_domains: Option<Vec<ParentDomainView>>,
    qa_test_enabled: Option<bool>,
    qa_fixtures_namespace: Option<ObjectName>,
    qa_organization: Option<Line>,
    wildcard_cert_use_staging: Option<bool>,
    marketplace_enabled: Option<bool>,
    /// Merged as in RFC 7396.
    #[schema(value_type = Option<HashMap<String, Value>>)]
    marketplace_brand: Option<Map<String, Value>>,
    storage_class: Option<Line>,
    enable_shared_postgres: Option<bool>,
    #[serde(rename = "hetznerProjectID")]
    project_note: Option<Line>,
    on_failure: Option<OnFailure>,
    delete_protection: Option<bool>,
    /// Here `null` does change something: it takes the expiry away.
    expires_at: Option<Deadline>,
    /// In place of `expiresAt`, from now.
    expires_in: Option<Lifetime>,

    #[serde(skip)]
    sets_expiry: bool,
    #[serde(skip)]
    sets_credentials: bool,
    #[serde(skip)]
    removed_registries: Vec<String>,
    /// As the patch would leave them, if it names any.
    #[serde(skip)]
    merged_registries: Option<Registries>,
    /// `regions` as it was sent, with its `null`s and its secrets.
    #[serde(skip)]
    sent_regions: Value,
    #[serde(skip)]
    pub region_changes: RegionChanges,
}

impl PatchRequest {
    pub fn read(
        mut body: Value,
        spec: &Spec,
    ) -> Result<(Self, ValidationErrors), ValidationErrors> {
        check_region_counts(&body)?;
        let refused = fixed::take_out(&mut body, spec);
        let (sent_regions, sets_expiry) =
            (body["regions"].clone(), body.get("expiresAt").is_some());
        let sets_credentials = body
            .get("credentials")
            .is_some_and(|it| it.is_null() || is_set(it));
        let registries = body["registries"].as_object().into_iter().flatten();
        let removed = registries.filter(|(_, it)| it.is_null());
        let removed_registries = removed.map(|(name, _)| name.clone()).collect();
        let (patch, mut errors) = input::read::<Self>(body)?;
        for (pointer, why) in refused {
            errors.add(&pointer, why);
        }
        let added = patch.add_regions.as_deref().unwrap_or_default();
        let patch = Self {
            region_changes: RegionChanges::read(&sent_regions, added, &mut errors),
            sets_expiry: sets_expiry || patch.expires_in.is_some(),
            sets_credentials,
            sent_regions,
            removed_registries,
            ..patch
        };
        Ok((patch, errors))
    }

    pub fn upgrades_platform(&self) -> bool {
        self.upgrade_platform == Some(true)
    }

    pub fn accepts_data_loss(&self) -> bool {
        self.accept_data_loss == Some(true)
    }

    pub fn changes_regions(&self) -> bool {
        !self.region_changes.changed.is_empty()
            || self.added_count() > 0
            || !self.removed_regions().is_empty()
    }

    /// The pointer of the first setting that it names of those which a node reads only once.
    pub fn node_setting(&self) -> Option<&'static str> {
        let fields = [
            ("/oidc", self.oidc.is_some()),
            ("/apiServerArgs", self.api_server_args.is_some()),
            ("/kubeletArgs", self.kubelet_args.is_some()),
            ("/nodePackages", self.node_packages.is_some()),
            ("/registries", self.registries.is_some()),
            ("/backups", self.backups.is_some()),
            ("/objectStorageRegion", self.bucket_fields().are_set()),
        ];
        let (pointer, _) = fields.into_iter().find(|(_, is_set)| *is_set)?;
        Some(pointer)
    }

    fn bucket_fields(&self) -> BucketFields<'_> {
        BucketFields {
            endpoint: self.object_storage_endpoint.as_ref(),
            region: self.object_storage_region.as_ref(),
            name: self.object_storage_bucket.as_ref(),
        }
    }

    /// The bucket that it adds.
    pub fn new_bucket(&self, spec: &Spec, id: DeploymentId) -> Option<Bucket> {
        let is_first = spec.bucket().is_none();
        self.bucket_fields()
            .bucket(&spec.fqdn, id)
            .filter(|_| is_first)
    }

    /// Whether it may add, replace or remove nodes.
    pub fn may_change_nodes(&self) -> bool {
        self.changes_regions() || self.node_setting().is_some() || self.ssh_public_key.is_some()
    }

    /// Works out the registries, whose logins the spec does not have.
    pub fn merge_registries(
        &mut self,
        spec: &Spec,
        stored: &Credentials,
        now: DateTime<Utc>,
        errors: &mut ValidationErrors,
    ) {
        let Some(sent) = &self.registries else {
            return;
        };
        let mut registries = Registries {
            settings: spec.node_settings.registries.clone(),
            logins: stored.registries.clone(),
        };
        self.removed_registries
            .iter()
            .for_each(|name| registries.remove(name));
        registries.merge(sent, now.timestamp_micros(), errors);
        self.merged_registries = Some(registries);
    }

    /// Whether any of it was worked out from the deployment as it was when the patch was read.
    pub fn has_drafts(&self) -> bool {
        self.merged_registries.is_some() || self.region_changes.drafts_with_block().next().is_some()
    }

    pub fn added_count(&self) -> usize {
        self.add_regions.as_ref().map_or(0, Vec::len)
    }

    pub fn removed_regions(&self) -> &[String] {
        self.remove_regions.as_deref().unwrap_or_default()
    }

    /// Whether it sets the field of a region at this pointer.
    pub fn sets(&self, pointer: &str) -> bool {
        match pointer.strip_prefix("/regions") {
            Some(inner) => self.sent_regions.pointer(inner).is_some_and(is_set),
            None => pointer.starts_with("/addRegions"),
        }
    }

    /// The credentials that it brings, and no others.
    pub fn new_credentials(&self, spec: &Spec, errors: &mut ValidationErrors) -> Credentials {
        let mut credentials = Credentials::default();
        for draft in self.region_changes.drafts_with_block() {
            draft.add_credentials(&mut credentials);
        }
        credentials.git = self.gitops_auth.as_ref().and_then(|it| it.checked(errors));
        if let Some(registries) = &self.merged_registries {
            credentials.registries.clone_from(&registries.logins);
        }
        if self.hetzner_token.is_some() {
            let token = header_token(&token_pointer(HETZNER), &self.hetzner_token, errors);
            credentials
                .tokens
                .extend(token.map(|token| (HETZNER.name, token)));
        }
        let (access, secret) = (
            &self.object_storage_access_key,
            &self.object_storage_secret_key,
        );
        if access.is_some() || secret.is_some() || self.bucket_fields().are_set() {
            let has_bucket =
                spec.bucket().is_some() || self.bucket_fields().check(errors).is_some();
            credentials.object_storage =
                storage_keys(access, secret, errors).filter(|_| has_bucket);
        }
        credentials
    }

    /// The rules between the providers' blocks and the rest, for the spec that the patch has led to.
    pub fn check_result(spec: &Spec, errors: &mut ValidationErrors) {
        blocks::check_spec(spec, errors);
    }
}

/// Comes before any work on the regions. A deployment may have as many going as it has staying.
fn check_region_counts(body: &Value) -> Result<(), ValidationErrors> {
    let most = 2 * MAX_REGIONS;
    for field in ["regions", "removeRegions"] {
        let count = match &body[field] {
            Value::Object(regions) => regions.len(),
            Value::Array(regions) => regions.len(),
            _ => 0,
        };
        if count > most {
            return Err(ValidationErrors::one(
                &format!("/{field}"),
                format!("must name at most {most} regions"),
            ));
        }
    }
    Ok(())
}

/// The schema of a map in a patch, in which `null` removes an entry.
pub(super) fn removable_entries<T: ToSchema>(description: &str) -> ObjectBuilder {
    let entry = OneOfBuilder::new()
        .item(ObjectBuilder::new().schema_type(Type::Null))
        .item(Ref::from_schema_name(T::name()));
    ObjectBuilder::new()
        .description(Some(description))
        .additional_properties(Some(Schema::from(entry.build())))
}

fn removable_registries() -> ObjectBuilder {
    removable_entries::<RegistryRequest>(
        "Merged by name; `null` removes one. A change replaces every node.",
    )
}
