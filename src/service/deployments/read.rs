//! Reading deployments and their history.

use chrono::{DateTime, Utc};

use super::find;
use crate::model::{Deployment, DeploymentId, LedgerEntry, Operation, Role};
use crate::service::{Caller, DeploymentFilter, Error, Listing, PageRequest, Result, Service};
use crate::store::{Overview, OverviewFilter, Polled, TenantTx};
use crate::wire::Event;

impl Service {
    pub async fn deployment(&self, caller: &Caller, id: DeploymentId) -> Result<Deployment> {
        let found = self.changed_deployment(caller, id, None).await?;
        found.ok_or_else(|| Error::not_found("deployment"))
    }

    /// `None` while its [`Deployment::changed_at`] is still `seen`.
    pub async fn changed_deployment(
        &self,
        caller: &Caller,
        id: DeploymentId,
        seen: Option<DateTime<Utc>>,
    ) -> Result<Option<Deployment>> {
        caller.require(Role::Viewer)?;
        if caller.is_limited() {
            // Polls that share a query know only of tenants.
            let deployment = find(&mut self.begin(caller, Role::Viewer).await?, id).await?;
            return Ok(Some(deployment).filter(|it| Some(it.changed_at()) != seen));
        }
        match self.backends.store.poll(caller.tenant(), id, seen).await? {
            Polled::NotFound => Err(Error::not_found("deployment")),
            Polled::Unchanged => Ok(None),
            Polled::Changed(deployment) => Ok(Some(*deployment)),
        }
    }

    /// Newest first.
    pub async fn deployments(
        &self,
        caller: &Caller,
        filter: &DeploymentFilter,
        page: &PageRequest,
    ) -> Result<Listing<Deployment>> {
        let mut tx = self.begin(caller, Role::Viewer).await?;
        let page = page.page()?;
        let found = tx.deployments(filter, page).await?;
        Ok(Listing::new(found, page.limit, |deployment| deployment.id))
    }

    pub async fn overview(&self, caller: &Caller, filter: &OverviewFilter) -> Result<Overview> {
        Ok(self
            .begin(caller, Role::Viewer)
            .await?
            .overview(filter)
            .await?)
    }

    /// Newest first.
    pub async fn operations(
        &self,
        caller: &Caller,
        id: DeploymentId,
        page: &PageRequest,
    ) -> Result<Listing<Operation>> {
        let mut tx = self.begin_reading(caller, id).await?;
        let page = page.page()?;
        let found = tx.operations(id, page).await?;
        Ok(Listing::new(found, page.limit, |operation| operation.id))
    }

    /// Oldest first.
    pub async fn events(
        &self,
        caller: &Caller,
        id: DeploymentId,
        page: &PageRequest,
    ) -> Result<Listing<Event>> {
        let mut tx = self.begin_reading(caller, id).await?;
        let page = page.page()?;
        let found = tx.events(id, page).await?;
        Ok(Listing::new(found, page.limit, |event| event.id))
    }

    /// By kind and name.
    pub async fn resources(
        &self,
        caller: &Caller,
        id: DeploymentId,
        page: &PageRequest,
    ) -> Result<Listing<LedgerEntry>> {
        let mut tx = self.begin_reading(caller, id).await?;
        let page = page.page::<String>()?;
        let position = |entry: &LedgerEntry| entry.resource.key().to_string();
        let mut entries: Vec<_> = tx.ledger(id).await?.into_values().collect();
        entries.retain(|entry| Some(position(entry)) > page.after);
        entries.sort_by_cached_key(position);
        Ok(Listing::new(entries, page.limit, position))
    }

    /// A transaction in which the deployment was seen to be the caller's.
    pub(super) async fn begin_reading(
        &self,
        caller: &Caller,
        id: DeploymentId,
    ) -> Result<TenantTx> {
        let mut tx = self.begin(caller, Role::Viewer).await?;
        let found = tx.latest_operation(id).await?;
        found
            .map(|_| tx)
            .ok_or_else(|| Error::not_found("deployment"))
    }
}
