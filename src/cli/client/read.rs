//! `landfall list`, `status` and `logs`.

use anyhow::Result;
use chrono::Local;
use comfy_table::{Table, presets};
use serde::Deserialize;
use serde_json::Value;

use super::api::Api;
use super::lookup::Target;
use super::output::{Format, say};
use super::wire::{Deployment, Event};
use super::{events, tree};

#[derive(clap::Args)]
pub struct Filter {
    /// Only those with this status [default: any but deleted]
    #[arg(long)]
    status: Option<String>,

    /// Only those with this label; may be given several times
    #[arg(short, long, value_name = "NAME=VALUE")]
    label: Vec<String>,
}

#[derive(clap::Args)]
pub struct Status {
    #[command(flatten)]
    target: Target,

    /// Give every node a line of its own
    #[arg(long)]
    all: bool,
}

#[derive(clap::Args)]
pub struct Logs {
    #[command(flatten)]
    target: Target,

    /// Go on until no operation is running
    #[arg(short, long)]
    follow: bool,
}

pub async fn list(api: &Api, filter: Filter, format: Format) -> Result<()> {
    let status = filter.status.iter().map(|it| ("status", &**it));
    let labels = filter.label.iter().map(|it| ("label", &**it));
    let query: Vec<_> = status.chain(labels).collect();
    format.show(&api.list("/v1/deployments", &query).await?.into(), table)
}

fn table(deployments: Vec<Deployment>) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    table.set_header([
        "DOMAIN", "STATUS", "REGIONS", "NODES", "MONTHLY", "CREATED", "ID",
    ]);
    for it in deployments {
        let places: Vec<_> = it
            .regions
            .iter()
            .map(|region| &*region.cloud_region)
            .collect();
        table.add_row([
            it.fqdn.to_string(),
            it.status.to_string(),
            places.join(","),
            it.node_count().to_string(),
            format!("{} {}", it.cost.monthly, it.cost.currency),
            it.created_at
                .with_timezone(&Local)
                .format("%F %R")
                .to_string(),
            it.id.to_string(),
        ]);
    }
    for column in table.column_iter_mut() {
        column.set_padding((0, 2));
    }
    table.trim_fmt()
}

pub async fn status(api: &Api, options: Status, format: Format) -> Result<()> {
    let reply = options.target.fetch(api).await?;
    format.show(&reply, |it| tree::describe(&it, !options.all))
}

pub async fn logs(api: &Api, options: Logs, format: Format) -> Result<()> {
    let deployment = options.target.find(api).await?;
    let print = |event: &Value| match format {
        Format::Json => say(event),
        Format::Text => say(events::describe(&Event::deserialize(event)?)),
    };
    if options.follow {
        return events::follow(api, &deployment, print).await;
    }
    let history = api.list(&deployment.path("/events"), &[]).await?;
    history.iter().try_for_each(print)
}
