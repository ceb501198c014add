//! Follows the cluster autoscaler between operations.

use crate::engine::context::{ReconcileContext, Requeue};
use crate::engine::resources;
use crate::model::{Deployment, Region, Retry, StepError};
use crate::store::Locked;

/// The autoscaler deletes a node only after ten idle minutes, so one with data is spared in time.
const INTERVAL_MINUTES: u64 = 1;

pub fn is_in_use(deployment: &Deployment) -> bool {
    let has_any = |region: &Region| {
        !region.autoscaling.is_empty() || region.autoscaled_nodes().next().is_some()
    };
    deployment.regions.iter().any(has_any)
}

pub async fn follow(context: &ReconcileContext, locked: Locked) -> Result<Requeue, StepError> {
    match resources::track_autoscaled(context, locked).await {
        Ok((locked, _)) => drop(locked.commit().await?),
        Err(error) if [Retry::NextRun, Retry::Never].contains(&error.retry) => return Err(error),
        Err(error) => tracing::warn!(%error, "cannot list the autoscaler's machines"),
    }
    Ok(Requeue::after(
        context.backends.pace.minutes(INTERVAL_MINUTES),
    ))
}
