//! The ledger of resources.

use serde_json::{Value, json};
use sqlx::types::Json;

use super::format::{Shape, StoredObservedResource, StoredResourceSpec};
use super::usage::BILLED_KINDS;
use super::{Locked, Result, TenantTx};
use crate::model::{DeploymentId, Ledger, LedgerEntry, RegionKey, Resource, ResourceState};

impl TenantTx {
    /// With all of its history, which says what names have been used.
    pub async fn ledger(&mut self, id: DeploymentId) -> Result<Ledger> {
        self.read_ledger(id, true).await
    }

    async fn read_ledger(&mut self, id: DeploymentId, with_history: bool) -> Result<Ledger> {
        let rows = sqlx::query!(
            r#"SELECT name AS "name!", region AS "region: RegionKey", shape AS "spec!: Json<StoredResourceSpec>",
                      state AS "state!: ResourceState", facts AS "observed!: Json<StoredObservedResource>"
               FROM (
                   SELECT * FROM resources WHERE deployment_id = $2 AND swept_at IS NULL
                   UNION ALL
                   SELECT * FROM resources WHERE deployment_id = $2 AND swept_at IS NOT NULL AND $3
               ) r WHERE tenant_id = $1"#,
            self.tenant.0,
            id.0,
            with_history
        );
        let mut ledger = Ledger::new();
        for row in rows.fetch_all(&mut self.tx).await? {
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
    /// Without the deleted resources that have had their last sweep.
    pub async fn ledger(&mut self) -> Result<Ledger> {
        self.tx.read_ledger(self.deployment.id, false).await
    }

    /// Adds or replaces these rows of the ledger.
    pub async fn write_ledger(&mut self, changed: &Ledger) -> Result<()> {
        let billable = changed
            .iter()
            .filter(|(key, _)| BILLED_KINDS.contains(&key.kind));
        self.billable
            .extend(billable.map(|(key, entry)| (key.clone(), entry.clone())));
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
             SET (region, state, facts) = (excluded.region, excluded.state, excluded.facts), swept_at = NULL,
                 shape = CASE WHEN r.shape = excluded.shape THEN r.shape ELSE excluded.shape END",
            self.tx.tenant.0,
            self.deployment.id.0,
            changed.values().map(row).collect::<Value>()
        )
        .execute(&mut self.tx.tx)
        .await?;
        Ok(())
    }
}
