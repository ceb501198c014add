//! Keeps the record of which host each machine runs on, since others may move it.

use super::recorder::Change;
use super::run::{Next, Run, time_at_rest};
use crate::domain::{Entry, Fault, Note};
use crate::plan;
use crate::provider::Found;
use crate::store::Locked;

const LOOK_EVERY_MINUTES: u64 = 10;

impl Run {
    /// Concerns only the resources for which a provider has named a host.
    pub async fn track_moves(&self, mut locked: Locked) -> Result<Next, Fault> {
        let ledger = locked.tx.ledger(locked.deployment.id).await?;
        let is_hosted = |it: &&Entry| it.is_live() && it.facts.host.is_some();
        let hosted: Vec<_> = ledger.values().filter(is_hosted).collect();
        if hosted.is_empty() {
            return Ok(Next::IDLE);
        }
        let interval = self.backends.pace.minutes(LOOK_EVERY_MINUTES);
        if let Some(left) = interval.checked_sub(time_at_rest(&locked)) {
            return Ok(Next::after(left));
        }
        let workshop = self.workshop(locked, ledger.clone()).await?;
        let mut changes = Vec::new();
        for account in &workshop.accounts {
            let mut served = hosted.clone();
            served.retain(|it| account.serves(&it.resource));
            if served.is_empty() {
                continue;
            }
            // The next look makes up for one that fails.
            for found in account.survey(&ledger).await.unwrap_or_default() {
                let news = served.iter().find_map(|entry| moved(entry, &found));
                changes.extend(news.into_iter().flatten());
            }
        }
        if !changes.is_empty() {
            workshop.recorder.write(changes).await?;
            let mut locked = self.lock().await?;
            plan::absorb(&mut locked.deployment, &workshop.recorder.ledger());
            locked.commit().await?;
        }
        Ok(Next::after(interval))
    }
}

/// What to record if `found` is the resource of `entry`, on another host.
fn moved(entry: &Entry, found: &Found) -> Option<[Change; 2]> {
    let host = found.facts.host.as_ref()?;
    if entry.facts.provider_id != found.facts.provider_id || entry.facts.host == found.facts.host {
        return None;
    }
    let key = entry.resource.key();
    let note = Note::info(format!("Found {key} on {host}, and left it there"));
    let note = note.in_region(&entry.resource.region);
    let mut entry = entry.clone();
    entry.facts.host = Some(host.clone());
    Some([entry.into(), note.into()])
}
