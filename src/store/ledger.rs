//! The ledger of resources.

use sqlx::types::Json;

use super::format::{Shape, StoredObservedResource, StoredResourceSpec};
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
        let mut ledger = self.tx.read_ledger(self.deployment.id, false).await?;
        ledger.extend(self.ledger_changes.clone());
        Ok(ledger)
    }

    /// Has the commit add or replace these rows of the ledger.
    pub fn write_ledger(&mut self, changed: &Ledger) {
        self.ledger_changes.extend(changed.clone());
    }
}
