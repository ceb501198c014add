//! Browsers' sessions, of which only a hash is kept.

use std::time::Duration;

use sqlx::types::Json;

use super::{KeyHolder, Membership, Result, Store, TenantTx};
use crate::model::{ApiKeyId, Line, Role};
use crate::secrets::TokenHash;
use crate::wire::KeyLabels;

pub struct SessionHolder {
    pub key: KeyHolder,
    pub key_name: Line,
    pub tenant_name: Line,
}

/// One of the issuer's users, as their token had it when they signed in.
pub struct SessionUser {
    pub subject: String,
    pub name: String,
    pub claimed_role: Option<Role>,
    pub groups: Vec<String>,
}

impl Store {
    /// Nothing once no group of the user's gives them a role in the session's tenant any more.
    pub async fn session_user(
        &self,
        hash: &TokenHash,
    ) -> Result<Option<(SessionUser, Membership)>> {
        let row = sqlx::query!(
            r#"SELECT s.tenant_id, t.name AS "tenant_name: Line", t.suspended, subject AS "subject!",
                      user_name AS "user_name!", claimed_role AS "claimed_role: Role", groups
               FROM sessions s JOIN tenants t ON t.id = s.tenant_id
               WHERE s.hash = $1 AND s.expires_at > now() AND subject IS NOT NULL"#,
            hash.as_bytes()
        );
        let Some(row) = row.fetch_optional(&self.pool).await? else {
            return Ok(None);
        };
        let tenant_id = row.tenant_id.into();
        let membership = match row.claimed_role {
            Some(role) => Some(Membership {
                tenant_id,
                tenant_name: row.tenant_name,
                suspended: row.suspended,
                role,
            }),
            None => self
                .memberships(&row.groups)
                .await?
                .into_iter()
                .find(|it| it.tenant_id == tenant_id),
        };
        let user = SessionUser {
            subject: row.subject,
            name: row.user_name,
            claimed_role: row.claimed_role,
            groups: row.groups,
        };
        Ok(Some(user).zip(membership))
    }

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
    pub async fn insert_user_session(
        &mut self,
        hash: &TokenHash,
        user: &SessionUser,
        life: Duration,
    ) -> Result<()> {
        sqlx::query!(
            "INSERT INTO sessions (hash, tenant_id, subject, user_name, claimed_role, groups, expires_at)
             VALUES ($1, $2, $3, $4, $5, $6, now() + $7::interval)",
            hash.as_bytes(),
            self.tenant.0,
            user.subject,
            user.name,
            user.claimed_role.map(Role::as_str),
            &user.groups,
            life as _
        )
        .execute(&mut self.tx)
        .await?;
        Ok(())
    }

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
