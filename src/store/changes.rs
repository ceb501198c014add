//! The one statement that writes what most transactions change of a deployment. Nodes and workers
//! commit dozens of times for each deployment, and a round trip for each table would cost more than
//! the writes do.

use serde_json::{Value, json};

use super::format::{
    Shape, StoredCost, StoredHealth, StoredObservedResource, StoredOperation, StoredRegion,
    StoredResourceSpec, StoredSpec, StoredWarnings,
};
use super::{Result, TenantTx, signals};
use crate::model::{Deployment, LedgerEntry, Level, Note, Operation, Region};

#[derive(Default)]
pub(super) struct Changes<'a> {
    /// The deployment as it was, if its own row has to be written.
    pub row_before: Option<&'a Deployment>,
    pub operation: Option<&'a Operation>,
    /// Rows of nodes that keep their positions.
    pub nodes: Vec<Value>,
    pub resources: Vec<&'a LedgerEntry>,
    pub notes: &'a [Note],
}

impl Changes<'_> {
    fn is_empty(&self) -> bool {
        // A change to a node is one to its deployment too.
        self.row_before.is_none()
            && self.operation.is_none()
            && self.resources.is_empty()
            && self.notes.is_empty()
    }
}

impl TenantTx {
    pub(super) async fn write_changes(
        &mut self,
        deployment: &Deployment,
        changes: Changes<'_>,
    ) -> Result<()> {
        if changes.is_empty() {
            return Ok(());
        }
        // The large columns are written only if they differ.
        let before = changes.row_before.unwrap_or(deployment);
        let spec =
            (deployment.spec != before.spec).then(|| json!(StoredSpec::of(&deployment.spec)));
        let regions = have_regions_changed(&before.regions, &deployment.regions)
            .then(|| stored_regions(deployment));
        let note_row = |note: &Note| {
            // An error that ends a phase belongs to that one, not to the rollback that follows it.
            let is_cause =
                note.level == Level::Error && before.operation().id == deployment.operation().id;
            let phase = if is_cause { before } else { deployment }.operation().phase;
            json!({"phase": phase, "level": note.level, "region": note.region, "message": note.message})
        };
        // Nodes are inserted, which always finds a row by its key, where a join may be planned as a scan.
        // A resource's spec that has not changed keeps its stored copy, since a firewall's can be large.
        sqlx::query!(
            "WITH deployment AS (
                 UPDATE deployments SET spec = coalesce($4, spec), regions = coalesce($5, regions), servers = servers + $6,
                     (status, version, dns, cost, warnings, operation_id) = ($7, $8, $9, $10, $11, $12),
                     (updated_at, ended_at, expires_at, health, checked_at, stale_at) = ($13, $14, $15, $16, $17, $18)
                 WHERE tenant_id = $1 AND id = $2 AND $3
             ), operation AS (
                 INSERT INTO operations (tenant_id, deployment_id, id, kind, created_at, state, phase, options,
                                         steps_done, steps_total, error, phase_started_at, finished_at)
                 SELECT $1, $2, id, kind, created_at, state, phase, options,
                        steps_done, steps_total, error, phase_started_at, finished_at
                 FROM jsonb_populate_recordset(NULL::operations, $19)
                 ON CONFLICT (id) DO UPDATE
                 SET (state, phase, options, error) = (excluded.state, excluded.phase, excluded.options, excluded.error),
                     (steps_done, steps_total) = (excluded.steps_done, excluded.steps_total),
                     (phase_started_at, finished_at) = (excluded.phase_started_at, excluded.finished_at)
             ), node AS (
                 INSERT INTO nodes (tenant_id, deployment_id, region, name, role, position, record)
                 SELECT $1, $2, region, name, role, position, record FROM jsonb_populate_recordset(NULL::nodes, $20)
                 ON CONFLICT (deployment_id, region, name) DO UPDATE SET (role, record) = (excluded.role, excluded.record)
             ), resource AS (
                 INSERT INTO resources AS r (tenant_id, deployment_id, kind, name, region, shape, state, facts)
                 SELECT $1, $2, kind, name, region, shape, state, facts FROM jsonb_populate_recordset(NULL::resources, $21)
                 ON CONFLICT (deployment_id, kind, name) DO UPDATE
                 SET (region, state, facts) = (excluded.region, excluded.state, excluded.facts), swept_at = NULL,
                     shape = CASE WHEN r.shape = excluded.shape THEN r.shape ELSE excluded.shape END
             ), event AS (
                 INSERT INTO events (tenant_id, deployment_id, id, operation_id, phase, level, region, message)
                 SELECT $1, $2, (SELECT coalesce(max(id), 0) FROM events WHERE deployment_id = $2) + ordinality,
                        $12, phase, level, region, message
                 FROM jsonb_populate_recordset(NULL::events, $22) WITH ORDINALITY
             )
             SELECT pg_notify($23, $2::text) WHERE $22 <> '[]'",
            self.tenant.0,
            deployment.id.0,
            changes.row_before.is_some(),
            spec,
            regions,
            // A difference is right even if only some of the nodes were read.
            server_count(deployment) - server_count(before),
            deployment.status().as_str(),
            deployment.version,
            deployment.dns.as_str(),
            json!(StoredCost::of(&deployment.cost)),
            json!(StoredWarnings::of(&deployment.warnings)),
            deployment.operation().id.0,
            deployment.updated_at,
            deployment.lifecycle.ended_at(),
            deployment.spec.expires_at,
            json!(StoredHealth::of(&deployment.health)),
            deployment.health.checked_at,
            deployment.health.stale_at,
            json!(Vec::from_iter(changes.operation.map(StoredOperation::of))),
            Value::from(changes.nodes),
            changes.resources.into_iter().map(resource_row).collect::<Value>(),
            changes.notes.iter().map(note_row).collect::<Value>(),
            signals::EVENTS
        )
        .execute(&mut self.tx)
        .await?;
        Ok(())
    }
}

fn resource_row(entry: &LedgerEntry) -> Value {
    json!({
        "kind": entry.resource.kind(),
        "name": entry.resource.name,
        "region": entry.resource.region,
        "shape": StoredResourceSpec::of(&entry.resource.spec),
        "state": entry.state,
        "facts": StoredObservedResource::of(&entry.observed),
    })
}

pub(super) fn stored_regions(deployment: &Deployment) -> Value {
    json!(Vec::<StoredRegion>::of(&deployment.regions))
}

/// Apart from their nodes. Only a region that differs at all is worth turning into its stored form.
fn have_regions_changed(before: &[Region], after: &[Region]) -> bool {
    let differ = |(old, new): (&Region, &Region)| {
        old != new && json!(StoredRegion::of(old)) != json!(StoredRegion::of(new))
    };
    before.len() != after.len() || before.iter().zip(after).any(differ)
}

pub(super) fn server_count(deployment: &Deployment) -> i32 {
    deployment.peak_node_count().try_into().unwrap_or(i32::MAX)
}
