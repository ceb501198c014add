//! What a patch does to the parts of a spec that are not regions.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde_json::json;

use super::PatchRequest;
use crate::input::ValidationErrors;
use crate::model::{DeploymentId, GitAuth, Spec};
use crate::wire::request::collections::{check_maps, check_parent_domains, parent_domains};
use crate::wire::request::deadline::{expiry, expiry_pointer};
use crate::wire::request::firewall::Firewall;
use crate::wire::request::ssh_access::check_key;
use crate::wire::request::{backups, firewall, flux, git_auth, node_settings};

impl PatchRequest {
    /// Sets all but the regions, the topology and the k3s version, which the planner sees to.
    pub fn apply_to(
        &self,
        spec: &mut Spec,
        id: DeploymentId,
        now: DateTime<Utc>,
        errors: &mut ValidationErrors,
    ) {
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
        set!(marketplace_enabled, delete_protection, auto_repair);
        backups::apply_to(
            spec,
            self.new_bucket(spec, id),
            self.backups.as_ref(),
            errors,
        );
        if self.sets_credentials {
            spec.credentials.clone_from(&self.credentials);
        }
        if self.sets_expiry {
            spec.expires_at = expiry(self.expires_at, self.expires_in, now, errors);
        }
        if spec.delete_protection && spec.expires_at.is_some() {
            errors.add(
                expiry_pointer(self.expires_in),
                "cannot be set together with deleteProtection; `null` takes it away",
            );
        }
        self.apply_firewall(spec, errors);
        self.apply_node_settings(spec, errors);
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

    fn apply_firewall(&self, spec: &mut Spec, errors: &mut ValidationErrors) {
        let fields = firewall::Settings {
            ssh: self.ssh_allowed_cidrs.as_deref(),
            api: self.api_allowed_cidrs.as_deref(),
            rules: self.firewall_rules.as_deref(),
        };
        let mut firewall = Firewall {
            ssh: spec.ssh_allowed_cidrs.clone(),
            api: spec.api_access.clone(),
            rules: spec.firewall_rules.clone(),
        };
        fields.apply_to(&mut firewall, self.will_have_firewall(spec), errors);
        (spec.ssh_allowed_cidrs, spec.api_access) = (firewall.ssh, firewall.api);
        spec.firewall_rules = firewall.rules;
    }

    fn apply_node_settings(&self, spec: &mut Spec, errors: &mut ValidationErrors) {
        let fields = node_settings::Settings {
            oidc: self.oidc.as_ref(),
            api_server_args: self.api_server_args.as_deref(),
            kubelet_args: self.kubelet_args.as_deref(),
            packages: self.node_packages.as_deref(),
        };
        fields.apply_to(&mut spec.node_settings, errors);
        if let Some(registries) = &self.merged_registries {
            spec.node_settings
                .registries
                .clone_from(&registries.settings);
        }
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

    fn will_have_firewall(&self, spec: &Spec) -> bool {
        let added = self.region_changes.added.iter().map(|draft| &draft.spec);
        (spec.regions.iter().chain(added)).any(|region| region.provider.capabilities.has_firewall)
    }
}

fn merge(map: &mut BTreeMap<String, String>, changes: Option<&BTreeMap<String, Option<String>>>) {
    for (name, value) in changes.into_iter().flatten() {
        match value {
            Some(value) => map.insert(name.clone(), value.clone()),
            None => map.remove(name),
        };
    }
}
