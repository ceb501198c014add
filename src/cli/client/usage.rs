//! `landfall usage`, for one tenant or for all.

use std::collections::BTreeMap;

use anyhow::Result;
use rust_decimal::Decimal;
use serde::Deserialize;

use super::api::Api;
use super::output::{Format, say, table};
use super::wire::Text;

#[derive(clap::Args)]
pub struct Period {
    /// A month, a day or a time, such as 2026-11 [default: the start of the month]
    #[arg(long, value_name = "START")]
    from: Option<String>,
    /// The first moment that is left out, such as 2026-12 [default: this moment]
    #[arg(long, value_name = "END")]
    to: Option<String>,
    /// Print CSV, with a line for each resource
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Usage {
    tenant_name: Text,
    #[serde(rename = "sovereignFQDN")]
    fqdn: Text,
    amount: Decimal,
    currency: Text,
    resources: Vec<Resource>,
}

#[derive(Deserialize)]
struct Resource {
    estimated: bool,
}

pub async fn own(api: &Api, period: Period, format: Format) -> Result<()> {
    period.report(api, "/v1/usage", None, format).await
}

impl Period {
    pub async fn report(
        &self,
        api: &Api,
        path: &str,
        tenant: Option<&str>,
        format: Format,
    ) -> Result<()> {
        let query = [
            ("from", self.from.as_deref()),
            ("to", self.to.as_deref()),
            ("tenantId", tenant),
            ("format", self.csv.then_some("csv")),
        ];
        if self.csv {
            return say(api.text(path, &query).await?.trim_end());
        }
        let given: Vec<_> = query
            .into_iter()
            .filter_map(|(name, value)| Some((name, value?)))
            .collect();
        format.show(&api.list(path, &given).await?.into(), describe)
    }
}

fn describe(all: Vec<Usage>) -> String {
    let money = |amount: Decimal, currency: &str| format!("{:.2} {currency}", amount.round_dp(2));
    let (mut rows, mut totals) = (Vec::new(), BTreeMap::<_, Decimal>::new());
    for Usage {
        tenant_name,
        fqdn,
        amount,
        currency,
        resources,
    } in &all
    {
        let is_estimated = resources.iter().any(|it| it.estimated);
        let note = if is_estimated { " (estimated)" } else { "" };
        rows.push([
            tenant_name.to_string(),
            fqdn.to_string(),
            money(*amount, currency) + note,
        ]);
        *totals.entry(currency).or_default() += amount;
    }
    let total =
        |(currency, amount): (&Text, _)| ["Total".into(), String::new(), money(amount, currency)];
    rows.extend(totals.into_iter().map(total));
    table(["TENANT", "DOMAIN", "AMOUNT"], rows)
}
