//! The boot of an autoscaled worker, which finds its cluster through its private network.

use std::sync::Arc;

use anyhow::Result;

use super::{Guest, script::WorkerScript};
use crate::simulator::{
    kubernetes::{Cluster, Membership},
    world::lock,
};

const INSTALL_SECONDS: u32 = 20;
const RETRY_SECONDS: u32 = 10;

pub async fn join(guest: &Guest, script: &WorkerScript) -> Result<Membership> {
    let clock = guest.around.world.clock;
    let kubelet = script.k3s.worker(guest, guest.private_address().await?)?;
    clock.sleep(INSTALL_SECONDS).await;
    let cluster = loop {
        match find_cluster(guest, script) {
            Some(cluster) => break cluster,
            None => clock.poll(RETRY_SECONDS).await,
        }
    };
    let membership = cluster.join(&kubelet, &script.k3s.config.token).await?;
    lock(&guest.disk).k3s = Some((membership.cluster.clone(), kubelet));
    Ok(membership)
}

fn find_cluster(guest: &Guest, script: &WorkerScript) -> Option<Arc<Cluster>> {
    let world = &guest.around.world;
    let project = world.project(&guest.around.project);
    script.join.iter().find_map(|&private| {
        let public = (lock(&project).cloud).api_server_seen_from(guest.machine.address, private)?;
        world.clusters.reach(public, private)
    })
}
