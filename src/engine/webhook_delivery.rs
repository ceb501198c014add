//! Delivers the outbox to tenants' webhooks: at least once, and one request at a time to each.

use std::sync::Arc;
use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::CONTENT_TYPE;
use tokio::task::JoinSet;

use crate::backends::Backends;
use crate::integrations::egress::Egress;
use crate::model::Pace;
use crate::secrets::WebhookKey;
use crate::store;
use crate::store::Addressee;
use crate::wire::{Delivery, DeliveryState, WebhookUrl};

const SENDERS: usize = 256;
/// Each of these senders serves another tenant, so receivers that hang cannot take them all.
const RESERVED_SENDERS: usize = SENDERS / 2;
const LOOK_EVERY: Duration = Duration::from_secs(1);
const TIMEOUT: Duration = Duration::from_secs(15);
/// Outlasts a name's lookup and the request, after which a worker is taken for dead.
const LEASE: Duration = Duration::from_secs(40);
/// The waits between attempts, which add up to about three days.
const RETRY_SECONDS: [u64; 12] = [
    5, 30, 120, 600, 1800, 3600, 7200, 18_000, 36_000, 50_400, 72_000, 86_400,
];

pub async fn deliver_all(backends: Arc<Backends>) {
    let mut senders = JoinSet::new();
    loop {
        let room = SENDERS - senders.len();
        match backends
            .store
            .claim_webhooks(room, RESERVED_SENDERS, LEASE)
            .await
        {
            Ok(claimed) => {
                senders.extend(claimed.into_iter().map(|to| serve(backends.clone(), to)))
            }
            Err(error) => tracing::warn!(%error, "cannot look for webhook messages"),
        }
        tokio::select! {
            Some(_) = senders.join_next() => {}
            () = tokio::time::sleep(LOOK_EVERY) => {}
        }
    }
}

async fn serve(backends: Arc<Backends>, to: Addressee) {
    if let Err(error) = attempt_next(&backends, &to).await {
        tracing::warn!(%error, webhook_id = %to.id, "cannot deliver a webhook message");
    }
}

async fn attempt_next(backends: &Backends, to: &Addressee) -> store::Result<()> {
    let mut tx = backends.store.tenant(to.tenant_id).await?;
    if to.disabled {
        tx.release_webhook(to.id).await?;
        tx.disable_webhook(to.id).await?;
        return tx.commit().await;
    }
    let due = tx.due_delivery(to.id).await?;
    let Some((delivery, key)) = due.zip(tx.webhook_key(to.id).await?) else {
        tx.release_webhook(to.id).await?;
        return tx.commit().await;
    };
    drop(tx);

    let answer = post(&backends.egress, &to.url, &key, &delivery).await;
    let status = answer.as_ref().ok().copied();
    let result = answer.map_or_else(
        |error| error.root_cause().to_string(),
        |status| format!("answered {}", status.as_u16()),
    );
    let next = match status.is_some_and(|status| status.is_success()) {
        true => (DeliveryState::Delivered, None),
        false => after_failure(&delivery, backends.pace),
    };
    metrics::counter!("landfall_webhook_attempts_total", "state" => <&str>::from(next.0))
        .increment(1);

    let mut tx = backends.store.tenant(to.tenant_id).await?;
    tx.release_webhook(to.id).await?;
    tx.record_attempt(to.id, delivery.id, &result, next).await?;
    if status == Some(StatusCode::GONE) {
        tx.disable_webhook(to.id).await?;
    }
    tx.commit().await
}

fn after_failure(delivery: &Delivery, pace: Pace) -> (DeliveryState, Option<Duration>) {
    match RETRY_SECONDS.get(delivery.attempts.unsigned_abs() as usize) {
        Some(&seconds) => {
            let delay = pace.seconds(seconds).mul_f64(rand::random_range(0.9..1.1));
            (DeliveryState::Pending, Some(delay))
        }
        None => (DeliveryState::Failed, None),
    }
}

/// The reply's body is never read, so a receiver can neither flood a worker nor speak through it.
async fn post(
    egress: &Egress,
    url: &WebhookUrl,
    key: &WebhookKey,
    delivery: &Delivery,
) -> anyhow::Result<StatusCode> {
    let url = url.parsed();
    let client = egress.client_for(&url).await?.timeout(TIMEOUT);
    let client = client.user_agent(concat!("landfall/", env!("CARGO_PKG_VERSION")));
    let body = serde_json::to_string(&delivery.message)?;
    let now = chrono::Utc::now().timestamp();
    let request = (client.build()?.post(url))
        .header(CONTENT_TYPE, "application/json")
        .header("webhook-id", delivery.id.to_string())
        .header("webhook-timestamp", now)
        .header("webhook-signature", key.sign(delivery.id, now, &body));
    let reply = request.body(body).send().await;
    Ok(reply.map_err(reqwest::Error::without_url)?.status())
}
