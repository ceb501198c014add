//! The commands that call a running Landfall over HTTP.
//!
//! Results go to standard output and progress to standard error, so either can be piped.

mod access;
mod admin;
mod api;
mod api_keys;
mod apply;
mod call;
mod change;
mod create;
mod credentials;
mod delete;
mod diff;
mod domain;
mod events;
mod fleet;
mod git_credentials;
mod init;
mod kubeconfig;
mod lookup;
mod node;
mod offers;
mod output;
mod overrides;
mod progress;
mod prompt;
mod read;
mod records;
mod region;
mod repair;
mod request_file;
mod show;
mod tenant;
mod tree;
mod usage;
mod wait;
mod webhooks;
mod wire;

use call::Call;
use lookup::Target;

pub use api::Api;
pub use apply::Differs;
pub use output::{Format, say};
pub use wait::conclude;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write a short request file, from a few questions or flags
    Init(init::Options),
    /// Create a deployment from a file, or change it to match
    Apply(Call<apply::Options>),
    /// Print a deployment as a request file
    Export(Call<Target>),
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
    /// Move one deployment, or many in waves, to newer versions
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
    /// Stop a running update
    Cancel(Call<repair::Operation>),
    /// List what was changed behind Landfall's back
    Drift(Call<Target>),
    /// Put right what has drifted
    Repair(Call<repair::Operation>),
    /// Replace, migrate or enrol a node
    #[command(subcommand)]
    Node(node::Command),
    /// Grant and revoke access to a cluster
    #[command(subcommand)]
    Access(access::Command),
    /// Print an inventory, Flux's manifests, operations or resources
    #[command(subcommand)]
    Show(show::Command),
    /// List Hetzner's server sizes and their prices
    Sizes(Call<offers::Sizes>),
    /// List the versions of k3s and of the charts that can be had
    Versions(Call<call::Nothing>),
    /// Show what deployments have cost
    Usage(Call<usage::Period>),
    /// Save, rotate and check providers' credentials
    #[command(subcommand)]
    Credentials(credentials::Command),
    /// Check and hold subdomains of a pool
    #[command(subcommand)]
    Domain(domain::Command),
    /// Show your quota and audit log
    #[command(subcommand)]
    Tenant(tenant::Command),
    /// Create, list and revoke API keys
    #[command(subcommand)]
    ApiKey(api_keys::Command),
    /// Add, list and delete webhooks
    #[command(subcommand)]
    Webhook(webhooks::Command),
    /// Manage tenants and see all deployments, with the admin token
    #[command(subcommand)]
    Admin(admin::Command),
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
            Self::Init(options) => init::run(options),
            Self::Apply(call) => call.run(apply::apply).await,
            Self::Export(call) => call.run(apply::export).await,
            Self::Cancel(call) => call.run(repair::cancel).await,
            Self::Drift(call) => call.run(repair::drift).await,
            Self::Repair(call) => call.run(repair::repair).await,
            Self::Sizes(call) => call.run(offers::sizes).await,
            Self::Versions(call) => call.run(offers::versions).await,
            Self::Usage(call) => call.run(usage::own).await,
            Self::Node(command) => command.run().await,
            Self::Access(command) => command.run().await,
            Self::Show(command) => command.run().await,
            Self::Credentials(command) => command.run().await,
            Self::Domain(command) => command.run().await,
            Self::Tenant(command) => command.run().await,
            Self::ApiKey(command) => command.run().await,
            Self::Webhook(command) => command.run().await,
            Self::Admin(command) => command.run().await,
        }
    }
}
