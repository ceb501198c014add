//! The list of deployments as the pages show it: searched, sorted and counted.

use serde::Deserialize;

use super::format::read_deployment;
use super::{Result, TenantTx};
use crate::model::{Deployment, HealthState, Line, Status, states};

const PAGE_SIZE: u32 = 50;

states!(
    /// What comes first. Among equals it is the newest.
    Order {
        Trouble,
        Newest,
        Domain,
        Price,
    }
);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OverviewFilter {
    /// A part of the domain, of the organisation's name or of a label's `name=value`.
    pub search: Option<Line>,
    /// Not set means all but the deleted.
    pub status: Option<Status>,
    pub health: Option<HealthState>,
    pub order: Option<Order>,
    /// How many deployments come before this page.
    #[serde(default)]
    pub skip: u32,
}

pub struct Overview {
    pub deployments: Vec<Deployment>,
    /// On all pages together.
    pub count: i64,
    /// The `skip` of the next page, if there is one.
    pub next: Option<u32>,
}

impl TenantTx {
    pub async fn overview(&mut self, filter: &OverviewFilter) -> Result<Overview> {
        let rows = sqlx::query!(
            r#"WITH found AS (
                   SELECT d.id, count(*) OVER (), row_number() OVER (ORDER BY
                       $6 = 'trouble' AND (o.state IN ('failed', 'cancelled') AND d.ended_at IS NULL
                           OR health_state(health, stale_at) IN ('degraded', 'unreachable')) DESC,
                       CASE WHEN $6 = 'domain' THEN fqdn END,
                       CASE WHEN $6 = 'price' THEN (cost ->> 'monthly')::numeric END DESC,
                       d.id DESC) AS place
                   FROM deployments d JOIN operations o ON o.id = d.operation_id
                   WHERE d.tenant_id = $1 AND ($2::jsonb IS NULL OR spec -> 'labels' @> $2)
                     AND (status = $3 OR $3 IS NULL AND status <> 'deleted')
                     AND ($4::text IS NULL OR health_state(health, stale_at) = $4)
                     AND ($5::text IS NULL OR strpos(lower(concat_ws(' ', fqdn, spec ->> 'orgName',
                         (SELECT string_agg(key || '=' || value, ' ') FROM jsonb_each_text(spec -> 'labels')))), lower($5)) > 0)
                   ORDER BY place OFFSET $7 LIMIT $8
               )
               SELECT record AS "record!", nodes, count AS "count!" FROM found JOIN deployment_records USING (id) ORDER BY place"#,
            self.tenant.0,
            self.scope(),
            filter.status.map(Status::as_str),
            filter.health.map(HealthState::as_str),
            filter.search.as_deref(),
            filter.order.unwrap_or(Order::Trouble).as_str(),
            i64::from(filter.skip),
            i64::from(PAGE_SIZE)
        )
        .fetch_all(&mut self.tx)
        .await?;
        let count = rows.first().map_or(0, |row| row.count);
        let deployments = rows
            .iter()
            .map(|row| read_deployment(&row.record, row.nodes.as_deref()));
        Ok(Overview {
            deployments: deployments.collect::<serde_json::Result<_>>()?,
            next: filter
                .skip
                .checked_add(PAGE_SIZE)
                .filter(|next| i64::from(*next) < count),
            count,
        })
    }
}
