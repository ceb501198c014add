//! Notes which Services a cluster has before it is taken down.
//!
//! The add-on `loadBalancers` makes a load balancer first and puts it into the deployment's network
//! afterwards. In between, only its Service's uid ties it to the deployment.

use std::time::Duration;

use futures_util::future::join_all;

use super::context::ReconcileContext;
use crate::integrations::kubernetes::Cluster;
use crate::model::{PlatformChart, Region, RegionKey, StepError};
use crate::store::Locked;

/// A cluster that does not answer must not keep its servers billed.
const PATIENCE: Duration = Duration::from_secs(10);

/// Nothing, if the region has no such add-on or its cluster does not say.
pub async fn read(region: &Region, cluster: &Cluster) -> Option<Vec<String>> {
    if !region.may_have(PlatformChart::LoadBalancers) {
        return None;
    }
    let answer = tokio::time::timeout(PATIENCE, cluster.load_balancer_services()).await;
    answer.ok()?.ok()
}

pub fn record(locked: &mut Locked, key: &RegionKey, uids: Option<Vec<String>>) {
    if let (Some(region), Some(uids)) = (locked.deployment.region_mut(key), uids) {
        region.load_balancer_services = uids;
    }
}

/// For all regions. If a cluster has to be called, this commits `locked` and returns a new lock.
pub async fn record_all(
    context: &ReconcileContext,
    mut locked: Locked,
) -> Result<Locked, StepError> {
    let Locked { tx, deployment, .. } = &mut locked;
    let mut clusters = Vec::new();
    let regions = deployment.regions.iter();
    for region in regions.filter(|region| region.may_have(PlatformChart::LoadBalancers)) {
        // A kubeconfig that cannot be opened is no reason to leave the servers running either.
        if let Ok(Some(cluster)) = context.backends.cluster(tx, deployment.id, region).await {
            clusters.push((region.clone(), cluster));
        }
    }
    if clusters.is_empty() {
        return Ok(locked);
    }
    locked.commit().await?;
    let answers = join_all(
        clusters
            .iter()
            .map(|(region, cluster)| read(region, cluster)),
    )
    .await;

    let mut locked = context.lock().await?;
    for ((region, _), uids) in clusters.iter().zip(answers) {
        record(&mut locked, &region.key, uids);
    }
    Ok(locked)
}
