//! Claims deployments from the queue and drives their operations to an end.
//!
//! A run is one worker's turn on one deployment. It may be cut off at any point, which is safe because:
//!
//! - Each run plans anew, from the deployment's record and its ledger.
//! - A ledger row is committed before a provider hears of the resource, and a step that finds its
//!   row already there looks before it writes.
//! - A run writes to the database only under its lease, and to the outside only through its gate.
//! - Deletion goes by what the providers list, not by the ledger, and is repeated after the end for
//!   writes that land late.
//!
//! Start with `reconcile`, which picks `create`, `update`, `delete` or `maintenance` for a run. Those
//! make and remove resources through `resources`, and reach clusters through `observe`.

mod cluster_secrets;

mod context;
mod create;
mod delete;
mod dispatcher;
mod expiry;
mod housekeeping;
mod install;
mod maintenance;
mod observe;
mod reconcile;
mod resources;
mod scheduling;
mod service_balancers;
mod time_out;
mod update;
mod webhook_delivery;

use std::sync::Arc;
use std::time::Duration;

use clap::value_parser;
use tokio_util::sync::CancellationToken;

use crate::backends::Backends;
use dispatcher::Dispatcher;

#[derive(Clone, Copy, Debug, clap::Args)]
#[group(id = "engine-settings")]
#[command(next_help_heading = "Worker")]
pub struct Settings {
    /// How long after a worker has died its work is taken over
    #[arg(long, env = "LANDFALL_LEASE_SECONDS", default_value_t = 15)]
    #[arg(value_parser = value_parser!(u32).range(1..=3600))]
    lease_seconds: u32,

    /// How long nodes and the platform may take once the cloud resources stand
    #[arg(long, env = "LANDFALL_BOOTSTRAP_SECONDS", default_value_t = 2700)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    bootstrap_seconds: u32,

    /// How long the pods of a node that is being removed may take to leave it
    #[arg(long, env = "LANDFALL_DRAIN_SECONDS", default_value_t = 900)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    drain_seconds: u32,

    /// How many deployments one replica works on at once
    #[arg(long, env = "LANDFALL_CONCURRENCY", default_value_t = 256)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    concurrency: u16,

    /// How many of one tenant's deployments all replicas together work on at once
    #[arg(long, env = "LANDFALL_TENANT_CONCURRENCY", default_value_t = 32)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    tenant_concurrency: u16,

    /// How long events are kept
    #[arg(long, env = "LANDFALL_EVENT_RETENTION_DAYS", default_value_t = 90)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    event_retention_days: u16,
    /// How long ended deployments, earlier operations and deleted resources are kept
    #[arg(long, env = "LANDFALL_HISTORY_RETENTION_DAYS", default_value_t = 400)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    history_retention_days: u16,

    /// How long before a deployment's `expiresAt` its tenant is warned
    #[arg(
        long,
        env = "LANDFALL_EXPIRY_WARNING_SECONDS",
        default_value_t = 86_400
    )]
    expiry_warning_seconds: u32,
}

impl Settings {
    pub fn lease(&self) -> Duration {
        Duration::from_secs(self.lease_seconds.into())
    }
}

/// Works until `stop`, and returns once all work has been handed back to the queue.
pub async fn work(backends: Arc<Backends>, settings: Settings, stop: CancellationToken) {
    let notice = Duration::from_secs(settings.expiry_warning_seconds.into());
    tokio::select! {
        () = Dispatcher::new(backends.clone(), settings).dispatch(stop) => {}
        () = housekeeping::run(&backends.store, settings) => {}
        () = expiry::watch(&backends.store, notice) => {}
        () = webhook_delivery::deliver_all(backends.clone()) => {}
    }
}
