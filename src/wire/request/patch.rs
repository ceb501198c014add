//! The patch request, and what it does to the parts of a spec that are not regions.

use crate::input::is_set;
use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::addons::AddonsRequest;
use super::collections::{check_maps, check_parent_domains, parent_domains};
use super::credentials::{storage_keys, token_pointer};
use super::git_auth::GitAuthRequest;
use super::region_patch::RegionChanges;
use super::ssh_access::{check_key, ssh_ranges};
use super::{Deadline, RegionPatch, RegionRequest, blocks, fixed, flux, git_auth};
use crate::input;
use crate::input::{ValidationErrors, header_token};
use crate::model::{
    Commit, Credentials, Email, GitAuth, K3sVersion, Line, MAX_REGIONS, ObjectName, OnFailure,
    RepositoryUrl, Secret, Spec, SshPublicKey, Topology,
};
use crate::providers::hetzner::HETZNER;
use crate::wire::ParentDomainView;

/// What changing a field takes.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Effect {
    /// It says when the deployment may or must end. That can change while an operation runs, which
    /// may be the very thing that is to be ended.
    Lifetime,
    /// Only Landfall reads it, so no operation starts.
    Record,
    /// It opens a provider or a cluster. That can change on a failed deployment too.
    Credentials,
    /// It takes an update of a ready deployment.
    Clusters,
    /// It changes what is installed. A failed create takes it too, since it may be the correction.
    Platform,
    /// As `Platform`, and the update also waits for Flux.
    Flux,
}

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
    #[serde(skip)]
    sets_expiry: bool,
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
        let (patch, mut errors) = input::read::<Self>(body)?;
        for (pointer, why) in refused {
            errors.add(&pointer, why);
        }
        let added = patch.add_regions.as_deref().unwrap_or_default();
        let patch = Self {
            region_changes: RegionChanges::read(&sent_regions, added, &mut errors),
            sets_expiry,
            sent_regions,
            ..patch
        };
        Ok((patch, errors))
    }

    /// The effect of each field that is set. A new field does not compile until it is listed here.
    fn effects(&self) -> impl Iterator<Item = Effect> {
        let Self {
            if_version: _,
            expires_at: _,
            sent_regions: _,
            sets_expiry,
            region_changes,
            regions,
            delete_protection,
            labels,
            on_failure,
            project_note,
            hetzner_token,
            object_storage_access_key,
            object_storage_secret_key,
            gitops_repo_url,
            gitops_branch,
            gitops_tag,
            gitops_commit,
            gitops_path,
            gitops_auth,
            addons,
            upgrade_platform: _,
            accept_data_loss: _,
            substitutions,
            add_regions,
            remove_regions,
            k3s_version,
            bcp_topology,
            ssh_public_key,
            ssh_allowed_cidrs,
            org_name,
            org_email,
            parent_domains,
            qa_test_enabled,
            qa_fixtures_namespace,
            qa_organization,
            wildcard_cert_use_staging,
            marketplace_enabled,
            marketplace_brand,
            storage_class,
            enable_shared_postgres,
        } = self;
        let of_regions = match region_changes.has_only_access() {
            true => Effect::Credentials,
            false => Effect::Clusters,
        };
        let effects = [
            (*sets_expiry, Effect::Lifetime),
            (regions.is_some(), of_regions),
            (delete_protection.is_some(), Effect::Lifetime),
            (labels.is_some(), Effect::Record),
            (on_failure.is_some(), Effect::Record),
            (project_note.is_some(), Effect::Record),
            (hetzner_token.is_some(), Effect::Credentials),
            (object_storage_access_key.is_some(), Effect::Credentials),
            (object_storage_secret_key.is_some(), Effect::Credentials),
            (gitops_repo_url.is_some(), Effect::Flux),
            (gitops_branch.is_some(), Effect::Flux),
            (gitops_tag.is_some(), Effect::Flux),
            (gitops_commit.is_some(), Effect::Flux),
            (gitops_path.is_some(), Effect::Flux),
            (gitops_auth.is_some(), Effect::Flux),
            (addons.is_some(), Effect::Platform),
            (self.upgrades_platform(), Effect::Platform),
            (self.accepts_data_loss(), Effect::Platform),
            (substitutions.is_some(), Effect::Flux),
            (add_regions.is_some(), Effect::Clusters),
            (remove_regions.is_some(), Effect::Clusters),
            (k3s_version.is_some(), Effect::Clusters),
            (bcp_topology.is_some(), Effect::Clusters),
            (ssh_public_key.is_some(), Effect::Clusters),
            (ssh_allowed_cidrs.is_some(), Effect::Clusters),
            (org_name.is_some(), Effect::Clusters),
            (org_email.is_some(), Effect::Clusters),
            (parent_domains.is_some(), Effect::Clusters),
            (qa_test_enabled.is_some(), Effect::Clusters),
            (qa_fixtures_namespace.is_some(), Effect::Clusters),
            (qa_organization.is_some(), Effect::Clusters),
            (wildcard_cert_use_staging.is_some(), Effect::Clusters),
            (marketplace_enabled.is_some(), Effect::Clusters),
            (marketplace_brand.is_some(), Effect::Clusters),
            (storage_class.is_some(), Effect::Clusters),
            (enable_shared_postgres.is_some(), Effect::Clusters),
        ];
        effects
            .into_iter()
            .filter_map(|(is_set, effect)| is_set.then_some(effect))
    }

    pub fn is_empty(&self) -> bool {
        self.effects().next().is_none()
    }

    pub fn has_only_credentials(&self) -> bool {
        !self.is_empty() && self.effects().all(|effect| effect == Effect::Credentials)
    }

    pub fn concerns_only_lifetime(&self) -> bool {
        !self.is_empty() && self.effects().all(|effect| effect == Effect::Lifetime)
    }

    /// Whether it concerns anything outside Landfall.
    pub fn may_start_update(&self) -> bool {
        self.effects()
            .any(|effect| !matches!(effect, Effect::Lifetime | Effect::Record))
    }

    /// Whether it changes the clusters, and not only the way in to them.
    pub fn changes_clusters(&self) -> bool {
        self.effects()
            .any(|effect| matches!(effect, Effect::Clusters | Effect::Platform | Effect::Flux))
    }

    pub fn can_correct_a_create(&self) -> bool {
        self.effects().all(|effect| effect != Effect::Clusters)
    }

    pub fn upgrades_platform(&self) -> bool {
        self.upgrade_platform == Some(true)
    }

    pub fn accepts_data_loss(&self) -> bool {
        self.accept_data_loss == Some(true)
    }

    pub fn concerns_flux(&self) -> bool {
        self.effects().any(|effect| effect == Effect::Flux)
    }

    pub fn changes_regions(&self) -> bool {
        !self.region_changes.changed.is_empty()
            || self.added_count() > 0
            || !self.removed_regions().is_empty()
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
        if access.is_none() && secret.is_none() {
            return credentials;
        }
        if spec.object_storage_bucket.is_none() {
            let why = "cannot be set: the deployment was created without a bucket";
            errors.add("/objectStorageAccessKey", why);
            return credentials;
        }
        credentials.object_storage = storage_keys(access, secret, errors);
        credentials
    }

    fn will_have_firewall(&self, spec: &Spec) -> bool {
        let added = self.region_changes.added.iter().map(|draft| &draft.spec);
        (spec.regions.iter().chain(added)).any(|region| region.provider.capabilities.has_firewall)
    }

    /// The rules between the providers' blocks and the rest, for the spec that the patch has led to.
    pub fn check_result(spec: &Spec, errors: &mut ValidationErrors) {
        blocks::check_spec(spec, errors);
    }

    /// Sets all but the regions, the topology and the k3s version, which the planner sees to.
    pub fn apply_to(&self, spec: &mut Spec, now: DateTime<Utc>, errors: &mut ValidationErrors) {
        let old_key = spec.ssh_public_key.as_ref();
        if let Some(key) = (self.ssh_public_key.as_ref()).filter(|key| Some(*key) != old_key) {
            check_key(key, errors);
        }
        self.apply_git_settings(spec, errors);
        spec.addons = self.addons.unwrap_or_default().over(spec.addons);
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
            project_note,
            on_failure
        );
        set!(qa_test_enabled, qa_fixtures_namespace, qa_organization);
        set!(wildcard_cert_use_staging, enable_shared_postgres);
        set!(marketplace_enabled, delete_protection);
        if self.sets_expiry {
            spec.expires_at = self
                .expires_at
                .and_then(|it| errors.check("/expiresAt", it.after(now)));
        }
        if spec.delete_protection && spec.expires_at.is_some() {
            errors.add(
                "/expiresAt",
                "cannot be set together with deleteProtection; `null` takes it away",
            );
        }
        if let Some(ranges) = &self.ssh_allowed_cidrs {
            spec.ssh_allowed_cidrs = ssh_ranges(ranges, self.will_have_firewall(spec), errors);
        }
        if let Some(domains) = &self.parent_domains {
            check_parent_domains(domains, errors);
            spec.parent_domains = parent_domains(domains.clone(), &spec.fqdn);
        }
        if let Some(changes) = &self.marketplace_brand {
            let mut brand = json!(spec.marketplace_brand);
            json_patch::merge(&mut brand, &json!(changes));
            spec.marketplace_brand = brand.as_object().cloned().unwrap_or_default();
        }
        merge(&mut spec.labels, self.labels.as_ref());
        merge(&mut spec.substitutions, self.substitutions.as_ref());
        if self
            .substitutions
            .iter()
            .flatten()
            .any(|(_, value)| value.is_some())
        {
            flux::check_size(&spec.substitutions, errors);
        }
        check_maps(
            &spec.labels,
            &spec.substitutions,
            &spec.marketplace_brand,
            errors,
        );
    }

    fn apply_git_settings(&self, spec: &mut Spec, errors: &mut ValidationErrors) {
        let before = spec.clone();
        let flux = flux::Settings {
            repository: self.gitops_repo_url.clone(),
            branch: self.gitops_branch.clone(),
            tag: self.gitops_tag.clone(),
            commit: self.gitops_commit.clone(),
            path: self.gitops_path.clone(),
            storage_class: self.storage_class.clone(),
        };
        flux.apply_to(spec, errors);
        match self.gitops_auth.as_ref().map(|given| given.checked(errors)) {
            Some(auth) => {
                spec.gitops_auth_method = auth.as_ref().map(GitAuth::method);
                auth.inspect(|auth| git_auth::check_against(auth, spec, errors));
            }
            None => git_auth::check_kept(&before, spec, errors),
        }
        if self.gitops_auth.is_some() || spec.gitops_repo_url != before.gitops_repo_url {
            git_auth::warn_of_missing_key(spec, errors);
        }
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

fn merge(map: &mut BTreeMap<String, String>, changes: Option<&BTreeMap<String, Option<String>>>) {
    for (name, value) in changes.into_iter().flatten() {
        match value {
            Some(value) => map.insert(name.clone(), value.clone()),
            None => map.remove(name),
        };
    }
}
