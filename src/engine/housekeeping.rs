//! What every worker does now and then, for no deployment in particular.

use std::time::Duration;

use super::Settings;
use crate::store::{Retention, Store};

const MEASURE_EVERY: Duration = Duration::from_secs(5);
const PRUNE_EVERY: Duration = Duration::from_secs(600);

pub async fn run(store: &Store, settings: Settings) {
    let days = |count: u16| Duration::from_hours(u64::from(count) * 24);
    let retention = Retention {
        events: days(settings.event_retention_days),
        history: days(settings.history_retention_days),
    };
    let prune = async {
        loop {
            if let Err(error) = store.prune(retention).await {
                tracing::warn!(%error, "cannot prune old rows");
            }
            tokio::time::sleep(PRUNE_EVERY).await;
        }
    };
    let measure = async {
        loop {
            if let Ok(depth) = store.queue_depth().await {
                metrics::gauge!("landfall_queue_waiting").set(depth.waiting as f64);
                metrics::gauge!("landfall_queue_leased").set(depth.leased as f64);
                metrics::gauge!("landfall_queue_oldest_seconds").set(depth.oldest_seconds);
            }
            tokio::time::sleep(MEASURE_EVERY).await;
        }
    };
    tokio::join!(prune, measure);
}
