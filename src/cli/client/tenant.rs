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
    Audit(Call<AuditFilter>),
}

#[derive(clap::Args)]
pub struct AuditFilter {
    /// Only actions that start with this, such as deployment
    #[arg(long)]
    action: Option<String>,
    /// Only targets, or domains of deployments, that start with this
    #[arg(long)]
    target: Option<String>,
    /// Leave out what nodes do as they boot
    #[arg(long)]
    without_nodes: bool,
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

async fn audit(api: &Api, filter: AuditFilter, format: Format) -> Result<()> {
    let query = [
        ("action", filter.action.as_deref().unwrap_or_default()),
        ("target", filter.target.as_deref().unwrap_or_default()),
        (
            "withNodes",
            if filter.without_nodes {
                "false"
            } else {
                "true"
            },
        ),
    ];
    let entries = api.list("/v1/audit", &query).await?;
    format.rows(
        entries,
        [
            ("TIME", "time"),
            ("ACTOR", "actor"),
            ("ACTION", "action"),
            ("TARGET", "target"),
            ("DETAIL", "detail"),
        ],
    )
}
