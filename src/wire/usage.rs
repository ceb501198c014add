//! What deployments have cost in a period, as JSON and as CSV.

use std::collections::BTreeMap;

use chrono::{DateTime, SecondsFormat, Utc};
use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::ToSchema;

use super::CostView;
use crate::model::{Cost, DeploymentId, Fqdn, Line, RegionKey, ResourceKind, TenantId};

/// What one deployment has cost in the period, net of VAT.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DeploymentUsage {
    pub deployment_id: DeploymentId,
    pub tenant_id: TenantId,
    pub tenant_name: Line,
    #[serde(rename = "sovereignFQDN")]
    pub fqdn: Fqdn,
    /// Those that it has, or had last.
    pub labels: BTreeMap<String, String>,
    #[schema(example = "EUR")]
    pub currency: String,
    #[schema(value_type = String, example = "99.4600")]
    pub amount: Decimal,
    pub resources: Vec<ResourceUsage>,
}

/// The part of the period in which one resource existed at one price.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ResourceUsage {
    pub region: Option<RegionKey>,
    /// An estimate has none, since it is for the whole deployment.
    pub kind: Option<ResourceKind>,
    pub name: String,
    #[schema(example = "cpx22")]
    pub size: Option<String>,
    pub started_at: DateTime<Utc>,
    pub ended_at: DateTime<Utc>,
    /// Started hours.
    pub hours: i64,
    #[schema(value_type = CostView)]
    #[serde(serialize_with = "as_view")]
    pub price: Cost,
    #[schema(value_type = String, example = "19.4900")]
    pub amount: Decimal,
    /// It is time from before usage was recorded, at the price of the spec.
    pub estimated: bool,
}

fn as_view<S: serde::Serializer>(cost: &Cost, serializer: S) -> Result<S::Ok, S::Error> {
    CostView::from(cost.clone()).serialize(serializer)
}

const COLUMNS: [&str; 17] = [
    "tenantId",
    "tenantName",
    "deploymentId",
    "sovereignFQDN",
    "labels",
    "region",
    "kind",
    "name",
    "size",
    "startedAt",
    "endedAt",
    "hours",
    "hourly",
    "monthly",
    "amount",
    "currency",
    "estimated",
];

/// One line for each resource.
pub fn usage_csv(deployments: &[DeploymentUsage]) -> csv::Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut writer = csv::Writer::from_writer(&mut file);
    writer.write_record(COLUMNS)?;
    for deployment in deployments {
        for resource in &deployment.resources {
            writer.write_record(cells(deployment, resource).map(as_text))?;
        }
    }
    writer.flush()?;
    drop(writer);
    Ok(file)
}

fn cells(deployment: &DeploymentUsage, resource: &ResourceUsage) -> [String; COLUMNS.len()] {
    let labels = deployment
        .labels
        .iter()
        .map(|(name, value)| format!("{name}={value}"));
    let time = |time: DateTime<Utc>| time.to_rfc3339_opts(SecondsFormat::Secs, true);
    [
        deployment.tenant_id.to_string(),
        deployment.tenant_name.to_string(),
        deployment.deployment_id.to_string(),
        deployment.fqdn.to_string(),
        Vec::from_iter(labels).join(", "),
        resource.region.as_deref().unwrap_or_default().into(),
        resource
            .kind
            .map(ResourceKind::as_str)
            .unwrap_or_default()
            .into(),
        resource.name.clone(),
        resource.size.clone().unwrap_or_default(),
        time(resource.started_at),
        time(resource.ended_at),
        resource.hours.to_string(),
        resource.price.hourly.to_string(),
        resource.price.monthly.to_string(),
        resource.amount.to_string(),
        deployment.currency.clone(),
        resource.estimated.to_string(),
    ]
}

/// A spreadsheet would run a cell that starts with one of these as a formula.
fn as_text(cell: String) -> String {
    match cell.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{cell}"),
        false => cell,
    }
}
