//! Request budgets, as token buckets that all replicas draw on.

use std::time::Duration;

use super::{Error, Result, Store};
use crate::model::StepError;
use crate::providers::{Allowance, Budget, BudgetAnswer, Entitlement};

#[async_trait::async_trait]
impl Budget for Store {
    async fn take(
        &self,
        account: &[u8],
        assumed: Allowance,
        Entitlement { reserve, share }: Entitlement,
    ) -> Result<BudgetAnswer, StepError> {
        let left = sqlx::query_as!(
            Allowance,
            "INSERT INTO budgets AS b (account, capacity, per_second, tokens, updated_at)
             VALUES ($1, $2, $3, $4::float8 - 1, clock_timestamp())
             ON CONFLICT (account) DO UPDATE SET
                 tokens = budget_level(b) - 1, updated_at = clock_timestamp(),
                 worked_at = CASE WHEN $6::float8 > 0 THEN clock_timestamp() ELSE b.worked_at END
             WHERE budget_wait(b, $5, $6) <= 0
             RETURNING capacity, per_second, tokens",
            account,
            assumed.capacity,
            assumed.per_second,
            assumed.tokens,
            reserve,
            share
        )
        .fetch_optional(&self.pool)
        .await;
        if let Some(left) = left.map_err(Error::from)? {
            return Ok(BudgetAnswer::Now(left));
        }
        let seconds = sqlx::query_scalar!(
            r#"SELECT budget_wait(b, $2, $3) AS "seconds!" FROM budgets b WHERE account = $1"#,
            account,
            reserve,
            share
        )
        .fetch_one(&self.pool)
        .await;
        let wait = Duration::try_from_secs_f64(seconds.map_err(Error::from)?);
        Ok(BudgetAnswer::After(wait.unwrap_or_default()))
    }

    async fn correct(&self, account: &[u8], reported: Allowance) -> Result<(), StepError> {
        // The estimate is only ever lowered: the provider has not yet counted requests in flight.
        // A new limit keeps what has been spent, and the rate is a lower bound, so the best one stays.
        sqlx::query!(
            "UPDATE budgets b SET tokens = least(budget_level(b) + $2 - capacity, $4), capacity = $2,
                 per_second = CASE WHEN capacity = $2 THEN greatest(per_second, $3) ELSE $3 END,
                 updated_at = clock_timestamp()
             WHERE account = $1",
            account,
            reported.capacity,
            reported.per_second,
            reported.tokens
        )
        .execute(&self.pool)
        .await
        .map_err(Error::from)?;
        Ok(())
    }
}
