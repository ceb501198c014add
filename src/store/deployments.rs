//! Reading deployments and their operations.

use std::collections::BTreeMap;

use sqlx::types::Json;
use sqlx::{PgExecutor, Postgres, QueryBuilder};
use uuid::Uuid;

use super::{Page, Result, Store, TenantTx};
use crate::domain::{Deployment, DeploymentId, Fqdn, Operation, Status, TenantId};

macro_rules! select_deployments {
    ($rest:literal) => {
        concat!(
            "SELECT d.id, d.tenant_id, d.status, d.spec, d.version, d.regions, d.dns, d.cost, d.warnings,
                 d.created_at, d.updated_at, d.ended_at, row_to_json(o) AS operation, clock_timestamp() AS now
             FROM deployments d JOIN operations o ON o.id = d.operation_id ",
            $rest
        )
    };
}

pub(super) const SELECT_ONE: &str = select_deployments!("WHERE d.tenant_id = $1 AND d.id = $2");

#[derive(Debug, Default)]
pub struct DeploymentFilter {
    /// Not set means all but the deleted.
    pub status: Option<Status>,
    pub fqdn: Option<Fqdn>,
    pub labels: BTreeMap<String, String>,
}

impl TenantTx {
    pub async fn deployment(&mut self, id: DeploymentId) -> Result<Option<Deployment>> {
        let query = sqlx::query_as(SELECT_ONE).bind(self.tenant).bind(id);
        Ok(query.fetch_optional(&mut *self.tx).await?)
    }

    pub async fn deployments(
        &mut self,
        filter: &DeploymentFilter,
        page: Page<Uuid>,
    ) -> Result<Vec<Deployment>> {
        list(&mut *self.tx, Some(self.tenant), filter, page).await
    }

    /// The deployment's latest operation, without the cost of reading the rest.
    pub async fn latest_operation(
        &mut self,
        id: DeploymentId,
    ) -> Result<Option<(Status, Operation)>> {
        let row: Option<(Status, Json<Operation>)> = sqlx::query_as(
            "SELECT d.status, row_to_json(o) FROM deployments d JOIN operations o ON o.id = d.operation_id
             WHERE d.tenant_id = $1 AND d.id = $2",
        )
        .bind(self.tenant)
        .bind(id)
        .fetch_optional(&mut *self.tx)
        .await?;
        Ok(row.map(|(status, operation)| (status, operation.0)))
    }

    pub async fn operations(
        &mut self,
        id: DeploymentId,
        page: Page<Uuid>,
    ) -> Result<Vec<Operation>> {
        let rows: Vec<Json<Operation>> = sqlx::query_scalar(
            "SELECT row_to_json(o) FROM operations o
             WHERE tenant_id = $1 AND deployment_id = $2 AND id < $3 ORDER BY id DESC LIMIT $4",
        )
        .bind(self.tenant)
        .bind(id)
        .bind(page.below())
        .bind(page.rows())
        .fetch_all(&mut *self.tx)
        .await?;
        Ok(rows.into_iter().map(|row| row.0).collect())
    }
}

impl Store {
    pub async fn deployments_of_all_tenants(
        &self,
        filter: &DeploymentFilter,
        page: Page<Uuid>,
    ) -> Result<Vec<Deployment>> {
        list(&self.pool, None, filter, page).await
    }
}

/// Only the conditions in use are written, so that each combination gets a plan of its own.
async fn list(
    executor: impl PgExecutor<'_>,
    tenant: Option<TenantId>,
    filter: &DeploymentFilter,
    page: Page<Uuid>,
) -> Result<Vec<Deployment>> {
    let mut query = QueryBuilder::<Postgres>::new(select_deployments!("WHERE d.id < "));
    query.push_bind(page.below());
    if let Some(tenant) = tenant {
        query.push(" AND d.tenant_id = ").push_bind(tenant);
    }
    match filter.status {
        Some(status) => query.push(" AND d.status = ").push_bind(status),
        None => query.push(" AND d.status <> 'deleted'"),
    };
    if let Some(fqdn) = &filter.fqdn {
        query.push(" AND d.fqdn = ").push_bind(fqdn);
    }
    if !filter.labels.is_empty() {
        query
            .push(" AND d.spec -> 'labels' @> ")
            .push_bind(Json(&filter.labels));
    }
    query
        .push(" ORDER BY d.id DESC LIMIT ")
        .push_bind(page.rows());
    Ok(query.build_query_as().fetch_all(executor).await?)
}
