//! Keeps an account's requests, from all replicas, within Hetzner's rate limit.

use std::time::Duration;

use chrono::DateTime;
use reqwest::header::{DATE, HeaderMap};
use tokio::sync::Mutex;
use tokio_util::sync::CancellationToken;

use super::http::Account;
use crate::model::{ErrorCode, StepError};
use crate::providers::budget::Entitlement;
use crate::providers::{Allowance, BudgetAnswer};

/// Hetzner's documented limit, until a reply says otherwise.
const USUAL: Allowance = Allowance {
    capacity: 3600.0,
    per_second: 1.0,
    tokens: 3600.0,
};
/// The part that workers leave unused, since the tenant's running clusters draw on the same limit.
const RESERVE: f64 = 0.1;
/// Clusters can keep the budget below any reserve, so work also has a share of the refill.
const FOR_BUILDING: Entitlement = Entitlement {
    reserve: RESERVE,
    share: 0.25,
};
/// What is being deleted is still billed, so it goes first.
const FOR_DELETING: Entitlement = Entitlement {
    reserve: RESERVE / 4.0,
    share: 0.5,
};
const FOR_CALLERS: Entitlement = Entitlement {
    reserve: RESERVE / 2.0,
    share: 0.0,
};
/// The longest that an API caller waits for the budget.
const CALLER_PATIENCE: Duration = Duration::from_secs(5);

/// What a worker's requests are for.
#[derive(Clone, Copy)]
pub enum Work {
    Building,
    Deleting,
}

/// A line is held while waiting for the budget, so that only its first waiter polls the database.
#[derive(Default)]
pub struct Lines {
    building: Mutex<()>,
    deleting: Mutex<()>,
}

impl Account {
    /// Queues for the budget to send one request. Cancels `throttled` if the budget has run low.
    pub async fn take_for_worker(
        &self,
        work: Work,
        throttled: &CancellationToken,
    ) -> Result<Allowance, StepError> {
        let (line, entitlement) = match work {
            Work::Building => (&self.lines.building, FOR_BUILDING),
            Work::Deleting => (&self.lines.deleting, FOR_DELETING),
        };
        let _first = line.lock().await;
        self.take(entitlement, || throttled.cancel()).await
    }

    /// An API caller goes ahead of the workers that build.
    pub async fn take_for_caller(&self) -> Result<Allowance, StepError> {
        let taken = tokio::time::timeout(CALLER_PATIENCE, self.take(FOR_CALLERS, || ())).await;
        let detail = "the Hetzner project's request limit is used up; try again in a few minutes";
        taken.unwrap_or_else(|_| Err(StepError::transient(ErrorCode::ProviderUnavailable, detail)))
    }

    async fn take(
        &self,
        entitlement: Entitlement,
        on_wait: impl Fn(),
    ) -> Result<Allowance, StepError> {
        loop {
            match self
                .endpoint
                .budget
                .take(&self.hash, USUAL, entitlement)
                .await?
            {
                BudgetAnswer::Now(left) => return Ok(left),
                BudgetAnswer::After(wait) => {
                    on_wait();
                    // A reply to another replica may show a better rate meanwhile.
                    let wait = wait.clamp(Duration::from_millis(5), Duration::from_secs(1));
                    let waited = metrics::histogram!("landfall_provider_budget_wait_seconds", "provider" => "hetzner");
                    waited.record(wait);
                    tokio::time::sleep(wait).await;
                }
            }
        }
    }

    /// Updates the shared budget from a reply's rate-limit headers, if they differ from the estimate.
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
        // A failed update must not lose the reply. The next reply reports the limit again.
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
