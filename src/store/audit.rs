//! The audit log. An entry commits with the change that it records, and tenants cannot alter it.

use uuid::Uuid;

use super::{Page, Result, TenantTx};
use crate::model::{Actor, Line};
use crate::wire::AuditEntry;

pub struct AuditFilter {
    /// What the action starts with.
    pub action: Option<Line>,
    /// What the target, or its deployment's domain, starts with.
    pub target: Option<Line>,
    pub with_nodes: bool,
}

impl TenantTx {
    pub async fn audit(
        &mut self,
        actor: &Actor,
        action: &str,
        target: impl ToString,
    ) -> Result<()> {
        self.audit_in_detail(actor, action, target, None).await
    }

    pub async fn audit_in_detail(
        &mut self,
        actor: &Actor,
        action: &str,
        target: impl ToString,
        detail: Option<&str>,
    ) -> Result<()> {
        sqlx::query!(
            "INSERT INTO audit (tenant_id, id, actor, action, target, request_id, detail)
             VALUES ($1, $2, $3, $4, $5, $6, left($7, 4000))",
            self.tenant.0,
            Uuid::now_v7(),
            actor.name,
            action,
            target.to_string(),
            actor.request_id,
            detail
        )
        .execute(&mut self.tx)
        .await?;
        Ok(())
    }

    pub async fn audit_entries(
        &mut self,
        filter: &AuditFilter,
        page: Page<Uuid>,
    ) -> Result<Vec<AuditEntry>> {
        Ok(sqlx::query_as!(
            AuditEntry,
            r#"SELECT a.id, time, actor, action, target, d.fqdn AS "fqdn?", detail, request_id
               FROM audit a LEFT JOIN deployments d
                   ON d.id = substring(target FROM '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}')::uuid
               WHERE a.tenant_id = $1 AND a.id < $2 AND starts_with(action, $4)
                 AND (starts_with(target, $5) OR starts_with(d.fqdn, lower($5)))
                 AND ($6 OR NOT starts_with(actor, 'node:'))
               ORDER BY a.id DESC LIMIT $3"#,
            self.tenant.0,
            page.below(),
            page.rows(),
            filter.action.as_deref().unwrap_or_default(),
            filter.target.as_deref().unwrap_or_default(),
            filter.with_nodes
        )
        .fetch_all(&mut self.tx)
        .await?)
    }
}
