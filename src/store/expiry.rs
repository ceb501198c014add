//! Finding the deployments whose `expiresAt` is near or past, and acting on each only once.

use std::time::Duration;

use super::{Locked, Result, Store};
use crate::domain::{DeploymentId, TenantId};

impl Store {
    /// Those that need their warning, which is due `notice` ahead, or their deletion.
    pub async fn expiring(&self, notice: Duration) -> Result<Vec<(TenantId, DeploymentId)>> {
        Ok(sqlx::query_as(
            "SELECT tenant_id, id FROM deployments
             WHERE ended_at IS NULL AND expires_at IS DISTINCT FROM expiry_acted_on
                 AND expires_at <= now() + $1
                 AND (expires_at <= now() OR expires_at IS DISTINCT FROM expiry_warned_of)
             ORDER BY expires_at LIMIT 1000",
        )
        .bind(notice)
        .fetch_all(&self.pool)
        .await?)
    }
}

impl Locked {
    /// Whether it falls to this transaction to warn of the expiry.
    pub async fn take_expiry_warning(&mut self, notice: Duration) -> Result<bool> {
        let sql = "UPDATE deployments SET expiry_warned_of = expires_at
             WHERE tenant_id = $1 AND id = $2 AND expires_at <= now() + $3
                 AND expires_at IS DISTINCT FROM expiry_warned_of";
        self.take_turn(sql, notice).await
    }

    /// Whether it falls to this transaction to delete the deployment.
    pub async fn take_expiry(&mut self) -> Result<bool> {
        let sql = "UPDATE deployments SET expiry_acted_on = expires_at
             WHERE tenant_id = $1 AND id = $2 AND expires_at <= now() + $3
                 AND expires_at IS DISTINCT FROM expiry_acted_on";
        self.take_turn(sql, Duration::ZERO).await
    }

    async fn take_turn(&mut self, sql: &'static str, ahead: Duration) -> Result<bool> {
        let query = sqlx::query(sql)
            .bind(self.tx.tenant)
            .bind(self.deployment.id);
        let done = query.bind(ahead).execute(&mut *self.tx.tx).await?;
        Ok(done.rows_affected() > 0)
    }
}
