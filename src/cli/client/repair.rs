//! `landfall drift`, `repair` and `cancel`.

use anyhow::Result;
use reqwest::Method;

use super::api::Api;
use super::events;
use super::lookup::Target;
use super::output::Format;
use super::wait::{Waiting, conclude};

#[derive(clap::Args)]
pub struct Operation {
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    waiting: Waiting,
}

pub async fn drift(api: &Api, target: Target, format: Format) -> Result<()> {
    let mut report = api.get(&target.find(api).await?.path("/drift")).await?;
    format.rows(
        report["items"].take(),
        [
            ("REGION", "region"),
            ("KIND", "kind"),
            ("NAME", "name"),
            ("REPAIRABLE", "repairable"),
            ("PROBLEM", "problem"),
        ],
    )
}

pub async fn repair(api: &Api, options: Operation, format: Format) -> Result<()> {
    let path = options.target.find(api).await?.path("/repair");
    let accepted = api.json(api.request(Method::POST, &path)).await?;
    conclude(api, &accepted, options.waiting.wait, format).await
}

pub async fn cancel(api: &Api, options: Operation, format: Format) -> Result<()> {
    let deployment = options.target.find(api).await?;
    let mut shown = api
        .json(api.request(Method::POST, &deployment.path("/cancel")))
        .await?;
    // The update's end as `cancelled` is this command's success.
    if options.waiting.wait {
        events::follow(api, &deployment, |_| Ok(())).await?;
        shown = api.get(&deployment.path("")).await?;
    }
    conclude(api, &shown, false, format).await
}
