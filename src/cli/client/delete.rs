//! `landfall delete`.

use anyhow::{Result, ensure};
use reqwest::Method;
use serde::Serialize;

use super::api::Api;
use super::lookup::Target;
use super::output::Format;
use super::prompt::ask;
use super::wait::{Waiting, conclude};
use super::wire::Deployment;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    target: Target,

    /// Do not ask for the name to be typed again
    #[arg(short, long)]
    yes: bool,

    #[command(flatten)]
    extent: Extent,
    #[command(flatten)]
    waiting: Waiting,
}

#[derive(clap::Args, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Extent {
    /// Also delete the bucket and the backups in it
    #[arg(long)]
    purge_bucket: bool,

    /// Also delete the volumes that are attached to its servers
    #[arg(long)]
    purge_volumes: bool,

    /// Give up on a provider that is gone: delete nothing there, and list what may remain
    #[arg(long)]
    abandon: bool,
}

pub async fn delete(api: &Api, options: Options, format: Format) -> Result<()> {
    let deployment = options.target.find(api).await?;
    if !options.yes {
        confirm(&deployment)?;
    }
    let request = api
        .request(Method::DELETE, &deployment.path(""))
        .query(&options.extent);
    conclude(api, &api.json(request).await?, options.waiting.wait, format).await
}

fn confirm(deployment: &Deployment) -> Result<()> {
    let (fqdn, name) = (&deployment.fqdn, deployment.name());
    let question = format!("This deletes {fqdn} for good. Type `{name}` to go on:");
    let answer = ask(
        &question,
        &format!("add --yes to delete {fqdn} without being asked"),
    )?
    .to_lowercase();
    ensure!(
        answer == name || *fqdn == &*answer,
        "that is not its name; nothing was deleted"
    );
    Ok(())
}
