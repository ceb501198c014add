//! Drops rows that have outlived their use. Any replica may do it at any time.

use std::time::Duration;

use super::{Result, Store};

impl Store {
    pub async fn prune(&self, event_retention: Duration) -> Result<()> {
        let outdated = [
            sqlx::query!("DELETE FROM reservations WHERE expires_at <= now()"),
            sqlx::query!("DELETE FROM sessions WHERE expires_at <= now()"),
            sqlx::query!("DELETE FROM idempotency_keys WHERE expires_at <= now()"),
            sqlx::query!("DELETE FROM deliveries WHERE created_at < now() - interval '30 days'"),
            sqlx::query!("DELETE FROM budgets WHERE updated_at < now() - interval '1 day'"),
        ];
        for query in outdated {
            query.execute(&self.pool).await?;
        }
        // A deployment's last event stays, since the next one's id follows from it.
        let old_events = || {
            sqlx::query!(
                "DELETE FROM events WHERE (deployment_id, id) IN (
                     SELECT deployment_id, id FROM events e WHERE time < now() - $1::interval
                         AND id < (SELECT max(id) FROM events WHERE deployment_id = e.deployment_id)
                     LIMIT 10000)",
                event_retention as _
            )
        };
        while old_events().execute(&self.pool).await?.rows_affected() > 0 {}
        Ok(())
    }
}
