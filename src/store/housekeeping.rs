//! Drops rows that have outlived their use. Any replica may do it at any time.

use std::time::Duration;

use sqlx::Postgres;
use sqlx::postgres::PgArguments;
use sqlx::query::Query;

use super::{Result, Store};

#[derive(Clone, Copy)]
pub struct Retention {
    pub events: Duration,
    /// For deployments that have ended, and for the past of those that have not.
    pub history: Duration,
}

impl Store {
    pub async fn prune(&self, retention: Retention) -> Result<()> {
        self.prune_expired().await?;
        self.prune_history(retention.history).await?;
        // A deployment's last event stays, since the next one's id follows from it.
        self.in_batches(|| {
            sqlx::query!(
                "DELETE FROM events WHERE (deployment_id, id) IN (
                     SELECT deployment_id, id FROM events e
                     WHERE time < now() - $1::interval
                       AND id < (SELECT max(id) FROM events WHERE deployment_id = e.deployment_id)
                     LIMIT 10000)",
                retention.events as _
            )
        })
        .await
    }

    async fn prune_expired(&self) -> Result<()> {
        let expired = [
            sqlx::query!("DELETE FROM reservations WHERE expires_at <= now()"),
            sqlx::query!("DELETE FROM sessions WHERE expires_at <= now()"),
            sqlx::query!("DELETE FROM idempotency_keys WHERE expires_at <= now()"),
            sqlx::query!("DELETE FROM budgets WHERE updated_at < now() - interval '1 day'"),
            sqlx::query!("DELETE FROM locks WHERE held_until < now() - interval '1 day'"),
        ];
        for query in expired {
            query.execute(&self.pool).await?;
        }
        self.in_batches(|| {
            sqlx::query!(
                "DELETE FROM deliveries WHERE (webhook_id, id) IN (
                     SELECT webhook_id, id FROM deliveries
                     WHERE created_at < now() - interval '30 days' LIMIT 10000)"
            )
        })
        .await
    }

    async fn prune_history(&self, retention: Duration) -> Result<()> {
        // One that still has its secrets has not had its last sweep.
        self.in_batches(|| {
            sqlx::query!(
                "DELETE FROM deployments WHERE id IN (
                     SELECT id FROM deployments d WHERE ended_at < now() - $1::interval
                       AND NOT EXISTS (SELECT FROM secrets WHERE owner_id = d.id)
                     LIMIT 20)",
                retention as _
            )
        })
        .await?;
        self.in_batches(|| {
            sqlx::query!(
                "DELETE FROM operations WHERE id IN (
                     SELECT o.id FROM operations o JOIN deployments d ON d.id = o.deployment_id
                     WHERE o.finished_at < now() - $1::interval AND o.id <> d.operation_id LIMIT 10000)",
                retention as _
            )
        })
        .await?;
        self.in_batches(|| {
            sqlx::query!(
                "DELETE FROM resources WHERE swept_at IS NOT NULL AND (deployment_id, kind, name) IN (
                     SELECT deployment_id, kind, name FROM resources
                     WHERE swept_at < now() - $1::interval LIMIT 10000)",
                retention as _
            )
        })
        .await?;
        self.in_batches(|| {
            sqlx::query!(
                "DELETE FROM grants WHERE id IN (
                     SELECT id FROM grants WHERE cleared AND expires_at < now() - $1::interval LIMIT 10000)",
                retention as _
            )
        })
        .await
    }

    /// Repeats a deletion until it finds nothing, since a large one would exceed a query's time limit.
    async fn in_batches(
        &self,
        batch: impl Fn() -> Query<'static, Postgres, PgArguments>,
    ) -> Result<()> {
        while batch().execute(&self.pool).await?.rows_affected() > 0 {}
        Ok(())
    }
}
