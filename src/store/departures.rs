//! Forgets what opened a node or a region that is gone. A new region may get the same key.

use super::{Locked, Result};
use crate::domain::RegionKey;

impl Locked {
    pub async fn forget_node(&mut self, region: &RegionKey, node: &str) -> Result<()> {
        self.spend_node_token(region, node).await?;
        sqlx::query(
            "DELETE FROM node_tokens
             WHERE tenant_id = $1 AND deployment_id = $2 AND region = $3 AND node = $4",
        )
        .bind(self.tx.tenant)
        .bind(self.deployment.id)
        .bind(region)
        .bind(node)
        .execute(&mut *self.tx.tx)
        .await?;
        Ok(())
    }

    pub async fn forget_region(&mut self, region: &RegionKey) -> Result<()> {
        sqlx::query(
            "WITH tokens AS (
                 DELETE FROM node_tokens WHERE tenant_id = $1 AND deployment_id = $2 AND region = $3
             ), access AS (
                 UPDATE grants SET cleared = true, revoked_at = CASE WHEN expires_at > now() THEN now() END
                 WHERE tenant_id = $1 AND deployment_id = $2 AND region = $3 AND NOT cleared
             )
             DELETE FROM secrets
             WHERE tenant_id = $1 AND owner_id = $2 AND starts_with(name, 'region/' || $3 || '/')",
        )
        .bind(self.tx.tenant)
        .bind(self.deployment.id)
        .bind(region)
        .execute(&mut *self.tx.tx)
        .await?;
        Ok(())
    }
}
