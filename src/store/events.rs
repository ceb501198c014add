//! A deployment's events.
//!
//! Ids are given out under the deployment's lock, so they commit in order: a reader that has seen
//! one id has seen all before it.

use super::{Page, Result, TenantTx};
use crate::model::{DeploymentId, Level, Phase, RegionKey};
use crate::wire::Event;

impl TenantTx {
    /// Oldest first.
    pub async fn events(&mut self, id: DeploymentId, page: Page<i64>) -> Result<Vec<Event>> {
        Ok(sqlx::query_as!(
            Event,
            r#"SELECT id, operation_id, time, level AS "level: Level", phase AS "phase: Phase",
                    region AS "region: RegionKey", message
             FROM events
             WHERE tenant_id = $1 AND deployment_id = $2 AND id > $3 ORDER BY id LIMIT $4"#,
            self.tenant.0,
            id.0,
            page.after.unwrap_or(0),
            page.rows()
        )
        .fetch_all(&mut self.tx)
        .await?)
    }
}
