//! etcd's snapshots, which k3s puts into a bucket and can found a cluster from.
//!
//! The bucket is looked for in this simulator, whatever the endpoint says.

use std::{collections::HashMap, sync::Arc};

use anyhow::{Context, Result, ensure};
use chrono::{DateTime, Utc};
use croner::Cron;

use super::{
    access::Token,
    cluster::{Cluster, State},
    nodes::Kubelet,
    store::Store,
};
use crate::simulator::{pki::Authority, s3::Folder, world::lock};

const SCHEDULED: &str = "etcd-snapshot";
const DEFAULT_RETENTION: usize = 5;

/// What a control plane's settings say about snapshots in a bucket.
#[derive(Clone)]
pub struct SnapshotSettings {
    pub schedule: Cron,
    /// The Secret in `kube-system` that names the bucket.
    pub secret: String,
}

/// All that etcd holds. That includes the authorities, encrypted with the server token.
pub struct Snapshot {
    pub(super) store: Store,
    pub(super) tokens: HashMap<String, Token>,
    pub(super) server_authority: Arc<Authority>,
    pub(super) client_authority: Arc<Authority>,
    server_token: String,
}

impl Snapshot {
    pub fn check_token(&self, token: &str) -> Result<()> {
        ensure!(
            token == self.server_token,
            "bootstrap data already found and encrypted with different token"
        );
        Ok(())
    }
}

/// Follows the schedule of the first control plane that runs, in model time from a midnight.
pub async fn take_on_schedule(cluster: Arc<Cluster>) {
    let mut time = DateTime::UNIX_EPOCH;
    loop {
        let settings = lock(&cluster.state)
            .running_control_planes()
            .find_map(|it| it.snapshots.clone());
        let Some(SnapshotSettings { schedule, .. }) = settings else {
            cluster.control_plane_started.notified().await;
            continue;
        };
        let Some(next) = schedule.iter_after(time).next() else {
            return;
        };
        let seconds = (next - time).num_seconds().try_into().unwrap_or(u32::MAX);
        cluster.around.world.clock.poll(seconds).await;
        time = next;

        let control_planes = Vec::from_iter(lock(&cluster.state).running_control_planes().cloned());
        for kubelet in control_planes.iter().filter(|it| it.snapshots.is_some()) {
            if let Err(error) = cluster.save_snapshot(kubelet, SCHEDULED) {
                cluster
                    .around
                    .print(&kubelet.name, &format!("snapshot failed: {error:#}"));
            }
        }
    }
}

impl Cluster {
    /// Does what `k3s etcd-snapshot save` does on a control plane, and returns the file's name.
    pub fn save_snapshot_now(&self) -> Result<String> {
        let kubelet = lock(&self.state).running_control_planes().next().cloned();
        self.save_snapshot(&kubelet.context("no control plane runs")?, "on-demand")
    }

    fn save_snapshot(&self, kubelet: &Kubelet, kind: &str) -> Result<String> {
        ensure!(
            !self.around.settings().snapshots_fail,
            "no space left on device"
        );
        let settings = kubelet.snapshots.as_ref().context("etcd-s3 is not set")?;
        let state = lock(&self.state);
        let (folder, retention) = read_secret(&state, &settings.secret)?;
        let snapshot = Snapshot {
            store: state.store.clone(),
            tokens: state.tokens.clone(),
            server_authority: self.server_authority.clone(),
            client_authority: self.client_authority.clone(),
            server_token: self.tokens.server.clone(),
        };
        drop(state);

        let name = format!("{kind}-{}-{}", kubelet.name, Utc::now().timestamp());
        folder.save(&self.around.world, &name, snapshot)?;
        folder.keep_newest(&self.around.world, SCHEDULED, retention)?;
        Ok(name)
    }
}

fn read_secret(state: &State, secret: &str) -> Result<(Folder, usize)> {
    let value = |key: &str| state.store.secret_value("kube-system", secret, key);
    let retention = value("etcd-s3-retention").map_or(Ok(DEFAULT_RETENTION), |it| it.parse());
    Ok((Folder::from_settings(value)?, retention?))
}
