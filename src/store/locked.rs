//! Changing a deployment: lock it, edit the value, commit.

use chrono::{DateTime, Utc};
use serde_json::json;

use super::changes::{Changes, server_count, stored_regions};
use super::format::{Shape, StoredCost, StoredSpec, StoredWarnings};
use super::{Result, Store, TenantTx, TokenHolder};
use crate::model::{
    Deployment, DeploymentId, IllegalTransition, Ledger, LifecycleEvent, Note, OperationId,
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
    /// The rows of the ledger that the commit adds or replaces.
    pub(super) ledger_changes: Ledger,
}

impl Store {
    /// For a node's own call. The deployment has only the nodes of [`TenantTx::read_for_node`], which
    /// may be changed, but not added to or removed.
    pub async fn lock_for_node(&self, holder: &TokenHolder) -> Result<Option<Locked>> {
        let mut tx = self
            .begin_unconfined(holder.tenant_id, "BEGIN".into())
            .await?;
        let confined = sqlx::query!(
            "SELECT set_config('role', 'landfall_tenant', true) AS role, set_config('landfall.tenant', tenant_id::text, true)
             FROM deployments WHERE tenant_id = $1 AND id = $2 FOR NO KEY UPDATE",
            holder.tenant_id.0,
            holder.deployment_id.0
        );
        if confined.fetch_optional(&mut tx.tx).await?.is_none() {
            return Ok(None);
        }
        let found = tx.read_for_node(holder).await?;
        Ok(found.map(|(deployment, now)| Locked::new(tx, deployment, now)))
    }
}

impl TenantTx {
    pub async fn lock(mut self, id: DeploymentId) -> Result<Option<Locked>> {
        sqlx::query!(
            "SELECT FROM deployments WHERE tenant_id = $1 AND id = $2 FOR NO KEY UPDATE",
            self.tenant.0,
            id.0
        )
        .execute(&mut self.tx)
        .await?;
        // The read is a statement of its own, since one that had waited for the lock would join stale rows.
        let found = self.read_with_time(id).await?;
        Ok(found.map(|(deployment, now)| Locked::new(self, deployment, now)))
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
            json!(StoredWarnings::of(&deployment.warnings)),
            deployment.operation().id.0,
            deployment.spec.expires_at
        )
        .execute(&mut self.tx)
        .await?;
        self.place_nodes(deployment.id, &[], &deployment.regions)
            .await?;
        let changes = Changes {
            operation: Some(deployment.operation()),
            ..Changes::default()
        };
        self.write_changes(&deployment, changes).await?;
        let message = Message::new(MessageType::StatusChanged, &deployment, None, now);
        self.announce(&message).await?;
        Ok(Locked::new(self, deployment, now))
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

impl Locked {
    pub(super) fn new(tx: TenantTx, deployment: Deployment, now: DateTime<Utc>) -> Self {
        Self {
            tx,
            stored: deployment.clone(),
            deployment,
            now,
            notes: Vec::new(),
            ledger_changes: Ledger::new(),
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
        let has_changed = self.deployment != self.stored;
        if has_changed {
            self.deployment.updated_at = self.now;
        }
        let (before, after) = (&self.stored, &self.deployment);
        let changes = Changes {
            row_before: has_changed.then_some(before),
            operation: Some(after.operation()).filter(|it| *it != before.operation()),
            nodes: self
                .tx
                .place_nodes(id, &before.regions, &after.regions)
                .await?,
            resources: self.ledger_changes.values().collect(),
            notes: &self.notes,
        };
        self.tx.write_changes(after, changes).await?;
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
        self.tx.commit().await?;
        Ok(self.deployment)
    }
}
