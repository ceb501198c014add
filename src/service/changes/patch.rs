//! A patch: asks the providers, revises the record, and starts the update.

use std::mem::take;
use std::net::Ipv4Addr;

use chrono::Utc;
use serde_json::{Value, json};

use super::offers::find_room;
use super::{adopt, require_idle, require_ready, require_standing, start_update};
use crate::domain::input::Faults;
use crate::domain::request::PatchRequest;
use crate::domain::{
    Credentials, Deployment, DeploymentId, Ledger, OperationId, Options, Passage, ResourceKind,
    Role, Status, platform_digest,
};
use crate::plan::{self, Change, Offers, Revision};
use crate::service::deployments::{Findings, Purpose, conclude, find};
use crate::service::{Caller, ProblemCode, Result, Service};
use crate::store::TenantTx;

/// A patch, and what the providers have said about it.
pub(super) struct Inquiry {
    pub patch: PatchRequest,
    /// Only those that the patch brings.
    pub credentials: Credentials,
    offers: Offers,
    warnings: Vec<String>,
    /// The version and the operation that the patch's regions on own hardware were drafted from.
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
        let (inquiry, mut faults) = self.inquire(caller, id, body, Purpose::Apply).await?;
        let mut warnings = Vec::new();
        if inquiry.patch.needs_clusters() {
            // A rehearsal, since nothing outside may be asked under the lock.
            let preview = self
                .preview(caller, id, &inquiry, take(&mut faults))
                .await?;
            warnings = self.check_patch_dns(&preview, Purpose::Apply).await?;
            warnings.extend(self.undone_changes(&preview).await);
        }
        let mut locked = self.lock(caller, Role::Operator, id).await?;
        let (before, ledger) = (locked.deployment.clone(), locked.tx.ledger(id).await?);
        let outcome = self.revise(&mut locked.tx, &before, &ledger, &inquiry, faults);
        let Outcome {
            mut revision,
            credentials,
            changes,
        } = outcome.await?;
        revision.warnings.extend(warnings);

        // A node that an earlier patch made may only need to be waited for.
        let has_work = inquiry.is_for_the_engine(&before)
            && changes.len() + plan::steps_left(&revision.deployment, &ledger) > 0;
        let is_same = revision.deployment.spec == before.spec
            && revision.deployment.regions == before.regions;
        if is_same && !has_work && credentials.is_none() {
            return Ok(before);
        }
        adopt(&mut locked, revision).await?;
        if let Some(credentials) = credentials {
            locked.seal_credentials(&credentials).await?;
            locked
                .tx
                .audit(caller.actor(), "credentials.rotate", id)
                .await?;
        }
        if has_work || inquiry.patch.needs_clusters() {
            let options = Options {
                await_flux: inquiry.patch.concerns_flux(),
                ..Options::default()
            };
            start_update(&mut locked, options).await?;
        } else {
            locked.wake().await?;
        }
        let news = format!(
            "Accepted a patch; the spec is at version {}",
            locked.deployment.version
        );
        conclude(locked, caller, "deployment.update", &news).await
    }

    pub(super) async fn inquire(
        &self,
        caller: &Caller,
        id: DeploymentId,
        body: Value,
        purpose: Purpose,
    ) -> Result<(Inquiry, Faults)> {
        let mut tx = self.begin(caller, Role::Viewer).await?;
        let deployment = find(&mut tx, id).await?;
        let (mut patch, mut faults) = PatchRequest::read(body, &deployment.spec)?;
        // Early, so that a request which is refused anyway asks no provider.
        admit(&deployment, &patch)?;
        let stored = tx.credentials(&deployment).await?;
        let ledger = tx.ledger(id).await?;
        drop(tx);

        patch.draft_own_hardware(&deployment, &stored, &mut faults);
        let mut credentials = patch.new_credentials(&deployment.spec, &mut faults);
        (credentials.clusters)
            .retain(|key, access| json!(stored.clusters.get(key)) != json!(access));
        let all = stored.rotated(&credentials);
        if credentials.hetzner_token.is_some() {
            self.check_new_token(&deployment, &ledger, &all, purpose, &mut faults)
                .await?;
        }
        if let Some(keys) = &credentials.object_storage {
            self.check_new_keys(&deployment.spec, keys, &mut faults)
                .await?;
        }
        let mut offers = match patch.concerns_machines() {
            true => self.offers_for_change(&all, &mut faults).await?,
            false => Offers::default(),
        };
        let mut warnings = Vec::new();
        let findings = Findings {
            offers: &mut offers,
            faults: &mut faults,
            warnings: &mut warnings,
            is_asked_for: &|pointer| pointer.starts_with("/addRegions") || patch.sent.sets(pointer),
        };
        let own = patch
            .own_hardware
            .iter()
            .map(|it| (&*it.pointers.base, &it.spec));
        self.inspect(own.collect(), &all, findings).await?;
        Ok((
            Inquiry {
                warnings,
                basis: (deployment.version, deployment.operation.id),
                patch,
                credentials,
                offers,
            },
            faults,
        ))
    }

    pub(super) async fn revise<'a>(
        &self,
        tx: &mut TenantTx,
        before: &Deployment,
        ledger: &'a Ledger,
        inquiry: &'a Inquiry,
        mut faults: Faults,
    ) -> Result<Outcome<'a>> {
        admit(before, &inquiry.patch)?;
        let drafts = &inquiry.patch.own_hardware;
        if !drafts.is_empty() && inquiry.basis != (before.version, before.operation.id) {
            let detail = "Another change has been made meanwhile. Send the patch again.";
            return Err(ProblemCode::OperationInProgress.because(detail));
        }
        let mut revision = Revision::new(before, ledger, &inquiry.offers);
        revision.warnings.clone_from(&inquiry.warnings);
        let defaults = self.backends.platform.defaults();
        revision.patch(&inquiry.patch, &defaults, Utc::now(), &mut faults);
        revision.warnings.extend(faults.take_warnings());
        faults.finish(Some(()))?;
        check_protection(&revision.deployment)?;
        find_room(tx, before, &mut revision, &inquiry.offers)
            .await?
            .map_err(|(key, why)| {
                let draft = drafts.iter().find(|it| it.spec.key == key);
                Faults::one(
                    &draft.map_or_else(String::new, |it| format!("{}/proxmox", it.pointers.base)),
                    why,
                )
            })?;

        let stored = tx.credentials(before).await?;
        let credentials = stored.rotated(&inquiry.credentials);
        let mut changes = Vec::new();
        if inquiry.is_for_the_engine(before) {
            changes = plan::changes(&revision.deployment, ledger);
            changes.extend(
                self.platform_changes(tx, &revision.deployment, &credentials)
                    .await?,
            );
        }
        let clusters = inquiry.credentials.clusters.clone();
        Ok(Outcome {
            revision,
            credentials: (json!(credentials) != json!(stored) || !clusters.is_empty()).then_some(
                Credentials {
                    clusters,
                    ..credentials
                },
            ),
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
        let mut settled = deployment.settled();
        for region in &mut settled.regions {
            // A new region will be a peer in the mesh, at whatever address.
            region
                .addresses
                .ingress
                .get_or_insert(Ipv4Addr::UNSPECIFIED);
            for node in &mut region.nodes {
                node.boot.joined = true;
            }
        }
        let (backends, mut changes) = (&self.backends, Vec::new());
        let keys = backends.platform_keys(tx, deployment.id).await?;
        for region in settled.regions.iter().filter(|it| it.kubeconfig_received) {
            let mut secrets = backends.region_secrets(tx, &settled, region).await?;
            secrets.credentials = credentials.clone();
            let stages = keys.render(&secrets.inputs(&settled, region, &backends.platform))?;
            if region.applied_platform != Some(platform_digest(&stages)) {
                changes.push(Change::inside(ResourceKind::Platform, &region.key));
            }
        }
        Ok(changes)
    }
}

impl Inquiry {
    /// Such a patch also takes up whatever an earlier update has left undone.
    fn is_for_the_engine(&self, deployment: &Deployment) -> bool {
        self.patch.reaches_outside() && deployment.status == Status::Ready
    }
}

fn check_protection(revised: &Deployment) -> Result<()> {
    let leaving = revised.regions.iter().find(|it| it.is(Passage::Leaving));
    match leaving.filter(|_| revised.spec.delete_protection) {
        Some(region) => Err(ProblemCode::DeleteProtected.because(format!(
            "The region {} cannot be removed while deleteProtection is true.",
            region.key
        ))),
        None => Ok(()),
    }
}

fn admit(deployment: &Deployment, patch: &PatchRequest) -> Result<()> {
    match patch.needs_clusters() {
        true => require_ready(deployment)?,
        false if patch.concerns_only_lifetime() && deployment.status != Status::Deleting => {
            require_standing(deployment)?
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
