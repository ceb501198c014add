//! Named locks across replicas. They expire, so a holder that dies blocks nobody for long.

use std::time::Duration;

use uuid::Uuid;

use super::{Result, Store};

impl Store {
    /// Takes the lock, or extends it for its holder.
    pub async fn try_lock(&self, name: &str, holder: Uuid, time: Duration) -> Result<bool> {
        let done = sqlx::query!(
            "INSERT INTO locks (name, holder, held_until) VALUES ($1, $2, now() + $3::interval)
             ON CONFLICT (name) DO UPDATE SET (holder, held_until) = ($2, now() + $3)
             WHERE locks.holder = $2 OR locks.held_until <= now()",
            name,
            holder,
            time as _
        )
        .execute(&self.pool)
        .await?;
        Ok(done.rows_affected() > 0)
    }

    pub async fn unlock(&self, name: &str, holder: Uuid) -> Result<()> {
        let query = sqlx::query!(
            "DELETE FROM locks WHERE name = $1 AND holder = $2",
            name,
            holder
        );
        query.execute(&self.pool).await?;
        Ok(())
    }
}
