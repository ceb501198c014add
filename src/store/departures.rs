//! Deletes the tokens and secrets of a node or a region that is gone. A new region may get the same key.

use super::format::Shape;
use super::{Error, Locked, Result, Slot};
use crate::model::{Credentials, RegionKey};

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
        .execute(&mut self.tx.tx)
        .await?;
        Ok(())
    }

    /// For a rebuild. The join tokens stay, since no snapshot can be read without them. Every grant
    /// that has time left is revoked and must be removed again, since a snapshot can bring it back.
    pub async fn delete_cluster_secrets(&mut self, region: &RegionKey) -> Result<()> {
        let join_tokens = Slot::join_tokens(region);
        sqlx::query!(
            "WITH tokens AS (
                 DELETE FROM node_tokens WHERE tenant_id = $1 AND deployment_id = $2 AND region = $3
             ), access AS (
                 UPDATE grants SET cleared = false, revoked_at = coalesce(revoked_at, now())
                 WHERE tenant_id = $1 AND deployment_id = $2 AND region = $3 AND expires_at > now()
             )
             DELETE FROM secrets
             WHERE tenant_id = $1 AND owner_id = $2 AND starts_with(name, 'region/' || $3 || '/') AND name <> $4",
            self.tx.tenant.0,
            self.deployment.id.0,
            region.as_str(),
            join_tokens.name()
        )
    .execute(&mut self.tx.tx)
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
        .execute(&mut self.tx.tx)
        .await?;
        // The provider that the deployment has left may be switched off, so no operation may depend
        // on it. Only the late sweeps still try it.
        let mut credentials = self.tx.account_credentials(self.deployment.id).await?;
        if let Some(access) = credentials.regions.remove_entry(region) {
            let mut departed = self.departed_access().await?;
            let regions = [access].into();
            departed.retain(|earlier| earlier.regions != regions);
            departed.push(Credentials {
                regions,
                ..Credentials::default()
            });
            self.seal(&Slot::departed_access(), &Shape::of(&departed))
                .await?;
        }
        self.seal_credentials(&credentials).await
    }

    /// The access to each region that has been removed since the last sweep.
    pub async fn departed_access(&mut self) -> Result<Vec<Credentials>> {
        let stored = self
            .tx
            .find_secret(self.deployment.id, &Slot::departed_access())
            .await?;
        // Serde's own message could quote the secret.
        stored
            .unwrap_or_default()
            .read()
            .map_err(|_| Error::BadSecret("departed-access".into()))
    }

    /// Forgets what only the late sweeps needed.
    pub async fn record_last_sweep(&mut self) -> Result<()> {
        sqlx::query!(
            "UPDATE resources SET facts = facts - 'was_repeated', swept_at = CASE WHEN state = 'deleted' THEN now() END
             WHERE tenant_id = $1 AND deployment_id = $2 AND swept_at IS NULL
               AND (state = 'deleted' OR facts -> 'was_repeated' = 'true')",
            self.tx.tenant.0,
            self.deployment.id.0
        )
        .execute(&mut self.tx.tx)
        .await?;
        self.erase(&Slot::departed_access()).await
    }
}
