//! When each billed resource began and ended. It is written along with the ledger.

use std::collections::BTreeMap;
use std::ops::Range;

use chrono::{DateTime, Utc};
use rust_decimal::Decimal;
use serde_json::{Value, json};
use sqlx::types::Json;
use uuid::Uuid;

use super::connection::Connection;
use super::format::{Shape, StoredCost};
use super::{Locked, Page, Result, Store, TenantTx};
use crate::model::{
    Charge, Deployment, Fqdn, Ledger, LedgerEntry, Line, RegionKey, ResourceKind, TenantId,
};
use crate::providers;
use crate::wire::{DeploymentUsage, ResourceUsage};

/// A server's address is billed along with it.
const BILLED_KINDS: [ResourceKind; 2] = [ResourceKind::Server, ResourceKind::LoadBalancer];

pub struct UsageFilter {
    pub period: Range<DateTime<Utc>>,
    /// Only for a report across tenants.
    pub tenant: Option<TenantId>,
}

impl Locked {
    pub(super) async fn record_usage(&mut self) -> Result<()> {
        let (before, after) = (self.stored(), &self.deployment);
        let has_new_labels = before.spec.labels != after.spec.labels;
        let has_ended = after.status().is_gone() && !before.status().is_gone();
        let gets_prices = after.has_prices() && !before.has_prices();
        let mut changed = std::mem::take(&mut self.ledger_changes);

        if has_ended || gets_prices {
            self.end_all_usage().await?;
        }
        if gets_prices {
            changed = self.ledger().await?;
        }
        if !changed.is_empty() && !self.deployment.status().is_gone() {
            self.follow_ledger(&changed).await?;
        }
        if has_new_labels {
            sqlx::query!(
                "UPDATE usage SET labels = $3 WHERE tenant_id = $1 AND deployment_id = $2",
                self.tx.tenant.0,
                self.deployment.id.0,
                json!(self.deployment.spec.labels)
            )
            .execute(&mut self.tx.tx)
            .await?;
        }
        Ok(())
    }

    async fn end_all_usage(&mut self) -> Result<()> {
        sqlx::query!(
            "UPDATE usage SET ended_at = $3 WHERE tenant_id = $1 AND deployment_id = $2 AND ended_at IS NULL",
            self.tx.tenant.0,
            self.deployment.id.0,
            self.now
        )
        .execute(&mut self.tx.tx)
        .await?;
        Ok(())
    }

    /// Ends the rows of what has gone or has another size, and begins those of what is new.
    async fn follow_ledger(&mut self, changed: &Ledger) -> Result<()> {
        let (mut gone, mut standing) = (Vec::new(), Vec::new());
        for (key, entry) in changed
            .iter()
            .filter(|(key, _)| BILLED_KINDS.contains(&key.kind))
        {
            match entry.is_live() {
                true => standing.extend(billed_items(&self.deployment, entry)),
                false => gone.push(key.name.as_str()),
            }
        }
        if gone.is_empty() && standing.is_empty() {
            return Ok(());
        }
        sqlx::query!(
            "WITH standing AS (SELECT * FROM jsonb_populate_recordset(NULL::usage, $4)),
             ended AS (
                 UPDATE usage u SET ended_at = $5
                 WHERE tenant_id = $1 AND deployment_id = $2 AND ended_at IS NULL
                   AND name = ANY($3::text[] || array(SELECT name FROM standing))
                   AND (kind, name, size) NOT IN (SELECT kind, name, size FROM standing))
             INSERT INTO usage (tenant_id, deployment_id, fqdn, labels, region, kind, name, size, price, started_at)
             SELECT $1, $2, $6, $7, region, kind, name, size, price, $5 FROM standing s
             WHERE NOT EXISTS (
                 SELECT FROM usage u
                 WHERE u.deployment_id = $2 AND u.ended_at IS NULL
                   AND (u.name, u.kind, u.size) = (s.name, s.kind, s.size))",
            self.tx.tenant.0,
            self.deployment.id.0,
            &gone as _,
            json!(standing),
            self.now,
            self.deployment.spec.fqdn.as_str(),
            json!(self.deployment.spec.labels)
        )
        .execute(&mut self.tx.tx)
        .await?;
        Ok(())
    }
}

/// As rows of `usage`. There are none until the provider has taken the order.
fn billed_items(deployment: &Deployment, entry: &LedgerEntry) -> Vec<Value> {
    let resource = &entry.resource;
    let region = resource
        .region
        .as_ref()
        .and_then(|key| deployment.region(key));
    let region = region.filter(|_| entry.observed.provider_id.is_some());
    let Some((region, prices)) = region.and_then(|it| Some((it, it.prices.as_ref()?))) else {
        return Vec::new();
    };
    let row = |kind: ResourceKind, size: &str, price| json!({"region": region.key, "kind": kind, "name": resource.name, "size": size, "price": StoredCost::of(price)});
    if resource.kind() == ResourceKind::LoadBalancer {
        let size = providers::of(region.provider).size_of(resource);
        return Vec::from_iter(
            size.map(|size| row(ResourceKind::LoadBalancer, &size, &prices.load_balancer)),
        );
    }
    let size = region
        .node(&resource.name)
        .and_then(|node| node.size.as_ref());
    match size.and_then(|size| prices.servers.get_key_value(size)) {
        Some((size, price)) => vec![
            row(ResourceKind::Server, size, price),
            row(ResourceKind::PrimaryIp, "ipv4", &prices.address),
        ],
        None => Vec::new(),
    }
}

impl TenantTx {
    pub async fn usage(
        &mut self,
        filter: &UsageFilter,
        page: Page<Uuid>,
    ) -> Result<Vec<DeploymentUsage>> {
        let scope = self.scope();
        read(&mut self.tx, &filter.period, Some(self.tenant), scope, page).await
    }
}

impl Store {
    pub async fn usage_of_all_tenants(
        &self,
        filter: &UsageFilter,
        page: Page<Uuid>,
    ) -> Result<Vec<DeploymentUsage>> {
        read(
            &mut self.pool.begin().await?,
            &filter.period,
            filter.tenant,
            None,
            page,
        )
        .await
    }
}

/// Newest deployment first. What still exists counts until now.
async fn read(
    tx: &mut Connection,
    period: &Range<DateTime<Utc>>,
    tenant: Option<TenantId>,
    scope: Option<Value>,
    page: Page<Uuid>,
) -> Result<Vec<DeploymentUsage>> {
    let rows = sqlx::query!(
        r#"WITH in_period AS NOT MATERIALIZED (
               SELECT * FROM usage
               WHERE started_at < $2 AND coalesce(ended_at, now()) > $1
                 AND ($3::uuid IS NULL OR tenant_id = $3) AND ($4::jsonb IS NULL OR labels @> $4))
           SELECT deployment_id AS "deployment_id!", tenant_id AS "tenant_id!", t.name AS "tenant_name: Line",
                  fqdn AS "fqdn!: Fqdn", labels AS "labels!: Json<BTreeMap<String, String>>",
                  region AS "region: RegionKey", kind AS "kind: ResourceKind", u.name AS "name!", size,
                  price AS "price!: Json<StoredCost>", greatest(started_at, $1) AS "started_at!",
                  least(coalesce(ended_at, now()), $2) AS "ended_at!"
           FROM in_period u JOIN tenants t ON t.id = tenant_id
           WHERE deployment_id IN (
               SELECT DISTINCT deployment_id FROM in_period WHERE deployment_id < $5
               ORDER BY deployment_id DESC LIMIT $6)
           ORDER BY deployment_id DESC, u.name, kind, started_at"#,
        period.start,
        period.end,
        tenant.map(|tenant| tenant.0),
        scope,
        page.below(),
        page.rows()
    )
    .fetch_all(tx)
    .await?;

    let mut deployments = BTreeMap::new();
    for row in rows {
        let price = row.price.0.read()?;
        let Charge { hours, amount } = Charge::of(&price, row.started_at..row.ended_at);
        let deployment = deployments
            .entry(row.deployment_id)
            .or_insert_with(|| DeploymentUsage {
                deployment_id: row.deployment_id.into(),
                tenant_id: row.tenant_id.into(),
                tenant_name: row.tenant_name,
                fqdn: row.fqdn,
                labels: row.labels.0,
                currency: price.currency.clone(),
                amount: Decimal::ZERO,
                resources: Vec::new(),
            });
        deployment.amount += amount;
        deployment.resources.push(ResourceUsage {
            region: row.region,
            estimated: row.kind.is_none(),
            kind: row.kind,
            name: row.name,
            size: row.size,
            started_at: row.started_at,
            ended_at: row.ended_at,
            hours,
            price,
            amount,
        });
    }
    Ok(deployments.into_values().rev().collect())
}
