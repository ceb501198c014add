//! Nodes' tokens. The hash authenticates; a sealed copy lets a resumed step render the same user
//! data, and is erased once the node has finished.

use std::time::Duration;

use super::batches::Rows;
use super::connection::Pool;
use super::{Locked, Result, Slot, Store};
use crate::model::{DeploymentId, RegionKey, Secret, TenantId};
use crate::secrets::{TokenHash, TokenKind};

/// How long a token lasts after it was issued, renewed or last used.
const LIFETIME: Duration = Duration::from_secs(2 * 60 * 60);

#[derive(Clone, Debug)]
pub struct TokenHolder {
    pub tenant_id: TenantId,
    pub deployment_id: DeploymentId,
    pub region: RegionKey,
    pub node: String,
    /// Whether the token has used up enough of its life for a renewal to be worth a write.
    pub ageing: bool,
}

impl Store {
    pub async fn token_holder(&self, hash: TokenHash) -> Result<Option<TokenHolder>> {
        self.token_holders.read(hash).await
    }
}

pub(super) async fn token_holders(pool: Pool, hashes: Vec<TokenHash>) -> Rows<TokenHolder> {
    let hashes: Vec<_> = hashes.iter().map(TokenHash::as_bytes).collect();
    sqlx::query!(
        r#"SELECT ordinality AS "place!", tenant_id, deployment_id, region AS "region: RegionKey", node,
                  expires_at < now() + $2::interval * 0.9 AS "ageing!"
           FROM unnest($1::bytea[]) WITH ORDINALITY AS wanted (hash), LATERAL (
               SELECT tenant_id, deployment_id, region, node, expires_at FROM node_tokens t
               WHERE t.hash = wanted.hash AND expires_at > now() LIMIT 1
           ) holder"#,
        &hashes as _,
        LIFETIME as _
    )
    .map(|row| {
        let holder = TokenHolder {
            tenant_id: row.tenant_id.into(),
            deployment_id: row.deployment_id.into(),
            region: row.region,
            node: row.node,
            ageing: row.ageing,
        };
        (row.place, holder)
    })
    .fetch_all(&pool)
    .await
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
        let hash = TokenHash::of(&token);
        sqlx::query!(
            "INSERT INTO node_tokens (hash, tenant_id, deployment_id, region, node, expires_at)
             VALUES ($1, $2, $3, $4, $5, now() + $6::interval)
             ON CONFLICT (deployment_id, region, node) DO UPDATE SET (hash, expires_at) = ($1, now() + $6)",
            hash.as_bytes(),
            self.tx.tenant.0,
            self.deployment.id.0,
            region.as_str(),
            node,
            LIFETIME as _
        )
        .execute(&mut self.tx.tx)
        .await?;
        Ok(token)
    }

    /// Renews the tokens of these nodes of a region, expired ones too.
    pub async fn renew_node_tokens(&mut self, region: &RegionKey, nodes: &[String]) -> Result<()> {
        sqlx::query!(
            "UPDATE node_tokens SET expires_at = now() + $5::interval
             WHERE tenant_id = $1 AND deployment_id = $2 AND region = $3 AND node = ANY($4)",
            self.tx.tenant.0,
            self.deployment.id.0,
            region.as_str(),
            nodes,
            LIFETIME as _
        )
        .execute(&mut self.tx.tx)
        .await?;
        Ok(())
    }

    /// Keeps only the hash, by which the node may still repeat its last calls.
    pub async fn spend_node_token(&mut self, region: &RegionKey, node: &str) -> Result<()> {
        self.erase(&Slot::node_token(region, node)).await
    }

    pub async fn revoke_node_tokens(&mut self) -> Result<()> {
        sqlx::query!(
            "DELETE FROM node_tokens WHERE tenant_id = $1 AND deployment_id = $2",
            self.tx.tenant.0,
            self.deployment.id.0
        )
        .execute(&mut self.tx.tx)
        .await?;
        Ok(())
    }
}
