//! `landfall apply` and `landfall export`.

use anyhow::{Result, bail, ensure};
use reqwest::Method;
use serde::Deserialize;
use serde_json::Value;

use super::api::Api;
use super::diff;
use super::lookup::Target;
use super::output::{Format, say, tinted};
use super::prompt::Consent;
use super::request_file::Source;
use super::wait::{Waiting, conclude, conclude_with};
use super::wire::{Deployment, Plan, Text};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// Only show what would change; exit with 3 if anything would
    #[arg(long, conflicts_with = "wait")]
    dry_run: bool,
    #[command(flatten)]
    consent: Consent,
    /// Go ahead even if volumes are pinned to the nodes that go
    #[arg(long)]
    accept_data_loss: bool,
    #[command(flatten)]
    waiting: Waiting,
}

/// How a dry run that has found a difference ends. It is no failure, and has an exit status of its own.
#[derive(Debug, thiserror::Error)]
#[error("the deployment differs from the file")]
pub struct Differs;

#[derive(Deserialize)]
struct Applied {
    action: Text,
    deployment: Option<Deployment>,
    plan: Plan,
    differences: Vec<Difference>,
    removals: Vec<Text>,
}

#[derive(Deserialize)]
struct Difference {
    pointer: Text,
    from: Option<Text>,
    to: Option<Text>,
}

pub async fn apply(api: &Api, options: Options, format: Format) -> Result<()> {
    let request = api
        .request(Method::POST, "/v1/apply")
        .json(&options.source.read()?);
    let request = request.query(&[("acceptDataLoss", options.accept_data_loss)]);
    let dry_run = request
        .try_clone()
        .expect("the body is in memory")
        .query(&[("dryRun", true)]);
    let reply = api.json(dry_run).await?;
    if options.dry_run || format == Format::Text {
        format.show(&reply, describe)?;
    }
    let preview = Applied::deserialize(reply)?;
    if options.dry_run {
        ensure!(preview.action == "unchanged", Differs);
        return Ok(());
    }

    let request = match preview.deployment.filter(|_| !preview.removals.is_empty()) {
        Some(seen) => {
            let removals: Vec<_> = preview.removals.iter().map(|it| &**it).collect();
            options
                .consent
                .require(&format!("remove {}", removals.join(", ")))?;
            // The consent is for what was shown.
            request
                .query(&[("allowRemoval", true)])
                .query(&[("ifVersion", seen.version)])
        }
        None => request,
    };
    let reply = api.json(request).await?;
    let (accepted, wait) = (&reply["deployment"], options.waiting.wait);
    match format {
        Format::Text => conclude(api, accepted, wait, format).await?,
        Format::Json => {
            let show = |deployment: &Value| {
                let mut reply = reply.clone();
                reply["deployment"] = deployment.clone();
                format.record(&reply)
            };
            conclude_with(api, accepted, wait, show).await?;
        }
    }
    if wait && accepted["status"] == "failed" {
        bail!("the deployment matches the file, but has failed; `landfall retry` resumes it");
    }
    Ok(())
}

fn describe(applied: Applied) -> String {
    if applied.action == "unchanged" {
        return "Nothing differs.".into();
    }
    let mut text = String::new();
    for Difference { pointer, from, to } in &applied.differences {
        let (action, line) = match (from, to) {
            (Some(from), Some(to)) => ("update", format!("~ {pointer}: {from} → {to}")),
            (None, Some(to)) => ("create", format!("+ {pointer}: {to}")),
            (Some(from), None) => ("delete", format!("- {pointer}: {from}")),
            (None, None) => ("update", format!("~ {pointer}: a new secret")),
        };
        text += &format!("{}\n", tinted(action, line));
    }
    let before = applied.deployment.as_ref().map(|it| &it.cost);
    format!("{text}\n{}", diff::describe(&applied.plan, before))
        .trim_start()
        .into()
}

pub async fn export(api: &Api, target: Target, format: Format) -> Result<()> {
    let request = api.get(&target.find(api).await?.path("/request")).await?;
    match format {
        Format::Json => format.record(&request),
        Format::Text => say(serde_saphyr::to_string(&request)?.trim_end()),
    }
}
