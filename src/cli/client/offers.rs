//! `landfall sizes` and `landfall versions`.

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::api::Api;
use super::call::Nothing;
use super::output::{Format, table};
use super::records::cell;
use crate::model::{Location, Secret};

#[derive(clap::Args)]
pub struct Sizes {
    /// Only those that are sold at this location
    #[arg(long)]
    region: Option<Location>,
    /// A token of the project whose prices are asked for
    #[arg(long, env = "HCLOUD_TOKEN", hide_env_values = true)]
    hetzner_token: Secret,
}

pub async fn sizes(api: &Api, options: Sizes, format: Format) -> Result<()> {
    let catalog = api
        .post("/v1/catalog", &json!({"token": options.hetzner_token}))
        .await?;
    let mut rows = Vec::new();
    for size in items(&catalog["sizes"]) {
        for offer in items(&size["prices"]) {
            let mut row = size.clone();
            json_patch::merge(&mut row, offer);
            json_patch::merge(
                &mut row,
                &json!({"currency": catalog["currency"], "prices": null}),
            );
            rows.push(row);
        }
    }
    if let Some(location) = &options.region {
        rows.retain(|row| row["location"] == location.as_str());
        ensure!(!rows.is_empty(), "nothing is sold in {location}");
    }
    format.rows(
        rows,
        [
            ("SIZE", "name"),
            ("LOCATION", "location"),
            ("CORES", "cores"),
            ("GIB", "memoryGiB"),
            ("DISK", "diskGiB"),
            ("ARCH", "architecture"),
            ("MONTHLY", "price/monthly"),
            ("CURRENCY", "currency"),
            ("IN STOCK", "inStock"),
        ],
    )
}

pub async fn versions(api: &Api, _: Nothing, format: Format) -> Result<()> {
    format.show(&api.get("/v1/versions").await?, |offered: Value| {
        let [default, oldest, newest] =
            ["k3sVersion", "oldestK3s", "newestK3s"].map(|field| cell(&offered[field]));
        let charts =
            items(&offered["charts"]).map(|chart| [cell(&chart["name"]), cell(&chart["version"])]);
        format!(
            "k3s {default} by default; oldest {oldest}, newest {newest}\n\n{}",
            table(["CHART", "VERSION"], charts)
        )
    })
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
