//! Checks every running deployment's health at an interval, and asks for what would heal it.
//!
//! It works beside the queue and holds no lease, so no check waits for an operation and no
//! operation for a check. Each check is a task of its own, and one that hangs costs only a socket.
//!
//! A check goes through [`probe`], which calls the outside, [`findings`], which turns the answers
//! into problems, and [`check`], which writes what is news.

mod check;
mod drift;
mod findings;
mod gauges;
mod probe;

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use chrono::{DateTime, Utc};
use clap::value_parser;
use tokio::sync::Semaphore;
use tokio::task::JoinSet;

use crate::backends::Backends;
use crate::integrations::Turns;
use crate::model::{DeploymentId, TenantId};
use crate::service::Service;
use crate::store::{DueCheck, HEALTH_GROUPS};

const SHORTEST_PAUSE: Duration = Duration::from_millis(250);
/// Checks have only so many of the replica's database connections.
const TRANSACTIONS_AT_ONCE: usize = 2;
const DRIFT_CHECKS_AT_ONCE_FOR_A_TENANT: usize = 2;

#[derive(Clone, Copy, Debug, clap::Args)]
#[group(id = "monitor-settings")]
#[command(next_help_heading = "Health checks")]
pub struct Settings {
    /// How often each deployment's health is checked; 0 turns the checks off
    #[arg(long, env = "LANDFALL_HEALTH_SECONDS", default_value_t = 60)]
    #[arg(value_parser = value_parser!(u32).range(..=86_400))]
    health_seconds: u32,
    /// How often a check also asks the providers for drift; 0 turns that off
    #[arg(long, env = "LANDFALL_DRIFT_SECONDS", default_value_t = 21_600)]
    drift_seconds: u32,
}

impl Settings {
    fn interval(&self) -> Duration {
        Duration::from_secs(self.health_seconds.into())
    }

    /// How long a check waits for any one service.
    fn patience(&self) -> Duration {
        (self.interval() / 2).clamp(Duration::from_secs(5), Duration::from_secs(20))
    }

    /// How old `checkedAt` gets before a check that has found nothing new writes it.
    fn quiet_period(&self) -> Duration {
        self.interval() * 5
    }

    /// How long after `checkedAt` the health turns `unknown`.
    fn lifetime(&self) -> Duration {
        self.quiet_period() * 2 + self.patience() * 2
    }
}

struct Monitor {
    backends: Arc<Backends>,
    service: Service,
    settings: Settings,
    /// Those whose check is under way on this replica.
    checking: Mutex<HashSet<DeploymentId>>,
    /// Those whose `checkedAt` is to be written, each with the `updated_at` that its check saw.
    quiet: Mutex<Vec<(DeploymentId, DateTime<Utc>)>>,
    transactions: Semaphore,
    drift_checks: Turns<TenantId>,
}

/// Runs until it is dropped.
pub async fn watch(backends: Arc<Backends>, service: Service, settings: Settings) {
    let monitor = Arc::new(Monitor {
        backends: backends.clone(),
        service,
        settings,
        checking: Mutex::default(),
        quiet: Mutex::default(),
        transactions: Semaphore::new(TRANSACTIONS_AT_ONCE),
        drift_checks: Turns::new(DRIFT_CHECKS_AT_ONCE_FOR_A_TENANT),
    });
    let check = async {
        if settings.health_seconds > 0 {
            monitor.keep_checking().await;
        }
    };
    tokio::join!(
        check,
        gauges::keep_current(&backends.store, settings.interval())
    );
}

impl Monitor {
    async fn keep_checking(self: &Arc<Self>) {
        let interval = self.settings.interval();
        let pause = (interval / HEALTH_GROUPS).max(SHORTEST_PAUSE);
        // With a few times the usual share, one replica catches up after an outage without a rush.
        let share = pause.div_duration_f64(interval) * f64::from(HEALTH_GROUPS);
        let limit = (3.0 * share).ceil() as u32;
        let mut checks = JoinSet::new();
        loop {
            match self
                .backends
                .store
                .claim_health_checks(interval, limit)
                .await
            {
                Ok(due) => checks.extend(due.into_iter().map(|due| self.clone().check_alone(due))),
                Err(error) => tracing::warn!(%error, "cannot look for health checks that are due"),
            }
            // At a steady beat, the same replica would always be the first to find a group due.
            tokio::time::sleep(pause.mul_f64(rand::random_range(0.5..1.5))).await;
            while checks.try_join_next().is_some() {}
            self.record_quiet_checks().await;
        }
    }

    /// Skips a deployment whose last check has not ended.
    async fn check_alone(self: Arc<Self>, due: DueCheck) {
        let id = due.id;
        if !lock(&self.checking).insert(id) {
            return;
        }
        let _checking = Checking(&self, id);
        if let Err(error) = Box::pin(check::run(&self, due)).await {
            tracing::warn!(%error, deployment_id = %id, "a health check has failed");
        }
        metrics::counter!("landfall_health_checks_total").increment(1);
    }

    async fn record_quiet_checks(&self) {
        let quiet = std::mem::take(&mut *lock(&self.quiet));
        if !quiet.is_empty()
            && let Err(error) = self
                .backends
                .store
                .record_quiet_checks(&quiet, self.settings.lifetime())
                .await
        {
            tracing::warn!(%error, "cannot record the time of health checks");
        }
    }
}

/// Ends a deployment's turn even if its check panics.
struct Checking<'a>(&'a Monitor, DeploymentId);

impl Drop for Checking<'_> {
    fn drop(&mut self) {
        lock(&self.0.checking).remove(&self.1);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
