//! A patch: asks the providers, revises the record, and starts the update.

use std::collections::BTreeMap;
use std::mem::take;
use std::net::Ipv4Addr;

use chrono::Utc;
use serde_json::{Value, json};

use super::offers::place_machines;
use super::{accept_revision, require_idle, require_not_gone, require_ready, start_update};
use crate::backends::{PlatformKeys, running_versions};
use crate::input::ValidationErrors;
use crate::integrations::dns::Assessment;
use crate::model::{
    BootStage, Credentials, Deployment, DeploymentId, Ledger, LifecycleState, OperationId,
    OperationOptions, Phase, PlatformVersions, RegionKey, ResourceKind, Role, Status,
};
use crate::plan;
use crate::plan::{Change, Revision};
use crate::providers::{NoRoom, Offers};
use crate::service::credentials::token_providers;
use crate::service::deployments::{Findings, Purpose, commit_in_detail, find};
use crate::service::dns::check_pool_room;
use crate::service::saved_credentials::fill_in_saved_secrets;
use crate::service::{Caller, Error, ProblemCode, Result, Service};
use crate::store::TenantTx;
use crate::wire::request::{PatchRequest, describe_changes};

/// A patch, and what the providers have said about it.
pub(super) struct CheckedPatch {
    pub patch: PatchRequest,
    /// Only those that the patch brings.
    pub credentials: Credentials,
    offers: Offers,
    /// For a platform upgrade, what the regions run that have no record of it.
    running_versions: BTreeMap<RegionKey, PlatformVersions>,
    warnings: Vec<String>,
    /// The version and the operation that the patch's provider blocks were drafted from.
    basis: (i32, OperationId),
}

pub(super) struct Outcome<'a> {
    pub revision: Revision<'a>,
    /// All of them, if the patch changes any.
    credentials: Option<Credentials>,
    pub changes: Vec<Change>,
}

impl Service {
    pub async fn patch_deployment(
        &self,
        caller: &Caller,
        id: DeploymentId,
        body: Value,
    ) -> Result<Deployment> {
        caller.require(Role::Operator)?;
        let (checked, mut errors) = self.check_patch(caller, id, body, Purpose::Apply).await?;
        let (mut warnings, mut room, mut lost_machines) = (Vec::new(), None, Vec::new());
        if checked.patch.changes_clusters() {
            // `revise` runs twice: here, to learn what to ask DNS and the providers, which cannot
            // be done under the lock; and below, for real. The preview fails on any validation
            // error.
            let preview = self
                .preview(caller, id, &checked, take(&mut errors))
                .await?;
            let data = self.data_at_risk(caller, preview.proposal()).await?;
            data.refuse_unless(checked.patch.accepts_data_loss())?;
            lost_machines = data.lost_machines;
            Assessment { warnings, room } = self.check_patch_dns(&preview, Purpose::Apply).await?;
            warnings.extend(self.drift_overwrite_warnings(&preview).await);
        }
        let mut locked = self.lock(caller, Role::Operator, id).await?;
        let before = locked.deployment.clone();
        let ledger = ledger_for(&checked.patch, &mut locked.tx, id).await?;
        let outcome = self.revise(&mut locked.tx, &before, &ledger, &checked, errors);
        let Outcome {
            mut revision,
            credentials,
            changes,
        } = outcome.await?;
        caller.check_reach(&revision.deployment.spec)?;
        revision.warnings.extend(warnings);
        revision.record_lost_machines(&lost_machines);

        // A patch that changes nothing still resumes what an earlier update has left unfinished.
        // With no such work it writes nothing. Otherwise it is stored, and starts an update if
        // there is work or if it names a field that reaches the clusters.
        let has_pending_work = checked.can_start_update(&before)
            && changes.len() + plan::steps_left(&revision.deployment, &ledger) > 0;
        let is_record_unchanged = revision.deployment.spec == before.spec
            && revision.deployment.regions == before.regions;
        if is_record_unchanged && !has_pending_work && credentials.is_none() {
            return Ok(before);
        }
        accept_revision(&mut locked, revision).await?;
        check_pool_room(&mut locked.tx, &locked.deployment, room).await?;
        if let Some(credentials) = credentials {
            locked.seal_credentials(&credentials).await?;
            // A worker that is retrying with the old ones must start over.
            locked.interrupt().await?;
            locked
                .tx
                .audit(caller.actor(), "credentials.rotate", id)
                .await?;
        }
        let is_ready = before.status() == Status::Ready;
        if has_pending_work || is_ready && checked.patch.changes_clusters() {
            let options = OperationOptions {
                await_flux: checked.patch.concerns_flux(),
                accept_data_loss: checked.patch.accepts_data_loss(),
                ..OperationOptions::default()
            };
            start_update(&mut locked, options).await?;
        } else {
            locked.wake().await?;
        }
        let news = format!(
            "Accepted a patch; the spec is at version {}",
            locked.deployment.version
        );
        let changed = describe_changes(&before.spec, &locked.deployment.spec);
        commit_in_detail(
            locked,
            caller,
            "deployment.update",
            &news,
            changed.as_deref(),
        )
        .await
    }

    pub(super) async fn check_patch(
        &self,
        caller: &Caller,
        id: DeploymentId,
        mut body: Value,
        purpose: Purpose,
    ) -> Result<(CheckedPatch, ValidationErrors)> {
        let mut tx = self.begin(caller, Role::Viewer).await?;
        let deployment = find(&mut tx, id).await?;
        fill_in_saved_secrets(&mut tx, caller, &mut body, Some(&deployment.spec)).await?;
        let (mut patch, mut errors) = PatchRequest::read(body, &deployment.spec)?;
        // An invalid field counts as not set, so the state cannot be checked for it.
        if patch.is_empty() && !errors.is_empty() {
            return Err(errors.into());
        }
        // Early, so that a request which is refused anyway asks no provider.
        check_state_and_version(&deployment, &patch)?;
        let stored = credentials_for(&patch, &mut tx, &deployment).await?;
        let ledger = ledger_for(&patch, &mut tx, id).await?;
        drop(tx);
        let running_versions = match patch.upgrades_platform() {
            true => self.unrecorded_versions(caller, &deployment).await?,
            false => BTreeMap::new(),
        };

        patch
            .region_changes
            .make_drafts(&deployment, &stored, &mut errors);
        patch.merge_registries(&deployment.spec, &stored, Utc::now(), &mut errors);
        let mut credentials = patch.new_credentials(&deployment.spec, &mut errors);
        (credentials.clusters)
            .retain(|key, access| json!(stored.clusters.get(key)) != json!(access));
        let all = stored.rotated(&credentials);
        for provider in token_providers(&credentials) {
            self.check_new_token(provider, &deployment, &ledger, &all, purpose, &mut errors)
                .await?;
        }
        let bucket = (deployment.spec.bucket()).or_else(|| patch.new_bucket(&deployment.spec, id));
        if let Some((bucket, keys)) = bucket.zip(credentials.object_storage.as_ref()) {
            self.check_new_keys(caller.tenant(), &bucket, keys, &mut errors)
                .await?;
        }
        let mut offers = match patch.may_change_nodes() {
            true => self.offers_for_change(&all, &mut errors).await?,
            false => Offers::default(),
        };
        let mut warnings = Vec::new();
        let findings = Findings {
            offers: &mut offers,
            errors: &mut errors,
            warnings: &mut warnings,
            is_asked_for: &|pointer| patch.sets(pointer),
        };
        let drafts = patch.region_changes.drafts_with_block();
        let regions = drafts.map(|draft| (&*draft.pointers.base, &draft.spec));
        self.inspect(caller.tenant(), regions.collect(), &all, findings)
            .await?;
        if patch.node_setting().is_some() && errors.is_empty() {
            let keys = deployment.spec.regions.iter().map(|region| &region.key);
            let unseen: Vec<_> = keys.filter(|key| !offers.hosts.contains_key(key)).collect();
            self.survey_hosts(&deployment, &unseen, &all, &mut offers)
                .await?;
        }
        Ok((
            CheckedPatch {
                warnings,
                basis: (deployment.version, deployment.operation().id),
                patch,
                credentials,
                offers,
                running_versions,
            },
            errors,
        ))
    }

    async fn unrecorded_versions(
        &self,
        caller: &Caller,
        deployment: &Deployment,
    ) -> Result<BTreeMap<RegionKey, PlatformVersions>> {
        let mut found = BTreeMap::new();
        let regions = deployment.regions.iter();
        let built = regions.filter(|region| region.is_desired() && !region.is_adopted());
        for region in built.filter(|region| region.platform_versions.is_none()) {
            let mut tx = self.begin(caller, Role::Viewer).await?;
            let cluster = self
                .backends
                .cluster(&mut tx, deployment.id, region)
                .await?;
            drop(tx);
            if let Some(cluster) = cluster {
                let versions = running_versions(&cluster).await;
                found.insert(
                    region.key.clone(),
                    versions.map_err(Error::cluster_unreachable)?,
                );
            }
        }
        Ok(found)
    }

    pub(super) async fn revise<'a>(
        &self,
        tx: &mut TenantTx,
        before: &Deployment,
        ledger: &'a Ledger,
        checked: &'a CheckedPatch,
        mut errors: ValidationErrors,
    ) -> Result<Outcome<'a>> {
        check_state_and_version(before, &checked.patch)?;
        let drafts = Vec::from_iter(checked.patch.region_changes.drafts_with_block());
        if checked.patch.has_drafts() && checked.basis != (before.version, before.operation().id) {
            let detail = "Another change has been made meanwhile. Send the patch again.";
            return Err(ProblemCode::OperationInProgress.because(detail));
        }
        let mut revision = Revision::new(before, ledger, &checked.offers);
        revision.warnings.clone_from(&checked.warnings);
        revision.record_running_versions(&checked.running_versions);
        let defaults = self.backends.platform.defaults();
        revision.patch(&checked.patch, &defaults, Utc::now(), &mut errors);
        revision.warnings.extend(errors.take_warnings());
        let dns_limits = self.dns_limits(&revision.deployment.spec);
        revision.replace_warnings(&self.dns_limits(&before.spec), dns_limits);
        errors.finish(Some(()))?;
        check_protection(&revision.deployment)?;
        place_machines(tx, before, &mut revision, &checked.offers)
            .await?
            .map_err(|NoRoom { region, why }| {
                let draft = drafts.iter().find(|draft| draft.spec.key == region);
                ValidationErrors::one(
                    &draft.map(|draft| draft.block_pointer()).unwrap_or_default(),
                    why,
                )
            })?;

        let stored = credentials_for(&checked.patch, tx, before).await?;
        let mut credentials = stored.rotated(&checked.credentials);
        if revision.deployment.spec.gitops_auth_method.is_none() {
            credentials.git = None;
        }
        let registries = &revision.deployment.spec.node_settings.registries;
        (credentials.registries).retain(|name, _| {
            registries
                .get(name)
                .is_some_and(|it| it.login_revision.is_some())
        });
        let mut changes = Vec::new();
        if checked.can_start_update(before) {
            changes = plan::changes(&revision.deployment, ledger);
            changes.extend(
                self.platform_changes(tx, &revision.deployment, &credentials)
                    .await?,
            );
        }
        let clusters = checked.credentials.clusters.clone();
        let is_rotated = !credentials.has_same_accounts(&stored) || !clusters.is_empty();
        Ok(Outcome {
            revision,
            credentials: is_rotated.then_some(Credentials {
                clusters,
                ..credentials
            }),
            changes,
        })
    }

    /// The running clusters whose platform objects would differ from those last applied.
    async fn platform_changes(
        &self,
        tx: &mut TenantTx,
        deployment: &Deployment,
        credentials: &Credentials,
    ) -> Result<Vec<Change>> {
        let mut settled = deployment.after_update();
        for region in &mut settled.regions {
            // A new region will be a peer in the mesh, at whatever address.
            region
                .addresses
                .ingress
                .get_or_insert(Ipv4Addr::UNSPECIFIED);
            for node in &mut region.nodes {
                node.boot.reach(BootStage::Joined);
            }
        }
        let (backends, mut changes) = (&self.backends, Vec::new());
        let regions: Vec<_> = settled.regions.iter().map(|it| &it.key).collect();
        let sealed = tx.cluster_secrets(deployment.id, &regions).await?;
        let keys = PlatformKeys::open(&sealed)?;
        for region in settled.regions.iter().filter(|it| it.kubeconfig_received) {
            let mut secrets = backends.region_secrets(&sealed, &settled, region)?;
            secrets.credentials = credentials.clone();
            let platform = keys.render(&secrets.inputs(&settled, region, &backends.platform))?;
            if region.applied_platform != Some(platform.digest()) {
                changes.push(Change::inside(ResourceKind::Platform, &region.key));
            }
        }
        Ok(changes)
    }
}

impl CheckedPatch {
    /// Such a patch also takes up whatever an earlier update has left undone.
    fn can_start_update(&self, deployment: &Deployment) -> bool {
        self.patch.may_start_update() && deployment.status() == Status::Ready
    }
}

/// Lifting `deleteProtection` is part of the way out when the credentials are lost, so it needs none.
async fn credentials_for(
    patch: &PatchRequest,
    tx: &mut TenantTx,
    deployment: &Deployment,
) -> Result<Credentials> {
    match patch.concerns_only_lifetime() {
        true => Ok(Credentials::default()),
        false => Ok(tx.credentials(deployment).await?),
    }
}

/// As [`credentials_for`], for a ledger that is damaged.
async fn ledger_for(patch: &PatchRequest, tx: &mut TenantTx, id: DeploymentId) -> Result<Ledger> {
    match patch.concerns_only_lifetime() {
        true => Ok(Ledger::new()),
        false => Ok(tx.ledger(id).await?),
    }
}

fn check_protection(revised: &Deployment) -> Result<()> {
    let leaving = revised.regions.iter().find(|it| it.is_leaving());
    match leaving.filter(|_| revised.spec.delete_protection) {
        Some(region) => Err(ProblemCode::DeleteProtected.because(format!(
            "The region {} cannot be removed while deleteProtection is true.",
            region.key
        ))),
        None => Ok(()),
    }
}

fn check_state_and_version(deployment: &Deployment, patch: &PatchRequest) -> Result<()> {
    let has_failed_create = matches!(
        deployment.lifecycle.state(),
        LifecycleState::Failed(Phase::Provision | Phase::Bootstrap)
    );
    match patch.changes_clusters() {
        true if has_failed_create && patch.can_correct_a_create() => {}
        true => require_ready(deployment)?,
        false if patch.concerns_only_lifetime() && deployment.status() != Status::Deleting => {
            require_not_gone(deployment)?
        }
        // A deletion may be waiting for just these.
        false if patch.has_only_credentials() && deployment.status().is_going_or_gone() => {
            require_not_gone(deployment)?
        }
        false => require_idle(deployment)?,
    }
    let version = deployment.version;
    match patch.if_version.filter(|expected| *expected != version) {
        Some(expected) => Err(ProblemCode::VersionConflict.because(format!(
            "The spec is at version {version}, not {expected}. Read it again, and send the patch anew."
        ))),
        None => Ok(()),
    }
}
