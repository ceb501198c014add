//! Keeps access to a deployment's clusters in order: renews Landfall's own certificates, and removes
//! the grants that have expired. Both times are known in advance, so nothing is polled.

use std::time::Duration;

use chrono::{DateTime, Utc};

use crate::engine::context::{ReconcileContext, Requeue};
use crate::integrations::kubernetes::Cluster;
use crate::model::{Note, RegionKey, Retry, StepError, Topic};
use crate::store::{Locked, Slot};
use crate::wire::AccessGrant;

pub async fn renew_and_revoke(
    context: &ReconcileContext,
    mut locked: Locked,
) -> Result<Requeue, StepError> {
    let now = locked.now;
    let Locked { tx, deployment, .. } = &mut locked;
    let mut regions = Vec::new();
    for region in &deployment.regions {
        if let Some(cluster) = context.backends.cluster(tx, deployment.id, region).await? {
            let grant = tx.next_grant_to_clear(deployment.id, &region.key).await?;
            // An adopted cluster's credentials are its owner's to renew.
            let renewal = cluster
                .access()
                .identity
                .renewal_time()
                .filter(|_| !region.is_adopted());
            regions.push((region.key.clone(), cluster, renewal, grant));
        }
    }
    locked.commit().await?;

    let mut delays = Vec::new();
    for (region, cluster, renewal, grant) in &regions {
        if let Some(due) = *renewal {
            delays.push(run_when_due(context, due, now, renew(context, region, cluster)).await?);
        }
        if let Some(grant) = grant {
            let revoke = revoke(context, cluster, grant);
            let due = grant.revoked_at.unwrap_or(grant.expires_at);
            delays.push(run_when_due(context, due, now, revoke).await?);
        }
    }
    Ok(Requeue(delays.into_iter().min()))
}

/// Does the task if its time has come, and says when to look again.
async fn run_when_due(
    context: &ReconcileContext,
    due: DateTime<Utc>,
    now: DateTime<Utc>,
    task: impl Future<Output = Result<(), StepError>>,
) -> Result<Duration, StepError> {
    let pace = context.backends.pace;
    let Ok(overdue) = (now - due).to_std() else {
        return Ok((due - now).to_std().unwrap_or_default());
    };
    match task.await {
        // Not at once, or a cluster that signs for seconds would keep a worker busy.
        Ok(()) => Ok(pace.seconds(5)),
        Err(error) if error.retry == Retry::NextRun => Err(error),
        Err(error) => {
            tracing::warn!(%error, "a cluster's access could not be kept in order");
            Ok((overdue / 10).clamp(pace.minutes(1), pace.minutes(6 * 60)))
        }
    }
}

async fn renew(
    context: &ReconcileContext,
    region: &RegionKey,
    cluster: &Cluster,
) -> Result<(), StepError> {
    let renewed = context.gate.pass(cluster.renew()).await;
    let warning = format!(
        "Landfall cannot renew its certificate for the region {region}, and will lose access when that runs out."
    );
    let mut locked = context.lock().await?;
    match &renewed {
        Ok(identity) => {
            let slot = Slot::kubeconfig(region);
            let mut stored = locked.tx.secret(locked.deployment.id, &slot).await?;
            stored.access.identity = identity.clone();
            locked.seal(&slot, &stored).await?;
            locked.deployment.warnings.forget(|it| it.text == warning);
            locked.note(Note::info("Renewed Landfall's certificate").in_region(region));
        }
        Err(error) if !locked.deployment.warnings.contains(&warning) => {
            locked.deployment.warnings.add(Topic::Clusters, warning);
            let news = format!("Renewing Landfall's certificate: {error}. Trying again");
            locked.note(Note::warn(news).in_region(region));
        }
        Err(_) => {}
    }
    locked.commit().await?;
    renewed.map(drop)
}

async fn revoke(
    context: &ReconcileContext,
    cluster: &Cluster,
    grant: &AccessGrant,
) -> Result<(), StepError> {
    context
        .gate
        .pass(cluster.revoke(grant.id, grant.role))
        .await?;
    let mut locked = context.lock().await?;
    locked.clear_grant(grant.id).await?;
    locked.commit().await?;
    Ok(())
}
