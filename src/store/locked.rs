//! Changing a deployment: lock it, edit the value, commit.

use chrono::{DateTime, Utc};
use serde_json::{Value, json};

use super::format::{
    Shape, StoredCost, StoredFailure, StoredHealth, StoredOptions, StoredRegion, StoredSpec,
};
use super::{Result, TenantTx, TokenHolder};
use crate::model::{
    Deployment, DeploymentId, IllegalTransition, Ledger, LifecycleEvent, Note, Operation,
    OperationId, Region,
};
use crate::wire::{Message, MessageType};

/// A deployment whose row this transaction has locked. [`Locked::commit`] writes what was changed
/// in `deployment`; dropping it writes nothing.
pub struct Locked {
    pub tx: TenantTx,
    pub deployment: Deployment,
    /// The database's time when the lock was taken.
    pub now: DateTime<Utc>,
    stored: Deployment,
    notes: Vec<Note>,
    /// The rows of the ledger that this transaction has written, of the kinds that can be billed.
    pub(super) billable: Ledger,
}

impl TenantTx {
    pub async fn lock(mut self, id: DeploymentId) -> Result<Option<Locked>> {
        self.lock_row(id).await?;
        let found = self.read_with_time(id).await?;
        Ok(found.map(|(deployment, now)| Locked::new(self, deployment, now)))
    }

    /// For a node's own call. The deployment has only the nodes of [`Self::read_for_node`], which
    /// may be changed, but not added to or removed.
    pub async fn lock_for_node(mut self, holder: &TokenHolder) -> Result<Option<Locked>> {
        self.lock_row(holder.deployment_id).await?;
        let found = self.read_for_node(holder).await?;
        Ok(found.map(|(deployment, now)| Locked::new(self, deployment, now)))
    }

    /// The read is a statement of its own, since one that had waited for the lock would join stale rows.
    async fn lock_row(&mut self, id: DeploymentId) -> Result<()> {
        sqlx::query!(
            "SELECT FROM deployments WHERE tenant_id = $1 AND id = $2 FOR NO KEY UPDATE",
            self.tenant.0,
            id.0
        )
        .execute(&mut self.tx)
        .await?;
        Ok(())
    }

    /// Stores a new deployment with its nodes and its first operation.
    pub async fn insert(mut self, deployment: Deployment) -> Result<Locked> {
        let now = deployment.created_at;
        sqlx::query!(
            "INSERT INTO deployments (tenant_id, id, fqdn, created_at, updated_at, status, spec, version,
                                      regions, servers, dns, cost, warnings, operation_id, expires_at)
             VALUES ($1, $2, $3, $4, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)",
            self.tenant.0,
            deployment.id.0,
            deployment.spec.fqdn.as_str(),
            now,
            deployment.status().as_str(),
            json!(StoredSpec::of(&deployment.spec)),
            deployment.version,
            stored_regions(&deployment),
            server_count(&deployment),
            deployment.dns.as_str(),
            json!(StoredCost::of(&deployment.cost)),
            json!(deployment.warnings),
            deployment.operation().id.0,
            deployment.spec.expires_at
        )
        .execute(&mut self.tx)
        .await?;
        self.write_nodes(deployment.id, &[], &deployment.regions)
            .await?;
        self.write_operation(deployment.id, deployment.operation())
            .await?;
        let message = Message::new(MessageType::StatusChanged, &deployment, None, now);
        self.announce(&message).await?;
        Ok(Locked::new(self, deployment, now))
    }

    /// The large columns are written only if they differ from `stored`.
    async fn update_deployment(
        &mut self,
        stored: &Deployment,
        deployment: &Deployment,
    ) -> Result<()> {
        let spec =
            (deployment.spec != stored.spec).then(|| json!(StoredSpec::of(&deployment.spec)));
        let regions = have_regions_changed(&stored.regions, &deployment.regions)
            .then(|| stored_regions(deployment));
        sqlx::query!(
            "UPDATE deployments SET spec = coalesce($3, spec), regions = coalesce($4, regions),
                 servers = servers + $5,
                 (health, checked_at, stale_at) = ($15, $16, $17),
                 (status, version, dns, cost, warnings, operation_id, updated_at, ended_at, expires_at)
                     = ($6, $7, $8, $9, $10, $11, $12, $13, $14)
             WHERE tenant_id = $1 AND id = $2",
            self.tenant.0,
            deployment.id.0,
            spec,
            regions,
            // A difference is right even if only some of the nodes were read.
            server_count(deployment) - server_count(stored),
            deployment.status().as_str(),
            deployment.version,
            deployment.dns.as_str(),
            json!(StoredCost::of(&deployment.cost)),
            json!(deployment.warnings),
            deployment.operation().id.0,
            deployment.updated_at,
            deployment.lifecycle.ended_at(),
            deployment.spec.expires_at,
            json!(StoredHealth::of(&deployment.health)),
            deployment.health.checked_at,
            deployment.health.stale_at
        )
        .execute(&mut self.tx)
        .await?;
        self.write_nodes(deployment.id, &stored.regions, &deployment.regions)
            .await
    }

    async fn write_operation(&mut self, id: DeploymentId, operation: &Operation) -> Result<()> {
        sqlx::query!(
            "INSERT INTO operations (tenant_id, deployment_id, id, kind, created_at, state, phase,
                                     options, steps_done, steps_total, error, phase_started_at, finished_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
             ON CONFLICT (id) DO UPDATE SET (state, phase, options, steps_done, steps_total, error,
                 phase_started_at, finished_at) = ($6, $7, $8, $9, $10, $11, $12, $13)",
            self.tenant.0,
            id.0,
            operation.id.0,
            operation.kind.as_str(),
            operation.created_at,
            operation.state.as_str(),
            operation.phase.as_str(),
            json!(StoredOptions::of(&operation.options)),
            operation.steps_done,
            operation.steps_total,
            operation.error.as_ref().map(|error| json!(StoredFailure::of(error))),
            operation.phase_started_at,
            operation.finished_at
        )
        .execute(&mut self.tx)
        .await?;
        Ok(())
    }

    async fn cancel_if_running(
        &mut self,
        operation: OperationId,
        now: DateTime<Utc>,
    ) -> Result<()> {
        sqlx::query!(
            "UPDATE operations SET state = 'cancelled', finished_at = $3
             WHERE tenant_id = $1 AND id = $2 AND state = 'running'",
            self.tenant.0,
            operation.0,
            now
        )
        .execute(&mut self.tx)
        .await?;
        Ok(())
    }
}

fn stored_regions(deployment: &Deployment) -> Value {
    json!(Vec::<StoredRegion>::of(&deployment.regions))
}

/// Apart from their nodes. Only a region that differs at all is worth turning into its stored form.
fn have_regions_changed(before: &[Region], after: &[Region]) -> bool {
    let differ = |(old, new): (&Region, &Region)| {
        old != new && json!(StoredRegion::of(old)) != json!(StoredRegion::of(new))
    };
    before.len() != after.len() || before.iter().zip(after).any(differ)
}

fn server_count(deployment: &Deployment) -> i32 {
    deployment.peak_node_count().try_into().unwrap_or(i32::MAX)
}

impl Locked {
    pub(super) fn new(tx: TenantTx, deployment: Deployment, now: DateTime<Utc>) -> Self {
        Self {
            tx,
            stored: deployment.clone(),
            deployment,
            now,
            notes: Vec::new(),
            billable: Ledger::new(),
        }
    }

    /// The deployment as it was when the lock was taken.
    pub fn stored(&self) -> &Deployment {
        &self.stored
    }

    /// Adds an event, which commits with the change that it tells of.
    pub fn note(&mut self, note: Note) {
        self.notes.push(note);
    }

    /// Takes the deployment through a transition of its lifecycle.
    pub fn apply(&mut self, event: LifecycleEvent) -> Result<(), IllegalTransition> {
        self.deployment.apply(event, self.now)
    }

    /// Writes what has changed.
    ///
    /// If the operation was replaced, this cancels the old one, fences off its worker and queues the
    /// deployment, so the caller need not wake it. When a rollback or a deletion begins, it revokes
    /// the nodes' tokens.
    pub async fn commit(mut self) -> Result<Deployment> {
        let (id, status_before) = (self.deployment.id, self.stored.status());
        if self.deployment.operation().id != self.stored.operation().id {
            self.tx
                .cancel_if_running(self.stored.operation().id, self.now)
                .await?;
            self.interrupt().await?;
        }
        if self.deployment.operation() != self.stored.operation() {
            self.tx
                .write_operation(id, self.deployment.operation())
                .await?;
        }
        if self.deployment != self.stored {
            self.deployment.updated_at = self.now;
            self.tx
                .update_deployment(&self.stored, &self.deployment)
                .await?;
        }
        if self.deployment.status() != status_before {
            if self.deployment.status().is_going_or_gone() {
                self.revoke_node_tokens().await?;
            }
            let message = Message::new(
                MessageType::StatusChanged,
                &self.deployment,
                Some(status_before),
                self.now,
            );
            self.tx.announce(&message).await?;
        }
        self.record_usage().await?;
        if !self.notes.is_empty() {
            self.tx.append_events(&self.deployment, &self.notes).await?;
        }
        self.tx.commit().await?;
        Ok(self.deployment)
    }
}
