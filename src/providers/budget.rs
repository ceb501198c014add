//! The request budget that all replicas share for one provider account.

use std::time::Duration;

use crate::model::StepError;

/// A token bucket, as a provider reports it or as we estimate it.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub capacity: f64,
    pub per_second: f64,
    pub tokens: f64,
}

pub enum BudgetAnswer {
    /// One request may be sent. The value is the estimated allowance after it.
    Now(Allowance),
    After(Duration),
}

#[async_trait::async_trait]
pub trait Budget: Send + Sync {
    /// Takes one request, unless that would leave less than the share `reserve` of the capacity.
    /// An account that has not been seen starts as `assumed`.
    async fn take(
        &self,
        account: &[u8],
        assumed: Allowance,
        reserve: f64,
    ) -> Result<BudgetAnswer, StepError>;

    /// Adopts the provider's figures if it reports fewer requests left, or a different limit.
    async fn correct(&self, account: &[u8], reported: Allowance) -> Result<(), StepError>;
}
