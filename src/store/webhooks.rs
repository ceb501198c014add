//! Tenants' webhooks.

use uuid::Uuid;

use super::{Page, Result, Slot, TenantTx};
use crate::model::WebhookId;
use crate::secrets::WebhookKey;
use crate::wire::{Webhook, WebhookUrl};

impl TenantTx {
    pub async fn insert_webhook(&mut self, url: &WebhookUrl, key: &WebhookKey) -> Result<Webhook> {
        let id = WebhookId::generate();
        self.seal_for(id.0, &Slot::webhook_key(), key).await?;
        Ok(sqlx::query_as!(
            Webhook,
            r#"INSERT INTO webhooks (tenant_id, id, url) VALUES ($1, $2, $3)
             RETURNING id, url AS "url: WebhookUrl", created_at, disabled_at"#,
            self.tenant.0,
            id.0,
            url.as_str()
        )
        .fetch_one(&mut self.tx)
        .await?)
    }

    pub async fn webhook(&mut self, id: WebhookId) -> Result<Option<Webhook>> {
        let query = sqlx::query_as!(
            Webhook,
            r#"SELECT id, url AS "url: WebhookUrl", created_at, disabled_at FROM webhooks
               WHERE tenant_id = $1 AND id = $2"#,
            self.tenant.0,
            id.0
        );

        Ok(query.fetch_optional(&mut self.tx).await?)
    }

    pub async fn webhook_key(&mut self, id: WebhookId) -> Result<Option<WebhookKey>> {
        self.open_for(id.0, &Slot::webhook_key()).await
    }

    pub async fn webhooks(&mut self, page: Page<Uuid>) -> Result<Vec<Webhook>> {
        Ok(sqlx::query_as!(
            Webhook,
            r#"SELECT id, url AS "url: WebhookUrl", created_at, disabled_at FROM webhooks
             WHERE tenant_id = $1 AND id < $2 ORDER BY id DESC LIMIT $3"#,
            self.tenant.0,
            page.below(),
            page.rows()
        )
        .fetch_all(&mut self.tx)
        .await?)
    }

    /// Whether the tenant had such a webhook. Its key and its deliveries go with it.
    pub async fn delete_webhook(&mut self, id: WebhookId) -> Result<bool> {
        let done = sqlx::query!(
            "WITH gone AS (DELETE FROM webhooks WHERE tenant_id = $1 AND id = $2 RETURNING id)
             DELETE FROM secrets WHERE tenant_id = $1 AND owner_id IN (SELECT id FROM gone)",
            self.tenant.0,
            id.0
        )
        .execute(&mut self.tx)
        .await?;
        Ok(done.rows_affected() > 0)
    }
}
