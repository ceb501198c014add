//! Idempotency keys. Only a hash of the body is kept, and no reply.

use super::{Locked, Result, TenantTx};
use crate::model::DeploymentId;

impl TenantTx {
    /// The body's hash and the deployment of the request that used `key` in the last 24 hours.
    pub async fn idempotent_create(
        &mut self,
        key: &str,
    ) -> Result<Option<(Vec<u8>, DeploymentId)>> {
        Ok(sqlx::query!(
            "SELECT body_hash, deployment_id FROM idempotency_keys
             WHERE tenant_id = $1 AND key = $2 AND expires_at > now()",
            self.tenant.0,
            key
        )
        .map(|row| (row.body_hash, row.deployment_id.into()))
        .fetch_optional(&mut self.tx)
        .await?)
    }
}

impl Locked {
    pub async fn remember_create(&mut self, key: &str, body_hash: &[u8]) -> Result<()> {
        sqlx::query!(
            "INSERT INTO idempotency_keys (tenant_id, key, body_hash, deployment_id, expires_at)
             VALUES ($1, $2, $3, $4, now() + interval '24 hours')
             ON CONFLICT (tenant_id, key)
             DO UPDATE SET (body_hash, deployment_id, expires_at) = ($3, $4, excluded.expires_at)",
            self.tx.tenant.0,
            key,
            body_hash,
            self.deployment.id.0
        )
        .execute(&mut self.tx.tx)
        .await?;
        Ok(())
    }
}
