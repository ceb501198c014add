//! The patch request, and what it does to the parts of a spec that are not regions.

use std::collections::{BTreeMap, HashMap};

use chrono::{DateTime, Utc};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::collections::{check_maps, check_parent_domains, parent_domains};
use super::credentials::{storage_keys, token};
use super::own_patch::Sent;
use super::regions::Pointers;
use super::ssh_access::{check_key, ssh_ranges};
use super::{RegionDraft, RegionRequest, fixed, flux};
use crate::domain::input::{self, Faults};
use crate::domain::{
    Credentials, Deadline, Email, K3sVersion, Line, ObjectName, OnFailure, ParentDomain,
    ProviderKind, RepositoryUrl, Secret, Size, Spec, SshPublicKey, Topology,
};

/// Fields that say when the deployment may or must end.
const LIFETIME: [&str; 2] = ["deleteProtection", "expiresAt"];
/// The other fields that only Landfall reads.
const BOOKKEEPING: [&str; 3] = ["labels", "onFailure", "hetznerProjectID"];
/// Stands for `regions` where that brings nothing but access.
const REGION_ACCESS: &str = "regions.*.access";
const CREDENTIALS: [&str; 4] = [
    REGION_ACCESS,
    "hetznerToken",
    "objectStorageAccessKey",
    "objectStorageSecretKey",
];
/// Fields that reach the clusters through Flux alone.
const GITOPS: [&str; 4] = [
    "gitopsRepoURL",
    "gitopsBranch",
    "gitopsPath",
    "substitutions",
];

/// Changes to a deployment. What is left out, `null` or `""` stays as it is.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schema(example = json!({"regions": {"primary": {"workerCount": 3}}}))]
pub struct PatchRequest {
    /// Refuses the patch unless this is the deployment's `version`.
    pub if_version: Option<i32>,
    /// By region key.
    #[serde(default)]
    pub regions: BTreeMap<String, RegionPatch>,
    /// Each takes the lowest free index.
    #[serde(default)]
    pub add_regions: Vec<RegionRequest>,
    /// Region keys. Their clusters are destroyed.
    #[serde(default)]
    pub remove_regions: Vec<String>,
    /// A newer release of the same minor version or the next.
    pub k3s_version: Option<K3sVersion>,
    pub bcp_topology: Option<Topology>,
    /// Another token of the same project.
    hetzner_token: Option<Secret>,
    /// With the secret key, other keys to the same bucket.
    object_storage_access_key: Option<Secret>,
    object_storage_secret_key: Option<Secret>,
    /// For guests made from now on. It cannot change while a region is on Hetzner.
    pub ssh_public_key: Option<SshPublicKey>,
    /// Replaces the list; `[]` closes port 22.
    ssh_allowed_cidrs: Option<Vec<String>>,
    #[serde(rename = "gitopsRepoURL")]
    gitops_repo_url: Option<RepositoryUrl>,
    gitops_branch: Option<Line>,
    gitops_path: Option<Line>,
    /// Merged by name; `null` removes one.
    #[serde(default)]
    substitutions: BTreeMap<String, Option<String>>,
    /// Merged by name; `null` removes one.
    #[serde(default)]
    labels: BTreeMap<String, Option<String>>,
    org_name: Option<Line>,
    org_email: Option<Email>,
    /// Replaces the list. An empty one stands for the deployment's own domain.
    parent_domains: Option<Vec<ParentDomain>>,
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
    hetzner_project_id: Option<Line>,
    on_failure: Option<OnFailure>,
    delete_protection: Option<bool>,
    /// Here `null` does change something: it takes the expiry away.
    expires_at: Option<Deadline>,
    /// The fields that the body sets.
    #[serde(skip)]
    named: Vec<String>,
    #[serde(skip)]
    pub sent: Sent,
    /// Filled in by [`Self::draft_own_hardware`].
    #[serde(skip)]
    pub own_hardware: Vec<RegionDraft>,
}

/// Changes to one region.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RegionPatch {
    #[schema(maximum = 96)]
    pub worker_count: Option<u32>,
    /// Replaces the workers one at a time, new before old.
    pub worker_size: Option<Size>,
    /// Replaces the control planes one at a time, in a region that has three.
    pub control_plane_size: Option<Size>,
    /// Any fields of the create's block. `containers` replaces the list.
    #[serde(rename = "proxmox")]
    #[schema(value_type = Option<HashMap<String, Value>>)]
    _proxmox: Option<HashMap<String, IgnoredAny>>,
    /// Any fields of the create's block. `null` removes a node or a label.
    #[serde(rename = "hosts")]
    #[schema(value_type = Option<HashMap<String, Value>>)]
    _hosts: Option<HashMap<String, IgnoredAny>>,
}

impl PatchRequest {
    pub fn read(mut body: Value, spec: &Spec) -> Result<(Self, Faults), Faults> {
        let refused = fixed::take_out(&mut body, spec);
        let sent = Sent::of(&body);
        let named = named_fields(&body, &sent);
        let (mut patch, mut faults) = input::read::<Self>(body)?;
        (patch.named, patch.sent) = (named, sent);
        for (pointer, why) in refused {
            faults.add(&pointer, why);
        }
        Ok((patch, faults))
    }

    fn names(&self, is_meant: impl Fn(&str) -> bool) -> bool {
        self.named.iter().any(|name| is_meant(name))
    }

    /// Such a patch need not wait for a running operation, which may be what is to be ended.
    pub fn concerns_only_lifetime(&self) -> bool {
        !self.named.is_empty() && !self.names(|name| !LIFETIME.contains(&name))
    }

    /// Whether it concerns anything outside Landfall.
    pub fn reaches_outside(&self) -> bool {
        self.names(is_outward)
    }

    /// Whether it makes sense only while the clusters run.
    pub fn needs_clusters(&self) -> bool {
        self.names(|name| is_outward(name) && !CREDENTIALS.contains(&name))
    }

    pub fn concerns_flux(&self) -> bool {
        self.names(|name| GITOPS.contains(&name))
    }

    pub fn concerns_machines(&self) -> bool {
        !(self.regions.is_empty() && self.add_regions.is_empty() && self.remove_regions.is_empty())
    }

    /// The regions to add that are sound enough to look up. Their keys are yet to be given.
    pub fn region_drafts(&self, faults: &mut Faults) -> Vec<RegionDraft> {
        let mut drafts = Vec::new();
        for (position, region) in self.add_regions.iter().enumerate() {
            let base = format!("/addRegions/{position}");
            if let Some(draft) = self.own_draft(&base) {
                drafts.push(draft.clone());
            } else if !faults.touches(&format!("{base}/provider")) {
                drafts.extend(region.clone().draft(1, Pointers::under(&base), faults));
            }
        }
        drafts
    }

    /// The credentials that it brings, and no others.
    pub fn new_credentials(&self, spec: &Spec, faults: &mut Faults) -> Credentials {
        let mut credentials = Credentials::default();
        for draft in &self.own_hardware {
            draft.add_credentials(&mut credentials);
        }
        if self.hetzner_token.is_some() {
            credentials.hetzner_token = token("/hetznerToken", &self.hetzner_token, faults);
        }
        let (access, secret) = (
            &self.object_storage_access_key,
            &self.object_storage_secret_key,
        );
        if access.is_none() && secret.is_none() {
            return credentials;
        }
        if spec.object_storage_bucket.is_none() {
            let why = "cannot be set: the deployment was created without a bucket";
            faults.add("/objectStorageAccessKey", why);
            return credentials;
        }
        credentials.object_storage = storage_keys(access, secret, faults);
        credentials
    }

    fn has_hetzner_region(&self, spec: &Spec) -> bool {
        let mut added = self.add_regions.iter().map(|region| region.provider);
        spec.uses(ProviderKind::Hetzner)
            || added.any(|provider| provider.is_none_or(|it| it == ProviderKind::Hetzner))
    }

    /// Sets all but the regions, the topology and the k3s version, which the planner sees to.
    pub fn apply_to(&self, spec: &mut Spec, now: DateTime<Utc>, faults: &mut Faults) {
        let old_key = spec.ssh_public_key.as_ref();
        if let Some(key) = (self.ssh_public_key.as_ref()).filter(|key| Some(*key) != old_key) {
            check_key(key, faults);
        }
        let flux = flux::Settings {
            repository: self.gitops_repo_url.clone(),
            branch: self.gitops_branch.clone(),
            path: self.gitops_path.clone(),
            storage_class: self.storage_class.clone(),
        };
        flux.apply_to(spec, faults);
        macro_rules! set {
            ($($field:ident),+) => {$(
                if let Some(value) = &self.$field {
                    spec.$field = value.clone().into();
                }
            )+};
        }
        set!(
            ssh_public_key,
            org_name,
            org_email,
            hetzner_project_id,
            on_failure
        );
        set!(qa_test_enabled, qa_fixtures_namespace, qa_organization);
        set!(wildcard_cert_use_staging, enable_shared_postgres);
        set!(marketplace_enabled, delete_protection);
        if self.names(|name| name == "expiresAt") {
            spec.expires_at = self
                .expires_at
                .and_then(|it| faults.check("/expiresAt", it.after(now)));
        }
        if spec.delete_protection && spec.expires_at.is_some() {
            faults.add(
                "/expiresAt",
                "cannot be set together with deleteProtection; `null` takes it away",
            );
        }
        if let Some(ranges) = &self.ssh_allowed_cidrs {
            spec.ssh_allowed_cidrs = ssh_ranges(ranges, self.has_hetzner_region(spec), faults);
        }
        if let Some(domains) = &self.parent_domains {
            check_parent_domains(domains, faults);
            spec.parent_domains = parent_domains(domains.clone(), &spec.fqdn);
        }
        if let Some(changes) = &self.marketplace_brand {
            let mut brand = json!(spec.marketplace_brand);
            json_patch::merge(&mut brand, &json!(changes));
            spec.marketplace_brand = brand.as_object().cloned().unwrap_or_default();
        }
        merge(&mut spec.labels, &self.labels);
        merge(&mut spec.substitutions, &self.substitutions);
        if self.substitutions.values().any(Option::is_some) {
            flux::check_size(&spec.substitutions, faults);
        }
        check_maps(
            &spec.labels,
            &spec.substitutions,
            &spec.marketplace_brand,
            faults,
        );
    }
}

fn named_fields(body: &Value, sent: &Sent) -> Vec<String> {
    let fields = body.as_object().into_iter().flatten();
    let named = fields.filter_map(|(name, value)| match name.as_str() {
        "ifVersion" => None,
        "regions" if sent.is_only_access() => Some(REGION_ACCESS.to_owned()),
        _ => (fixed::is_set(value) || name == "expiresAt").then(|| name.clone()),
    });
    named.collect()
}

fn is_outward(name: &str) -> bool {
    !LIFETIME.contains(&name) && !BOOKKEEPING.contains(&name)
}

fn merge(map: &mut BTreeMap<String, String>, changes: &BTreeMap<String, Option<String>>) {
    for (name, value) in changes {
        match value {
            Some(value) => map.insert(name.clone(), value.clone()),
            None => map.remove(name),
        };
    }
}
