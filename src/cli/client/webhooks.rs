//! `landfall webhook`.

use anyhow::Result;
use serde_json::json;
use uuid::Uuid;

use super::api::Api;
use super::call::{Call, Nothing};
use super::output::Format;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add a webhook, and print its secret this once
    Add(Call<Receiver>),
    /// List webhooks
    List(Call<Nothing>),
    /// List a webhook's messages, and what became of them
    Deliveries(Call<Webhook>),
    /// Delete a webhook
    Delete(Call<Webhook>),
}

impl Command {
    pub async fn run(self) -> Result<()> {
        match self {
            Self::Add(call) => call.run(add).await,
            Self::List(call) => call.run(list).await,
            Self::Deliveries(call) => call.run(deliveries).await,
            Self::Delete(call) => call.run(delete).await,
        }
    }
}

#[derive(clap::Args)]
pub struct Receiver {
    /// The URL that messages are posted to
    receiver: String,
}

#[derive(clap::Args)]
pub struct Webhook {
    /// The webhook's id
    id: Uuid,
}

async fn add(api: &Api, Receiver { receiver }: Receiver, format: Format) -> Result<()> {
    format.record(&api.post("/v1/webhooks", &json!({"url": receiver})).await?)
}

async fn list(api: &Api, _: Nothing, format: Format) -> Result<()> {
    format.rows(
        api.list("/v1/webhooks", &[]).await?,
        [("ID", "id"), ("URL", "url"), ("DISABLED", "disabledAt")],
    )
}

async fn deliveries(api: &Api, Webhook { id }: Webhook, format: Format) -> Result<()> {
    let deliveries = api
        .list(&format!("/v1/webhooks/{id}/deliveries"), &[])
        .await?;
    format.rows(
        deliveries,
        [
            ("TIME", "message/timestamp"),
            ("TYPE", "message/type"),
            ("STATE", "state"),
            ("ATTEMPTS", "attempts"),
            ("RESULT", "lastResult"),
        ],
    )
}

async fn delete(api: &Api, Webhook { id }: Webhook, _: Format) -> Result<()> {
    api.delete(&format!("/v1/webhooks/{id}")).await
}
