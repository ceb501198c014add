//! Holds a replica's leases: claims them, keeps them alive, and hands them back.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{MissedTickBehavior, interval, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::Instrument;

use super::Settings;
use super::context::{ReconcileContext, Requeue};
use super::reconcile::reconcile;
use crate::backends::Backends;
use crate::integrations::WriteGate;
use crate::model::DeploymentId;
use crate::store::{Claim, Lease};

/// Notifications can be lost, and a lease that runs out sends none.
const POLL: Duration = Duration::from_millis(500);
/// To take tenants in turn, a claim reads all that is due. So that a long queue cannot keep the
/// database busy with that, each claim is followed by a pause of this many times its length.
const PAUSE_PER_CLAIM: u32 = 4;
/// After the database or the key ring has let a run down.
const PAUSE_AFTER_TROUBLE: Duration = Duration::from_secs(2);
/// A deployment that has been through this many crashes in a row may be their cause. Such ones run
/// one at a time until they get somewhere, so that the culprit takes no other with it.
const SUSPECT: i32 = 2;
/// A suspect that has run for this long is only waiting for something, and makes way for the next.
const LONGEST_QUARANTINE: Duration = Duration::from_secs(3);

pub struct Dispatcher {
    backends: Arc<Backends>,
    settings: Settings,
    /// By deployment and epoch.
    held: Mutex<HashMap<(DeploymentId, i64), Held>>,
    runs: TaskTracker,
    quarantine: Arc<Semaphore>,
}

struct Held {
    lease: Lease,
    /// By this replica's clock, and never later than by the database's.
    ends: watch::Sender<Instant>,
    stop: CancellationToken,
}

impl Dispatcher {
    pub fn new(backends: Arc<Backends>, settings: Settings) -> Arc<Self> {
        Arc::new(Self {
            backends,
            settings,
            held: Mutex::default(),
            runs: TaskTracker::new(),
            quarantine: Arc::new(Semaphore::new(1)),
        })
    }

    pub async fn dispatch(self: Arc<Self>, stop: CancellationToken) {
        let work = async {
            self.keep_claiming(&stop).await;
            self.runs.close();
            self.runs.wait().await;
        };
        tokio::select! {
            () = work => {}
            () = self.keep_leases() => {}
        }
    }

    fn held(&self) -> MutexGuard<'_, HashMap<(DeploymentId, i64), Held>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn keep_claiming(self: &Arc<Self>, stop: &CancellationToken) {
        let mut poll = interval(POLL);
        poll.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let polling = tokio::select! {
                biased;
                () = stop.cancelled() => return,
                _ = poll.tick() => true,
                () = self.backends.signals.work.notified() => false,
            };
            let room = usize::from(self.settings.concurrency).saturating_sub(self.held().len());
            let started = Instant::now();
            self.claim(room, 0..=SUSPECT - 1, None, stop).await;
            if polling && let Ok(permit) = self.quarantine.clone().try_acquire_owned() {
                self.claim(1, SUSPECT..=i32::MAX, Some(permit), stop).await;
            }
            tokio::time::sleep((started.elapsed() * PAUSE_PER_CLAIM).min(POLL)).await;
        }
    }

    async fn claim(
        self: &Arc<Self>,
        limit: usize,
        crashes: RangeInclusive<i32>,
        mut quarantine: Option<OwnedSemaphorePermit>,
        stop: &CancellationToken,
    ) {
        let claim = Claim {
            limit,
            per_tenant: self.settings.tenant_concurrency.into(),
            crashes,
            lease: self.settings.lease(),
        };
        let ends = Instant::now() + claim.lease;
        let leases = self.backends.store.claim(&claim).await;
        let leases = leases.inspect_err(|error| tracing::warn!(%error, "cannot claim work"));
        for lease in leases.unwrap_or_default() {
            let shutdown = stop.clone();
            let ((ends, lease_ends), stop) = (watch::channel(ends), stop.child_token());
            let gate = WriteGate::new(lease_ends);
            let context = ReconcileContext::new(
                self.backends.clone(),
                self.settings,
                lease,
                gate,
                quarantine.take(),
            );
            let span = tracing::info_span!("run", deployment_id = %lease.deployment_id, epoch = lease.epoch);
            let supervised = self
                .clone()
                .supervise(context, stop.clone(), shutdown)
                .instrument(span);
            self.held().insert(
                (lease.deployment_id, lease.epoch),
                Held { lease, ends, stop },
            );
            self.runs.spawn(supervised);
        }
    }

    async fn supervise(
        self: Arc<Self>,
        context: ReconcileContext,
        stop: CancellationToken,
        shutdown: CancellationToken,
    ) {
        let stopped = async {
            if timeout(LONGEST_QUARANTINE, stop.cancelled()).await.is_err() {
                context.leave_quarantine();
                stop.cancelled().await;
            }
            context.gate.close().await
        };
        let outcome = tokio::select! {
            outcome = AssertUnwindSafe(Box::pin(reconcile(&context))).catch_unwind() => outcome,
            _closed = stopped => Ok(Ok(Requeue::NOW)),
        };
        let (next, crashed) = match outcome {
            Ok(Ok(next)) => (next, false),
            Ok(Err(error)) => {
                tracing::warn!(%error, "the run ends early, and the next one goes on");
                (Requeue::after(PAUSE_AFTER_TROUBLE), false)
            }
            Err(_panic) => (Requeue::after(PAUSE_AFTER_TROUBLE), true),
        };
        let lease = context.lease;
        self.release(&lease, next, crashed, &shutdown).await;
        self.held().remove(&(lease.deployment_id, lease.epoch));

        // There is room for other work now, and this deployment may be due before the next poll.
        let work = self.backends.signals.work.clone();
        work.notify_one();
        if let Some(delay) = next.0.filter(|delay| *delay < POLL * 4) {
            tokio::spawn(tokio::time::sleep(delay).map(move |()| work.notify_one()));
        }
    }

    /// It waits out an outage of the database, since a lease that just runs out counts as a crash.
    async fn release(
        &self,
        lease: &Lease,
        next: Requeue,
        crashed: bool,
        shutdown: &CancellationToken,
    ) {
        while let Err(error) = self.backends.store.release(lease, next.0, crashed).await {
            tracing::warn!(%error, "cannot hand the lease back");
            if !error.is_outage()
                || timeout(PAUSE_AFTER_TROUBLE, shutdown.cancelled())
                    .await
                    .is_ok()
            {
                return;
            }
        }
    }

    async fn keep_leases(&self) {
        let time = self.settings.lease();
        loop {
            let interruption = self.backends.signals.interruption.notified();
            timeout(time / 4, interruption).await.ok();
            let leases: Vec<Lease> = self.held().values().map(|held| held.lease).collect();
            if leases.is_empty() {
                continue;
            }
            let ends = Instant::now() + time;
            let renewed = self.backends.store.heartbeat(&leases, time).await;
            let renewed =
                renewed.inspect_err(|error| tracing::warn!(%error, "cannot renew leases"));
            let held = self.held();
            for (id, epoch, interrupted) in renewed.unwrap_or_default() {
                let Some(held) = held.get(&(id, epoch)) else {
                    continue;
                };
                held.ends.send_replace(ends);
                if interrupted {
                    held.stop.cancel();
                }
            }
            let lost = held
                .values()
                .filter(|held| *held.ends.borrow() <= Instant::now());
            lost.for_each(|held| held.stop.cancel());
        }
    }
}
