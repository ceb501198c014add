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

/// How much of a budget one kind of request may use. Both are fractions.
#[derive(Clone, Copy, Debug)]
pub struct Entitlement {
    /// The part of the capacity that it leaves to others.
    pub reserve: f64,
    /// The part of the refill that it gets even when no more than the reserve is left.
    pub share: f64,
}

pub enum BudgetAnswer {
    /// One request may be sent. The value is the estimated allowance after it.
    Now(Allowance),
    After(Duration),
}

#[async_trait::async_trait]
pub trait Budget: Send + Sync {
    /// Takes one request, if `entitlement` allows that now.
    /// An account that has not been seen starts as `assumed`.
    async fn take(
        &self,
        account: &[u8],
        assumed: Allowance,
        entitlement: Entitlement,
    ) -> Result<BudgetAnswer, StepError>;

    /// Adopts the provider's figures if it reports fewer requests left, or a different limit.
    async fn correct(&self, account: &[u8], reported: Allowance) -> Result<(), StepError>;
}
