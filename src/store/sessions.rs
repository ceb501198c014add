//! Browsers' sessions, of which only a hash is kept.

use std::time::Duration;

use super::{KeyHolder, Result, Store, TenantTx};
use crate::domain::{ApiKeyId, Line};
use crate::secrets::TokenHash;

#[derive(sqlx::FromRow)]
pub struct SessionHolder {
    #[sqlx(flatten)]
    pub key: KeyHolder,
    pub key_name: Line,
    pub tenant_name: Line,
}

impl Store {
    pub async fn session_holder(&self, hash: &TokenHash) -> Result<Option<SessionHolder>> {
        Ok(sqlx::query_as(
            "SELECT k.id, k.tenant_id, k.role, (k.expires_at <= now()) IS TRUE AS expired,
                 k.revoked_at IS NOT NULL AS revoked, t.suspended,
                 k.name AS key_name, t.name AS tenant_name
             FROM sessions s JOIN api_keys k ON k.id = s.api_key_id JOIN tenants t ON t.id = k.tenant_id
             WHERE s.hash = $1 AND s.expires_at > now()",
        )
        .bind(hash)
        .fetch_optional(&self.pool)
        .await?)
    }

    pub async fn delete_session(&self, hash: &TokenHash) -> Result<()> {
        let delete = sqlx::query("DELETE FROM sessions WHERE hash = $1");
        delete.bind(hash).execute(&self.pool).await?;
        Ok(())
    }
}

impl TenantTx {
    pub async fn insert_session(
        &mut self,
        hash: &TokenHash,
        key: ApiKeyId,
        life: Duration,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO sessions (hash, tenant_id, api_key_id, expires_at)
             VALUES ($1, $2, $3, now() + $4)",
        )
        .bind(hash)
        .bind(self.tenant)
        .bind(key)
        .bind(life)
        .execute(&mut *self.tx)
        .await?;
        Ok(())
    }
}
