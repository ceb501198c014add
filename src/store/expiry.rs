//! Finding the deployments whose `expiresAt` is near or past, and acting on each only once.

use std::time::Duration;

use super::{Locked, Result, Store};
use crate::model::{DeploymentId, TenantId};

impl Store {
    /// Those that need their warning, which is due `notice` ahead, or their deletion.
    pub async fn expiring(&self, notice: Duration) -> Result<Vec<(TenantId, DeploymentId)>> {
        Ok(sqlx::query!(
            "SELECT tenant_id, id FROM deployments
             WHERE ended_at IS NULL AND expires_at IS DISTINCT FROM expiry_acted_on
                 AND expires_at <= now() + $1::interval
                 AND (expires_at <= now() OR expires_at IS DISTINCT FROM expiry_warned_of)
             ORDER BY expires_at LIMIT 1000",
            notice as _
        )
        .map(|row| (row.tenant_id.into(), row.id.into()))
        .fetch_all(&self.pool)
        .await?)
    }
}

impl Locked {
    /// Whether it falls to this transaction to warn of the expiry.
    pub async fn take_expiry_warning(&mut self, notice: Duration) -> Result<bool> {
        let done = sqlx::query!(
            "UPDATE deployments SET expiry_warned_of = expires_at
             WHERE tenant_id = $1 AND id = $2 AND expires_at <= now() + $3::interval
               AND expires_at IS DISTINCT FROM expiry_warned_of",
            self.tx.tenant.0,
            self.deployment.id.0,
            notice as _
        )
        .execute(&mut self.tx.tx)
        .await?;
        Ok(done.rows_affected() > 0)
    }

    /// Whether it falls to this transaction to delete the deployment.
    pub async fn take_expiry(&mut self) -> Result<bool> {
        let done = sqlx::query!(
            "UPDATE deployments SET expiry_acted_on = expires_at
             WHERE tenant_id = $1 AND id = $2 AND expires_at <= now()
               AND expires_at IS DISTINCT FROM expiry_acted_on",
            self.tx.tenant.0,
            self.deployment.id.0
        )
        .execute(&mut self.tx.tx)
        .await?;
        Ok(done.rows_affected() > 0)
    }
}
