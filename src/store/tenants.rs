//! Tenants and their quotas.

use serde_json::{Map, Value, json};
use sqlx::types::Json;
use uuid::Uuid;

use super::{Page, Result, Store, TenantTx};
use crate::model::{Line, TenantId};
use crate::wire::{GroupRoles, KeyLabels, Quota, QuotaUse, Tenant};

/// Lets a query put the column `quota` into a [`Tenant`].
impl From<Json<Quota>> for Quota {
    fn from(quota: Json<Quota>) -> Self {
        quota.0
    }
}

impl Store {
    /// A tenant cannot write its own row, so this transaction is not under row-level security.
    async fn administer(&self, tenant: TenantId) -> Result<TenantTx> {
        Ok(TenantTx {
            tx: self.pool.begin().await?,
            tenant,
            keys: self.keys.clone(),
            scope: KeyLabels::default(),
            _turn: None,
        })
    }

    /// The caller adds what belongs with it, and commits.
    pub async fn insert_tenant(&self, id: TenantId, name: &Line, quota: Quota) -> Result<TenantTx> {
        let mut tx = self.administer(id).await?;
        sqlx::query!(
            "INSERT INTO tenants (id, name, quota) VALUES ($1, $2, $3)",
            id.0,
            name.as_str(),
            json!(quota)
        )
        .execute(&mut tx.tx)
        .await?;
        Ok(tx)
    }

    pub async fn find_tenant(&self, id: TenantId) -> Result<Option<Tenant>> {
        let query = sqlx::query_as!(
            Tenant,
            r#"SELECT id, name AS "name: Line", quota AS "quota: Json<Quota>", suspended, created_at,
                      (SELECT coalesce(jsonb_object_agg(g.name, g.role), '{}') FROM tenant_groups g WHERE g.tenant_id = tenants.id)
                          AS "groups!: Json<GroupRoles>"
               FROM tenants WHERE id = $1"#,
            id.0
        );
        Ok(query.fetch_optional(&self.pool).await?)
    }

    pub async fn tenants(&self, page: Page<Uuid>) -> Result<Vec<Tenant>> {
        Ok(sqlx::query_as!(
            Tenant,
            r#"SELECT id, name AS "name: Line", quota AS "quota: Json<Quota>", suspended, created_at,
                      (SELECT coalesce(jsonb_object_agg(g.name, g.role), '{}') FROM tenant_groups g WHERE g.tenant_id = tenants.id)
                          AS "groups!: Json<GroupRoles>"
               FROM tenants WHERE id < $1 ORDER BY id DESC LIMIT $2"#,
            page.below(),
            page.rows()
        )
        .fetch_all(&self.pool)
        .await?)
    }

    /// Changes the limits that are named. The caller commits.
    pub async fn update_tenant(
        &self,
        id: TenantId,
        name: Option<&Line>,
        limits: &Map<String, Value>,
        suspended: Option<bool>,
    ) -> Result<Option<(TenantTx, Tenant)>> {
        let mut tx = self.administer(id).await?;
        let tenant = sqlx::query_as!(
            Tenant,
            r#"UPDATE tenants SET quota = quota || $2, suspended = coalesce($3, suspended),
                   name = coalesce($4, name)
             WHERE id = $1
             RETURNING id, name AS "name: Line", quota AS "quota: Json<Quota>", suspended, created_at,
                      (SELECT coalesce(jsonb_object_agg(g.name, g.role), '{}') FROM tenant_groups g WHERE g.tenant_id = tenants.id)
                          AS "groups!: Json<GroupRoles>""#,
            id.0,
            json!(limits),
            suspended,
            name.map(Line::as_str)
        )
        .fetch_optional(&mut tx.tx)
        .await?;
        Ok(tenant.map(|tenant| (tx, tenant)))
    }

    /// Deletes the tenant with all its history, unless a deployment still runs or awaits its last
    /// sweep. Returns how many do.
    pub async fn delete_tenant_if_empty(&self, id: TenantId) -> Result<i64> {
        let mut tx = self.pool.begin().await?;
        // A create that is under way holds a share of this lock, through its foreign key.
        let lock = sqlx::query!("SELECT FROM tenants WHERE id = $1 FOR UPDATE", id.0);
        lock.execute(&mut tx).await?;
        let remaining = sqlx::query_scalar!(
            r#"SELECT count(*) AS "count!" FROM deployments d JOIN queue q ON q.deployment_id = d.id
             WHERE d.tenant_id = $1 AND (d.ended_at IS NULL OR q.due_at IS NOT NULL)"#,
            id.0
        )
        .fetch_one(&mut tx)
        .await?;
        if remaining == 0 {
            let delete = sqlx::query!("DELETE FROM tenants WHERE id = $1", id.0);
            delete.execute(&mut tx).await?;
            tx.commit().await?;
        }
        Ok(remaining)
    }
}

impl TenantTx {
    /// Waits for the tenant's other requests that take quota, and keeps them waiting until this
    /// transaction ends.
    pub async fn lock_quota(&mut self) -> Result<Quota> {
        let Json(quota) = sqlx::query_scalar!(
            r#"SELECT quota AS "quota: Json<Quota>"
             FROM tenants, pg_advisory_xact_lock(hashtextextended($1::uuid::text, 0))
             WHERE id = $1"#,
            self.tenant.0
        )
        .fetch_one(&mut self.tx)
        .await?;
        Ok(quota)
    }

    pub async fn quota_use(&mut self) -> Result<QuotaUse> {
        Ok(sqlx::query_as!(
            QuotaUse,
            r#"SELECT count(*) AS "deployments!", coalesce(sum(servers), 0) AS "servers!",
                 (SELECT count(*) FROM reservations WHERE tenant_id = $1 AND expires_at > now())
                 AS "reservations!"
             FROM deployments WHERE tenant_id = $1 AND status <> 'deleted' AND ended_at IS NULL"#,
            self.tenant.0
        )
        .fetch_one(&mut self.tx)
        .await?)
    }
}
