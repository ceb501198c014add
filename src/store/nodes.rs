//! The rows of nodes. A change writes only those that it has touched, and a node's own call reads
//! only a few, so neither costs more in a large deployment than in a small one.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use serde_json::{Value, json};

use super::format::{StoredNode, read_deployment};
use super::{Result, TenantTx, TokenHolder};
use crate::model::{Deployment, DeploymentId, Node, Region, RegionKey};

impl TenantTx {
    /// The deployment with no other nodes than the token's holder and its region's control planes,
    /// and the database's time.
    pub async fn read_for_node(
        &mut self,
        holder: &TokenHolder,
    ) -> Result<Option<(Deployment, DateTime<Utc>)>> {
        let row = sqlx::query!(
            r#"SELECT record AS "record!", clock_timestamp() AS "now!", (
                   SELECT json_agg(json_build_array(region, n.record) ORDER BY position) FROM (
                       SELECT region, position, record FROM nodes
                       WHERE deployment_id = $2 AND region = $3 AND role = 'control-plane'
                       UNION ALL
                       SELECT region, position, record FROM nodes
                       WHERE deployment_id = $2 AND region = $3 AND name = $4 AND role <> 'control-plane'
                   ) n
               )::text AS nodes
               FROM deployment_records WHERE tenant_id = $1 AND id = $2"#,
            self.tenant.0,
            holder.deployment_id.0,
            holder.region.as_str(),
            holder.node
        );
        let Some(row) = row.fetch_optional(&mut self.tx).await? else {
            return Ok(None);
        };
        Ok(Some((
            read_deployment(&row.record, row.nodes.as_deref())?,
            row.now,
        )))
    }

    /// Adds, moves and deletes rows, so that those read as `before` are placed as in `after`. It
    /// returns the rows of the nodes that have changed where they stand, which are yet to be written.
    /// Their positions must be left alone, since a reader of only some nodes does not know them.
    pub(super) async fn place_nodes(
        &mut self,
        id: DeploymentId,
        before: &[Region],
        after: &[Region],
    ) -> Result<Vec<Value>> {
        let mut unseen: HashMap<_, _> = positions(before).collect();
        let (mut placed, mut changed) = (Vec::new(), Vec::new());
        for (key @ (region, name), (position, node)) in positions(after) {
            let rows = match unseen.remove(&key) {
                Some(stored) if stored == (position, node) => continue,
                Some((stored_position, _)) if stored_position == position => &mut changed,
                _ => &mut placed,
            };
            let record = StoredNode::of(node);
            rows.push(json!({"region": region, "name": name, "role": node.role, "position": position, "record": record}));
        }
        if !unseen.is_empty() {
            let gone = unseen
                .keys()
                .map(|(region, name)| json!({"region": region, "name": name}));
            self.delete_nodes(id, gone.collect()).await?;
        }
        if !placed.is_empty() {
            self.upsert_nodes(id, placed.into()).await?;
        }
        Ok(changed)
    }

    async fn delete_nodes(&mut self, id: DeploymentId, rows: Value) -> Result<()> {
        sqlx::query!(
            "DELETE FROM nodes n USING jsonb_populate_recordset(NULL::nodes, $3) gone
             WHERE n.tenant_id = $1 AND (n.deployment_id, n.region, n.name) = ($2, gone.region, gone.name)",
            self.tenant.0,
            id.0,
            rows
        )
        .execute(&mut self.tx)
        .await?;
        Ok(())
    }

    async fn upsert_nodes(&mut self, id: DeploymentId, rows: Value) -> Result<()> {
        sqlx::query!(
            "INSERT INTO nodes (tenant_id, deployment_id, region, name, role, position, record)
             SELECT $1, $2, region, name, role, position, record
             FROM jsonb_populate_recordset(NULL::nodes, $3)
             ON CONFLICT (deployment_id, region, name)
             DO UPDATE SET (role, position, record) = (excluded.role, excluded.position, excluded.record)",
            self.tenant.0,
            id.0,
            rows
        )
        .execute(&mut self.tx)
        .await?;
        Ok(())
    }
}

/// Each node with its position, after the key of its row.
fn positions(regions: &[Region]) -> impl Iterator<Item = ((&RegionKey, &str), (usize, &Node))> {
    regions.iter().flat_map(|region| {
        let nodes = region.nodes.iter().enumerate();
        nodes.map(|(position, node)| ((&region.key, node.name.as_str()), (position, node)))
    })
}
