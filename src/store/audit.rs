//! The audit log. An entry commits with the change that it records, and tenants cannot alter it.

use uuid::Uuid;

use super::{Page, Result, TenantTx};
use crate::model::Actor;
use crate::wire::AuditEntry;

impl TenantTx {
    pub async fn audit(
        &mut self,
        actor: &Actor,
        action: &str,
        target: impl ToString,
    ) -> Result<()> {
        sqlx::query!(
            "INSERT INTO audit (tenant_id, id, actor, action, target, request_id)
             VALUES ($1, $2, $3, $4, $5, $6)",
            self.tenant.0,
            Uuid::now_v7(),
            actor.name,
            action,
            target.to_string(),
            actor.request_id
        )
        .execute(&mut self.tx)
        .await?;
        Ok(())
    }

    pub async fn audit_entries(&mut self, page: Page<Uuid>) -> Result<Vec<AuditEntry>> {
        Ok(sqlx::query_as!(
            AuditEntry,
            "SELECT id, time, actor, action, target, request_id FROM audit
             WHERE tenant_id = $1 AND id < $2 ORDER BY id DESC LIMIT $3",
            self.tenant.0,
            page.below(),
            page.rows()
        )
        .fetch_all(&mut self.tx)
        .await?)
    }
}
