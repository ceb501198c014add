//! `landfall tenant`.

use anyhow::Result;

use super::api::Api;
use super::call::{Call, Nothing};
use super::output::Format;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show your quota, and how much of it is in use
    Show(Call<Nothing>),
    /// List every change and credential download
    Audit(Call<Nothing>),
}

impl Command {
    pub async fn run(self) -> Result<()> {
        match self {
            Self::Show(call) => call.run(show).await,
            Self::Audit(call) => call.run(audit).await,
        }
    }
}

async fn show(api: &Api, _: Nothing, format: Format) -> Result<()> {
    format.record(&api.get("/v1/tenant").await?)
}

async fn audit(api: &Api, _: Nothing, format: Format) -> Result<()> {
    let entries = api.list("/v1/audit", &[]).await?;
    format.rows(
        entries,
        [
            ("TIME", "time"),
            ("ACTOR", "actor"),
            ("ACTION", "action"),
            ("TARGET", "target"),
        ],
    )
}
