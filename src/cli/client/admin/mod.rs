//! `landfall admin`: all tenants' deployments and usage.

mod tenants;

use anyhow::Result;
use reqwest::Method;
use uuid::Uuid;

use self::tenants::Tenant;
use super::api::Api;
use super::call::AdminCall;
use super::delete::Extent;
use super::output::Format;
use super::prompt::Consent;
use super::read::Filter;
use super::usage::Period;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Create, change and delete tenants
    #[command(subcommand)]
    Tenant(tenants::Command),
    /// List all tenants' deployments
    List(AdminCall<Across<Filter>>),
    /// Show what all tenants' deployments have cost
    Usage(AdminCall<Across<Period>>),
    /// Delete a suspended tenant's deployment
    Delete(AdminCall<Delete>),
}

impl Command {
    pub async fn run(self) -> Result<()> {
        match self {
            Self::Tenant(command) => command.run().await,
            Self::List(call) => call.run(list).await,
            Self::Usage(call) => call.run(usage).await,
            Self::Delete(call) => call.run(delete).await,
        }
    }
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Across<Query: clap::Args> {
    /// Only those of the tenant with this id
    #[arg(long, value_name = "ID")]
    tenant: Option<String>,
    #[command(flatten)]
    query: Query,
}

#[derive(clap::Args)]
pub struct Delete {
    #[command(flatten)]
    tenant: Tenant,
    /// The deployment's id
    deployment: Uuid,
    #[command(flatten)]
    consent: Consent,
    #[command(flatten)]
    extent: Extent,
}

async fn list(api: &Api, options: Across<Filter>, format: Format) -> Result<()> {
    let mut query = options.query.query();
    query.extend(options.tenant.as_deref().map(|id| ("tenantId", id)));
    format.rows(
        api.list("/v1/admin/deployments", &query).await?,
        [
            ("DOMAIN", "sovereignFQDN"),
            ("STATUS", "status"),
            ("HEALTH", "health"),
            ("VERSION", "k3sVersion"),
            ("SERVERS", "servers"),
            ("TENANT", "tenantId"),
            ("ID", "id"),
        ],
    )
}

async fn usage(api: &Api, Across { tenant, query }: Across<Period>, format: Format) -> Result<()> {
    query
        .report(api, "/v1/admin/usage", tenant.as_deref(), format)
        .await
}

async fn delete(api: &Api, options: Delete, format: Format) -> Result<()> {
    let id = options.deployment;
    options
        .consent
        .require(&format!("delete the deployment {id}"))?;
    let request = api.request(
        Method::DELETE,
        &format!("{}/deployments/{id}", options.tenant.path()),
    );
    format.record(&api.json(request.query(&options.extent)).await?)
}
