//! Upgrades k3s, one region at a time, once all nodes have come and gone.

use super::visit::Done;
use crate::boot;
use crate::cluster::{Cluster, Observation};
use crate::domain::{Deployment, ErrorCode, Fault, K3sVersion, Note, Region, RegionKey};
use crate::engine::run::Run;

pub enum Headway {
    Nodes(usize),
    Complete,
}

/// Marks the region whose turn it is. The primary goes last, after the others have tried the version.
pub fn next_region(deployment: &mut Deployment) -> Option<RegionKey> {
    let is_still = |region: &Region| region.takes_traffic() && !region.has_nodes_in_passage();
    if !deployment.regions.iter().all(is_still) {
        return None;
    }
    let mut regions = deployment.regions.iter_mut().rev();
    let (key, upgrade) = regions.find_map(|it| Some((&it.key, it.change.upgrade.as_mut()?)))?;
    upgrade.begun = true;
    upgrade.newest.clone_from(&deployment.spec.k3s_version);
    Some(key.clone())
}

/// Writes the headway into the region's record, and returns it if it is news.
pub fn enter(region: &mut Region, headway: &Headway, version: &K3sVersion) -> Option<Note> {
    let upgrade = region.change.upgrade.as_mut()?;
    match *headway {
        Headway::Nodes(count) if count > upgrade.nodes_done => {
            upgrade.nodes_done = count;
            Some(Note::info(format!("Nodes that run k3s {version}: {count}")))
        }
        Headway::Nodes(_) => None,
        Headway::Complete => {
            region.change.upgrade = None;
            Some(Note::info(format!(
                "Region {} runs k3s {version}",
                region.key
            )))
        }
    }
}

impl Run {
    /// Returns what to wait for. Every node counts, the autoscaler's too.
    pub(super) async fn upgrade(
        &self,
        cluster: &Cluster,
        seen: &Observation,
        version: &K3sVersion,
        done: &mut Done,
    ) -> Result<Option<String>, Fault> {
        // Someone may have upgraded by hand, and the controller would not refuse to go back.
        if let Some((_, newest)) = seen.k3s_range()
            && newest.numbers() > version.numbers()
        {
            let detail = format!("a node runs {newest}, and k3s cannot be downgraded to {version}");
            return Err(Fault::permanent(ErrorCode::PlatformFailed, detail));
        }
        let objects = boot::upgrade(&self.backends.platform.k3s, version);
        let Some(busy) = self.gate.pass(cluster.pursue_upgrade(&objects)).await? else {
            return Ok(Some("the system-upgrade-controller to start".into()));
        };
        let (upgraded, behind): (Vec<_>, Vec<_>) = seen.k3s_versions().partition(|(name, runs)| {
            runs.as_ref() == Some(version) && seen.node_ready(name) == Some(true)
        });
        done.upgrade = Some(Headway::Nodes(upgraded.len()));
        let behind = behind.first().map(|(name, _)| *name);
        if let Some(node) = busy.first().map(String::as_str).or(behind) {
            let failure = cluster.upgrade_failure(&objects, node).await?;
            let cause = failure.map(|why| format!(": {why}")).unwrap_or_default();
            return Ok(Some(format!(
                "node {node} to be Ready on k3s {version}{cause}"
            )));
        }
        self.gate.pass(cluster.withdraw_upgrade(&objects)).await?;
        done.upgrade = Some(Headway::Complete);
        Ok(None)
    }
}
