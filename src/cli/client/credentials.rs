//! `landfall credentials`. Secrets come from a file or the environment, and so stay out of the shell's history.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use reqwest::Method;
use serde_json::{Value, json};

use super::api::Api;
use super::call::{Call, Nothing};
use super::output::Format;
use super::records::cell;
use super::request_file;
use crate::model::{ObjectName, Secret};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Save secrets under a name, which requests give in `credentials`
    Save(Call<Named>),
    /// List saved credentials
    List(Call<Nothing>),
    /// Replace saved credentials, in every deployment that uses them
    Rotate(Call<Named>),
    /// Delete saved credentials that no deployment uses
    Delete(Call<Name>),
    /// Ask whether a Hetzner token and a bucket's keys work
    Check(Call<Secrets>),
}

impl Command {
    pub async fn run(self) -> Result<()> {
        match self {
            Self::Save(call) => call.run(save).await,
            Self::List(call) => call.run(list).await,
            Self::Rotate(call) => call.run(rotate).await,
            Self::Delete(call) => call.run(delete).await,
            Self::Check(call) => call.run(check).await,
        }
    }
}

#[derive(clap::Args)]
pub struct Name {
    /// What requests call them
    name: ObjectName,
}

#[derive(clap::Args)]
pub struct Secrets {
    /// The secrets, under a request's names for them; `-` for standard input
    #[arg(short, long)]
    file: Option<PathBuf>,
    /// The only secret, if there is no file
    #[arg(long, env = "HCLOUD_TOKEN", hide_env_values = true)]
    hetzner_token: Option<Secret>,
}

#[derive(clap::Args)]
pub struct Named {
    #[command(flatten)]
    name: Name,
    #[command(flatten)]
    secrets: Secrets,
}

impl Name {
    fn path(&self) -> String {
        format!("/v1/saved-credentials/{}", self.name)
    }
}

impl Secrets {
    fn read(&self) -> Result<Value> {
        if let Some(file) = &self.file {
            return request_file::read(file);
        }
        let token = self
            .hetzner_token
            .as_ref()
            .context("add --file, or set HCLOUD_TOKEN")?;
        Ok(json!({"hetznerToken": token}))
    }
}

async fn save(api: &Api, options: Named, format: Format) -> Result<()> {
    let mut body = options.secrets.read()?;
    body["name"] = json!(options.name.name);
    format.record(&api.post("/v1/saved-credentials", &body).await?)
}

async fn list(api: &Api, _: Nothing, format: Format) -> Result<()> {
    let saved = api.list("/v1/saved-credentials", &[]).await?;
    format.rows(
        saved,
        [
            ("NAME", "name"),
            ("DEPLOYMENTS", "deployments"),
            ("UPDATED", "updatedAt"),
            ("SECRETS", "fields"),
        ],
    )
}

async fn rotate(api: &Api, options: Named, format: Format) -> Result<()> {
    let request = api
        .request(Method::PUT, &options.name.path())
        .json(&options.secrets.read()?);
    let deployments = api.json(request).await?["deployments"].take();
    let kept = deployments
        .as_array()
        .into_iter()
        .flatten()
        .filter(|it| it["rotated"] != true)
        .count();
    format.rows(
        deployments,
        [
            ("DOMAIN", "sovereignFQDN"),
            ("ROTATED", "rotated"),
            ("DETAIL", "detail"),
        ],
    )?;
    ensure!(
        kept == 0,
        "{kept} of them still have the old secrets; run this again once the cause is gone"
    );
    Ok(())
}

async fn delete(api: &Api, name: Name, _: Format) -> Result<()> {
    api.delete(&name.path()).await
}

async fn check(api: &Api, secrets: Secrets, format: Format) -> Result<()> {
    let given = secrets.read()?;
    let mut answers = Vec::new();
    if !given["hetznerToken"].is_null() {
        answers.push(
            api.post(
                "/v1/credentials/validate",
                &json!({"token": given["hetznerToken"]}),
            )
            .await?,
        );
    }
    if !given["objectStorageAccessKey"].is_null() {
        let keys = json!({
            "endpoint": given["objectStorageEndpoint"],
            "region": given["objectStorageRegion"],
            "accessKey": given["objectStorageAccessKey"],
            "secretKey": given["objectStorageSecretKey"],
        });
        answers.push(
            api.post("/v1/credentials/object-storage/validate", &keys)
                .await?,
        );
    }
    ensure!(
        !answers.is_empty(),
        "the file has neither hetznerToken nor objectStorageAccessKey"
    );
    let are_valid = answers.iter().all(|it| it["valid"] == true);
    format.show(&answers.into(), |all: Vec<Value>| {
        all.iter().map(|it| cell(&it["message"]) + "\n").collect()
    })?;
    ensure!(are_valid, "they were refused");
    Ok(())
}
