//! `landfall access`.

use anyhow::Result;
use reqwest::Method;
use serde_json::{Value, json};
use uuid::Uuid;

use super::Call;
use super::api::Api;
use super::lookup::{InRegion, Target};
use super::output::Format;
use super::records::cell;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a kubeconfig that expires, and can be revoked
    Grant(Call<Grant>),
    /// List a deployment's grants
    List(Call<Target>),
    /// Revoke a grant
    Revoke(Call<Revoke>),
    /// Print the tokens and the bucket that a restore by hand needs
    Recovery(Call<Target>),
    /// Print a link that signs in to the deployment's own console
    Console(Call<Target>),
    /// Print the public key that checks such links
    Keys(Call<Target>),
}

impl Command {
    pub async fn run(self) -> Result<()> {
        match self {
            Self::Grant(call) => call.run(grant).await,
            Self::List(call) => call.run(list).await,
            Self::Revoke(call) => call.run(revoke).await,
            Self::Recovery(call) => call.run(recovery).await,
            Self::Console(call) => call.run(console).await,
            Self::Keys(call) => call.run(keys).await,
        }
    }
}

#[derive(clap::Args)]
pub struct Grant {
    #[command(flatten)]
    cluster: InRegion,
    /// What it may do
    #[arg(long, value_parser = ["view", "admin"], default_value = "view")]
    role: String,
    /// How long it lasts, such as 8h or 30d
    #[arg(long, value_name = "TIME", default_value = "1h")]
    ttl: humantime::Duration,
}

#[derive(clap::Args)]
pub struct Revoke {
    #[command(flatten)]
    target: Target,
    /// The grant's id
    grant: Uuid,
}

async fn grant(api: &Api, options: Grant, format: Format) -> Result<()> {
    let (deployment, region) = options.cluster.find(api).await?;
    let request =
        json!({"region": region, "role": options.role, "ttlSeconds": options.ttl.as_secs()});
    let granted = api.post(&deployment.path("/access"), &request).await?;
    format.show(&granted, |grant: Value| cell(&grant["kubeconfig"]))
}

async fn list(api: &Api, target: Target, format: Format) -> Result<()> {
    let grants = api
        .list(&target.find(api).await?.path("/access"), &[])
        .await?;
    format.rows(
        grants,
        [
            ("ID", "id"),
            ("REGION", "region"),
            ("ROLE", "role"),
            ("STATE", "state"),
            ("EXPIRES", "expiresAt"),
            ("BY", "createdBy"),
        ],
    )
}

async fn revoke(api: &Api, options: Revoke, _: Format) -> Result<()> {
    let deployment = options.target.find(api).await?;
    api.delete(&deployment.path(&format!("/access/{}", options.grant)))
        .await
}

async fn recovery(api: &Api, target: Target, format: Format) -> Result<()> {
    let reply = api.get(&target.find(api).await?.path("/recovery")).await?;
    format.document(&serde_saphyr::to_string(&reply)?)
}

async fn console(api: &Api, target: Target, format: Format) -> Result<()> {
    let request = api.request(
        Method::POST,
        &target.find(api).await?.path("/handover-token"),
    );
    format.show(&api.json(request).await?, |reply: Value| {
        cell(&reply["redirectURL"])
    })
}

/// A key set is JSON for every reader.
async fn keys(api: &Api, target: Target, _: Format) -> Result<()> {
    Format::Json.record(
        &api.get(&target.find(api).await?.path("/handover-keys"))
            .await?,
    )
}
