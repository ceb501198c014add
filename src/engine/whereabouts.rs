//! Keeps the record of where each guest runs, since people and Proxmox's HA move them.

use super::run::{Next, Run};
use crate::domain::{Entry, Facts, Fault, Note};
use crate::plan;
use crate::store::Locked;

const MINUTES: u64 = 10;

impl Run {
    pub async fn locate_guests(&self, mut locked: Locked) -> Result<Next, Fault> {
        let (deployment, interval) = (&locked.deployment, self.backends.pace.minutes(MINUTES));
        if deployment
            .regions
            .iter()
            .all(|region| region.guests().next().is_none())
        {
            return Ok(Next::IDLE);
        }
        let idle = deployment
            .operation
            .finished_at
            .and_then(|end| (locked.now - end).to_std().ok());
        if let Some(left) = interval.checked_sub(idle.unwrap_or_default()) {
            return Ok(Next::after(left));
        }
        let ledger = locked.tx.ledger(locked.deployment.id).await?;
        let workshop = self.workshop(locked, ledger.clone()).await?;
        let hosted: Vec<_> = ledger
            .values()
            .filter(|it| it.is_live() && it.facts.host.is_some())
            .collect();
        let mut changes = Vec::new();
        for account in workshop
            .accounts
            .iter()
            .filter(|it| hosted.iter().any(|entry| it.serves(&entry.resource)))
        {
            // The next look makes up for one that fails.
            for found in account.survey(&ledger).await.unwrap_or_default() {
                let has_moved = |it: &&&Entry| {
                    account.serves(&it.resource)
                        && it.facts.provider_id == found.facts.provider_id
                        && it.facts.host != found.facts.host
                };
                if let Some((&entry, host)) =
                    hosted.iter().find(has_moved).zip(found.facts.host.clone())
                {
                    let news = Note::info(format!(
                        "Found {} on {host}, and left it there",
                        entry.resource.key()
                    ));
                    let facts = Facts {
                        host: Some(host),
                        ..entry.facts.clone()
                    };
                    changes.extend([
                        Entry {
                            facts,
                            ..entry.clone()
                        }
                        .into(),
                        news.in_region(&entry.resource.region).into(),
                    ]);
                }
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
