//! The commands that call a running Landfall over HTTP.
//!
//! Results go to standard output and progress to standard error, so either can be piped.

mod api;
mod change;
mod create;
mod delete;
mod diff;
mod events;
mod git_credentials;
mod kubeconfig;
mod lookup;
mod output;
mod progress;
mod read;
mod region;
mod request_file;
mod tree;
mod wait;
mod wire;

use url::Url;

use crate::model::Secret;
use api::Problem;

pub use api::Api;
pub use output::{Format, say};
pub use wait::conclude;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show what a request would make and cost, without making anything
    Plan(Call<request_file::Source>),
    /// Create a deployment from a YAML or JSON file
    Create(Call<create::Options>),
    /// List deployments
    #[command(alias = "ls")]
    List(Call<read::Filter>),
    /// Show a deployment's regions, nodes and components
    Status(Call<read::Status>),
    /// Print a deployment's events
    Logs(Call<read::Logs>),
    /// Save a deployment's admin kubeconfig
    Kubeconfig(Call<kubeconfig::Options>),
    /// Change the number of workers in a region
    Scale(Call<change::Scale>),
    /// Move a deployment to another k3s version, or to the platform's present charts
    Upgrade(Call<change::Upgrade>),
    /// Change a deployment by a patch in a YAML or JSON file
    Update(Call<change::Update>),
    /// Resume a failed operation
    Retry(Call<change::Retry>),
    /// Delete a deployment and its servers
    Delete(Call<delete::Options>),
    /// List a region's snapshots, or rebuild it
    #[command(subcommand)]
    Region(region::Command),
}

/// A command's own options, and those that all share.
#[derive(clap::Args)]
#[group(skip)]
pub struct Call<Own: clap::Args> {
    #[command(flatten)]
    own: Own,

    /// Print JSON, for a refusal too
    #[arg(long)]
    json: bool,

    /// Where Landfall answers
    #[arg(long, env = "LANDFALL_URL", value_parser = crate::model::http_url)]
    #[arg(default_value = "http://127.0.0.1:8080", help_heading = "Connection")]
    url: Url,

    /// An API key or an OIDC token
    #[arg(long, env = "LANDFALL_API_KEY", hide_env_values = true)]
    #[arg(help_heading = "Connection")]
    api_key: Option<Secret>,
}

impl Command {
    pub async fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Plan(call) => call.run(create::plan).await,
            Self::Create(call) => call.run(create::create).await,
            Self::List(call) => call.run(read::list).await,
            Self::Status(call) => call.run(read::status).await,
            Self::Logs(call) => call.run(read::logs).await,
            Self::Kubeconfig(call) => call.run(kubeconfig::save).await,
            Self::Scale(call) => call.run(change::scale).await,
            Self::Upgrade(call) => call.run(change::upgrade).await,
            Self::Update(call) => call.run(change::update).await,
            Self::Retry(call) => call.run(change::retry).await,
            Self::Delete(call) => call.run(delete::delete).await,
            Self::Region(command) => command.run().await,
        }
    }
}

impl<Own: clap::Args> Call<Own> {
    async fn run(
        self,
        command: impl AsyncFnOnce(&Api, Own, Format) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let format = if self.json {
            Format::Json
        } else {
            Format::Text
        };
        let key = self.api_key.as_ref().map_or("", Secret::expose);
        let outcome = command(&Api::new(&self.url, key)?, self.own, format).await;
        let refusal = outcome.as_ref().err().and_then(|it| it.downcast_ref());
        if let Some(Problem { body, .. }) = refusal.filter(|_| self.json) {
            say(format_args!("{body:#}"))?;
        }
        outcome
    }
}
