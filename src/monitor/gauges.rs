//! The metrics that count deployments. Every worker reports the whole fleet.

use std::time::Duration;

use strum::VariantNames;

use crate::model::{HealthCode, HealthState, Status};
use crate::store::{Result, Store};

const USUAL_PAUSE: Duration = Duration::from_secs(60);

/// `interval` is that of the checks, or zero.
pub async fn keep_current(store: &Store, interval: Duration) {
    let pause = Some(interval / 2).filter(|it| !it.is_zero());
    loop {
        if let Err(error) = measure(store).await {
            tracing::warn!(%error, "cannot count the deployments");
        }
        tokio::time::sleep(pause.unwrap_or(USUAL_PAUSE).min(USUAL_PAUSE)).await;
    }
}

/// Every series is set, so that one whose last deployment has left it falls to zero.
async fn measure(store: &Store) -> Result<()> {
    let counts = store.count_deployments().await?;
    let is_counted = |status: &&&str| status.parse().is_ok_and(|it: Status| !it.is_gone());
    for &status in Status::VARIANTS.iter().filter(is_counted) {
        for &health in HealthState::VARIANTS {
            let found = counts
                .iter()
                .find(|it| it.status == status && it.health == health);
            let gauge =
                metrics::gauge!("landfall_deployments", "status" => status, "health" => health);
            gauge.set(found.map_or(0.0, |it| it.count as f64));
        }
    }
    let problems = store.count_health_problems().await?;
    for &code in HealthCode::VARIANTS {
        let count = problems.get(code).copied().unwrap_or_default();
        metrics::gauge!("landfall_health_problems", "code" => code).set(count as f64);
    }
    Ok(())
}
