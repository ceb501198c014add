//! The ledger of resources.

use crate::model::{RegionKey, ResourceState};
use serde_json::{Value, json};
use sqlx::types::Json;

use super::format::{Shape, StoredObservedResource, StoredResourceSpec};
use super::{Locked, Result, TenantTx};
use crate::model::{DeploymentId, Ledger, LedgerEntry, Resource};

impl TenantTx {
    pub async fn ledger(&mut self, id: DeploymentId) -> Result<Ledger> {
        let rows = sqlx::query!(
            r#"SELECT name, region AS "region: RegionKey", shape AS "spec: Json<StoredResourceSpec>",
                      state AS "state: ResourceState", facts AS "observed: Json<StoredObservedResource>"
               FROM resources WHERE tenant_id = $1 AND deployment_id = $2"#,
            self.tenant.0,
            id.0
        );
        let mut ledger = Ledger::new();
        for row in rows.fetch_all(&mut *self.tx).await? {
            let entry = LedgerEntry {
                resource: Resource {
                    name: row.name,
                    region: row.region,
                    spec: row.spec.0.read()?,
                },
                state: row.state,
                observed: row.observed.0.read()?,
            };
            ledger.insert(entry.resource.key(), entry);
        }
        Ok(ledger)
    }
}

impl Locked {
    pub async fn ledger(&mut self) -> Result<Ledger> {
        self.tx.ledger(self.deployment.id).await
    }

    /// Adds or replaces these rows of the ledger.
    pub async fn write_ledger(&mut self, changed: &Ledger) -> Result<()> {
        let row = |entry: &LedgerEntry| {
            json!({
                "kind": entry.resource.kind(),
                "name": entry.resource.name,
                "region": entry.resource.region,
                "shape": StoredResourceSpec::of(&entry.resource.spec),
                "state": entry.state,
                "facts": StoredObservedResource::of(&entry.observed),
            })
        };
        // A spec that has not changed keeps its stored copy, since a firewall's can be large.
        sqlx::query!(
            "INSERT INTO resources AS r (tenant_id, deployment_id, kind, name, region, shape, state, facts)
             SELECT $1, $2, kind, name, region, shape, state, facts
             FROM jsonb_populate_recordset(NULL::resources, $3)
             ON CONFLICT (deployment_id, kind, name) DO UPDATE
             SET (region, state, facts) = (excluded.region, excluded.state, excluded.facts),
                 shape = CASE WHEN r.shape = excluded.shape THEN r.shape ELSE excluded.shape END",
            self.tx.tenant.0,
            self.deployment.id.0,
            changed.values().map(row).collect::<Value>()
        )
        .execute(&mut *self.tx.tx)
        .await?;
        Ok(())
    }
}
