//! The order of a k3s upgrade: one region at a time, after all nodes have come and gone.

use crate::model::{Deployment, K3sVersion, NodeEvent, Note, Region, RegionKey};

#[derive(Clone, Copy, Debug)]
pub enum UpgradeProgress {
    NodesDone(usize),
    Complete,
}

/// Marks the region whose turn it is. The primary goes last, after the others have tried the version.
pub fn begin_next_upgrade(deployment: &mut Deployment) -> Option<RegionKey> {
    let is_at_rest = |region: &Region| region.is_settled() && !region.has_changing_nodes();
    let mut present = deployment.regions.iter().filter(|it| !it.is_left_behind);
    if !present.all(is_at_rest) {
        return None;
    }
    let mut regions = deployment
        .regions
        .iter_mut()
        .rev()
        .filter(|it| !it.is_left_behind);
    let (key, upgrade) =
        regions.find_map(|region| Some((&region.key, region.upgrade.as_mut()?)))?;
    upgrade.begun = true;
    upgrade.newest.clone_from(&deployment.spec.k3s_version);
    Some(key.clone())
}

/// Writes the progress into the region, and returns it as a note if it is news.
pub fn record_upgrade(
    region: &mut Region,
    progress: UpgradeProgress,
    version: &K3sVersion,
) -> Option<Note> {
    let upgrade = region.upgrade.as_mut()?;
    match progress {
        UpgradeProgress::NodesDone(count) if count > upgrade.nodes_done => {
            upgrade.nodes_done = count;
            Some(Note::info(format!("Nodes that run k3s {version}: {count}")))
        }
        UpgradeProgress::NodesDone(_) => None,
        UpgradeProgress::Complete => {
            region.upgrade = None;
            Some(Note::info(format!(
                "Region {} runs k3s {version}",
                region.key
            )))
        }
    }
}

/// Notes that an update has stopped here: no node is cordoned, and no upgrade is under way.
/// `versions` are the oldest and the newest that a node was seen to run.
pub fn record_wind_down(region: &mut Region, versions: Option<(K3sVersion, K3sVersion)>) {
    for node in &mut region.nodes {
        node.apply(NodeEvent::Uncordoned);
    }
    if let Some(upgrade) = &mut region.upgrade {
        upgrade.begun = false;
        upgrade.nodes_done = 0;
        if let Some(versions) = versions {
            (upgrade.oldest, upgrade.newest) = versions;
        }
    }
}
