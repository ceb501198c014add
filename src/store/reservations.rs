//! Holds on pool names.

use std::time::Duration;

use uuid::Uuid;

use super::{Locked, Page, Result, Store, TenantTx};
use crate::model::{DeploymentId, DnsState, Fqdn, ReservationId};
use crate::wire::Reservation;

impl Store {
    /// Whether any tenant holds the name. It tells nothing else about that tenant.
    pub async fn is_name_held(&self, fqdn: &Fqdn) -> Result<bool> {
        Ok(sqlx::query_scalar!(
            r#"SELECT EXISTS (
                 SELECT FROM reservations WHERE fqdn = $1 AND (expires_at > now()) IS NOT FALSE
             ) AS "is_held!""#,
            fqdn.as_str()
        )
        .fetch_one(&self.pool)
        .await?)
    }

    /// Clears the way for a new hold: an expired one may be another tenant's, and out of its reach.
    pub async fn drop_expired_hold(&self, fqdn: &Fqdn) -> Result<()> {
        sqlx::query!(
            "DELETE FROM reservations WHERE fqdn = $1 AND expires_at <= now()",
            fqdn.as_str()
        )
        .execute(&self.pool)
        .await?;
        Ok(())
    }
}

impl TenantTx {
    /// A bare hold, unless the name is taken.
    pub async fn hold_name(
        &mut self,
        fqdn: &Fqdn,
        pool: &Fqdn,
        time: Duration,
    ) -> Result<Option<Reservation>> {
        Ok(sqlx::query_as!(
            Reservation,
            r#"INSERT INTO reservations (fqdn, id, tenant_id, pool, expires_at)
             VALUES ($1, $2, $3, $4, now() + $5::interval)
             ON CONFLICT (fqdn) DO NOTHING
             RETURNING id, fqdn AS "fqdn: Fqdn", expires_at, 'reserved' AS "state!: DnsState""#,
            fqdn.as_str(),
            ReservationId::generate().0,
            self.tenant.0,
            pool.as_str(),
            time as _
        )
        .fetch_optional(&mut self.tx)
        .await?)
    }

    /// Gives the name to a deployment, if it is free or under this tenant's bare hold `hold`.
    pub async fn claim_name(
        &mut self,
        fqdn: &Fqdn,
        pool: &Fqdn,
        hold: Option<ReservationId>,
        deployment: DeploymentId,
    ) -> Result<bool> {
        Ok(sqlx::query_scalar!(
            r#"WITH taken_over AS (
                 UPDATE reservations SET deployment_id = $4, expires_at = NULL
                 WHERE tenant_id = $1 AND fqdn = $2 AND id = $5 AND deployment_id IS NULL RETURNING id
             ), fresh AS (
                 INSERT INTO reservations (tenant_id, fqdn, pool, deployment_id, id)
                 SELECT $1, $2, $3, $4, $6 WHERE NOT EXISTS (SELECT FROM taken_over)
                 ON CONFLICT (fqdn) DO NOTHING RETURNING id
             ) SELECT EXISTS (SELECT FROM taken_over) OR EXISTS (SELECT FROM fresh) AS "is_claimed!""#,
            self.tenant.0,
            fqdn.as_str(),
            pool.as_str(),
            deployment.0,
            hold.map(|hold| hold.0),
            ReservationId::generate().0
        )
        .fetch_one(&mut self.tx)
        .await?)
    }

    pub async fn reservations(
        &mut self,
        pool: &Fqdn,
        page: Page<Uuid>,
    ) -> Result<Vec<Reservation>> {
        Ok(sqlx::query_as!(
            Reservation,
            r#"SELECT r.id, r.fqdn AS "fqdn: Fqdn", r.expires_at,
                    coalesce(d.dns, 'reserved') AS "state!: DnsState"
             FROM reservations r LEFT JOIN deployments d ON d.id = r.deployment_id
             WHERE r.tenant_id = $1 AND r.pool = $2 AND r.id < $3 AND (r.expires_at > now()) IS NOT FALSE
             ORDER BY r.id DESC LIMIT $4"#,
            self.tenant.0,
            pool.as_str(),
            page.below(),
            page.rows()
        )
        .fetch_all(&mut self.tx)
        .await?)
    }

    /// Drops the tenant's hold on the name, and returns the deployment that had it, if one did.
    /// The caller must not commit in that case.
    pub async fn drop_hold(&mut self, fqdn: &Fqdn) -> Result<Option<Option<DeploymentId>>> {
        Ok(sqlx::query!(
            "DELETE FROM reservations WHERE tenant_id = $1 AND fqdn = $2 RETURNING deployment_id",
            self.tenant.0,
            fqdn.as_str()
        )
        .map(|row| row.deployment_id.map(DeploymentId))
        .fetch_optional(&mut self.tx)
        .await?)
    }
}

impl Locked {
    pub async fn release_name(&mut self) -> Result<()> {
        sqlx::query!(
            "DELETE FROM reservations WHERE tenant_id = $1 AND deployment_id = $2",
            self.tx.tenant.0,
            self.deployment.id.0
        )
        .execute(&mut self.tx.tx)
        .await?;
        Ok(())
    }
}
