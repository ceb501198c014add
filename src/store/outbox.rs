//! Messages for webhooks. One commits with the change that it tells of, so none is lost or untrue.

use std::time::Duration;

use serde_json::json;
use sqlx::types::Json;
use uuid::Uuid;

use super::{Page, Result, Store, TenantTx};
use crate::model::{MessageId, TenantId, WebhookId};
use crate::wire::{Delivery, DeliveryState, Message, WebhookUrl};

/// A webhook that has something due, and that no other worker is sending to.
pub struct Addressee {
    pub id: WebhookId,
    pub tenant_id: TenantId,
    pub url: WebhookUrl,
    /// A message that commits while its webhook is being disabled is still queued.
    pub disabled: bool,
}

/// Lets a query put the column `message` into a [`Delivery`].
impl From<Json<Message>> for Message {
    fn from(message: Json<Message>) -> Self {
        message.0
    }
}

impl Store {
    /// Tenants take turns, and within a tenant the webhook that has waited longest comes first.
    /// The last `reserve` of the `limit` go only to tenants to which nothing is being sent.
    pub async fn claim_webhooks(
        &self,
        limit: usize,
        reserve: usize,
        lease: Duration,
    ) -> Result<Vec<Addressee>> {
        Ok(sqlx::query_as!(
            Addressee,
            r#"WITH waiting AS (
                   SELECT id, busy_until,
                       row_number() OVER (PARTITION BY tenant_id ORDER BY busy_until)
                       + (SELECT count(*) FROM webhooks WHERE tenant_id = w.tenant_id AND busy_until > now()) AS turn
                   FROM webhooks w
                   WHERE busy_until <= now() AND EXISTS (
                       SELECT FROM deliveries WHERE webhook_id = w.id AND next_attempt_at <= now())
               ), line AS (
                   SELECT id, turn, row_number() OVER (ORDER BY turn, busy_until) AS place FROM waiting
               ), due AS (
                   SELECT id FROM webhooks JOIN line USING (id)
                   WHERE busy_until <= now() AND place <= CASE WHEN turn = 1 THEN $1::bigint ELSE $3 END
                   FOR NO KEY UPDATE OF webhooks SKIP LOCKED
               )
               UPDATE webhooks SET busy_until = now() + $2::interval FROM due WHERE webhooks.id = due.id
             RETURNING webhooks.id, tenant_id, url AS "url: WebhookUrl",
                       disabled_at IS NOT NULL AS "disabled!""#,
            i64::try_from(limit).unwrap_or(i64::MAX), lease as _, i64::try_from(limit.saturating_sub(reserve)).unwrap_or(i64::MAX)
        )
        .fetch_all(&self.pool)
        .await?)
    }
}

impl TenantTx {
    /// Queues `message` for each of the tenant's webhooks.
    pub async fn announce(&mut self, message: &Message) -> Result<()> {
        // The lock keeps a webhook that is being deleted from failing this transaction.
        sqlx::query!(
            "INSERT INTO deliveries (tenant_id, webhook_id, id, message)
             SELECT $1, id, $2, $3 FROM webhooks WHERE tenant_id = $1 AND disabled_at IS NULL
             FOR KEY SHARE",
            self.tenant.0,
            MessageId::generate().0,
            json!(message)
        )
        .execute(&mut self.tx)
        .await?;
        Ok(())
    }

    pub async fn due_delivery(&mut self, webhook: WebhookId) -> Result<Option<Delivery>> {
        Ok(sqlx::query_as!(
            Delivery,
            r#"SELECT id, message AS "message: Json<Message>", state AS "state: DeliveryState", attempts,
                    last_result, next_attempt_at
             FROM deliveries
             WHERE tenant_id = $1 AND webhook_id = $2 AND next_attempt_at <= now()
             ORDER BY next_attempt_at LIMIT 1"#,
            self.tenant.0,
            webhook.0
        )
        .fetch_optional(&mut self.tx)
        .await?)
    }

    /// Ends a claim. It comes first in its transaction, as it does in a webhook's deletion.
    pub async fn release_webhook(&mut self, webhook: WebhookId) -> Result<()> {
        sqlx::query!(
            "UPDATE webhooks SET busy_until = now() WHERE tenant_id = $1 AND id = $2",
            self.tenant.0,
            webhook.0
        )
        .execute(&mut self.tx)
        .await?;
        Ok(())
    }

    /// `again_in` goes with the state `pending`, and with no other.
    pub async fn record_attempt(
        &mut self,
        webhook: WebhookId,
        message: MessageId,
        result: &str,
        (state, again_in): (DeliveryState, Option<Duration>),
    ) -> Result<()> {
        sqlx::query!(
            "UPDATE deliveries SET attempts = attempts + 1, last_result = $4, state = $5,
                 next_attempt_at = now() + make_interval(secs => $6)
             WHERE tenant_id = $1 AND webhook_id = $2 AND id = $3 AND state = 'pending'",
            self.tenant.0,
            webhook.0,
            message.0,
            result,
            state.as_str(),
            again_in.map(|delay| delay.as_secs_f64())
        )
        .execute(&mut self.tx)
        .await?;
        Ok(())
    }

    /// Sends it nothing more, not even what is waiting.
    pub async fn disable_webhook(&mut self, webhook: WebhookId) -> Result<()> {
        sqlx::query!(
            "WITH disabled AS (
                 UPDATE webhooks SET disabled_at = coalesce(disabled_at, now()) WHERE tenant_id = $1 AND id = $2
             )
             UPDATE deliveries SET state = 'failed', next_attempt_at = NULL
             WHERE tenant_id = $1 AND webhook_id = $2 AND state = 'pending'",
            self.tenant.0,
            webhook.0
        )
        .execute(&mut self.tx)
        .await?;
        Ok(())
    }

    pub async fn deliveries(
        &mut self,
        webhook: WebhookId,
        page: Page<Uuid>,
    ) -> Result<Vec<Delivery>> {
        Ok(sqlx::query_as!(
            Delivery,
            r#"SELECT id, message AS "message: Json<Message>", state AS "state: DeliveryState", attempts,
                    last_result, next_attempt_at
             FROM deliveries
             WHERE tenant_id = $1 AND webhook_id = $2 AND id < $3 ORDER BY id DESC LIMIT $4"#,
            self.tenant.0,
            webhook.0,
            page.below(),
            page.rows()
        )
        .fetch_all(&mut self.tx)
        .await?)
    }
}
