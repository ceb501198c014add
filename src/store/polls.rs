//! Reading a deployment for those who ask again and again, in round trips that they share.

use chrono::{DateTime, Utc};
use sqlx::postgres::PgRow;
use sqlx::{FromRow, PgPool, Row};

use super::{Result, Store};
use crate::domain::{Deployment, DeploymentId, TenantId};

/// Whose deployment, which, and the `updated_at` that the reader has seen.
pub(super) type Poll = (TenantId, DeploymentId, Option<DateTime<Utc>>);

/// Holds nothing if the deployment is as the reader has seen it.
pub struct Change(pub Option<Deployment>);

impl FromRow<'_, PgRow> for Change {
    fn from_row(row: &PgRow) -> sqlx::Result<Self> {
        let id: Option<DeploymentId> = row.try_get("id")?;
        id.map(|_| Deployment::from_row(row)).transpose().map(Self)
    }
}

impl Store {
    pub async fn read_deployment(
        &self,
        tenant: TenantId,
        id: DeploymentId,
    ) -> Result<Option<Deployment>> {
        let found: Option<Change> = self.polls.read((tenant, id, None)).await?;
        Ok(found.and_then(|change| change.0))
    }

    pub async fn read_change(
        &self,
        tenant: TenantId,
        id: DeploymentId,
        seen: DateTime<Utc>,
    ) -> Result<Option<Change>> {
        self.polls.read((tenant, id, Some(seen))).await
    }
}

pub(super) async fn answer(pool: PgPool, polls: Vec<Poll>) -> sqlx::Result<Vec<PgRow>> {
    let (tenants, ids, seen): (Vec<_>, Vec<_>, Vec<_>) = polls.into_iter().collect();
    sqlx::query(
        "SELECT ordinality, operation, (d).id, (d).tenant_id, (d).status, (d).spec, (d).version,
             (d).regions, (d).dns, (d).cost, (d).warnings, (d).created_at, (d).updated_at, (d).ended_at
         FROM poll_deployments($1, $2, $3) AS poll (ordinality, d, operation)",
    )
    .bind(tenants)
    .bind(ids)
    .bind(seen)
    .fetch_all(&pool)
    .await
}
