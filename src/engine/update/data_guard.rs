//! The last look for pinned data before a node or a region goes.
//!
//! The request has looked already, but a claim may have been bound since, or the cluster may not
//! have answered then.

use std::collections::BTreeSet;

use crate::backends::Backends;
use crate::engine::service_balancers;
use crate::integrations::kubernetes::Cluster;
use crate::model::{
    ErrorCode, Region, RegionKey, Retry, StepError, describe_claims, lost_claims, rollout,
};
use crate::store::Locked;

/// Fails if a bound volume would be lost with the region's leaving nodes.
pub async fn check_leaving_nodes(cluster: &Cluster, region: &Region) -> Result<(), StepError> {
    refuse_loss(cluster, &region.leaving_nodes()).await
}

async fn refuse_loss(cluster: &Cluster, going: &BTreeSet<&str>) -> Result<(), StepError> {
    let claims = lost_claims(&cluster.bound_volumes().await?, going);
    if claims.is_empty() {
        return Ok(());
    }
    let detail = format!(
        "the update would delete the data of {}. Move it and retry, patch the deployment back, \
         or send a patch with acceptDataLoss",
        describe_claims(&claims)
    );
    Err(StepError::permanent(ErrorCode::DataLoss, detail))
}

/// A leaving region whose time has come.
pub struct Departure {
    region: Region,
    cluster: Option<Cluster>,
    accepts_data_loss: bool,
}

/// What a [`Departure`]'s cluster has said.
pub struct Clearance {
    region: RegionKey,
    services: Option<Vec<String>>,
    outcome: Result<(), StepError>,
}

pub async fn due_departures(
    backends: &Backends,
    locked: &mut Locked,
) -> Result<Vec<Departure>, StepError> {
    let Locked {
        tx,
        deployment,
        now,
        ..
    } = locked;
    let mut departures = Vec::new();
    for region in rollout::due_for_removal(&deployment.regions, *now) {
        departures.push(Departure {
            cluster: backends.cluster(tx, deployment.id, region).await?,
            region: region.clone(),
            accepts_data_loss: deployment.operation().options.accept_data_loss,
        });
    }
    Ok(departures)
}

impl Departure {
    pub async fn ask(&self) -> Clearance {
        let mut clearance = Clearance {
            region: self.region.key.clone(),
            services: None,
            outcome: Ok(()),
        };
        if let Some(cluster) = &self.cluster {
            clearance.outcome = self.check_data(cluster).await;
            clearance.services = service_balancers::read(&self.region, cluster).await;
        }
        clearance
    }

    async fn check_data(&self, cluster: &Cluster) -> Result<(), StepError> {
        if self.accepts_data_loss || !self.region.has_machines_to_lose() {
            return Ok(());
        }
        let observed = cluster.observe_nodes().await?;
        refuse_loss(cluster, &self.region.nodes_with_machines(&observed)).await
    }
}

/// Returns the regions that may go. One whose cluster has not answered waits for another round.
pub fn record(
    locked: &mut Locked,
    clearances: Vec<Clearance>,
) -> Result<Vec<RegionKey>, StepError> {
    let mut cleared = Vec::new();
    for Clearance {
        region,
        services,
        outcome,
    } in clearances
    {
        service_balancers::record(locked, &region, services);
        match outcome {
            Ok(()) => cleared.push(region),
            Err(error) if error.retry == Retry::Never => return Err(error.in_region(Some(&region))),
            Err(_) => {}
        }
    }
    Ok(cleared)
}
