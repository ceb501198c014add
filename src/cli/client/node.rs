//! `landfall node`.

use anyhow::{Result, anyhow, bail};
use reqwest::Method;
use serde_json::{Value, json};

use super::Call;
use super::api::Api;
use super::diff;
use super::lookup::Target;
use super::output::Format;
use super::records::cell;
use super::wait::{Waiting, conclude};
use crate::model::dns_label;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Replace a node with a new one
    Replace(Call<Replace>),
    /// Move a guest to another Proxmox host
    Migrate(Call<Migrate>),
    /// Print the command that an existing host runs to join
    Enrol(Call<Machine>),
}

impl Command {
    pub async fn run(self) -> Result<()> {
        match self {
            Self::Replace(call) => call.run(replace).await,
            Self::Migrate(call) => call.run(migrate).await,
            Self::Enrol(call) => call.run(enrol).await,
        }
    }
}

#[derive(clap::Args)]
pub struct Machine {
    #[command(flatten)]
    target: Target,
    /// The node's name, or its end, such as w2
    node: String,
}

#[derive(clap::Args)]
pub struct Replace {
    #[command(flatten)]
    machine: Machine,
    /// Go ahead even if volumes are pinned to it
    #[arg(long)]
    accept_data_loss: bool,
    /// Only show what would change
    #[arg(long, conflicts_with = "wait")]
    dry_run: bool,
    #[command(flatten)]
    waiting: Waiting,
}

#[derive(clap::Args)]
pub struct Migrate {
    #[command(flatten)]
    machine: Machine,
    /// The Proxmox host that it moves to
    #[arg(long, value_name = "HOST")]
    to: String,
    #[command(flatten)]
    waiting: Waiting,
}

impl Machine {
    async fn path(&self, api: &Api, action: &str) -> Result<String> {
        let deployment = self.target.find(api).await?;
        let typed = self.node.trim().to_lowercase();
        let nodes = deployment.regions.iter().flat_map(|region| &region.nodes);
        let fitting: Vec<_> = nodes
            .map(|node| &*node.name)
            .filter(|name| **name == typed || name.ends_with(&format!("-{typed}")))
            .collect();
        let name = match fitting[..] {
            [only] => only,
            [_, _, ..] if !fitting.contains(&&*typed) => {
                bail!("several nodes fit `{typed}`: {}", fitting.join(", "))
            }
            // The service also knows machines that are no nodes.
            _ => &dns_label(&typed, 63).map_err(|why| anyhow!("a node's name {why}"))?,
        };
        Ok(deployment.path(&format!("/nodes/{name}/{action}")))
    }
}

async fn replace(api: &Api, options: Replace, format: Format) -> Result<()> {
    let path = options
        .machine
        .path(
            api,
            if options.dry_run {
                "replace/plan"
            } else {
                "replace"
            },
        )
        .await?;
    let request = api
        .request(Method::POST, &path)
        .query(&[("acceptDataLoss", options.accept_data_loss)]);
    let reply = api.json(request).await?;
    match options.dry_run {
        true => format.show(&reply, |plan| diff::describe(&plan, None)),
        false => conclude(api, &reply, options.waiting.wait, format).await,
    }
}

async fn migrate(api: &Api, options: Migrate, format: Format) -> Result<()> {
    let path = options.machine.path(api, "migrate").await?;
    let accepted = api.post(&path, &json!({"target": options.to})).await?;
    conclude(api, &accepted, options.waiting.wait, format).await
}

async fn enrol(api: &Api, machine: Machine, format: Format) -> Result<()> {
    let request = api.request(Method::POST, &machine.path(api, "enrolment").await?);
    format.show(&api.json(request).await?, |reply: Value| {
        cell(&reply["command"])
    })
}
