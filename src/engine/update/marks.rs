//! Moves the record's marks on, by what a round has seen and done.

use chrono::TimeDelta;

use super::upgrade;
use super::visit::Visit;
use crate::cluster::Verdict;
use crate::domain::{
    DnsState, Fault, K3sVersion, Node, NodeStatus, Note, Passage, Region, RegionStatus,
};
use crate::engine::run::Run;
use crate::plan;
use crate::store::Locked;

/// The longest that a resolver keeps one of a deployment's records.
const DNS_TTL_SECONDS: u64 = 300;

impl Run {
    /// Returns whether any has moved. The round's resources must stand as planned.
    pub(super) async fn move_marks(
        &self,
        locked: &mut Locked,
        visits: &[Visit],
    ) -> Result<bool, Fault> {
        let mut has_moved = self.see_regions_out(locked).await?;
        let version = locked.deployment.spec.k3s_version.clone();
        for region in locked.deployment.regions.iter_mut().filter(|it| it.stays()) {
            region.change.waiting_for = None;
        }
        for visit in visits {
            let key = &visit.sighting.region;
            let Some(region) = locked.deployment.region_mut(key) else {
                continue;
            };
            let mut notes = visit.sighting.enter(region);
            let is_out = |node: &mut Node| {
                node.is(Passage::Removing)
                    && (visit.done.forgotten.contains(&node.name)
                        || !node.boot.admitted && !visit.has_observed())
            };
            let removed: Vec<_> = region.nodes.extract_if(.., is_out).collect();
            let before = marks(region);
            notes.extend(move_region(region, visit, &version));
            has_moved |= !removed.is_empty() || marks(region) != before;
            for node in removed {
                locked.forget_node(key, &node.name).await?;
                notes.push(Note::info(format!("Removed the node {}", node.name)));
            }
            for note in notes {
                locked.note(note.in_region(key));
            }
        }
        Ok(has_moved)
    }

    /// A leaving region is out of DNS by now. It is taken down once resolvers have forgotten it,
    /// and any new region, which may be meant to take its place, is ready.
    async fn see_regions_out(&self, locked: &mut Locked) -> Result<bool, Fault> {
        let (deployment, now) = (&mut locked.deployment, locked.now);
        let regions = &mut deployment.regions;
        let gone: Vec<_> = regions
            .extract_if(.., |it| it.is(Passage::Removing))
            .collect();
        let awaits_another = regions.iter().any(|it| it.is(Passage::Arriving));
        let ttl = match deployment.dns {
            DnsState::Committed => self.backends.pace.seconds(DNS_TTL_SECONDS),
            _ => std::time::Duration::ZERO,
        };
        let mut notes = Vec::new();
        for region in regions.iter_mut().filter(|it| it.is(Passage::Leaving)) {
            let (key, change) = (&region.key, &mut region.change);
            let forgotten_at = *(change.forgotten_at)
                .get_or_insert_with(|| now + TimeDelta::from_std(ttl).unwrap_or_default());
            change.waiting_for = match (now < forgotten_at, awaits_another) {
                (true, _) => Some("resolvers to forget its address".into()),
                (_, true) => Some("the new regions to be ready".into()),
                _ => None,
            };
            if change.waiting_for.is_none() {
                change.passage = Some(Passage::Removing);
                notes.push(Note::info(format!("Taking down region {key}")).in_region(key));
            }
        }
        for region in gone {
            locked.forget_region(&region.key).await?;
            locked.forget_region_access(&region.key).await?;
            notes.push(Note::info(format!("Removed region {}", region.key)).in_region(&region.key));
        }
        let has_moved = !notes.is_empty();
        notes.into_iter().for_each(|note| locked.note(note));
        Ok(has_moved)
    }
}

fn marks(region: &Region) -> impl PartialEq + use<> {
    let nodes: Vec<_> = region.nodes.iter().map(|it| it.change.clone()).collect();
    (region.change.passage, region.change.upgrade.clone(), nodes)
}

fn move_region(region: &mut Region, visit: &Visit, version: &K3sVersion) -> Vec<Note> {
    let mut notes = Vec::new();
    for node in &mut region.nodes {
        if node.is(Passage::Arriving) && node.status == NodeStatus::Ready && !node.is_seeded() {
            node.change.passage = None;
            node.boot.joined = true;
        } else if visit.done.drained.contains(&node.name) {
            node.change.passage = Some(Passage::Removing);
            notes.push(Note::info(format!("Drained {}", node.name)));
        }
        node.change.cordoned &= !visit.done.uncordoned.contains(&node.name);
    }
    // Only by statuses that are fresh.
    if visit.has_observed() {
        for name in plan::next_to_drain(region) {
            notes.push(Note::info(format!("Draining {name}")));
            if let Some(node) = region.node_mut(&name) {
                node.change.cordoned = true;
            }
        }
    }
    plan::release_queued(region);
    let headway = visit.done.upgrade.as_ref();
    notes.extend(headway.and_then(|it| upgrade::enter(region, it, version)));
    match visit.verdict() {
        Verdict::Waiting(what) => region.change.waiting_for = Some(what.clone()),
        Verdict::Ready if region.is(Passage::Arriving) => {
            region.change.passage = None;
            region.status = RegionStatus::Ready;
            notes.push(Note::info(format!("Region {} is ready", region.key)));
        }
        _ => {}
    }
    if region.is(Passage::Arriving) {
        region.status = RegionStatus::Bootstrapping;
    }
    notes
}
