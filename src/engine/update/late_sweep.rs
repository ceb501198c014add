//! Looks again for what an update gave up on without ever having seen it: a create that was cut off
//! by a cancel or a crash may land after the patch back has found nothing to remove.

use std::collections::BTreeSet;

use crate::domain::{Fault, OperationKind, ResourceState};
use crate::engine::run::{Next, Run, time_at_rest};
use crate::engine::upkeep::SWEEP_MINUTES;
use crate::store::Locked;

impl Run {
    /// The last operation must have succeeded, so that nothing unfinished in the ledger is wanted.
    pub async fn sweep_after_update(&self, mut locked: Locked) -> Result<Next, Fault> {
        if locked.deployment.operation.kind != OperationKind::Update {
            return Ok(Next::IDLE);
        }
        let age = time_at_rest(&locked);
        let times = SWEEP_MINUTES.map(|minutes| self.backends.pace.minutes(minutes));
        let ledger = locked.tx.ledger(locked.deployment.id).await?;
        let doubtful = ledger.iter().filter(|(_, entry)| match entry.state {
            ResourceState::Deleted => entry.facts.provider_id.is_none(),
            state => state == ResourceState::Deleting,
        });
        let doubtful: BTreeSet<_> = doubtful.map(|(key, _)| key.clone()).collect();
        if doubtful.is_empty() {
            return Ok(Next::IDLE);
        }
        if age >= times[0] {
            let workshop = self.workshop(locked, ledger).await?;
            let swept = workshop
                .sweep_only(&|it| doubtful.contains(&it.key()))
                .await;
            if let Err(fault) = swept {
                tracing::warn!(%fault, "a sweep after an update has failed");
            }
        }
        Ok(Next(
            times.into_iter().find_map(|time| time.checked_sub(age)),
        ))
    }
}
