//! `landfall domain`.

use anyhow::{Result, bail, ensure};
use serde_json::json;

use super::api::Api;
use super::call::{Call, Nothing};
use super::output::Format;
use super::records::cell;
use crate::model::{Fqdn, Subdomain};

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the pool domains
    Pools(Call<Nothing>),
    /// Ask whether a subdomain can be had; fail if not
    Check(Call<Name>),
    /// Hold a subdomain, for a create that gives the id as `reservationId`
    Hold(Call<Name>),
    /// List the subdomains that you hold or use
    Holds(Call<Pool>),
    /// Give up a hold
    Release(Call<Name>),
}

impl Command {
    pub async fn run(self) -> Result<()> {
        match self {
            Self::Pools(call) => call.run(pools).await,
            Self::Check(call) => call.run(check).await,
            Self::Hold(call) => call.run(hold).await,
            Self::Holds(call) => call.run(holds).await,
            Self::Release(call) => call.run(release).await,
        }
    }
}

#[derive(clap::Args)]
pub struct Pool {
    /// The pool's domain; needed if there are several
    #[arg(long, value_name = "DOMAIN")]
    pool: Option<Fqdn>,
}

#[derive(clap::Args)]
pub struct Name {
    /// Such as acme
    subdomain: Subdomain,
    #[command(flatten)]
    pool: Pool,
}

impl Pool {
    async fn reservations_path(&self, api: &Api) -> Result<String> {
        let domain = match &self.pool {
            Some(domain) => domain.to_string(),
            None => match &api.list("/v1/pools", &[]).await?[..] {
                [only] => cell(&only["domain"]),
                _ => bail!("add --pool with one of those that `landfall domain pools` lists"),
            },
        };
        Ok(format!("/v1/pools/{domain}/reservations"))
    }
}

async fn pools(api: &Api, _: Nothing, format: Format) -> Result<()> {
    format.rows(api.list("/v1/pools", &[]).await?, [("DOMAIN", "domain")])
}

async fn check(api: &Api, name: Name, format: Format) -> Result<()> {
    let question = json!({"subdomain": name.subdomain, "poolDomain": name.pool.pool});
    let answer = api.post("/v1/subdomains/check", &question).await?;
    format.record(&answer)?;
    ensure!(
        answer["available"] == true,
        "{} cannot be had",
        name.subdomain
    );
    Ok(())
}

async fn hold(api: &Api, name: Name, format: Format) -> Result<()> {
    let path = name.pool.reservations_path(api).await?;
    format.record(
        &api.post(&path, &json!({"subdomain": name.subdomain}))
            .await?,
    )
}

async fn holds(api: &Api, pool: Pool, format: Format) -> Result<()> {
    let held = api.list(&pool.reservations_path(api).await?, &[]).await?;
    format.rows(
        held,
        [
            ("DOMAIN", "fqdn"),
            ("STATE", "state"),
            ("EXPIRES", "expiresAt"),
            ("ID", "id"),
        ],
    )
}

async fn release(api: &Api, name: Name, _: Format) -> Result<()> {
    let path = name.pool.reservations_path(api).await?;
    api.delete(&format!("{path}/{}", name.subdomain)).await
}
