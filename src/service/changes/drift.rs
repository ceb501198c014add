//! What is no longer as Landfall left it, and the update that puts it right.

use chrono::Utc;
use serde::Serialize;
use utoipa::ToSchema;

use super::offers::{place_machines, stale_credentials};
use super::replace::irreplaceable;
use super::{accept_revision, require_ready, start_update};

use crate::model::{
    Credentials, Deployment, DeploymentId, Drift, HealthState, Ledger, Note, OperationOptions,
    Region, RegionKey, Remedy, ResourceKind, Role,
};
use crate::plan;
use crate::plan::Revision;
use crate::providers::{NoRoom, Offers};
use crate::service::credentials::call_as_tenant;
use crate::service::deployments::{commit_audited, find};
use crate::service::{Caller, ProblemCode, Result, Service};

/// What differs at the providers and in DNS.
#[derive(Serialize, ToSchema)]
pub struct DriftReport {
    items: Vec<DriftItem>,
}

#[derive(Serialize, ToSchema)]
struct DriftItem {
    kind: ResourceKind,
    name: String,
    region: Option<RegionKey>,
    #[schema(example = "lacks the rule for tcp 443")]
    problem: String,
    /// Whether `POST …/repair` puts it right.
    repairable: bool,
}

struct DriftCheck {
    deployment: Deployment,
    ledger: Ledger,
    credentials: Credentials,
    drift: Vec<Drift>,
}

impl DriftCheck {
    /// A region is lost, and there is nothing to put right anywhere else.
    fn refuse_if_hopeless(&self) -> Result<()> {
        let region_of = |item: &Drift| self.ledger[&item.key].resource.region.as_ref();
        let beyond_repair = self.drift.iter().filter(|it| it.remedy == Remedy::Rebuild);
        let lost: Vec<_> = beyond_repair.filter_map(region_of).collect();
        let can_help = |item: &Drift| {
            item.remedy.is_in_repair() && region_of(item).is_none_or(|key| !lost.contains(&key))
        };
        let is_unreachable = |region: &&Region| {
            self.deployment.health.state_of(&region.key, Utc::now()) == HealthState::Unreachable
        };
        let unreachable = self.deployment.regions.iter().find(is_unreachable);
        let hopeless = lost
            .first()
            .copied()
            .or(unreachable.map(|region| &region.key));
        match hopeless.filter(|_| !self.drift.iter().any(can_help)) {
            Some(key) => Err(ProblemCode::InvalidState.because(format!(
                "A repair cannot bring the region {key} back. Rebuild it: POST /v1/deployments/{}/regions/{key}/rebuild.",
                self.deployment.id
            ))),
            None => Ok(()),
        }
    }
}

impl Service {
    pub async fn drift(&self, caller: &Caller, id: DeploymentId) -> Result<DriftReport> {
        let DriftCheck { ledger, drift, .. } = self.check_drift(caller, Role::Viewer, id).await?;
        let item = |it: Drift| DriftItem {
            region: ledger[&it.key].resource.region.clone(),
            kind: it.key.kind,
            name: it.key.name,
            problem: it.problem,
            repairable: it.remedy.is_in_repair(),
        };
        let items = drift.into_iter().map(item).collect();
        Ok(DriftReport { items })
    }

    pub async fn repair(&self, caller: &Caller, id: DeploymentId) -> Result<Deployment> {
        let seen = self.check_drift(caller, Role::Operator, id).await?;
        seen.refuse_if_hopeless()?;
        let mut offers = match seen.drift.iter().any(|it| it.remedy == Remedy::Replace) {
            true => self.stored_offers(&seen.credentials).await?,
            false => Offers::default(),
        };
        let lost = seen.drift.iter().filter(|it| it.remedy == Remedy::Replace);
        let lost_in: Vec<_> = lost
            .filter_map(|it| seen.ledger[&it.key].resource.region.as_ref())
            .collect();
        self.survey_hosts(&seen.deployment, &lost_in, &seen.credentials, &mut offers)
            .await?;
        let mut locked = self.lock(caller, Role::Operator, id).await?;
        require_ready(&locked.deployment)?;
        if locked.deployment.operation().id != seen.deployment.operation().id {
            let detail = "Another operation has run meanwhile. Ask again.";
            return Err(ProblemCode::OperationInProgress.because(detail));
        }
        let mut revision = Revision::new(&locked.deployment, &seen.ledger, &offers);
        let mut repairs = Ledger::new();
        for Drift {
            key,
            problem,
            remedy,
        } in &seen.drift
        {
            let mut entry = seen.ledger[key].clone();
            match (remedy, &entry.resource.region) {
                (Remedy::Reapply | Remedy::ReapplyInRepair, _) => {
                    entry.request_repair();
                    repairs.insert(key.clone(), entry);
                }
                (Remedy::Replace, Some(region)) => {
                    let marked = revision.replace(region, &key.name, true);
                    marked.map_err(|why| irreplaceable(&key.name, &why))?;
                }
                _ => locked.note(Note::warn(format!(
                    "A repair cannot help: the {key} {problem}"
                ))),
            }
        }
        locked.write_ledger(&repairs);
        let placed =
            place_machines(&mut locked.tx, &locked.deployment, &mut revision, &offers).await?;
        placed.map_err(|NoRoom { region, why }| {
            irreplaceable(&format!("A lost node of {region}"), &why)
        })?;
        accept_revision(&mut locked, revision).await?;
        start_update(&mut locked, OperationOptions::default()).await?;
        commit_audited(
            locked,
            caller,
            "deployment.repair",
            "Asked to repair the deployment",
        )
        .await
    }

    async fn check_drift(
        &self,
        caller: &Caller,
        role: Role,
        id: DeploymentId,
    ) -> Result<DriftCheck> {
        let mut tx = self.begin(caller, role).await?;
        let deployment = find(&mut tx, id).await?;
        require_ready(&deployment)?;
        let ledger = tx.ledger(id).await?;
        let credentials = tx.credentials(&deployment).await?;
        drop(tx);
        let found =
            call_as_tenant(
                self.backends
                    .find_drift(&deployment, &ledger, &credentials, |_| true),
            )
            .await?;
        let mut drift = found.map_err(|why| stale_credentials(&why))?;
        plan::classify_drift(&deployment, &ledger, &mut drift);
        Ok(DriftCheck {
            deployment,
            ledger,
            credentials,
            drift,
        })
    }
}
