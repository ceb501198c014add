//! A tenant's webhooks. The engine delivers to them.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{Caller, Error, Listing, PageRequest, ProblemCode, Result, Service};
use crate::input;
use crate::integrations::egress::Refused;
use crate::model::{Role, Secret, WebhookId};
use crate::secrets::WebhookKey;
use crate::store::Page;
use crate::wire::{Delivery, Webhook, WebhookUrl};

const MAX_WEBHOOKS: u32 = 10;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"url": "https://hooks.acme.example/landfall"}))]
pub struct WebhookRequest {
    #[schema(value_type = WebhookUrl, required)]
    url: Option<WebhookUrl>,
}

/// A new webhook.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NewWebhook {
    id: WebhookId,
    url: WebhookUrl,
    created_at: DateTime<Utc>,
    /// What its messages are signed with. Shown only here.
    #[schema(value_type = String, example = "whsec_3f1c…")]
    secret: Secret,
}

impl Service {
    pub async fn create_webhook(&self, caller: &Caller, body: Value) -> Result<NewWebhook> {
        caller.require(Role::Admin)?;
        let (request, mut errors) = input::read::<WebhookRequest>(body)?;
        let url = errors.require("/url", request.url);
        // Each delivery checks again, so a name that does not resolve yet may pass.
        if let Some(url) = &url
            && let Err(refusal @ Refused::Address { .. }) =
                self.backends.egress.client_for(&url.parsed()).await
        {
            errors.add("/url", format!("is refused: {refusal}"));
        }
        let url = errors.finish(url)?;

        let mut tx = self.begin(caller, Role::Admin).await?;
        tx.lock_quota().await?;
        let (after, limit) = (None, MAX_WEBHOOKS);
        if tx.webhooks(Page { after, limit }).await?.len() >= limit as usize {
            let detail = format!("A tenant may have {limit} webhooks. Delete one first.");
            return Err(ProblemCode::QuotaExceeded.because(detail));
        }
        let key = WebhookKey::generate();
        let Webhook { id, created_at, .. } = tx.insert_webhook(&url, &key).await?;
        tx.audit(caller.actor(), "webhook.create", id).await?;
        tx.commit().await?;
        Ok(NewWebhook {
            id,
            url,
            created_at,
            secret: key.shared(),
        })
    }

    pub async fn webhooks(&self, caller: &Caller, page: &PageRequest) -> Result<Listing<Webhook>> {
        let mut tx = self.begin(caller, Role::Admin).await?;
        let page = page.page()?;
        let found = tx.webhooks(page).await?;
        Ok(Listing::new(found, page.limit, |webhook| webhook.id))
    }

    pub async fn delete_webhook(&self, caller: &Caller, id: WebhookId) -> Result<()> {
        let mut tx = self.begin(caller, Role::Admin).await?;
        if !tx.delete_webhook(id).await? {
            return Err(Error::not_found("webhook"));
        }
        tx.audit(caller.actor(), "webhook.delete", id).await?;
        Ok(tx.commit().await?)
    }

    pub async fn deliveries(
        &self,
        caller: &Caller,
        id: WebhookId,
        page: &PageRequest,
    ) -> Result<Listing<Delivery>> {
        let mut tx = self.begin(caller, Role::Admin).await?;
        tx.webhook(id)
            .await?
            .ok_or_else(|| Error::not_found("webhook"))?;
        let page = page.page()?;
        let found = tx.deliveries(id, page).await?;
        Ok(Listing::new(found, page.limit, |delivery| delivery.id))
    }
}
