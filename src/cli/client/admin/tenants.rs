//! `landfall admin tenant`.

use anyhow::Result;
use reqwest::Method;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::cli::client::api::Api;
use crate::cli::client::api_keys::NewKey;
use crate::cli::client::call::{AdminCall, Nothing};
use crate::cli::client::output::Format;
use crate::cli::client::prompt::Consent;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Create a tenant, and print its first key this once
    Create(AdminCall<Create>),
    /// List tenants
    List(AdminCall<Nothing>),
    /// Show a tenant
    Show(AdminCall<Tenant>),
    /// Rename a tenant, change its quota or its groups, or suspend it
    Update(AdminCall<Update>),
    /// Issue a key for a tenant that has lost its own
    Key(AdminCall<Key>),
    /// Delete an empty tenant, with its keys, history and usage
    Delete(AdminCall<Delete>),
}

impl Command {
    pub async fn run(self) -> Result<()> {
        match self {
            Self::Create(call) => call.run(create).await,
            Self::List(call) => call.run(list).await,
            Self::Show(call) => call.run(show).await,
            Self::Update(call) => call.run(update).await,
            Self::Key(call) => call.run(key).await,
            Self::Delete(call) => call.run(delete).await,
        }
    }
}

#[derive(clap::Args)]
pub struct Tenant {
    /// The tenant's id
    tenant: Uuid,
}

#[derive(clap::Args)]
struct Quota {
    /// How many deployments it may have, or `none` for no limit
    #[arg(long, value_name = "COUNT", value_parser = limit)]
    deployments: Option<Value>,
    /// How many servers
    #[arg(long, value_name = "COUNT", value_parser = limit)]
    servers: Option<Value>,
    /// How many held subdomains
    #[arg(long, value_name = "COUNT", value_parser = limit)]
    reservations: Option<Value>,
}

#[derive(clap::Args)]
pub struct Create {
    /// The tenant's name
    name: String,
    #[command(flatten)]
    quota: Quota,
}

#[derive(clap::Args)]
pub struct Update {
    #[command(flatten)]
    tenant: Tenant,
    /// Its new name
    #[arg(long)]
    name: Option<String>,
    /// Lock it out, or let it back in
    #[arg(long, value_name = "BOOL")]
    suspended: Option<bool>,
    /// Give the members of one of the issuer's groups a role here, or `none`; can be repeated
    #[arg(long, value_name = "GROUP=ROLE", value_parser = group_role)]
    group: Vec<(String, Option<String>)>,
    #[command(flatten)]
    quota: Quota,
}

#[derive(clap::Args)]
pub struct Key {
    #[command(flatten)]
    tenant: Tenant,
    #[command(flatten)]
    key: NewKey,
}

#[derive(clap::Args)]
pub struct Delete {
    #[command(flatten)]
    tenant: Tenant,
    #[command(flatten)]
    consent: Consent,
}

impl Tenant {
    pub fn path(&self) -> String {
        format!("/v1/admin/tenants/{}", self.tenant)
    }
}

fn limit(typed: &str) -> Result<Value, &'static str> {
    match typed {
        "none" => Ok(Value::Null),
        _ => typed
            .parse::<u32>()
            .map(Value::from)
            .map_err(|_| "must be a number, or `none`"),
    }
}

fn group_role(typed: &str) -> Result<(String, Option<String>), &'static str> {
    // A group's name may be a distinguished name, which has equals signs of its own.
    let (group, role) = typed
        .rsplit_once('=')
        .ok_or("must be such as platform-team=admin")?;
    Ok((group.into(), (role != "none").then(|| role.into())))
}

impl Quota {
    /// Only the limits that were given, since `null` lifts one.
    fn into_json(self) -> Value {
        let limits = [
            ("deployments", self.deployments),
            ("servers", self.servers),
            ("reservations", self.reservations),
        ];
        limits
            .into_iter()
            .filter_map(|(name, limit)| Some((name, limit?)))
            .collect()
    }
}

async fn create(api: &Api, Create { name, quota }: Create, format: Format) -> Result<()> {
    let request = json!({"name": name, "quota": quota.into_json()});
    format.record(&api.post("/v1/admin/tenants", &request).await?)
}

async fn list(api: &Api, _: Nothing, format: Format) -> Result<()> {
    let tenants = api.list("/v1/admin/tenants", &[]).await?;
    format.rows(
        tenants,
        [
            ("ID", "id"),
            ("NAME", "name"),
            ("SUSPENDED", "suspended"),
            ("QUOTA", "quota"),
        ],
    )
}

async fn show(api: &Api, tenant: Tenant, format: Format) -> Result<()> {
    format.record(&api.get(&tenant.path()).await?)
}

async fn update(api: &Api, options: Update, format: Format) -> Result<()> {
    let patch = json!({
        "name": options.name,
        "suspended": options.suspended,
        "quota": options.quota.into_json(),
        "groups": Value::from_iter(options.group),
    });
    let request = api
        .request(Method::PATCH, &options.tenant.path())
        .json(&patch);
    format.record(&api.json(request).await?)
}

async fn key(api: &Api, Key { tenant, key }: Key, format: Format) -> Result<()> {
    key.issue(api, &format!("{}/api-keys", tenant.path()), format)
        .await
}

async fn delete(api: &Api, Delete { tenant, consent }: Delete, _: Format) -> Result<()> {
    consent.require(&format!("delete the tenant {}", tenant.tenant))?;
    api.delete(&tenant.path()).await
}
