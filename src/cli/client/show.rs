//! `landfall show`.

use anyhow::Result;
use serde_json::Value;

use super::Call;
use super::api::Api;
use super::lookup::{InRegion, Target};
use super::output::Format;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print an inventory of a deployment's machines
    Inventory(Call<Inventory>),
    /// Print the objects that hand a region over to Flux
    FluxManifests(Call<InRegion>),
    /// List a deployment's operations
    Operations(Call<Target>),
    /// List what a deployment has, and had, at its providers
    Resources(Call<Target>),
}

impl Command {
    pub async fn run(self) -> Result<()> {
        match self {
            Self::Inventory(call) => call.run(inventory).await,
            Self::FluxManifests(call) => call.run(flux_manifests).await,
            Self::Operations(call) => call.run(operations).await,
            Self::Resources(call) => call.run(resources).await,
        }
    }
}

#[derive(clap::Args)]
pub struct Inventory {
    #[command(flatten)]
    target: Target,
    /// For Ansible, or as a plain list of nodes
    #[arg(long, value_parser = ["ansible", "nodes"], default_value = "ansible")]
    format: String,
}

async fn inventory(api: &Api, options: Inventory, format: Format) -> Result<()> {
    let path = options.target.find(api).await?.path("/inventory");
    format.document(
        &api.text(&path, &[("format", Some(&options.format))])
            .await?,
    )
}

async fn flux_manifests(api: &Api, cluster: InRegion, format: Format) -> Result<()> {
    let (deployment, region) = cluster.find(api).await?;
    let text = api
        .text(
            &deployment.path("/flux-manifests"),
            &[("region", Some(&region))],
        )
        .await?;
    let objects: Vec<Value> = serde_saphyr::from_multiple(&text)?;
    format.show(&objects.into(), |_: Value| text)
}

async fn operations(api: &Api, target: Target, format: Format) -> Result<()> {
    let operations = api
        .list(&target.find(api).await?.path("/operations"), &[])
        .await?;
    format.rows(
        operations,
        [
            ("KIND", "kind"),
            ("STATE", "state"),
            ("STARTED", "createdAt"),
            ("FINISHED", "finishedAt"),
            ("ERROR", "error/detail"),
        ],
    )
}

async fn resources(api: &Api, target: Target, format: Format) -> Result<()> {
    let resources = api
        .list(&target.find(api).await?.path("/resources"), &[])
        .await?;
    format.rows(
        resources,
        [
            ("REGION", "region"),
            ("KIND", "kind"),
            ("NAME", "name"),
            ("STATE", "state"),
            ("ID", "providerId"),
        ],
    )
}
