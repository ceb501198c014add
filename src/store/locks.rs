//! Named locks across replicas. They expire, so a holder that dies blocks nobody for long.

use std::time::Duration;

use uuid::Uuid;

use super::{Result, Store};

impl Store {
    /// Takes the lock, or extends it for its holder.
    pub async fn try_lock(&self, name: &str, holder: Uuid, time: Duration) -> Result<bool> {
        let done = sqlx::query!(
            "INSERT INTO locks (name, holder, held_until) VALUES ($1, $2, now() + $3::interval)
             ON CONFLICT (name) DO UPDATE SET (holder, held_until) = ($2, now() + $3),
                 taken_at = CASE WHEN locks.holder = $2 THEN locks.taken_at ELSE now() END
             WHERE locks.holder = $2 OR locks.held_until <= now()",
            name,
            holder,
            time as _
        )
        .execute(&self.pool)
        .await?;
        Ok(done.rows_affected() > 0)
    }

    /// Whether `holder` has the oldest of the locks whose names begin with `line`.
    pub async fn is_first_in_line(&self, line: &str, holder: Uuid) -> Result<bool> {
        let first = sqlx::query_scalar!(
            "SELECT holder FROM locks WHERE starts_with(name, $1) AND held_until > now()
             ORDER BY taken_at, holder LIMIT 1",
            line
        );
        Ok(first.fetch_optional(&self.pool).await? == Some(holder))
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
