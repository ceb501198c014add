//! The record of access grants: who got which, and what is still to be removed from a cluster.

use chrono::{DateTime, Utc};
use uuid::Uuid;

use super::{Locked, Page, Result, TenantTx};
use crate::model::{AccessRole, Actor, DeploymentId, GrantId, RegionKey};
use crate::wire::{AccessGrant, GrantState};

/// Reads grants with their state. A grant also ends with its deployment.
macro_rules! select_grants {
    ($rest:literal, $($argument:expr),+) => {
        sqlx::query_as!(
            AccessGrant,
            r#"SELECT g.id, g.region AS "region: RegionKey", g.role AS "role: AccessRole", g.created_by,
                      g.created_at, g.expires_at, g.revoked_at,
                      CASE WHEN g.revoked_at IS NOT NULL OR d.ended_at < g.expires_at THEN 'revoked'
                           WHEN g.expires_at <= now() THEN 'expired' ELSE 'active' END AS "state!: GrantState"
               FROM grants g JOIN deployments d ON d.id = g.deployment_id
               WHERE g.tenant_id = $1 AND g.deployment_id = $2 AND "# + $rest,
            $($argument),+
        )
    };
}

impl TenantTx {
    pub async fn grants(&mut self, id: DeploymentId, page: Page<Uuid>) -> Result<Vec<AccessGrant>> {
        let query = select_grants!(
            "issued AND g.id < $3 ORDER BY g.id DESC LIMIT $4",
            self.tenant.0,
            id.0,
            page.below(),
            page.rows()
        );
        Ok(query.fetch_all(&mut self.tx).await?)
    }

    pub async fn grant(&mut self, id: DeploymentId, grant: GrantId) -> Result<Option<AccessGrant>> {
        let query = select_grants!("issued AND g.id = $3", self.tenant.0, id.0, grant.0);
        Ok(query.fetch_optional(&mut self.tx).await?)
    }

    /// Revokes the grants that `actor` has made, and has workers remove them from their clusters.
    pub async fn revoke_grants_by(&mut self, actor: &str) -> Result<()> {
        sqlx::query!(
            "WITH revoked AS (
             UPDATE grants SET revoked_at = now()
             WHERE tenant_id = $1 AND created_by = $2
               AND revoked_at IS NULL AND expires_at > now()
             RETURNING deployment_id)
         UPDATE queue SET run_at = least(run_at, now())
         WHERE tenant_id = $1 AND deployment_id IN (TABLE revoked)",
            self.tenant.0,
            actor
        )
        .execute(&mut self.tx)
        .await?;
        Ok(())
    }

    /// The grant that is the next to need removing from a region's cluster.
    pub async fn next_grant_to_clear(
        &mut self,
        id: DeploymentId,
        region: &RegionKey,
    ) -> Result<Option<AccessGrant>> {
        let query = select_grants!(
            "NOT cleared AND region = $3 ORDER BY least(g.revoked_at, g.expires_at) LIMIT 1",
            self.tenant.0,
            id.0,
            region.as_str()
        );
        Ok(query.fetch_optional(&mut self.tx).await?)
    }
}

impl Locked {
    /// Notes a grant before the cluster is asked. Unless it is issued, it expires in ten minutes.
    pub async fn intend_grant(
        &mut self,
        region: &RegionKey,
        role: AccessRole,
        actor: &Actor,
    ) -> Result<GrantId> {
        Ok(sqlx::query!(
            "INSERT INTO grants (id, tenant_id, deployment_id, region, role, created_by, expires_at)
             VALUES ($1, $2, $3, $4, $5, $6, now() + interval '10 minutes') RETURNING id",
            GrantId::generate().0,
            self.tx.tenant.0,
            self.deployment.id.0,
            region.as_str(),
            role.as_str(),
            actor.name
        )
        .map(|row| row.id.into())
        .fetch_one(&mut self.tx.tx)
        .await?)
    }

    pub async fn issue_grant(&mut self, id: GrantId, expires_at: DateTime<Utc>) -> Result<()> {
        sqlx::query!(
            "UPDATE grants SET issued = true, expires_at = $3 WHERE tenant_id = $1 AND id = $2",
            self.tx.tenant.0,
            id.0,
            expires_at
        )
        .execute(&mut self.tx.tx)
        .await?;
        Ok(())
    }

    /// Notes that the grant is gone from its cluster. If it had time left, that revoked it.
    pub async fn clear_grant(&mut self, id: GrantId) -> Result<()> {
        sqlx::query!(
            "UPDATE grants SET cleared = true,
                 revoked_at = coalesce(revoked_at, CASE WHEN expires_at > now() THEN now() END)
             WHERE tenant_id = $1 AND id = $2 AND NOT cleared",
            self.tx.tenant.0,
            id.0
        )
        .execute(&mut self.tx.tx)
        .await?;
        Ok(())
    }
}
