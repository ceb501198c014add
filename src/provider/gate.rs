//! The one door through which a worker's writes reach the outside world.
//!
//! A provider cannot check a lease, so the worker does, just before each write. And work is handed
//! on only after the writes in flight have landed, so that whoever goes on can see them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{OwnedRwLockWriteGuard, RwLock, watch};

/// A write that takes longer is given up on. If it lands after all, a later sweep finds it.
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

    /// For a request, which holds no lease and only reads.
    pub fn shut() -> Self {
        Self::new(watch::channel(Instant::now()).1)
    }

    /// Runs `write` once the gate is open and the lease holds, which may be never.
    pub async fn pass<T>(&self, write: impl Future<Output = T>) -> T {
        let mut lease_ends = self.lease_ends.clone();
        loop {
            let entered = self.in_flight.read().await;
            if *lease_ends.borrow_and_update() > Instant::now() {
                return write.await;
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
