//! The ledger of resources.

use sqlx::types::Json;

use super::{Locked, Result, TenantTx};
use crate::domain::{
    DeploymentId, Entry, Facts, Ledger, RegionKey, Resource, ResourceState, Shape,
};

type Row = (
    String,
    Option<RegionKey>,
    Json<Shape>,
    ResourceState,
    Json<Facts>,
);

impl TenantTx {
    pub async fn ledger(&mut self, id: DeploymentId) -> Result<Ledger> {
        let rows: Vec<Row> = sqlx::query_as(
            "SELECT name, region, shape, state, facts FROM resources
             WHERE tenant_id = $1 AND deployment_id = $2",
        )
        .bind(self.tenant)
        .bind(id)
        .fetch_all(&mut *self.tx)
        .await?;
        let entries = rows
            .into_iter()
            .map(|(name, region, Json(shape), state, Json(facts))| {
                let resource = Resource {
                    name,
                    region,
                    shape,
                };
                (
                    resource.key(),
                    Entry {
                        resource,
                        state,
                        facts,
                    },
                )
            });
        Ok(entries.collect())
    }
}

impl Locked {
    pub async fn write_entry(&mut self, entry: &Entry) -> Result<()> {
        sqlx::query(
            "INSERT INTO resources (tenant_id, deployment_id, kind, name, region, shape, state, facts)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
             ON CONFLICT (deployment_id, kind, name)
             DO UPDATE SET (region, shape, state, facts) = ($5, $6, $7, $8)",
        )
        .bind(self.tx.tenant)
        .bind(self.deployment.id)
        .bind(entry.resource.kind())
        .bind(&entry.resource.name)
        .bind(&entry.resource.region)
        .bind(Json(&entry.resource.shape))
        .bind(entry.state)
        .bind(Json(&entry.facts))
        .execute(&mut *self.tx.tx)
        .await?;
        Ok(())
    }
}
