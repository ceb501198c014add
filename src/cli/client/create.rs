//! `landfall plan` and `landfall create`.

use anyhow::Result;
use anyhow::bail;

use super::api::Api;
use super::diff;
use super::output::Format;
use super::request_file::Source;
use super::wait::{Waiting, conclude};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    waiting: Waiting,

    /// For 24 hours, running this again with the same key and file gives the same deployment
    #[arg(long, value_name = "KEY")]
    idempotency_key: Option<String>,
}

pub async fn plan(api: &Api, source: Source, format: Format) -> Result<()> {
    let plan = api.post("/v1/plans", &source.read()?).await?;
    format.show(&plan, |plan| diff::describe(&plan, None))
}

pub async fn create(api: &Api, options: Options, format: Format) -> Result<()> {
    let request = options.source.read()?;
    let accepted = api.create(&request, options.idempotency_key).await?;
    // With an idempotency key, this may be what an earlier run has created.
    let status = accepted["status"].as_str().unwrap_or_default();
    let has_ended_badly = ["failed", "rolled-back", "deleting", "deleted"].contains(&status);
    if options.waiting.wait && has_ended_badly {
        bail!(
            "this idempotency key has created a deployment before, which is now {status}; for a new one, use another key"
        );
    }
    conclude(api, &accepted, options.waiting.wait, format).await
}
