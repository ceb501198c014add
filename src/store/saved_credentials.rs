//! Secrets that a tenant keeps under a name. Each deployment that uses them has a copy of its own.

use serde_json::{Map, Value};
use uuid::Uuid;

use super::{Page, Result, Slot, TenantTx};
use crate::model::{DeploymentId, Fqdn, ObjectName};
use crate::wire::SavedCredentials;

impl TenantTx {
    /// By name, or only the one called `only`.
    pub async fn saved_credentials(
        &mut self,
        only: Option<&ObjectName>,
        page: Page<String>,
    ) -> Result<Vec<SavedCredentials>> {
        Ok(sqlx::query_as!(
            SavedCredentials,
            r#"SELECT name AS "name: ObjectName", fields, created_at, updated_at,
                      (SELECT count(*) FROM deployments
                       WHERE tenant_id = $1 AND spec ->> 'credentials' = name AND ended_at IS NULL
                      ) AS "deployments!"
               FROM saved_credentials
               WHERE tenant_id = $1 AND name = coalesce($2, name) AND name > coalesce($3, '')
               ORDER BY name LIMIT $4"#,
            self.tenant.0,
            only.map(ObjectName::as_str),
            page.after.as_deref(),
            page.rows()
        )
        .fetch_all(&mut self.tx)
        .await?)
    }

    /// By their fields' names.
    pub async fn saved_secrets(&mut self, name: &ObjectName) -> Result<Option<Value>> {
        let id = sqlx::query_scalar!(
            "SELECT id FROM saved_credentials WHERE tenant_id = $1 AND name = $2",
            self.tenant.0,
            name.as_str()
        );
        match id.fetch_optional(&mut self.tx).await? {
            Some(id) => self.open_for(id, &Slot::saved_credentials()).await,
            None => Ok(None),
        }
    }

    /// Adds them, or replaces those of this name.
    pub async fn save_secrets(
        &mut self,
        name: &ObjectName,
        secrets: Map<String, Value>,
    ) -> Result<()> {
        let id = sqlx::query_scalar!(
            "INSERT INTO saved_credentials (id, tenant_id, name, fields) VALUES ($1, $2, $3, $4)
             ON CONFLICT (tenant_id, name) DO UPDATE SET (fields, updated_at) = ($4, now())
             RETURNING id",
            Uuid::now_v7(),
            self.tenant.0,
            name.as_str(),
            &Vec::from_iter(secrets.keys().cloned())
        )
        .fetch_one(&mut self.tx)
        .await?;
        self.seal_for(id, &Slot::saved_credentials(), &secrets.into())
            .await
    }

    pub async fn delete_saved_credentials(&mut self, name: &ObjectName) -> Result<()> {
        sqlx::query!(
            "WITH deleted AS (
                 DELETE FROM saved_credentials WHERE tenant_id = $1 AND name = $2 RETURNING id)
             DELETE FROM secrets WHERE tenant_id = $1 AND owner_id IN (TABLE deleted)",
            self.tenant.0,
            name.as_str()
        )
        .execute(&mut self.tx)
        .await?;
        Ok(())
    }

    pub async fn users_of_credentials(
        &mut self,
        name: &ObjectName,
    ) -> Result<Vec<(DeploymentId, Fqdn)>> {
        Ok(sqlx::query!(
            r#"SELECT id, fqdn AS "fqdn: Fqdn" FROM deployments
               WHERE tenant_id = $1 AND spec ->> 'credentials' = $2 AND ended_at IS NULL ORDER BY id"#,
            self.tenant.0,
            name.as_str()
        )
        .map(|row| (row.id.into(), row.fqdn))
        .fetch_all(&mut self.tx)
        .await?)
    }
}
