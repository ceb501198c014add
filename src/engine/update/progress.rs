//! Records a round's results: [`rollout`] moves the phases on, and what has gone loses its secrets.

use std::time::Duration;

use super::region::RegionOutcome;
use crate::engine::observe::RegionObservation;
use crate::integrations::kubernetes::Verdict;
use crate::model::{DnsState, Note, Pace, RegionKey, StepError, rollout};
use crate::store::Locked;

/// The longest that a resolver keeps one of a deployment's records.
const DNS_TTL_SECONDS: u64 = 300;
/// Longer than a restart of k3s takes.
const SILENCE_MINUTES: u64 = 2;

/// Returns whether any node or region has moved on. The round's resources must be as planned.
/// `cleared` are the leaving regions that may be taken down.
pub async fn record(
    locked: &mut Locked,
    outcomes: &[RegionOutcome],
    cleared: &[RegionKey],
    pace: Pace,
) -> Result<bool, StepError> {
    let mut has_progressed = retire_regions(locked, cleared, pace).await?;
    for region in locked
        .deployment
        .regions
        .iter_mut()
        .filter(|region| region.is_desired())
    {
        region.waiting_for = None;
    }
    for outcome in outcomes {
        has_progressed |= advance_region(locked, outcome).await?;
        has_progressed |= record_contact(locked, &outcome.observation, pace);
    }
    Ok(has_progressed)
}

/// Returns whether the update now goes on without the region.
fn record_contact(locked: &mut Locked, observation: &RegionObservation, pace: Pace) -> bool {
    let (key, now, patience) = (
        &observation.region,
        locked.now,
        pace.minutes(SILENCE_MINUTES),
    );
    let news = rollout::record_contact(
        &mut locked.deployment,
        key,
        !observation.is_silent,
        now,
        patience,
    );
    news.map(|news| locked.note(news)).is_some()
}

async fn retire_regions(
    locked: &mut Locked,
    cleared: &[RegionKey],
    pace: Pace,
) -> Result<bool, StepError> {
    let dns_ttl = match locked.deployment.dns {
        DnsState::Committed => pace.seconds(DNS_TTL_SECONDS),
        _ => Duration::ZERO,
    };
    let retirement =
        rollout::retire_regions(&mut locked.deployment.regions, locked.now, dns_ttl, cleared);
    for key in &retirement.removed {
        locked.delete_region_secrets(key).await?;
    }
    let has_progressed = !retirement.notes.is_empty();
    for note in retirement.notes {
        locked.note(note);
    }
    Ok(has_progressed)
}

async fn advance_region(locked: &mut Locked, outcome: &RegionOutcome) -> Result<bool, StepError> {
    let (key, version) = (
        &outcome.observation.region,
        locked.deployment.spec.k3s_version.clone(),
    );
    let Some(region) = locked.deployment.region_mut(key) else {
        return Ok(false);
    };
    let mut notes = outcome.observation.record(region);
    let nodes = rollout::advance(region, &outcome.nodes);
    notes.extend(nodes.notes);

    let upgrade_note = outcome
        .upgrade
        .and_then(|progress| rollout::record_upgrade(region, progress, &version));
    let has_settled = rollout::settle_new_region(region, outcome.verdict().is_ready());
    let has_progressed = nodes.has_progressed || upgrade_note.is_some() || has_settled;
    notes.extend(upgrade_note);
    if has_settled {
        notes.push(Note::info(format!("Region {key} is ready")));
    }
    if let Verdict::Waiting(awaited) = outcome.verdict() {
        region.waiting_for = Some(awaited.clone());
    }

    for name in &nodes.removed {
        locked.delete_node_secrets(key, name).await?;
    }
    for note in notes {
        locked.note(note.in_region(key));
    }
    Ok(has_progressed)
}
