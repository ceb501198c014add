//! The page of a tenant's quota, and of what its deployments have cost in one month.

use askama::Template;
use axum::extract::State;
use chrono::{DateTime, Datelike, Days, Months, Utc};
use rust_decimal::Decimal;
use serde::Deserialize;

use super::page::{Page, render};
use crate::api::Params;
use crate::model::{Charge, start_of_month};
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

/// One bar of the chart.
struct Day {
    date: DateTime<Utc>,
    amount: Decimal,
    /// In hundredths of the dearest day's.
    height: Decimal,
}

impl Usage {
    /// What each day has added to the month's total. Once a resource has reached its monthly price,
    /// it adds nothing.
    fn days(&self) -> Vec<Day> {
        let resources = self.deployments.iter().flat_map(|it| &it.resources);
        let total_at = |time: DateTime<Utc>| -> Decimal {
            let charges = resources
                .clone()
                .map(|it| Charge::of(&it.price, it.started_at..it.ended_at.min(time)));
            charges.map(|it| it.amount).sum()
        };
        let dates =
            (0..self.start.num_days_in_month()).map(|day| self.start + Days::new(day.into()));
        let amounts: Vec<_> = dates
            .map(|date| (date, total_at(date + Days::new(1)) - total_at(date)))
            .collect();
        let most = amounts
            .iter()
            .map(|(_, amount)| *amount)
            .max()
            .unwrap_or_default();
        let day = |(date, amount): (_, Decimal)| Day {
            date,
            amount,
            height: (amount * Decimal::ONE_HUNDRED)
                .checked_div(most)
                .unwrap_or_default()
                .round_dp(1),
        };
        amounts.into_iter().map(day).collect()
    }

    fn currency(&self) -> &str {
        self.deployments.first().map_or("EUR", |it| &it.currency)
    }

    fn total(&self) -> Decimal {
        self.deployments.iter().map(|it| it.amount).sum()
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

fn dearest(days: &[Day]) -> Decimal {
    days.iter().map(|it| it.amount).max().unwrap_or_default()
}

fn is_estimated(deployment: &DeploymentUsage) -> bool {
    deployment.resources.iter().any(|it| it.estimated)
}
