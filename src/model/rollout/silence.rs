//! A region that does not answer must not hold up a change to the others.
//!
//! An update goes on without such a region, which gets its share when it answers again. But it does
//! wait for a region that has answered it once, since the update itself may be what has broken it.

use std::time::Duration;

use chrono::{DateTime, Utc};

use crate::model::{Deployment, HealthState, Note, Region, RegionKey};

/// Gives every region a new chance, but for one whose rebuild this update is not about.
pub fn forget_silence(deployment: &mut Deployment) {
    let awaited = deployment.operation().options.awaited_regions.clone();
    let has_working_region = deployment.regions.iter().any(Region::is_settled);
    for region in &mut deployment.regions {
        region.silent_since = None;
        region.is_left_behind = has_working_region
            && region.is_desired()
            && region.rebuild.is_some()
            && !awaited.contains(&region.key);
    }
}

/// For a region that has work to do, before it is called. Its health may say enough already.
pub fn leave_behind_if_unreachable(
    deployment: &mut Deployment,
    key: &RegionKey,
    now: DateTime<Utc>,
) -> Option<Note> {
    let is_unreachable = deployment.health.state_of(key, now) == HealthState::Unreachable;
    is_unreachable.then(|| leave_behind(deployment, key, now))?
}

/// Records whether the region has answered in this round, and gives up on it after `patience`.
pub fn record_contact(
    deployment: &mut Deployment,
    key: &RegionKey,
    has_answered: bool,
    now: DateTime<Utc>,
    patience: Duration,
) -> Option<Note> {
    let is_alone = deployment.regions.len() == 1;
    let region = deployment.region_mut(key).filter(|_| !is_alone)?;
    if has_answered {
        region.silent_since = None;
        deployment.lifecycle.await_region(key);
        return None;
    }
    let silent_since = *region.silent_since.get_or_insert(now);
    (silent_since + patience <= now).then(|| leave_behind(deployment, key, now))?
}

fn leave_behind(deployment: &mut Deployment, key: &RegionKey, now: DateTime<Utc>) -> Option<Note> {
    // If no region answers, it is more likely Landfall that is cut off.
    let answers = |other: &Region| {
        other.key != *key
            && other.is_desired()
            && !other.is_left_behind
            && other.silent_since.is_none()
            && deployment.health.state_of(&other.key, now) != HealthState::Unreachable
    };
    let is_awaited = deployment.operation().options.awaited_regions.contains(key);
    if is_awaited || !deployment.regions.iter().any(answers) {
        return None;
    }
    let region = deployment
        .region_mut(key)
        .filter(|it| it.is_settled() && !it.is_left_behind)?;
    region.is_left_behind = true;
    let news = format!(
        "Region {key} does not answer. The update goes on without it, and it gets its changes when it answers again"
    );
    Some(Note::warn(news).in_region(key))
}
