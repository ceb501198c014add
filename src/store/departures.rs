//! Deletes the tokens and secrets of a node or a region that is gone. A new region may get the same key.

use super::{Locked, Result};
use crate::model::RegionKey;

impl Locked {
    pub async fn delete_node_secrets(&mut self, region: &RegionKey, node: &str) -> Result<()> {
        self.spend_node_token(region, node).await?;
        sqlx::query!(
            "DELETE FROM node_tokens
             WHERE tenant_id = $1 AND deployment_id = $2 AND region = $3 AND node = $4",
            self.tx.tenant.0,
            self.deployment.id.0,
            region.as_str(),
            node
        )
        .execute(&mut *self.tx.tx)
        .await?;
        Ok(())
    }

    pub async fn delete_region_secrets(&mut self, region: &RegionKey) -> Result<()> {
        sqlx::query!(
            "WITH tokens AS (
                 DELETE FROM node_tokens WHERE tenant_id = $1 AND deployment_id = $2 AND region = $3
             ), access AS (
                 UPDATE grants SET cleared = true, revoked_at = CASE WHEN expires_at > now() THEN now() END
                 WHERE tenant_id = $1 AND deployment_id = $2 AND region = $3 AND NOT cleared
             )
             DELETE FROM secrets
             WHERE tenant_id = $1 AND owner_id = $2 AND starts_with(name, 'region/' || $3 || '/')",
            self.tx.tenant.0,
            self.deployment.id.0,
            region.as_str()
        )
        .execute(&mut *self.tx.tx)
        .await?;
        // The provider that the deployment has left may be switched off, and must not be asked again.
        let mut credentials = self.tx.account_credentials(self.deployment.id).await?;
        credentials.regions.remove(region);
        self.seal_credentials(&credentials).await
    }
}
