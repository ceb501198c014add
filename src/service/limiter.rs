//! A request rate for each of many senders, counted in this replica's memory.

use std::hash::Hash;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use moka::future::Cache;

use super::{ProblemCode, Result};

pub struct Limiter<Sender> {
    quota: Option<Quota>,
    senders: Cache<Sender, Arc<DefaultDirectRateLimiter>>,
    per_second: u32,
}

impl<Sender: Hash + Eq + Send + Sync + 'static> Limiter<Sender> {
    /// A rate of 0 is no limit.
    pub fn new(per_second: u32, burst: u32) -> Self {
        let limits = NonZeroU32::new(per_second).zip(NonZeroU32::new(burst));
        Self {
            quota: limits.map(|(rate, burst)| Quota::per_second(rate).allow_burst(burst)),
            senders: Cache::builder()
                .time_to_idle(Duration::from_secs(60))
                .build(),
            per_second,
        }
    }

    pub async fn admit(&self, sender: Sender) -> Result<()> {
        let Some(quota) = self.quota else {
            return Ok(());
        };
        let fresh = async { Arc::new(RateLimiter::direct(quota)) };
        let limiter = self.senders.get_with(sender, fresh).await;
        limiter.check().map_err(|refusal| {
            let wait = refusal.wait_time_from(limiter.clock().now());
            let detail = format!("Send at most {} requests a second.", self.per_second);
            ProblemCode::RateLimited
                .because(detail)
                .retry_after(wait.as_secs() + 1)
        })
    }
}
