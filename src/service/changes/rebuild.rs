//! Listing a region's snapshots, and rebuilding it from one of them or empty.

use serde_json::Value;

use super::data_loss::{DataAtRisk, Proposal};
use super::offers::{place_machines, stale_credentials};
use super::{Staged, accept_revision, require_not_gone, require_ready, start_update};
use crate::input;
use crate::input::ValidationErrors;
use crate::model::{
    Credentials, Deployment, DeploymentId, Drift, Ledger, LedgerEntry, Note, OperationOptions,
    Rebuild, Region, RegionKey, RegionPhase, Remedy, Role, Snapshot, SnapshotName, Topology,
};
use crate::plan;
use crate::plan::Revision;
use crate::providers::NoRoom;
use crate::service::credentials::call_as_tenant;
use crate::service::deployments::{Purpose, commit_audited, find};
use crate::service::{Caller, Error, Listing, PageRequest, Plan, ProblemCode, Result, Service};
use crate::wire::request::RebuildRequest;

/// What a rebuild's checks have read.
struct Basis {
    deployment: Deployment,
    ledger: Ledger,
    credentials: Credentials,
}

impl Service {
    /// Newest first. They are read from the bucket, so the cluster need not answer.
    pub async fn snapshots(
        &self,
        caller: &Caller,
        id: DeploymentId,
        key: &RegionKey,
        page: &PageRequest,
    ) -> Result<Listing<Snapshot>> {
        let mut tx = self.begin(caller, Role::Viewer).await?;
        let deployment = find(&mut tx, id).await?;
        let page = page.page::<String>()?;
        find_region(&deployment, key)?;
        require_not_gone(&deployment)?;
        let credentials = tx.account_credentials(id).await?;
        drop(tx);

        let mut snapshots = self.list_snapshots(&deployment, key, &credentials).await?;
        let position =
            |it: &Snapshot| format!("{:020} {}", it.created_at.timestamp_millis(), it.name);
        snapshots.retain(|it| {
            page.after
                .as_ref()
                .is_none_or(|after| position(it) < *after)
        });
        Ok(Listing::new(snapshots, page.limit, position))
    }

    async fn list_snapshots(
        &self,
        deployment: &Deployment,
        key: &RegionKey,
        credentials: &Credentials,
    ) -> Result<Vec<Snapshot>> {
        if deployment.spec.bucket().is_none() {
            let detail = "The deployment has no bucket, so its snapshots are only on its control planes' disks.";
            return Err(ProblemCode::InvalidState.because(detail));
        }
        let listed = call_as_tenant(self.backends.snapshots(deployment, key, credentials)).await?;
        listed.map_err(|why| stale_credentials(&why))
    }

    pub async fn rebuild_region(
        &self,
        caller: &Caller,
        id: DeploymentId,
        key: &RegionKey,
        body: Value,
    ) -> Result<Deployment> {
        let (
            Staged {
                mut locked, news, ..
            },
            _,
        ) = self
            .begin_rebuild(caller, id, key, body, Purpose::Apply)
            .await?;
        for advice in self.rebuild_advice(&locked.deployment, key) {
            locked.note(Note::warn(advice).in_region(key));
        }
        commit_audited(locked, caller, "region.rebuild", &news).await
    }

    pub async fn plan_rebuild(
        &self,
        caller: &Caller,
        id: DeploymentId,
        key: &RegionKey,
        body: Value,
    ) -> Result<Plan> {
        let (staged, accepts_data_loss) = self
            .begin_rebuild(caller, id, key, body, Purpose::Plan)
            .await?;
        let advice = self.rebuild_advice(&staged.locked.deployment, key);
        let mut plan = staged.into_plan("The rebuild", accepts_data_loss).await?;
        plan.warnings.extend(advice);
        Ok(plan)
    }

    /// Also returns whether the request accepts a loss of data.
    async fn begin_rebuild(
        &self,
        caller: &Caller,
        id: DeploymentId,
        key: &RegionKey,
        body: Value,
        purpose: Purpose,
    ) -> Result<(Staged, bool)> {
        let mut tx = self.begin(caller, Role::Operator).await?;
        let deployment = find(&mut tx, id).await?;
        let (request, errors) = input::read::<RebuildRequest>(body)?;
        let RebuildRequest {
            snapshot,
            accept_data_loss,
        } = errors.finish(Some(request))?;
        if !find_region(&deployment, key)?.capabilities().makes_machines {
            return Err(refusal(
                key,
                "Landfall makes no machines there; restore it by hand",
            ));
        }
        require_ready(&deployment)?;
        let basis = Basis {
            ledger: tx.ledger(id).await?,
            credentials: tx.credentials(&deployment).await?,
            deployment,
        };
        drop(tx);

        if let Some(name) = &snapshot {
            self.check_snapshot(&basis, key, name).await?;
        }
        let drift = self.drift_around(&basis, key).await?;
        let data = self.check_old_machines(caller, &basis, key, &drift).await?;
        let accepts_data_loss = accept_data_loss == Some(true);
        data.refuse_unless(accepts_data_loss || purpose == Purpose::Plan)?;
        let mut offers = self.stored_offers(&basis.credentials).await?;
        self.survey_hosts(&basis.deployment, &[key], &basis.credentials, &mut offers)
            .await?;

        let mut locked = self.lock(caller, Role::Operator, id).await?;
        require_ready(&locked.deployment)?;
        if locked.deployment.operation().id != basis.deployment.operation().id {
            let detail = "Another operation has run meanwhile. Ask again.";
            return Err(ProblemCode::OperationInProgress.because(detail));
        }
        let mut ledger = locked.tx.ledger(id).await?;
        let changed = plan::ledger_for_rebuild(&ledger, key, &drift);
        locked.write_ledger(&changed);
        ledger.extend(changed);

        let news = match &snapshot {
            Some(name) => format!("Asked to rebuild {key} from {name}"),
            None => format!("Asked to rebuild {key} with an empty cluster"),
        };
        let mut revision = Revision::new(&locked.deployment, &ledger, &offers);
        let rebuild = Rebuild {
            snapshot,
            requested_at: locked.now,
        };
        revision
            .rebuild(key, rebuild)
            .map_err(|why| refusal(key, &format!("a size {why}")))?;
        let placed =
            place_machines(&mut locked.tx, &locked.deployment, &mut revision, &offers).await?;
        placed.map_err(|NoRoom { why, .. }| refusal(key, &why))?;
        accept_revision(&mut locked, revision).await?;
        locked.delete_cluster_secrets(key).await?;
        start_update(&mut locked, OperationOptions::default()).await?;
        Ok((Staged { locked, news, data }, accepts_data_loss))
    }

    async fn check_snapshot(
        &self,
        basis: &Basis,
        key: &RegionKey,
        name: &SnapshotName,
    ) -> Result<()> {
        let snapshots = self
            .list_snapshots(&basis.deployment, key, &basis.credentials)
            .await?;
        if snapshots.iter().any(|it| it.name == *name) {
            return Ok(());
        }
        let why = match snapshots.first() {
            Some(newest) => format!(
                "is not in the bucket; the newest of {key} is {}",
                newest.name
            ),
            None => format!("is not in the bucket, which has none of {key}"),
        };
        Err(ValidationErrors::one("/snapshot", why).into())
    }

    /// That of the region's own resources, and of those that it shares at its provider.
    async fn drift_around(&self, basis: &Basis, key: &RegionKey) -> Result<Vec<Drift>> {
        let Basis {
            deployment,
            ledger,
            credentials,
        } = basis;
        let is_its_own = |entry: &LedgerEntry| entry.resource.region.as_ref() == Some(key);
        let found = self
            .backends
            .find_drift(deployment, ledger, credentials, is_its_own);
        let mut drift = call_as_tenant(found)
            .await?
            .map_err(|why| stale_credentials(&why))?;
        drift
            .retain(|it| is_its_own(&ledger[&it.key]) || ledger[&it.key].resource.region.is_none());
        Ok(drift)
    }

    /// The machines that are left must all go. Returns the data that is on them.
    async fn check_old_machines(
        &self,
        caller: &Caller,
        basis: &Basis,
        key: &RegionKey,
        drift: &[Drift],
    ) -> Result<DataAtRisk> {
        let Basis {
            deployment,
            ledger,
            credentials,
        } = basis;
        if let Some(Drift {
            key: resource,
            problem,
            ..
        }) = drift.iter().find(|it| it.remedy == Remedy::RestoreMark)
        {
            return Err(refusal(
                key,
                &format!("the {resource} {problem}. Put that back, or delete it"),
            ));
        }
        let is_left = |entry: &LedgerEntry| {
            let is_lost =
                |it: &Drift| it.remedy == Remedy::Replace && it.key == entry.resource.key();
            entry.was_created()
                && entry.resource.runs_node()
                && entry.resource.region.as_ref() == Some(key)
                && !drift.iter().any(is_lost)
        };
        if !ledger.values().any(is_left) {
            return Ok(DataAtRisk::default());
        } else if deployment.spec.delete_protection {
            let detail =
                format!("The machines of {key} cannot be deleted while deleteProtection is true.");
            return Err(ProblemCode::DeleteProtected.because(detail));
        }

        // The same data is at risk as if the region were removed.
        let mut after = deployment.after_update();
        if let Some((region, spec)) = after.region_mut(key).zip(deployment.spec.region(key)) {
            region.phase = RegionPhase::Leaving {
                last_spec: spec.clone(),
                dns_expires_at: None,
            };
        }
        let proposal = Proposal {
            before: deployment,
            after: &after,
            ledger,
            credentials,
        };
        self.data_at_risk(caller, proposal).await
    }

    fn rebuild_advice(&self, deployment: &Deployment, key: &RegionKey) -> Vec<String> {
        let spec = &deployment.spec;
        let mut advice = vec![format!(
            "Download the kubeconfig of {key} again once it is ready"
        )];
        let active = spec
            .active_region
            .clone()
            .unwrap_or_else(RegionKey::primary);
        if spec.bcp_topology == Topology::ActiveHotstandby
            && spec.regions.len() > 1
            && active == *key
        {
            advice.push(format!(
                "{key} is the activeRegion, so traffic returns to it as soon as it is ready"
            ));
        }
        if spec.sovereign_pool_domain.is_none() || !self.backends.dns.publishes() {
            advice.push("Landfall does not publish this domain: check its records against `dns.records` afterwards".into());
        }
        advice
    }
}

fn find_region<'a>(deployment: &'a Deployment, key: &RegionKey) -> Result<&'a Region> {
    let region = deployment.region(key).filter(|region| region.is_desired());
    region.ok_or_else(|| Error::not_found("region in this deployment"))
}

fn refusal(key: &RegionKey, why: &str) -> Error {
    ProblemCode::InvalidState.because(format!("The region {key} cannot be rebuilt: {why}."))
}
