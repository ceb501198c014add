//! Changing a deployment: lock it, edit the value, commit.

use chrono::{DateTime, Utc};
use sqlx::types::Json;
use sqlx::{FromRow, Row};

use super::deployments::SELECT_ONE;
use super::{Result, TenantTx};
use crate::domain::{
    Deployment, DeploymentId, Message, MessageType, Note, Operation, OperationKind, OperationState,
    Options, Phase, Status,
};

/// A deployment whose row this transaction has locked. [`Locked::commit`] writes what was changed
/// in `deployment`; dropping it writes nothing.
pub struct Locked {
    pub tx: TenantTx,
    pub deployment: Deployment,
    /// The database's time when the lock was taken.
    pub now: DateTime<Utc>,
    stored: Deployment,
    notes: Vec<Note>,
}

impl TenantTx {
    pub async fn lock(mut self, id: DeploymentId) -> Result<Option<Locked>> {
        let lock = sqlx::query(
            "SELECT FROM deployments WHERE tenant_id = $1 AND id = $2 FOR NO KEY UPDATE",
        );
        match lock
            .bind(self.tenant)
            .bind(id)
            .fetch_optional(&mut *self.tx)
            .await?
        {
            Some(_) => self.read_locked(id).await.map(Some),
            None => Ok(None),
        }
    }

    /// A statement of its own: one that had to wait for the lock would join stale rows.
    pub(super) async fn read_locked(mut self, id: DeploymentId) -> Result<Locked> {
        let query = sqlx::query(SELECT_ONE).bind(self.tenant).bind(id);
        let row = query.fetch_one(&mut *self.tx).await?;
        Ok(Locked::new(
            self,
            Deployment::from_row(&row)?,
            row.try_get("now")?,
        ))
    }

    /// Stores a new deployment with its first operation.
    pub async fn insert(mut self, deployment: Deployment) -> Result<Locked> {
        self.write_deployment(&deployment).await?;
        self.write_operation(deployment.id, &deployment.operation)
            .await?;
        let now = deployment.created_at;
        let news = Message::new(MessageType::StatusChanged, &deployment, None, now);
        self.announce(&news).await?;
        Ok(Locked::new(self, deployment, now))
    }

    async fn write_deployment(&mut self, deployment: &Deployment) -> Result<()> {
        sqlx::query(
            "INSERT INTO deployments (tenant_id, id, fqdn, created_at, status, spec, version, regions,
                 servers, dns, cost, warnings, operation_id, updated_at, ended_at, expires_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)
             ON CONFLICT (id) DO UPDATE SET (status, spec, version, regions, servers, dns, cost,
                 warnings, operation_id, updated_at, ended_at, expires_at)
                 = ($5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)",
        )
        .bind(self.tenant)
        .bind(deployment.id)
        .bind(&deployment.spec.fqdn)
        .bind(deployment.created_at)
        .bind(deployment.status)
        .bind(Json(&deployment.spec))
        .bind(deployment.version)
        .bind(Json(&deployment.regions))
        .bind(i32::try_from(deployment.node_count()).unwrap_or(i32::MAX))
        .bind(deployment.dns)
        .bind(Json(&deployment.cost))
        .bind(Json(&deployment.warnings))
        .bind(deployment.operation.id)
        .bind(deployment.updated_at)
        .bind(deployment.ended_at)
        .bind(deployment.spec.expires_at)
        .execute(&mut *self.tx)
        .await?;
        Ok(())
    }

    async fn write_operation(&mut self, id: DeploymentId, operation: &Operation) -> Result<()> {
        sqlx::query(
            "INSERT INTO operations (tenant_id, deployment_id, id, kind, created_at, state, phase,
                 options, steps_done, steps_total, error, phase_started_at, finished_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
             ON CONFLICT (id) DO UPDATE SET (state, phase, options, steps_done, steps_total, error,
                 phase_started_at, finished_at) = ($6, $7, $8, $9, $10, $11, $12, $13)",
        )
        .bind(self.tenant)
        .bind(id)
        .bind(operation.id)
        .bind(operation.kind)
        .bind(operation.created_at)
        .bind(operation.state)
        .bind(operation.phase)
        .bind(Json(&operation.options))
        .bind(operation.steps_done)
        .bind(operation.steps_total)
        .bind(operation.error.as_ref().map(Json))
        .bind(operation.phase_started_at)
        .bind(operation.finished_at)
        .execute(&mut *self.tx)
        .await?;
        Ok(())
    }
}

impl Locked {
    fn new(tx: TenantTx, deployment: Deployment, now: DateTime<Utc>) -> Self {
        Self {
            tx,
            stored: deployment.clone(),
            deployment,
            now,
            notes: Vec::new(),
        }
    }

    /// Adds an event, which commits with the change that it tells of.
    pub fn note(&mut self, note: Note) {
        self.notes.push(note);
    }

    /// Makes `operation` the deployment's own and queues it. One that was running is cancelled,
    /// and its worker can write nothing more.
    pub async fn start(&mut self, operation: Operation) -> Result<()> {
        let mut before = std::mem::replace(&mut self.deployment.operation, operation);
        if before.is_running() {
            before.finish(OperationState::Cancelled, self.now);
            self.tx.write_operation(self.deployment.id, &before).await?;
        }
        self.interrupt().await
    }

    pub async fn start_deleting(&mut self, options: Options) -> Result<()> {
        let operation = Operation::new(OperationKind::Delete, Phase::Delete, self.now);
        self.start(Operation {
            options,
            ..operation
        })
        .await?;
        self.deployment.status = Status::Deleting;
        self.revoke_node_tokens().await
    }

    pub async fn commit(mut self) -> Result<Deployment> {
        let deployment = &mut self.deployment;
        if deployment.operation != self.stored.operation {
            self.tx
                .write_operation(deployment.id, &deployment.operation)
                .await?;
        }
        if *deployment != self.stored {
            deployment.updated_at = self.now;
            self.tx.write_deployment(deployment).await?;
        }
        if deployment.status != self.stored.status {
            let before = Some(self.stored.status);
            let news = Message::new(MessageType::StatusChanged, deployment, before, self.now);
            self.tx.announce(&news).await?;
        }
        if !self.notes.is_empty() {
            self.tx.append_events(deployment, &self.notes).await?;
        }
        self.tx.commit().await?;
        Ok(self.deployment)
    }
}
