//! The page of a tenant's quota, and of what its deployments have cost in one month.

use askama::Template;
use axum::extract::State;
use chrono::{DateTime, Months, Utc};
use rust_decimal::Decimal;
use serde::Deserialize;

use super::page::{Page, render};
use crate::api::Params;
use crate::model::start_of_month;
use crate::service::{Listing, Period, Result, Service, Session};
use crate::wire::{DeploymentUsage, OwnTenant};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Month {
    #[serde(default)]
    months_ago: u8,
}

#[derive(Template)]
#[template(path = "web/usage.html")]
struct Usage {
    session: Session,
    tenant: OwnTenant,
    deployments: Vec<DeploymentUsage>,
    start: DateTime<Utc>,
    months_ago: u8,
}

pub async fn show(
    State(service): State<Service>,
    session: Session,
    month: Result<Params<Month>>,
) -> Page {
    let Month { months_ago } = month?.0;
    let start = start_of_month(Utc::now()) - Months::new(months_ago.into());
    let period = Period {
        from: Some(start.to_rfc3339()),
        to: Some((start + Months::new(1)).to_rfc3339()),
    };
    let (service, caller, period) = (&service, &session.caller, &period);
    let deployments =
        Listing::all(|page| async move { service.usage(caller, period, &page).await }).await?;
    let tenant = service.own_tenant(caller).await?;
    render(Usage {
        session,
        tenant,
        deployments,
        start,
        months_ago,
    })
}

impl Usage {
    fn total(&self) -> String {
        let currency = self.deployments.first().map_or("", |it| &it.currency);
        money(&self.deployments.iter().map(|it| it.amount).sum(), currency)
    }

    fn quotas(&self) -> [(&'static str, i64, Option<u32>); 2] {
        let OwnTenant { quota, used, .. } = &self.tenant;
        [
            ("Deployments now", used.deployments, quota.deployments),
            ("Servers now", used.servers, quota.servers),
        ]
    }

    fn csv_path(&self) -> String {
        let (from, to) = (
            self.start.format("%Y-%m"),
            (self.start + Months::new(1)).format("%Y-%m"),
        );
        format!("/v1/usage?from={from}&to={to}&format=csv")
    }
}

fn money(amount: &Decimal, currency: &str) -> String {
    format!("{:.2} {currency}", amount.round_dp(2))
}

fn is_estimated(deployment: &DeploymentUsage) -> bool {
    deployment.resources.iter().any(|it| it.estimated)
}
