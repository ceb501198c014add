//! What is no longer as Landfall left it, and the update that puts it right.

use serde::Serialize;
use utoipa::ToSchema;

use super::offers::{find_room, stale_credentials};
use super::replace::irreplaceable;
use super::{adopt, require_ready, start_update};
use crate::dns::Publication;
use crate::domain::{
    Credentials, Deployment, DeploymentId, Drift, Entry, Fault, Ledger, Note, Options, RegionKey,
    Remedy, ResourceKind, ResourceState, Role, Shape,
};
use crate::plan::{self, Offers, Revision};
use crate::provider::WriteGate;
use crate::service::credentials::ask;
use crate::service::deployments::{conclude, find};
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

struct Inspection {
    deployment: Deployment,
    ledger: Ledger,
    credentials: Credentials,
    drift: Vec<Drift>,
}

impl Service {
    pub async fn drift(&self, caller: &Caller, id: DeploymentId) -> Result<DriftReport> {
        let Inspection { ledger, drift, .. } = self.inspect_drift(caller, Role::Viewer, id).await?;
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
        let seen = self.inspect_drift(caller, Role::Operator, id).await?;
        let mut offers = match seen.drift.iter().any(|it| it.remedy == Remedy::Replace) {
            true => self.offers_for_successors(&seen.credentials).await?,
            false => Offers::default(),
        };
        let lost = seen.drift.iter().filter(|it| it.remedy == Remedy::Replace);
        let lost_in: Vec<_> = lost
            .filter_map(|it| seen.ledger[&it.key].resource.region.as_ref())
            .collect();
        self.add_capacity(&seen.deployment, &lost_in, &seen.credentials, &mut offers)
            .await?;
        let mut locked = self.lock(caller, Role::Operator, id).await?;
        require_ready(&locked.deployment)?;
        if locked.deployment.operation.id != seen.deployment.operation.id {
            let detail = "Another operation has run meanwhile. Ask again.";
            return Err(ProblemCode::OperationInProgress.because(detail));
        }
        let mut revision = Revision::new(&locked.deployment, &seen.ledger, &offers);
        for Drift {
            key,
            problem,
            remedy,
        } in &seen.drift
        {
            let mut entry = seen.ledger[key].clone();
            match (remedy, &entry.resource.region) {
                (Remedy::Mend | Remedy::MendOnRequest, _) => {
                    // This pair tells the step that it is a repair.
                    entry.state = ResourceState::Created;
                    entry.facts.revisit = true;
                    locked.write_entry(&entry).await?;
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
        let placed = find_room(&mut locked.tx, &locked.deployment, &mut revision, &offers).await?;
        placed.map_err(|(key, why)| irreplaceable(&format!("A lost node of {key}"), &why))?;
        adopt(&mut locked, revision).await?;
        start_update(&mut locked, Options::default()).await?;
        conclude(
            locked,
            caller,
            "deployment.repair",
            "Asked to repair the deployment",
        )
        .await
    }

    async fn inspect_drift(
        &self,
        caller: &Caller,
        role: Role,
        id: DeploymentId,
    ) -> Result<Inspection> {
        let mut tx = self.begin(caller, role).await?;
        let deployment = find(&mut tx, id).await?;
        require_ready(&deployment)?;
        let ledger = tx.ledger(id).await?;
        let credentials = tx.credentials(&deployment).await?;
        drop(tx);
        let found = ask(self.compare(&deployment, &ledger, &credentials, |_| true)).await?;
        let mut drift = found.map_err(|why| stale_credentials(&why))?;
        plan::judge_drift(&deployment, &ledger, &mut drift);
        Ok(Inspection {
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
        is_of_interest: impl Fn(&Entry) -> bool + Sync,
    ) -> Result<Vec<Drift>, Fault> {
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
            if let Shape::Dns {
                regions, topology, ..
            } = &entry.resource.shape
                && let Some(publication) = Publication::of(deployment, regions, *topology)
            {
                let problems = backends.dns.drift(&publication).await?.into_iter();
                drift.extend(
                    problems.map(|it| Drift::new(key, format!("differs: {it}"), Remedy::Mend)),
                );
            }
        }
        Ok(drift)
    }
}
