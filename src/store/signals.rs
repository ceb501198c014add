//! Postgres notifications, fanned out within a replica over one connection.
//!
//! A notification only says "look again". One can be lost, so every waiter also polls.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use sqlx::Executor;
use sqlx::postgres::{PgListener, PgNotification};
use tokio::sync::{Notify, watch};

use super::connection::within;
use super::{Result, Store};
use crate::model::DeploymentId;

/// Something is due. The payload, if any, is a deployment whose worker has been interrupted.
pub(super) const WORK: &str = "landfall_work";
/// The deployment in the payload has new events.
pub(super) const EVENTS: &str = "landfall_events";

type Followers = Arc<Mutex<HashMap<DeploymentId, watch::Sender<()>>>>;

#[derive(Clone, Default)]
pub struct Signals {
    pub work: Arc<Notify>,
    pub interruption: Arc<Notify>,
    followers: Followers,
}

/// Follows one deployment's events.
pub struct Subscription {
    id: DeploymentId,
    changes: watch::Receiver<()>,
    followers: Followers,
}

impl Signals {
    pub fn follow(&self, id: DeploymentId) -> Subscription {
        let mut followers = self
            .followers
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        Subscription {
            id,
            changes: followers.entry(id).or_default().subscribe(),
            followers: self.followers.clone(),
        }
    }

    /// Runs until it is dropped.
    pub async fn listen(&self, store: &Store) {
        loop {
            if let Err(error) = self.relay(store).await {
                tracing::warn!(%error, "not listening for notifications; polling until Postgres is back");
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }

    async fn relay(&self, store: &Store) -> Result<()> {
        let limit = store.control.query_limit;
        let mut listener = PgListener::connect_with(&store.control.for_listener()).await?;
        within(limit, listener.listen_all([WORK, EVENTS])).await?;
        self.work.notify_one();
        while let Some(notification) = next_notification(&mut listener, limit).await? {
            let id = notification.payload().parse().ok().map(DeploymentId);
            if notification.channel() == WORK {
                self.work.notify_one();
                if id.is_some() {
                    self.interruption.notify_one();
                }
            } else {
                let followers = self
                    .followers
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner);
                if let Some(followers) = id.and_then(|id| followers.get(&id)) {
                    followers.send_replace(());
                }
            }
        }
        Ok(())
    }
}

/// Returns `None` if the connection was closed. A quiet one is checked after each `limit`.
async fn next_notification(
    listener: &mut PgListener,
    limit: Duration,
) -> Result<Option<PgNotification>> {
    loop {
        match tokio::time::timeout(limit, listener.try_recv()).await {
            Ok(received) => return Ok(received?),
            Err(_) => within(limit, listener.execute("SELECT 1")).await?,
        };
    }
}

impl Subscription {
    /// Returns when there may be new events, or after `patience`.
    pub async fn changed(&mut self, patience: Duration) {
        let _ = tokio::time::timeout(patience, self.changes.changed()).await;
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut followers = self
            .followers
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if followers
            .get(&self.id)
            .is_some_and(|all| all.receiver_count() == 1)
        {
            followers.remove(&self.id);
        }
    }
}
