//! Browsers' sessions, of which only a hash is kept.

use std::time::Duration;

use sqlx::types::Json;

use super::{KeyHolder, Result, Store, TenantTx};
use crate::model::{ApiKeyId, Line, Role};
use crate::secrets::TokenHash;
use crate::wire::KeyLabels;

pub struct SessionHolder {
    pub key: KeyHolder,
    pub key_name: Line,
    pub tenant_name: Line,
}

impl Store {
    pub async fn session_holder(&self, hash: &TokenHash) -> Result<Option<SessionHolder>> {
        Ok(sqlx::query!(
            r#"SELECT k.id, k.tenant_id, k.role AS "role: Role",
                    (k.expires_at <= now()) IS TRUE AS "expired!",
                 k.revoked_at IS NOT NULL AS "revoked!", t.suspended, k.labels AS "labels: Json<KeyLabels>",
                      (k.last_used_at > now() - interval '5 minutes') IS NOT TRUE AS "is_use_due!",
                 k.name AS "key_name: Line", t.name AS "tenant_name: Line"
             FROM sessions s JOIN api_keys k ON k.id = s.api_key_id JOIN tenants t ON t.id = k.tenant_id
             WHERE s.hash = $1 AND s.expires_at > now()"#,
            hash.as_bytes()
        )
        .map(|row| SessionHolder {
            key: KeyHolder {
                id: row.id.into(),
                tenant_id: row.tenant_id.into(),
                role: row.role,
                expired: row.expired,
                revoked: row.revoked,
                suspended: row.suspended, labels: row.labels.0, is_use_due: row.is_use_due,
            },
            key_name: row.key_name,
            tenant_name: row.tenant_name,
        }).fetch_optional(&self.pool)
        .await?)
    }

    pub async fn delete_session(&self, hash: &TokenHash) -> Result<()> {
        let delete = sqlx::query!("DELETE FROM sessions WHERE hash = $1", hash.as_bytes());
        delete.execute(&self.pool).await?;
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
        sqlx::query!(
            "INSERT INTO sessions (hash, tenant_id, api_key_id, expires_at)
             VALUES ($1, $2, $3, now() + $4::interval)",
            hash.as_bytes(),
            self.tenant.0,
            key.0,
            life as _
        )
        .execute(&mut self.tx)
        .await?;
        Ok(())
    }
}
