//! What is no longer as Landfall left it, and the update that puts it right.

use serde::Serialize;
use utoipa::ToSchema;

use super::offers::{place_machines, stale_credentials};
use super::replace::irreplaceable;
use super::{accept_revision, require_ready, start_update};
use crate::integrations::WriteGate;
use crate::integrations::dns::Publication;
use crate::model::{
    Credentials, Deployment, DeploymentId, Drift, Ledger, LedgerEntry, Note, OperationOptions,
    RegionKey, Remedy, ResourceKind, ResourceSpec, ResourceState, Role, StepError,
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

impl Service {
    pub async fn drift(&self, caller: &Caller, id: DeploymentId) -> Result<DriftReport> {
        let DriftCheck { ledger, drift, .. } = self.check_drift(caller, Role::Viewer, id).await?;
        let item = |it: Drift| DriftItem {
            region: ledger[&it.key].resource.region.clone(),
            kind: it.key.kind,
            name: it.key.name,
            problem: it.problem,
            repairable: it.remedy != Remedy::None,
        };
        let items = drift.into_iter().map(item).collect();
        Ok(DriftReport { items })
    }

    pub async fn repair(&self, caller: &Caller, id: DeploymentId) -> Result<Deployment> {
        let seen = self.check_drift(caller, Role::Operator, id).await?;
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
        locked.write_ledger(&repairs).await?;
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
            call_as_tenant(self.compare(&deployment, &ledger, &credentials, |_| true)).await?;
        let mut drift = found.map_err(|why| stale_credentials(&why))?;
        plan::classify_drift(&deployment, &ledger, &mut drift);
        Ok(DriftCheck {
            deployment,
            ledger,
            credentials,
            drift,
        })
    }

    /// Asks only the providers that hold a resource of interest.
    pub(super) async fn compare(
        &self,
        deployment: &Deployment,
        ledger: &Ledger,
        credentials: &Credentials,
        is_of_interest: impl Fn(&LedgerEntry) -> bool + Sync,
    ) -> Result<Vec<Drift>, StepError> {
        let (backends, gate, mut drift) = (&self.backends, WriteGate::shut(), Vec::new());
        for account in backends
            .providers
            .accounts(deployment, ledger, credentials, &gate)
            .await?
        {
            let is_asked = |entry| is_of_interest(entry) && account.serves(&entry.resource);
            if ledger.values().any(is_asked) {
                drift.extend(account.drift(ledger).await?);
            }
        }
        for (key, entry) in ledger
            .iter()
            .filter(|(_, it)| it.state == ResourceState::Created && is_of_interest(it))
        {
            if let ResourceSpec::Dns {
                regions, topology, ..
            } = &entry.resource.spec
                && let Some(publication) = Publication::of(deployment, regions, *topology)
            {
                let problems = backends.dns.drift(&publication).await?.into_iter();
                drift.extend(
                    problems.map(|it| Drift::new(key, format!("differs: {it}"), Remedy::Reapply)),
                );
            }
        }
        Ok(drift)
    }
}
