//! What every part of a run has: the back ends, the lease, and the gate for writes to the outside.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use chrono::{DateTime, Utc};
use tokio::sync::OwnedSemaphorePermit;

use super::Settings;
use crate::backends::Backends;
use crate::integrations::WriteGate;
use crate::integrations::egress::TenantEgress;
use crate::model::{Deployment, LifecycleEvent, Operation, OperationState, StepError};
use crate::store::{Lease, Locked};

/// However fast the pace, observing a cluster takes real work.
const SHORTEST_POLL: Duration = Duration::from_millis(100);

/// When the deployment next needs a worker, unless something wakes it sooner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Requeue(pub Option<Duration>);

impl Requeue {
    pub const NOW: Self = Self::after(Duration::ZERO);
    pub const IDLE: Self = Self(None);

    pub const fn after(delay: Duration) -> Self {
        Self(Some(delay))
    }

    pub fn or_sooner(self, other: Self) -> Self {
        Self(self.0.into_iter().chain(other.0).min())
    }
}

pub struct ReconcileContext {
    pub backends: Arc<Backends>,
    pub settings: Settings,
    pub lease: Lease,
    pub gate: WriteGate,
    /// Held while the deployment is suspected of crashing its workers, so that it runs alone.
    quarantine: Mutex<Option<OwnedSemaphorePermit>>,
}

impl ReconcileContext {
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

    /// The run's only way to write to the database. It fails once the lease is lost.
    pub async fn lock(&self) -> Result<Locked, StepError> {
        Ok(self.backends.store.fenced(&self.lease).await?)
    }

    /// For a run that has achieved something, which clears the deployment of having caused earlier
    /// crashes.
    pub async fn clear_crash_count(&self, locked: &mut Locked) -> Result<(), StepError> {
        if self.lease.crashes > 0 {
            locked.reset_crash_count().await?;
            self.leave_quarantine();
        }
        Ok(())
    }

    pub fn leave_quarantine(&self) {
        self.quarantine
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take();
    }

    pub fn egress(&self) -> TenantEgress {
        self.backends.egress.for_tenant(self.lease.tenant_id)
    }

    /// Takes the deployment through `event` and commits, along with all else in `locked`.
    pub async fn transition(
        &self,
        mut locked: Locked,
        event: LifecycleEvent,
    ) -> Result<Deployment, StepError> {
        locked.apply(event)?;
        self.clear_crash_count(&mut locked).await?;
        let deployment = locked.commit().await?;
        let &Operation {
            kind,
            state,
            phase,
            created_at,
            finished_at,
            ..
        } = deployment.operation();
        tracing::info!(%kind, %state, %phase, status = %deployment.status(), "the operation has moved on");
        if let Some(finished_at) = finished_at.filter(|_| state != OperationState::Running) {
            let labels = [("kind", kind.as_str()), ("state", state.as_str())];
            let seconds = (finished_at - created_at).as_seconds_f64();
            metrics::histogram!("landfall_operation_duration_seconds", &labels).record(seconds);
        }
        Ok(deployment)
    }

    /// When to observe the clusters again. Nodes wake the deployment with their news, but a
    /// cluster has to be polled, and less often the longer the wait has lasted.
    pub fn next_poll(&self, locked: &Locked) -> Requeue {
        let (pace, waited) = (self.backends.pace, time_in_phase(locked));
        let deployment = &locked.deployment;
        let has_cluster = deployment
            .regions
            .iter()
            .any(|region| region.kubeconfig_received);
        let pause = if !deployment.operation().is_running() {
            (waited / 60).clamp(pace.seconds(10), pace.minutes(15))
        } else if has_cluster {
            (waited / 90).clamp(pace.seconds(1), pace.seconds(15))
        } else {
            Duration::from_secs(self.settings.bootstrap_seconds.into()).saturating_sub(waited)
        };
        Requeue::after(pause.max(SHORTEST_POLL))
    }
}

/// By the database's clock, and zero for a time that has yet to come.
pub fn time_since(locked: &Locked, time: DateTime<Utc>) -> Duration {
    (locked.now - time).to_std().unwrap_or_default()
}

pub fn time_in_phase(locked: &Locked) -> Duration {
    time_since(locked, locked.deployment.operation().phase_started_at)
}

/// How long ago the last operation ended.
pub fn time_since_operation(locked: &Locked) -> Duration {
    let finished_at = locked.deployment.operation().finished_at;
    time_since(locked, finished_at.unwrap_or(locked.now))
}
