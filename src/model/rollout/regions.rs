//! When a whole region has arrived, and when one may go.

use std::time::Duration;

use chrono::{DateTime, Utc};

use crate::model::{Note, Region, RegionKey, RegionPhase, RegionStatus};

/// What [`retire_regions`] has changed.
#[derive(Debug, Default)]
pub struct Retirement {
    /// The regions that the deployment no longer has.
    pub removed: Vec<RegionKey>,
    pub notes: Vec<Note>,
}

/// The leaving regions that [`retire_regions`] would take down now if they were cleared.
pub fn due_for_removal(regions: &[Region], now: DateTime<Utc>) -> Vec<&Region> {
    let is_forgotten = |region: &&Region| match region.phase {
        RegionPhase::Leaving { dns_expires_at, .. } => dns_expires_at.is_some_and(|at| at <= now),
        _ => false,
    };
    match regions.iter().any(Region::is_arriving) {
        true => Vec::new(),
        false => regions.iter().filter(is_forgotten).collect(),
    }
}

/// Moves on the regions that are going. The DNS records must no longer name them, and the
/// resources of those in `Removing` must be gone.
///
/// A region is taken down once resolvers have dropped its address, which takes `dns_ttl`, and once
/// any new region, which may be meant to take its place, is ready. It must then be among the
/// `cleared` ones, whose clusters hold no data that the tenant has not given up.
pub fn retire_regions(
    regions: &mut Vec<Region>,
    now: DateTime<Utc>,
    dns_ttl: Duration,
    cleared: &[RegionKey],
) -> Retirement {
    let removed = regions.extract_if(.., |region| region.is_removing());
    let removed: Vec<_> = removed.map(|region| region.key).collect();
    let is_one_arriving = regions.iter().any(Region::is_arriving);
    let mut notes = Vec::new();
    for region in regions {
        let RegionPhase::Leaving {
            last_spec,
            dns_expires_at,
        } = &mut region.phase
        else {
            continue;
        };
        region.waiting_for = if now < *dns_expires_at.get_or_insert(now + dns_ttl) {
            Some("resolvers to forget its address".into())
        } else if is_one_arriving {
            Some("the new regions to be ready".into())
        } else if !cleared.contains(&region.key) {
            Some("its cluster to say whether it has data on its nodes".into())
        } else {
            None
        };
        if region.waiting_for.is_none() {
            let (last_spec, key) = (last_spec.clone(), &region.key);
            region.phase = RegionPhase::Removing { last_spec };
            notes.push(Note::info(format!("Taking down region {key}")).in_region(key));
        }
    }
    for key in &removed {
        notes.push(Note::info(format!("Removed region {key}")).in_region(key));
    }
    Retirement { removed, notes }
}

/// Settles a region that an update has added, once its cluster is ready. Returns whether it did.
pub fn settle_new_region(region: &mut Region, is_cluster_ready: bool) -> bool {
    if !region.is_arriving() {
        return false;
    }
    if is_cluster_ready {
        region.phase = RegionPhase::Settled;
        region.status = RegionStatus::Ready;
        region.rebuild = None;
    } else {
        region.status = RegionStatus::Bootstrapping;
    }
    is_cluster_ready
}
