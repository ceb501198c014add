//! Tenants and their quotas.

use serde_json::{Map, Value};
use sqlx::types::Json;
use uuid::Uuid;

use super::{Page, Result, Store, TenantTx};
use crate::domain::{Line, Quota, Tenant, TenantId};

/// What counts against a tenant's quota.
#[derive(sqlx::FromRow)]
pub struct Usage {
    pub deployments: i64,
    pub servers: i64,
    pub reservations: i64,
}

impl Store {
    /// A tenant cannot write its own row, so this transaction is not under row-level security.
    async fn administer(&self, tenant: TenantId) -> Result<TenantTx> {
        Ok(TenantTx {
            tx: self.pool.begin().await?,
            tenant,
            keys: self.keys.clone(),
        })
    }

    /// The caller adds what belongs with it, and commits.
    pub async fn insert_tenant(&self, id: TenantId, name: &Line, quota: Quota) -> Result<TenantTx> {
        let mut tx = self.administer(id).await?;
        sqlx::query("INSERT INTO tenants (id, name, quota) VALUES ($1, $2, $3)")
            .bind(id)
            .bind(name)
            .bind(Json(quota))
            .execute(&mut *tx.tx)
            .await?;
        Ok(tx)
    }

    pub async fn find_tenant(&self, id: TenantId) -> Result<Option<Tenant>> {
        let query = sqlx::query_as(
            "SELECT id, name, quota, suspended, created_at FROM tenants WHERE id = $1",
        );
        Ok(query.bind(id).fetch_optional(&self.pool).await?)
    }

    pub async fn tenants(&self, page: Page<Uuid>) -> Result<Vec<Tenant>> {
        Ok(sqlx::query_as(
            "SELECT id, name, quota, suspended, created_at FROM tenants
             WHERE id < $1 ORDER BY id DESC LIMIT $2",
        )
        .bind(page.below())
        .bind(page.rows())
        .fetch_all(&self.pool)
        .await?)
    }

    /// Changes the limits that are named. The caller commits.
    pub async fn update_tenant(
        &self,
        id: TenantId,
        limits: &Map<String, Value>,
        suspended: Option<bool>,
    ) -> Result<Option<(TenantTx, Tenant)>> {
        let mut tx = self.administer(id).await?;
        let tenant = sqlx::query_as(
            "UPDATE tenants SET quota = quota || $2, suspended = coalesce($3, suspended)
             WHERE id = $1 RETURNING id, name, quota, suspended, created_at",
        )
        .bind(id)
        .bind(Json(limits))
        .bind(suspended)
        .fetch_optional(&mut *tx.tx)
        .await?;
        Ok(tenant.map(|tenant| (tx, tenant)))
    }

    /// Deletes the tenant with all its history, unless a deployment still runs or awaits its last
    /// sweep. Returns how many do.
    pub async fn delete_tenant_if_empty(&self, id: TenantId) -> Result<i64> {
        let mut tx = self.pool.begin().await?;
        // A create that is under way holds a share of this lock, through its foreign key.
        let lock = sqlx::query("SELECT FROM tenants WHERE id = $1 FOR UPDATE");
        lock.bind(id).execute(&mut *tx).await?;
        let remaining = sqlx::query_scalar(
            "SELECT count(*) FROM deployments d JOIN queue q ON q.deployment_id = d.id
             WHERE d.tenant_id = $1 AND (d.ended_at IS NULL OR q.due_at IS NOT NULL)",
        )
        .bind(id)
        .fetch_one(&mut *tx)
        .await?;
        if remaining == 0 {
            let delete = sqlx::query("DELETE FROM tenants WHERE id = $1");
            delete.bind(id).execute(&mut *tx).await?;
            tx.commit().await?;
        }
        Ok(remaining)
    }
}

impl TenantTx {
    /// Waits for the tenant's other requests that take quota, and keeps them waiting until this
    /// transaction ends.
    pub async fn lock_quota(&mut self) -> Result<Quota> {
        let Json(quota) = sqlx::query_scalar(
            "SELECT quota FROM tenants, pg_advisory_xact_lock(hashtextextended($1::uuid::text, 0))
             WHERE id = $1",
        )
        .bind(self.tenant)
        .fetch_one(&mut *self.tx)
        .await?;
        Ok(quota)
    }

    pub async fn usage(&mut self) -> Result<Usage> {
        Ok(sqlx::query_as(
            "SELECT count(*) AS deployments, coalesce(sum(servers), 0) AS servers,
                 (SELECT count(*) FROM reservations WHERE tenant_id = $1 AND expires_at > now())
                 AS reservations
             FROM deployments WHERE tenant_id = $1 AND status <> 'deleted' AND ended_at IS NULL",
        )
        .bind(self.tenant)
        .fetch_one(&mut *self.tx)
        .await?)
    }
}
