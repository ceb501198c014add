//! `landfall list`, `status` and `logs`.

use anyhow::Result;

use serde::Deserialize;
use serde_json::Value;

use super::api::Api;
use super::lookup::Target;
use super::output::{Format, local_time, say, table};
use super::wire::{Deployment, Event};
use super::{events, tree};

#[derive(clap::Args)]
pub struct Filter {
    /// Only those with this status [default: any but deleted]
    #[arg(long)]
    status: Option<String>,
    /// Only those that are healthy, degraded, unreachable or unknown
    #[arg(long, value_name = "STATE")]
    health: Option<String>,

    /// Only those whose spec has this k3s version
    #[arg(long, value_name = "VERSION")]
    k3s_version: Option<String>,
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

impl Filter {
    pub fn query(&self) -> Vec<(&str, &str)> {
        let single = [
            ("status", &self.status),
            ("health", &self.health),
            ("k3sVersion", &self.k3s_version),
        ];
        let given = single
            .into_iter()
            .filter_map(|(name, value)| Some((name, value.as_deref()?)));
        given
            .chain(self.label.iter().map(|it| ("label", &**it)))
            .collect()
    }
}

pub async fn list(api: &Api, filter: Filter, format: Format) -> Result<()> {
    format.show(
        &api.list("/v1/deployments", &filter.query()).await?.into(),
        describe_all,
    )
}

fn describe_all(deployments: Vec<Deployment>) -> String {
    let row = |it: &Deployment| {
        let places: Vec<_> = it
            .regions
            .iter()
            .map(|region| &*region.cloud_region)
            .collect();
        [
            it.fqdn.to_string(),
            it.status.to_string(),
            places.join(","),
            it.node_count().to_string(),
            format!("{} {}", it.cost.monthly, it.cost.currency),
            local_time(it.created_at),
            it.id.to_string(),
            it.known_health()
                .map_or("unknown", |health| &health.state)
                .to_owned(),
            it.k3s_versions(),
        ]
    };
    // Scripts count the columns, so a new one goes last.
    let headings = [
        "DOMAIN", "STATUS", "REGIONS", "NODES", "MONTHLY", "CREATED", "ID", "HEALTH", "VERSION",
    ];
    table(headings, deployments.iter().map(row))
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
