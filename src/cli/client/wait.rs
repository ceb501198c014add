//! The output after a request is accepted: its progress if requested, and then the deployment.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use serde_json::Value;

use super::api::Api;
use super::output::Format;
use super::progress::Progress;
use super::wire::{Deployment, Event, Operation};
use super::{events, tree};

const REDRAW: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub struct Waiting {
    /// Show progress until the operation ends, and fail if it does
    #[arg(short, long)]
    pub wait: bool,
}

/// `accepted` is the deployment from the reply to the request.
pub async fn conclude(api: &Api, accepted: &Value, wait: bool, format: Format) -> Result<()> {
    let show = |reply: &Value| format.show(reply, |it| tree::describe(&it, true));
    conclude_with(api, accepted, wait, show).await
}

pub async fn conclude_with(
    api: &Api,
    accepted: &Value,
    wait: bool,
    show: impl Fn(&Value) -> Result<()>,
) -> Result<()> {
    let deployment = Deployment::deserialize(accepted)?;
    let Operation { kind, state, .. } = &deployment.operation;
    if *state != "running" {
        return show(accepted);
    }
    if !wait {
        show(accepted)?;
        eprintln!(
            "Follow it with `landfall logs --follow {}`.",
            deployment.name()
        );
        return Ok(());
    }
    let watched = watch(api, &deployment).await;
    watched.with_context(|| format!("the {kind} goes on, but cannot be followed"))?;
    show(&api.get(&deployment.path("")).await?)?;

    check_outcome(api, &deployment).await
}

/// Fails unless the operation that `deployment` shows has succeeded since.
pub async fn check_outcome(api: &Api, deployment: &Deployment) -> Result<()> {
    let Operation { id, kind, .. } = &deployment.operation;
    // Our operation is looked up by id, since someone else may have started a newer one.
    let operations = api.list(&deployment.path("/operations"), &[]).await?;
    let operations: Vec<Operation> = serde_json::from_value(operations.into())?;
    let ours = operations.iter().find(|it| it.id == *id);
    let ours = ours.context("the operation is no longer listed")?;
    match (&*ours.state, &ours.error) {
        ("succeeded", _) => Ok(()),
        (_, Some(error)) if error.retryable => bail!(
            "the {kind} failed: {}\nOnce the cause is gone, `landfall retry {}` resumes it.",
            error.detail,
            deployment.name()
        ),
        (_, Some(error)) => bail!("the {kind} failed: {}", error.detail),
        (state, None) => bail!("the {kind} was {state}"),
    }
}

async fn watch(api: &Api, deployment: &Deployment) -> Result<()> {
    let progress = Progress::new(deployment);
    let tell = events::follow(api, deployment, |event| {
        let event = Event::deserialize(event)?;
        if event.operation_id == deployment.operation.id {
            progress.tell(&event);
        }
        Ok(())
    });
    let redraw = async {
        loop {
            tokio::time::sleep(REDRAW).await;
            // Errors are ignored here, since the event stream decides when an outage
            // has lasted too long.
            if let Ok(reply) = api.get(&deployment.path("")).await {
                progress.show(&Deployment::deserialize(reply)?);
            }
        }
    };
    tokio::select! {
        outcome = tell => outcome,
        outcome = redraw, if progress.has_bars() => outcome,
    }
}
