//! One wake-up of one deployment, which takes its operation through one phase at most.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use chrono::{DateTime, Utc};
use tokio::sync::OwnedSemaphorePermit;

use super::Settings;
use crate::backends::Backends;
use crate::domain::{Deployment, ErrorCode, Fault, Operation, OperationState, Phase, Retry};
use crate::provider::WriteGate;
use crate::store::{Lease, Locked};

/// After this many crashes in a row with nothing achieved, the operation fails.
const MOST_CRASHES: i32 = 5;
const PAUSE_AFTER_CRASHES: Duration = Duration::from_hours(1);

/// When the deployment next needs a worker, unless something wakes it sooner.
#[derive(Clone, Copy, Debug)]
pub struct Next(pub Option<Duration>);

impl Next {
    pub const NOW: Self = Self::after(Duration::ZERO);
    pub const IDLE: Self = Self(None);

    pub const fn after(delay: Duration) -> Self {
        Self(Some(delay))
    }

    pub fn or_sooner(self, other: Self) -> Self {
        Self(self.0.into_iter().chain(other.0).min())
    }
}

pub struct Run {
    pub backends: Arc<Backends>,
    pub settings: Settings,
    pub lease: Lease,
    pub gate: WriteGate,
    quarantine: Mutex<Option<OwnedSemaphorePermit>>,
}

impl Run {
    pub fn new(
        backends: Arc<Backends>,
        settings: Settings,
        lease: Lease,
        gate: WriteGate,
        quarantine: Option<OwnedSemaphorePermit>,
    ) -> Self {
        let quarantine = Mutex::new(quarantine);
        Self {
            backends,
            settings,
            lease,
            gate,
            quarantine,
        }
    }

    /// The run's only way to write to the database.
    pub async fn lock(&self) -> Result<Locked, Fault> {
        Ok(self.backends.store.fenced(&self.lease).await?)
    }

    /// An error is Landfall's own trouble, and no verdict on the operation.
    pub async fn advance(&self) -> Result<Next, Fault> {
        let locked = self.lock().await?;
        let operation = &locked.deployment.operation;
        let phase = operation.is_running().then_some(operation.phase);
        if self.lease.crashes >= MOST_CRASHES {
            drop(locked);
            return self.give_up(phase).await;
        }
        let outcome = match phase {
            Some(Phase::Provision) => self.provision(locked).await,
            Some(Phase::Bootstrap) => self.bootstrap(locked).await,
            Some(Phase::Update) => self.update(locked).await,
            Some(Phase::WindDown) => self.wind_down(locked).await,
            Some(Phase::Rollback | Phase::Delete) => self.tear_down(locked).await,
            None => return self.upkeep(locked).await,
        };
        match outcome {
            Err(fault) if fault.retry != Retry::NextRun => self.fail(fault).await,
            other => other,
        }
    }

    async fn give_up(&self, phase: Option<Phase>) -> Result<Next, Fault> {
        tracing::error!(
            crashes = self.lease.crashes,
            "every worker that takes this deployment dies"
        );
        if phase.is_some() {
            let detail = format!(
                "{MOST_CRASHES} workers in a row died on this operation; Landfall's operator can find the cause in its log"
            );
            let fault = Fault::permanent(ErrorCode::WorkerCrashed, detail);
            if self.fail(fault).await?.0 == Next::NOW.0 {
                return Ok(Next::NOW);
            }
        }
        Ok(Next::after(PAUSE_AFTER_CRASHES))
    }

    /// Clears the deployment of having caused earlier crashes.
    pub async fn note_progress(&self, locked: &mut Locked) -> Result<(), Fault> {
        if self.lease.crashes > 0 {
            locked.forget_crashes().await?;
            self.quarantine
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .take();
        }
        Ok(())
    }

    /// Commits a change that ends the operation, or one of its phases.
    pub async fn conclude(&self, mut locked: Locked) -> Result<Deployment, Fault> {
        self.note_progress(&mut locked).await?;
        let deployment = locked.commit().await?;
        let Operation {
            kind,
            state,
            phase,
            created_at,
            finished_at,
            ..
        } = deployment.operation;
        tracing::info!(%kind, %state, %phase, status = %deployment.status, "the operation has moved on");
        if let Some(finished_at) = finished_at.filter(|_| state != OperationState::Running) {
            let labels = [("kind", <&str>::from(kind)), ("state", state.into())];
            let seconds = (finished_at - created_at).as_seconds_f64();
            metrics::histogram!("landfall_operation_duration_seconds", &labels).record(seconds);
        }
        Ok(deployment)
    }
}

/// By the database's clock, and zero for a time that has yet to come.
pub fn time_since(locked: &Locked, time: DateTime<Utc>) -> Duration {
    (locked.now - time).to_std().unwrap_or_default()
}

pub fn time_in_phase(locked: &Locked) -> Duration {
    time_since(locked, locked.deployment.operation.phase_started_at)
}

/// How long ago the last operation ended.
pub fn time_at_rest(locked: &Locked) -> Duration {
    let finished_at = locked.deployment.operation.finished_at;
    time_since(locked, finished_at.unwrap_or(locked.now))
}
