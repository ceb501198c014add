//! The resources that had to wait for a node, or that change once it has booted.

use std::time::Duration;

use futures_util::future::join_all;

use super::run::{Next, Run};
use crate::domain::{Deployment, DnsState, Fault, Ledger, NodeStatus, Region, ResourceKind, Retry};
use crate::plan;
use crate::store::Locked;

const DEADLINE: Duration = Duration::from_mins(30);

impl Run {
    pub async fn follow_up(&self) -> Result<(), Fault> {
        let mut locked = self.lock().await?;
        let ledger = locked.tx.ledger(locked.deployment.id).await?;
        let plan = plan::due(&locked.deployment);
        let workshop = self.workshop_for(&plan, locked, ledger).await?;
        workshop.converge(&plan, DEADLINE).await?;
        let mut locked = self.lock().await?;
        commit_name(&mut locked.deployment, &workshop.recorder.ledger());
        locked.commit().await?;
        Ok(())
    }

    /// For a ready deployment that did not wait for all of its nodes.
    pub async fn await_latecomers(&self, mut locked: Locked) -> Result<Next, Fault> {
        if locked.deployment.regions.iter().any(has_latecomer) {
            let mut lookouts = self.lookouts(&mut locked).await?;
            locked.commit().await?;
            lookouts.retain(|it| has_latecomer(&it.region));
            let sightings =
                join_all(lookouts.into_iter().map(|it| self.look(it.hands_off()))).await;
            locked = self.lock().await?;
            for sighting in sightings {
                let region = locked.deployment.region_mut(&sighting.region);
                for note in region.map(|it| sighting.enter(it)).unwrap_or_default() {
                    locked.note(note.in_region(&sighting.region));
                }
            }
        }
        let is_due = is_anything_due(&mut locked).await?;
        let is_waiting = locked.commit().await?.regions.iter().any(has_latecomer);
        let pace = self.backends.pace;
        if is_due && let Err(fault) = self.follow_up().await {
            if fault.retry == Retry::NextRun {
                return Err(fault);
            }
            let mut locked = self.lock().await?;
            locked.deployment.warn(fault.detail);
            locked.commit().await?;
            return Ok(Next::after(pace.minutes(15)));
        }
        Ok(Next(is_waiting.then(|| pace.minutes(1))))
    }
}

/// Only a node that the region can do without is late, and only once it may show up by itself.
fn has_latecomer(region: &Region) -> bool {
    let mut late = region
        .nodes
        .iter()
        .filter(|node| node.is_optional() && node.status != NodeStatus::Ready);
    late.any(|node| node.boot.admitted || region.is_adopted())
}

/// Whether a step has become possible. Only a region on own hardware has steps that wait for a node.
pub async fn is_anything_due(locked: &mut Locked) -> Result<bool, Fault> {
    let regions = &locked.deployment.regions;
    if !regions.iter().any(Region::is_own_hardware) {
        return Ok(false);
    }
    let ledger = locked.tx.ledger(locked.deployment.id).await?;
    Ok(plan::due(&locked.deployment)
        .iter()
        .any(|it| !it.is_done(&ledger)))
}

/// The name is committed once its records stand.
pub fn commit_name(deployment: &mut Deployment, ledger: &Ledger) {
    let is_published = ledger
        .values()
        .any(|it| it.resource.kind() == ResourceKind::Dns && it.is_usable());
    if deployment.dns == DnsState::Reserved && is_published {
        deployment.dns = DnsState::Committed;
    }
}
