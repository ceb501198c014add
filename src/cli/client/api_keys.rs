//! `landfall api-key`.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::json;
use uuid::Uuid;

use super::api::Api;
use super::call::{Call, Nothing};
use super::output::Format;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Create a key, and print it this once
    Create(Call<NewKey>),
    /// List keys, with when each was last used
    List(Call<Nothing>),
    /// Revoke a key
    Revoke(Call<Revoke>),
}

impl Command {
    pub async fn run(self) -> Result<()> {
        match self {
            Self::Create(call) => call.run(create).await,
            Self::List(call) => call.run(list).await,
            Self::Revoke(call) => call.run(revoke).await,
        }
    }
}

#[derive(clap::Args)]
pub struct NewKey {
    /// What it is for
    name: String,
    /// What it may do
    #[arg(long, value_parser = ["viewer", "operator", "admin"])]
    role: String,
    /// When it ends, such as 2027-06-30T00:00:00Z
    #[arg(long, value_name = "TIME")]
    expires_at: Option<String>,
    /// Limit it to deployments with this label; may be given several times
    #[arg(short, long, value_name = "NAME=VALUE", value_parser = label)]
    label: Vec<(String, String)>,
}

#[derive(clap::Args)]
pub struct Revoke {
    /// The key's id
    id: Uuid,
    /// Also revoke the cluster access that it has granted
    #[arg(long)]
    grants: bool,
}

fn label(typed: &str) -> Result<(String, String), &'static str> {
    let (name, value) = typed.split_once('=').ok_or("must be such as env=preview")?;
    Ok((name.into(), value.into()))
}

impl NewKey {
    pub async fn issue(self, api: &Api, path: &str, format: Format) -> Result<()> {
        let labels = BTreeMap::from_iter(self.label);
        let request = json!({"name": self.name, "role": self.role, "expiresAt": self.expires_at, "labels": labels});
        format.record(&api.post(path, &request).await?)
    }
}

async fn create(api: &Api, key: NewKey, format: Format) -> Result<()> {
    key.issue(api, "/v1/api-keys", format).await
}

async fn list(api: &Api, _: Nothing, format: Format) -> Result<()> {
    format.rows(
        api.list("/v1/api-keys", &[]).await?,
        [
            ("ID", "id"),
            ("NAME", "name"),
            ("ROLE", "role"),
            ("LABELS", "labels"),
            ("LAST USED", "lastUsedAt"),
            ("EXPIRES", "expiresAt"),
            ("REVOKED", "revokedAt"),
        ],
    )
}

async fn revoke(api: &Api, Revoke { id, grants }: Revoke, _: Format) -> Result<()> {
    api.delete(&format!("/v1/api-keys/{id}?revokeGrants={grants}"))
        .await
}
