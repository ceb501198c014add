//! The request budget that all replicas share for one provider account.

use std::time::Duration;

use super::Fault;

/// A token bucket, as a provider reports it or as we estimate it.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct Allowance {
    pub capacity: f64,
    pub per_second: f64,
    pub tokens: f64,
}

pub enum Grant {
    /// One request may be sent; this is what is thought to be left after it.
    Now(Allowance),
    After(Duration),
}

#[async_trait::async_trait]
pub trait Budget: Send + Sync {
    /// Takes one request, unless that would leave less than the share `reserve` of the capacity.
    /// An account that has not been seen starts as `assumed`.
    async fn take(&self, account: &[u8], assumed: Allowance, reserve: f64) -> Result<Grant, Fault>;

    /// Believes the provider where it says that less is left, or that the limit is another.
    async fn correct(&self, account: &[u8], reported: Allowance) -> Result<(), Fault>;
}
