//! Nodes' tokens. The hash authenticates; a sealed copy lets a resumed step render the same user
//! data, and is erased once the node has finished.

use std::time::Duration;

use super::{Locked, Result, Slot, Store};
use crate::domain::{DeploymentId, RegionKey, Secret, TenantId};
use crate::secrets::{TokenHash, TokenKind};

/// How long a token lasts after it was issued, renewed or last used.
const LIFETIME: Duration = Duration::from_secs(2 * 60 * 60);

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct TokenHolder {
    pub tenant_id: TenantId,
    pub deployment_id: DeploymentId,
    pub region: RegionKey,
    pub node: String,
    /// Whether the token has used up enough of its life for a renewal to be worth a write.
    pub ageing: bool,
}

impl Store {
    pub async fn token_holder(&self, hash: &TokenHash) -> Result<Option<TokenHolder>> {
        Ok(sqlx::query_as(
            "SELECT tenant_id, deployment_id, region, node, expires_at < now() + $2 * 0.9 AS ageing
             FROM node_tokens WHERE hash = $1 AND expires_at > now()",
        )
        .bind(hash)
        .bind(LIFETIME)
        .fetch_optional(&self.pool)
        .await?)
    }
}

impl Locked {
    /// The node's token, made on first use.
    pub async fn node_token(&mut self, region: &RegionKey, node: &str) -> Result<Secret> {
        let slot = Slot::node_token(region, node);
        let token = match self.tx.find_secret(self.deployment.id, &slot).await? {
            Some(token) => token,
            None => {
                let token = TokenKind::Node.generate();
                self.seal(&slot, &token).await?;
                token
            }
        };
        sqlx::query(
            "INSERT INTO node_tokens (hash, tenant_id, deployment_id, region, node, expires_at)
             VALUES ($1, $2, $3, $4, $5, now() + $6)
             ON CONFLICT (deployment_id, region, node) DO UPDATE SET (hash, expires_at) = ($1, now() + $6)",
        )
        .bind(TokenHash::of(&token))
        .bind(self.tx.tenant)
        .bind(self.deployment.id)
        .bind(region)
        .bind(node)
        .bind(LIFETIME)
        .execute(&mut *self.tx.tx)
        .await?;
        Ok(token)
    }

    /// Renews the tokens of these nodes of a region, expired ones too.
    pub async fn renew_node_tokens(&mut self, region: &RegionKey, nodes: &[String]) -> Result<()> {
        sqlx::query(
            "UPDATE node_tokens SET expires_at = now() + $5
             WHERE tenant_id = $1 AND deployment_id = $2 AND region = $3 AND node = ANY($4)",
        )
        .bind(self.tx.tenant)
        .bind(self.deployment.id)
        .bind(region)
        .bind(nodes)
        .bind(LIFETIME)
        .execute(&mut *self.tx.tx)
        .await?;
        Ok(())
    }

    /// Keeps only the hash, by which the node may still repeat its last calls.
    pub async fn spend_node_token(&mut self, region: &RegionKey, node: &str) -> Result<()> {
        self.erase(&Slot::node_token(region, node)).await
    }

    pub async fn revoke_node_tokens(&mut self) -> Result<()> {
        sqlx::query("DELETE FROM node_tokens WHERE tenant_id = $1 AND deployment_id = $2")
            .bind(self.tx.tenant)
            .bind(self.deployment.id)
            .execute(&mut *self.tx.tx)
            .await?;
        Ok(())
    }
}
