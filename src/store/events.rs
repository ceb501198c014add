//! A deployment's events.
//!
//! Ids are given out under the deployment's lock, so they commit in order: a reader that has seen
//! one id has seen all before it.

use super::{Page, Result, TenantTx, signals};
use crate::model::{Deployment, DeploymentId, Level, Note, Phase, RegionKey};
use crate::wire::Event;

impl TenantTx {
    pub(super) async fn append_events(
        &mut self,
        deployment: &Deployment,
        notes: &[Note],
    ) -> Result<()> {
        let levels: Vec<&str> = notes.iter().map(|note| note.level.into()).collect();
        let regions: Vec<_> = notes.iter().map(|note| note.region.as_deref()).collect();
        let messages: Vec<_> = notes.iter().map(|note| note.message.as_str()).collect();
        sqlx::query!(
            "WITH added AS (
                 INSERT INTO events (tenant_id, deployment_id, id, operation_id, phase, level, region, message)
                 SELECT $1, $2, (SELECT coalesce(max(id), 0) FROM events WHERE deployment_id = $2) + number,
                     $3, $4, level, region, message
                 FROM unnest($5::text[], $6::text[], $7::text[])
                     WITH ORDINALITY AS note (level, region, message, number)
             ) SELECT pg_notify($8, $2::text)",
            self.tenant.0,
            deployment.id.0,
            deployment.operation().id.0,
            deployment.operation().phase.as_str(),
            &levels as _,
            &regions as _,
            &messages as _,
            signals::EVENTS
        )
        .execute(&mut self.tx)
        .await?;
        Ok(())
    }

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
