//! Reading deployments and their operations.

use sqlx::types::Json;
use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde_json::{Value, json};
use uuid::Uuid;

use super::connection::Connection;
use super::format::{Shape, StoredOperation, read_deployment};
use super::{Page, Result, Store, TenantTx};
use crate::model::{
    Deployment, DeploymentId, Fqdn, HealthState, K3sVersion, Operation, Status, TenantId,
};

#[derive(Debug, Default)]
pub struct DeploymentFilter {
    /// Not set means all but the deleted.
    pub status: Option<Status>,
    pub health: Option<HealthState>,
    pub fqdn: Option<Fqdn>,
    pub k3s_version: Option<K3sVersion>,
    /// Only for a list across tenants.
    pub tenant: Option<TenantId>,
    pub labels: BTreeMap<String, String>,
}

impl TenantTx {
    pub async fn deployment(&mut self, id: DeploymentId) -> Result<Option<Deployment>> {
        let found = self.read_with_time(id).await?;
        Ok(found.map(|(deployment, _)| deployment))
    }

    /// The deployment, and the database's time.
    pub(super) async fn read_with_time(
        &mut self,
        id: DeploymentId,
    ) -> Result<Option<(Deployment, DateTime<Utc>)>> {
        let row = sqlx::query!(
            r#"SELECT record AS "record!", nodes, clock_timestamp() AS "now!"
               FROM deployment_records WHERE tenant_id = $1 AND id = $2"#,
            self.tenant.0,
            id.0
        );
        let Some(row) = row.fetch_optional(&mut self.tx).await? else {
            return Ok(None);
        };
        let deployment = read_deployment(&row.record, row.nodes.as_deref())?;
        let is_in_scope = self.scope.first_missing(&deployment.spec.labels).is_none();
        Ok(is_in_scope.then_some((deployment, row.now)))
    }

    pub async fn deployments(
        &mut self,
        filter: &DeploymentFilter,
        page: Page<Uuid>,
    ) -> Result<Vec<Deployment>> {
        let scope = self.scope();
        list(&mut self.tx, Some(self.tenant), scope, filter, page).await
    }

    /// The ids of those that have this domain and have not ended.
    pub async fn deployments_at(&mut self, fqdn: &Fqdn) -> Result<Vec<DeploymentId>> {
        Ok(sqlx::query!(
            "SELECT id FROM deployments
         WHERE tenant_id = $1 AND fqdn = $2 AND ended_at IS NULL
           AND ($3::jsonb IS NULL OR spec -> 'labels' @> $3)
         ORDER BY id",
            self.tenant.0,
            fqdn.as_str(),
            self.scope()
        )
        .map(|row| row.id.into())
        .fetch_all(&mut self.tx)
        .await?)
    }

    /// The deployment's latest operation, without the cost of reading the rest.
    pub async fn latest_operation(
        &mut self,
        id: DeploymentId,
    ) -> Result<Option<(Status, Operation)>> {
        let row = sqlx::query!(
            r#"SELECT d.status AS "status: Status", row_to_json(o) AS "operation!: Json<StoredOperation>"
               FROM deployments d JOIN operations o ON o.id = d.operation_id
               WHERE d.tenant_id = $1 AND d.id = $2 AND ($3::jsonb IS NULL OR d.spec -> 'labels' @> $3)"#,
            self.tenant.0,
            id.0,
            self.scope()
        );
        let Some(row) = row.fetch_optional(&mut self.tx).await? else {
            return Ok(None);
        };
        Ok(Some((row.status, row.operation.0.read()?)))
    }

    pub async fn operations(
        &mut self,
        id: DeploymentId,
        page: Page<Uuid>,
    ) -> Result<Vec<Operation>> {
        let rows = sqlx::query!(
            r#"SELECT row_to_json(o) AS "operation!: Json<StoredOperation>" FROM operations o
               WHERE tenant_id = $1 AND deployment_id = $2 AND id < $3 ORDER BY id DESC LIMIT $4"#,
            self.tenant.0,
            id.0,
            page.below(),
            page.rows()
        )
        .map(|row| row.operation.0)
        .fetch_all(&mut self.tx)
        .await?;
        Ok(rows.read()?)
    }
}

impl Store {
    pub async fn deployments_of_all_tenants(
        &self,
        filter: &DeploymentFilter,
        page: Page<Uuid>,
    ) -> Result<Vec<Deployment>> {
        let mut tx = self.pool.begin().await?;
        list(&mut tx, filter.tenant, None, filter, page).await
    }
}

async fn list(
    tx: &mut Connection,
    tenant: Option<TenantId>,
    scope: Option<Value>,
    filter: &DeploymentFilter,
    page: Page<Uuid>,
) -> Result<Vec<Deployment>> {
    // Which index fits depends on the conditions in use, so the plan is made for these values.
    sqlx::query!("SET LOCAL plan_cache_mode = force_custom_plan")
        .execute(&mut *tx)
        .await?;
    let labels = (!filter.labels.is_empty()).then(|| json!(filter.labels));
    let rows = sqlx::query!(
        r#"SELECT record AS "record!", nodes FROM deployment_records
           WHERE id < $1 AND ($3::uuid IS NULL OR tenant_id = $3)
             AND (status = $4 OR $4 IS NULL AND status <> 'deleted')
             AND ($5::text IS NULL OR fqdn = $5)
             AND ($6::jsonb IS NULL OR spec -> 'labels' @> $6)
             AND ($7::text IS NULL OR health = $7)
             AND ($8::text IS NULL OR spec ->> 'k3sVersion' = $8)
             AND ($9::jsonb IS NULL OR spec -> 'labels' @> $9)
           ORDER BY id DESC LIMIT $2"#,
        page.below(),
        page.rows(),
        tenant.map(|tenant| tenant.0),
        filter.status.map(Status::as_str),
        filter.fqdn.as_deref(),
        labels,
        filter.health.map(HealthState::as_str),
        filter.k3s_version.as_deref(),
        scope
    )
    .fetch_all(tx)
    .await?;
    let deployments = rows
        .iter()
        .map(|row| read_deployment(&row.record, row.nodes.as_deref()));
    Ok(deployments.collect::<serde_json::Result<_>>()?)
}
