//! What all client commands share: where Landfall is, who calls, and the form of the output.

use anyhow::Result;
use url::Url;

use super::api::{Api, Problem};
use super::output::{Format, say};
use crate::model::Secret;

/// A command's own options, and those that all share.
#[derive(clap::Args)]
#[group(skip)]
pub struct Call<Own: clap::Args, Caller: Login = Tenant> {
    #[command(flatten)]
    own: Own,
    /// Print JSON, for a refusal too
    #[arg(long)]
    json: bool,
    /// Where Landfall answers
    #[arg(long, env = "LANDFALL_URL", value_parser = crate::model::http_url)]
    #[arg(default_value = "http://127.0.0.1:8080", help_heading = "Connection")]
    url: Url,
    #[command(flatten)]
    caller: Caller,
}

pub type AdminCall<Own> = Call<Own, Admin>;

/// For a command without options of its own.
#[derive(clap::Args)]
pub struct Nothing {}

pub trait Login: clap::Args {
    fn connect(&self, url: &Url) -> Result<Api>;
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Tenant {
    /// An API key or an OIDC token
    #[arg(long, env = "LANDFALL_API_KEY", hide_env_values = true)]
    #[arg(help_heading = "Connection")]
    api_key: Option<Secret>,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Admin {
    /// The service's admin token
    #[arg(long, env = "LANDFALL_ADMIN_TOKEN", hide_env_values = true)]
    #[arg(help_heading = "Connection")]
    admin_token: Secret,
}

impl Login for Tenant {
    fn connect(&self, url: &Url) -> Result<Api> {
        Api::new(url, self.api_key.as_ref().map_or("", Secret::expose))
    }
}

impl Login for Admin {
    fn connect(&self, url: &Url) -> Result<Api> {
        Api::with_token(url, self.admin_token.expose())
    }
}

impl<Own: clap::Args, Caller: Login> Call<Own, Caller> {
    pub async fn run(
        self,
        command: impl AsyncFnOnce(&Api, Own, Format) -> Result<()>,
    ) -> Result<()> {
        let format = if self.json {
            Format::Json
        } else {
            Format::Text
        };
        let api = self.caller.connect(&self.url)?;
        let outcome = Box::pin(command(&api, self.own, format)).await;
        let refusal = outcome.as_ref().err().and_then(|it| it.downcast_ref());
        if let Some(Problem { body, .. }) = refusal.filter(|_| self.json) {
            say(format_args!("{body:#}"))?;
        }
        outcome
    }
}
