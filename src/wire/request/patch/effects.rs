//! What a patch takes, judged by the fields that it sets.

use super::PatchRequest;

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

impl PatchRequest {
    /// The effect of each field that is set. A new field does not compile until it is listed here.
    fn effects(&self) -> impl Iterator<Item = Effect> {
        let Self {
            if_version: _,
            expires_at: _,
            expires_in: _,
            credentials: _,
            sets_credentials,
            sent_regions: _,
            removed_registries: _,
            merged_registries: _,
            oidc: _,
            api_server_args: _,
            kubelet_args: _,
            node_packages: _,
            registries: _,
            backups: _,
            object_storage_endpoint: _,
            object_storage_region: _,
            object_storage_bucket: _,
            active_region,
            auto_repair,
            api_allowed_cidrs,
            firewall_rules,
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
            (auto_repair.is_some(), Effect::Record),
            (active_region.is_some(), Effect::Clusters),
            (on_failure.is_some(), Effect::Record),
            (project_note.is_some(), Effect::Record),
            (*sets_credentials, Effect::Credentials),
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
            (api_allowed_cidrs.is_some(), Effect::Clusters),
            (firewall_rules.is_some(), Effect::Clusters),
            (self.node_setting().is_some(), Effect::Clusters),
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

    pub fn concerns_flux(&self) -> bool {
        self.effects().any(|effect| effect == Effect::Flux)
    }
}
