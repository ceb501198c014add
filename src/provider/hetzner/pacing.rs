//! Keeps an account's requests, from all replicas, within Hetzner's rate limit.

use std::time::Duration;

use chrono::DateTime;
use reqwest::header::{DATE, HeaderMap};

use super::client::Account;
use crate::domain::{Allowance, ErrorCode, Fault, Grant};

/// Hetzner's documented limit, until a reply says otherwise.
const USUAL: Allowance = Allowance {
    capacity: 3600.0,
    per_second: 1.0,
    tokens: 3600.0,
};
/// The share that workers leave, since the tenant's running clusters draw on the same limit.
const RESERVE: f64 = 0.1;
/// How long someone who is waiting for an answer is made to wait for the budget.
const CALLER_PATIENCE: Duration = Duration::from_secs(5);

impl Account {
    /// Waits in line for one request.
    pub async fn take_for_worker(&self) -> Result<Allowance, Fault> {
        let _turn = self.turn.lock().await;
        self.take(RESERVE).await
    }

    /// Goes ahead of the workers, and may use half of the reserve.
    pub async fn take_for_caller(&self) -> Result<Allowance, Fault> {
        let taken = tokio::time::timeout(CALLER_PATIENCE, self.take(RESERVE / 2.0)).await;
        let detail = "the Hetzner project's request limit is used up; try again in a few minutes";
        taken.unwrap_or_else(|_| Err(Fault::transient(ErrorCode::ProviderUnavailable, detail)))
    }

    async fn take(&self, reserve: f64) -> Result<Allowance, Fault> {
        loop {
            match self
                .endpoint
                .budget
                .take(&self.hash, USUAL, reserve)
                .await?
            {
                Grant::Now(left) => return Ok(left),
                Grant::After(wait) => {
                    // A reply to another replica may show a better rate meanwhile.
                    let wait = wait.clamp(Duration::from_millis(5), Duration::from_secs(1));
                    let waited = metrics::histogram!("landfall_provider_budget_wait_seconds", "provider" => "hetzner");
                    waited.record(wait);
                    tokio::time::sleep(wait).await;
                }
            }
        }
    }

    /// Passes on what a reply says about the limit, if it is news.
    pub async fn learn(&self, expected: Allowance, headers: &HeaderMap) {
        let Some(reported) = reported(headers) else {
            return;
        };
        let left =
            metrics::histogram!("landfall_provider_budget_left_ratio", "provider" => "hetzner");
        left.record(reported.tokens / reported.capacity);
        let is_news = reported.capacity != expected.capacity
            || reported.tokens < expected.tokens - reported.capacity * RESERVE / 4.0
            || reported.per_second > expected.per_second * 1.25;
        // The reply itself must not be lost over this: the next one brings the same news.
        if is_news && let Err(error) = self.endpoint.budget.correct(&self.hash, reported).await {
            tracing::warn!(%error, "cannot correct a request budget");
        }
    }
}

/// `RateLimit-Reset` is when the bucket is full again, which gives a lower bound on its rate.
fn reported(headers: &HeaderMap) -> Option<Allowance> {
    let text = |name: &str| headers.get(name)?.to_str().ok();
    let number = |name| text(name)?.parse::<u32>().ok().map(f64::from);
    let capacity = number("ratelimit-limit").filter(|limit| *limit >= 1.0)?;
    let tokens = number("ratelimit-remaining")?;
    let now = text(DATE.as_str()).and_then(|date| DateTime::parse_from_rfc2822(date).ok());
    let seen = now.zip(number("ratelimit-reset")).map(|(now, reset)| {
        (capacity - tokens - 1.0) / ((reset - now.timestamp() as f64).max(0.0) + 1.0)
    });
    Some(Allowance {
        capacity,
        per_second: seen.unwrap_or_default().max(capacity / 3600.0),
        tokens,
    })
}
