//! Fills in a request's defaults and checks the rules between its fields.

use chrono::{DateTime, Utc};

use super::collections::{check_maps, check_parent_domains, parent_domains};
use super::deadline::{expiry, expiry_pointer};
use super::firewall::Firewall;
use super::ssh_access::check_key;
use super::{
    CreateRequest, backups, blocks, choose_active_region, firewall, flux, git_auth, node_settings,
};
use crate::input::ValidationErrors;
use crate::model::{
    DeploymentId, DomainMode, GitAuth, NodeSettings, OnFailure, PoolDomains, RegionSpec, Spec,
    Topology, shortened,
};
use crate::platform_file::{Defaults, SizeDefaults};
use crate::providers;

pub struct Context<'a> {
    pub id: DeploymentId,
    pub defaults: &'a Defaults,
    pub pools: &'a PoolDomains,
    pub now: DateTime<Utc>,
}

impl CreateRequest {
    pub fn size_defaults<'a>(&self, defaults: &'a Defaults) -> &'a SizeDefaults {
        match self.qa_test_enabled {
            Some(true) => &defaults.qa_sizes,
            _ => &defaults.sizes,
        }
    }

    /// The spec, or nothing if a fault leaves too little to make one.
    pub fn into_spec(
        self,
        mut regions: Vec<RegionSpec>,
        context: &Context,
        errors: &mut ValidationErrors,
    ) -> Option<Spec> {
        let org_name = errors.require("/orgName", self.org_name.clone());
        let org_email = errors.require("/orgEmail", self.org_email.clone());
        let name = self.domain_name(context.pools, errors);
        let has_firewall = regions
            .iter()
            .any(|it| it.provider.capabilities.has_firewall);
        let mut firewall = Firewall::default();
        let firewall_fields = firewall::Settings {
            ssh: self.ssh_allowed_cidrs.as_deref(),
            api: self.api_allowed_cidrs.as_deref(),
            rules: self.firewall_rules.as_deref(),
        };
        firewall_fields.apply_to(&mut firewall, has_firewall, errors);
        let node_settings = self.node_settings(errors);
        if let Some(key) = &self.ssh_public_key {
            check_key(key, errors);
        }
        let flux = flux::Settings {
            repository: self.gitops_repo_url.clone(),
            branch: self.gitops_branch.clone(),
            tag: self.gitops_tag.clone(),
            commit: self.gitops_commit.clone(),
            path: self.gitops_path.clone(),
            storage_class: self.storage_class.clone(),
        }
        .checked(errors);
        let git_auth = self.git_auth(errors);
        let bcp_topology = self.topology(regions.len(), errors);
        let last_index = regions
            .iter()
            .map(|it| it.key.index())
            .max()
            .unwrap_or_default();
        let cluster_mesh_id = self.first_mesh_id(usize::from(last_index) + 1, errors);
        let delete_protection = self.delete_protection.unwrap_or(false);
        let expires_at = expiry(self.expires_at, self.expires_in, context.now, errors);
        if delete_protection && expires_at.is_some() {
            errors.add(
                expiry_pointer(self.expires_in),
                "cannot be set together with deleteProtection",
            );
        }
        let bucket = name
            .as_ref()
            .and_then(|name| self.bucket_fields().bucket(&name.fqdn, context.id));
        let labels = self.labels.unwrap_or_default();
        let substitutions = self.substitutions.unwrap_or_default();
        let marketplace_brand = self.marketplace_brand.unwrap_or_default();
        check_maps(&labels, &substitutions, &marketplace_brand, errors);
        flux::check_size(&substitutions, errors);
        check_parent_domains(self.parent_domains.as_deref().unwrap_or_default(), errors);
        let (org_name, org_email, name) = (org_name?, org_email?, name?);

        for region in &mut regions {
            if let Some(block) = providers::of(region.provider).settings_block() {
                block.fill_defaults(region, context.id, &name.fqdn);
            }
        }
        let defaults = context.defaults;
        let gitops_repo_url = flux.repository.or_else(|| defaults.gitops_repo_url.clone());
        let label = name.fqdn.first_label();

        let gitops_path = flux.path.or_else(|| defaults.gitops_path.clone());
        let qa = self.qa_test_enabled.unwrap_or(false);
        let (sovereign_subdomain, sovereign_pool_domain) = name.pooled.unzip();
        let mut spec = Spec {
            org_name,
            org_email,
            sovereign_domain_mode: match sovereign_subdomain {
                Some(_) => DomainMode::Pool,
                None => DomainMode::Byo,
            },
            sovereign_subdomain,
            sovereign_pool_domain,
            regions,
            project_note: self.project_note,
            ssh_public_key: self.ssh_public_key,
            ssh_allowed_cidrs: firewall.ssh,
            api_access: firewall.api,
            firewall_rules: firewall.rules,
            node_settings,
            credentials: self.credentials,
            object_storage_endpoint: None,
            object_storage_region: None,
            object_storage_bucket: None,
            backups: None,
            auto_repair: self.auto_repair.unwrap_or(false),
            k3s_version: self
                .k3s_version
                .unwrap_or_else(|| defaults.k3s_version.clone()),
            enable_fail2ban: self.enable_fail2ban.unwrap_or(true),
            enable_unattended_upgrades: self.enable_unattended_upgrades.unwrap_or(true),
            addons: self.addons.unwrap_or_default().over(defaults.addons),
            platform_hosts: defaults.hosts_served_by(gitops_repo_url.as_ref()),
            gitops_repo_url,
            gitops_tag: flux.tag,
            gitops_commit: flux.commit,
            gitops_auth_method: git_auth.as_ref().map(GitAuth::method),
            gitops_branch: flux
                .branch
                .unwrap_or_else(|| defaults.gitops_branch.clone()),
            gitops_path: gitops_path.map_or_else(
                || format!("clusters/{}", name.fqdn),
                |path| path.to_string(),
            ),
            cluster_mesh_name: self.cluster_mesh_name,
            cluster_mesh_id,
            bcp_topology,
            active_region: None,
            parent_domains: parent_domains(self.parent_domains.unwrap_or_default(), &name.fqdn),
            qa_test_enabled: qa,
            qa_fixtures_namespace: (self.qa_fixtures_namespace)
                .unwrap_or_else(|| parse_default(&format!("qa-{}", shortened(label, 60)))),
            qa_organization: self
                .qa_organization
                .unwrap_or_else(|| parse_default(&format!("{label}-platform"))),
            wildcard_cert_use_staging: self.wildcard_cert_use_staging.unwrap_or(qa),
            marketplace_enabled: self.marketplace_enabled.unwrap_or(false),
            marketplace_brand,
            storage_class: flux.storage_class,
            enable_shared_postgres: self.enable_shared_postgres.unwrap_or(false),
            substitutions,
            labels,
            on_failure: self.on_failure.unwrap_or(OnFailure::Rollback),
            delete_protection,
            expires_at,
            fqdn: name.fqdn,
        };
        backups::apply_to(&mut spec, bucket, self.backups.as_ref(), errors);
        choose_active_region(&mut spec, self.active_region.as_ref(), errors);
        blocks::check_spec(&spec, errors);
        firewall::admit_landfall(&mut spec, &defaults.source_cidrs, errors);
        match &git_auth {
            Some(auth) => git_auth::check_against(auth, &spec, errors),
            None => git_auth::warn_of_missing_key(&spec, errors),
        }
        Some(spec)
    }

    fn node_settings(&self, errors: &mut ValidationErrors) -> NodeSettings {
        let mut settings = NodeSettings {
            registries: self.registries(errors).settings,
            ..NodeSettings::default()
        };
        let fields = node_settings::Settings {
            oidc: self.oidc.as_ref(),
            api_server_args: self.api_server_args.as_deref(),
            kubelet_args: self.kubelet_args.as_deref(),
            packages: self.node_packages.as_deref(),
        };
        fields.apply_to(&mut settings, errors);
        settings
    }

    fn topology(&self, regions: usize, errors: &mut ValidationErrors) -> Topology {
        match self.bcp_topology {
            Some(Topology::SingleRegion) if regions > 1 => {
                let detail = format!("is single-region, but the request has {regions} regions");
                errors.add("/bcpTopology", detail);
                Topology::SingleRegion
            }
            Some(topology) => topology,
            None if regions > 1 => Topology::ActiveHotstandby,
            None => Topology::SingleRegion,
        }
    }

    fn first_mesh_id(&self, regions: usize, errors: &mut ValidationErrors) -> u8 {
        let given = self.cluster_mesh_id.unwrap_or(0);
        let first = errors.within("/clusterMeshId", given, 0..=u8::MAX).max(1);
        if usize::from(first) + regions > 256 {
            let detail = format!(
                "must be at most {}: each region takes the next id, up to 255",
                256 - regions
            );
            errors.add("/clusterMeshId", detail);
        }
        first
    }
}

/// Parses text that was put together from valid parts.
fn parse_default<T: std::str::FromStr<Err = String>>(text: &str) -> T {
    text.parse().expect("a default is valid")
}
