//! Reports of what deployments have cost.

use chrono::{DateTime, Datelike, NaiveDate, NaiveTime, TimeDelta, Utc};

use super::{Admin, Caller, Listing, PageRequest, ProblemCode, Result, Service};
use crate::model::{Role, TenantId, start_of_month};
use crate::store::UsageFilter;
use crate::wire::DeploymentUsage;

const LONGEST_PERIOD: TimeDelta = TimeDelta::days(366);

/// The bounds as they were typed. By default it is this month so far.
#[derive(Default)]
pub struct Period {
    pub from: Option<String>,
    pub to: Option<String>,
}

impl Period {
    fn filter(&self, tenant: Option<TenantId>) -> Result<UsageFilter> {
        let to = self
            .to
            .as_deref()
            .map(|text| parse_time("to", text))
            .transpose()?
            .unwrap_or_else(Utc::now);
        let from = self
            .from
            .as_deref()
            .map(|text| parse_time("from", text))
            .transpose()?;
        let from = from.unwrap_or_else(|| start_of_month(to - TimeDelta::microseconds(1)));
        if from >= to || to - from > LONGEST_PERIOD {
            return Err(ProblemCode::InvalidParameter
                .because("`from` must come before `to`, by at most 366 days"));
        }
        Ok(UsageFilter {
            period: from..to,
            tenant,
        })
    }
}

/// A day or a month stands for its start, in UTC.
fn parse_time(name: &str, text: &str) -> Result<DateTime<Utc>> {
    let day = text
        .parse::<NaiveDate>()
        .or_else(|_| format!("{text}-01").parse());
    let time = day
        .map(|day| day.and_time(NaiveTime::MIN).and_utc())
        .or_else(|_| text.parse());
    let time = time
        .ok()
        .filter(|time| (2000..=9999).contains(&time.year()));
    time.ok_or_else(|| {
        ProblemCode::InvalidParameter.because(format!(
            "`{name}` must be such as 2026-11, 2026-11-30 or 2026-11-30T12:00:00Z"
        ))
    })
}

impl Service {
    pub async fn usage(
        &self,
        caller: &Caller,
        period: &Period,
        page: &PageRequest,
    ) -> Result<Listing<DeploymentUsage>> {
        let mut tx = self.begin(caller, Role::Viewer).await?;
        let page = page.page()?;
        let found = tx.usage(&period.filter(None)?, page).await?;
        Ok(Listing::new(found, page.limit, |it| it.deployment_id))
    }

    pub async fn usage_of_all_tenants(
        &self,
        _: &Admin,
        only: Option<TenantId>,
        period: &Period,
        page: &PageRequest,
    ) -> Result<Listing<DeploymentUsage>> {
        let (page, filter) = (page.page()?, period.filter(only)?);
        let found = self
            .backends
            .store
            .usage_of_all_tenants(&filter, page)
            .await?;
        Ok(Listing::new(found, page.limit, |it| it.deployment_id))
    }
}
