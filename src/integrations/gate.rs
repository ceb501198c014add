//! The gate through which all of a worker's external writes pass.
//!
//! A provider cannot check a lease, so the worker checks it just before each write. Work is handed
//! over only after the writes in flight have finished, so that the next worker can see them.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::task::Poll;
use std::time::{Duration, Instant};

use tokio::sync::{OwnedRwLockWriteGuard, RwLock, watch};

/// A write that takes longer is abandoned. If it still takes effect, a later sweep finds the result.
const DRAIN: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct WriteGate {
    in_flight: Arc<RwLock<()>>,
    lease_ends: watch::Receiver<Instant>,
}

impl WriteGate {
    pub fn new(lease_ends: watch::Receiver<Instant>) -> Self {
        Self {
            in_flight: Arc::default(),
            lease_ends,
        }
    }

    /// Returns a gate that never opens, for an API request, which holds no lease and only reads.
    pub fn shut() -> Self {
        Self::new(watch::channel(Instant::now()).1)
    }

    /// Runs `writes` once the gate is open, and only while the lease holds, which may be never.
    ///
    /// The lease is checked each time before `writes` goes on, so a worker that was paused between
    /// two requests does not send the second.
    pub async fn pass<T>(&self, writes: impl Future<Output = T>) -> T {
        let mut lease_ends = self.lease_ends.clone();
        let mut writes = pin!(writes);
        loop {
            let entered = self.in_flight.read().await;
            let while_lease_holds = poll_fn(|context| {
                if *lease_ends.borrow_and_update() <= Instant::now() {
                    return Poll::Ready(None);
                }
                writes.as_mut().poll(context).map(Some)
            });
            if let Some(outcome) = while_lease_holds.await {
                return outcome;
            }
            drop(entered);
            if lease_ends.changed().await.is_err() {
                return std::future::pending().await;
            }
        }
    }

    /// Stops new writes and waits for those in flight. The caller keeps polling the writers until
    /// this returns, and then drops them before the guard.
    pub async fn close(&self) -> Option<OwnedRwLockWriteGuard<()>> {
        let drained = self.in_flight.clone().write_owned();
        tokio::time::timeout(DRAIN, drained).await.ok()
    }
}
