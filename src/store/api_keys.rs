//! API keys, of which only a hash is kept.

use chrono::{DateTime, Utc};
use serde_json::json;
use sqlx::types::Json;
use uuid::Uuid;

use super::batches::Rows;
use super::connection::Pool;
use super::{Page, Result, Store, TenantTx};
use crate::model::{ApiKeyId, Line, Role, TenantId};
use crate::secrets::TokenHash;
use crate::wire::{ApiKey, KeyLabels};

pub struct KeyHolder {
    pub id: ApiKeyId,
    pub tenant_id: TenantId,
    pub role: Role,
    pub expired: bool,
    pub revoked: bool,
    pub suspended: bool,
    pub labels: KeyLabels,
    /// Its `last_used_at` is old enough to be written again.
    pub is_use_due: bool,
}

/// Lets a query put the column `labels` into an [`ApiKey`].
impl From<Json<KeyLabels>> for KeyLabels {
    fn from(labels: Json<KeyLabels>) -> Self {
        labels.0
    }
}

impl Store {
    pub async fn key_holder(&self, hash: TokenHash) -> Result<Option<KeyHolder>> {
        self.key_holders.read(hash).await
    }

    /// It waits for no other writer of the key.
    pub async fn record_key_use(&self, id: ApiKeyId) -> Result<()> {
        sqlx::query!(
            "UPDATE api_keys SET last_used_at = now()
         WHERE id = (SELECT id FROM api_keys WHERE id = $1 FOR NO KEY UPDATE SKIP LOCKED)",
            id.0
        )
        .execute(&self.pool)
        .await?;
        Ok(())
    }
}

pub(super) async fn key_holders(pool: Pool, hashes: Vec<TokenHash>) -> Rows<KeyHolder> {
    let hashes: Vec<_> = hashes.iter().map(TokenHash::as_bytes).collect();
    sqlx::query!(
        r#"SELECT ordinality AS "place!", holder.id, holder.tenant_id, holder.role AS "role: Role",
                  holder.expired AS "expired!", holder.revoked AS "revoked!", holder.suspended,
                  holder.labels AS "labels: Json<KeyLabels>", holder.is_use_due AS "is_use_due!"
           FROM unnest($1::bytea[]) WITH ORDINALITY AS wanted (hash), LATERAL (
               SELECT k.id, k.tenant_id, k.role, (k.expires_at <= now()) IS TRUE AS expired,
                      k.revoked_at IS NOT NULL AS revoked, t.suspended, k.labels,
                      (k.last_used_at > now() - interval '5 minutes') IS NOT TRUE AS is_use_due
               FROM api_keys k JOIN tenants t ON t.id = k.tenant_id WHERE k.hash = wanted.hash LIMIT 1
           ) holder"#,
        &hashes as _
    )
    .map(|row| {
        let holder = KeyHolder {
            id: row.id.into(),
            tenant_id: row.tenant_id.into(),
            role: row.role,
            expired: row.expired,
            revoked: row.revoked,
            suspended: row.suspended, labels: row.labels.0, is_use_due: row.is_use_due,
        };
        (row.place, holder)
    })
    .fetch_all(&pool)
    .await
}

impl TenantTx {
    pub async fn insert_api_key(
        &mut self,
        name: &Line,
        role: Role,
        expires_at: Option<DateTime<Utc>>,
        labels: &KeyLabels,
        hash: &TokenHash,
    ) -> Result<ApiKey> {
        Ok(sqlx::query_as!(
            ApiKey,
            r#"INSERT INTO api_keys (id, tenant_id, name, role, expires_at, hash, labels)
               VALUES ($1, $2, $3, $4, $5, $6, $7)
             RETURNING id, name AS "name: Line", role AS "role: Role", created_at, expires_at, revoked_at,
                   labels AS "labels: Json<KeyLabels>", last_used_at"#,
            ApiKeyId::generate().0,
            self.tenant.0,
            name.as_str(),
            role.as_str(),
            expires_at,
            hash.as_bytes(),
            json!(labels)
        )
        .fetch_one(&mut self.tx)
        .await?)
    }

    pub async fn api_keys(&mut self, page: Page<Uuid>) -> Result<Vec<ApiKey>> {
        Ok(sqlx::query_as!(
            ApiKey,
            r#"SELECT id, name AS "name: Line", role AS "role: Role", created_at, expires_at, revoked_at,
                   labels AS "labels: Json<KeyLabels>", last_used_at
             FROM api_keys
             WHERE tenant_id = $1 AND id < $2 ORDER BY id DESC LIMIT $3"#,
            self.tenant.0,
            page.below(),
            page.rows()
        )
        .fetch_all(&mut self.tx)
        .await?)
    }

    /// Whether the key would still be let in.
    pub async fn is_key_valid(&mut self, id: ApiKeyId) -> Result<bool> {
        Ok(sqlx::query_scalar!(
            r#"SELECT EXISTS (
               SELECT FROM api_keys k JOIN tenants t ON t.id = k.tenant_id
               WHERE k.tenant_id = $1 AND k.id = $2 AND k.revoked_at IS NULL
                 AND (k.expires_at <= now()) IS NOT TRUE AND NOT t.suspended
           ) AS "is_valid!""#,
            self.tenant.0,
            id.0
        )
        .fetch_one(&mut self.tx)
        .await?)
    }

    /// Whether the tenant has such a key.
    pub async fn revoke_api_key(&mut self, id: ApiKeyId) -> Result<bool> {
        let done = sqlx::query!(
            "UPDATE api_keys SET revoked_at = coalesce(revoked_at, now()) WHERE tenant_id = $1 AND id = $2",
            self.tenant.0,
            id.0
        )
        .execute(&mut self.tx)
        .await?;
        Ok(done.rows_affected() > 0)
    }
}
