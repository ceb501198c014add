//! What a deployment needs while no operation runs.

use std::time::Duration;

use super::run::{Next, Run, time_since};
use crate::domain::{Fault, Phase, Retry, Status};
use crate::store::{Locked, Slot};

/// When a deployment is swept again after its end, for writes that were still on their way.
pub const SWEEP_MINUTES: [u64; 3] = [1, 10, 60];
/// How long a provider that is down may put off the last sweep.
const LAST_CHANCE_MINUTES: u64 = 24 * 60;

impl Run {
    pub async fn upkeep(&self, locked: Locked) -> Result<Next, Fault> {
        let deployment = &locked.deployment;
        match (
            deployment.ended_at,
            deployment.status,
            deployment.operation.phase,
        ) {
            (Some(ended_at), ..) => {
                let age = time_since(&locked, ended_at);
                self.sweep_late(locked, age).await
            }
            (None, Status::Failed, Phase::Bootstrap) => {
                let for_access = self.keep_access(locked).await?;
                let for_recovery = self.bootstrap(self.lock().await?).await?;
                Ok(for_recovery.or_sooner(for_access))
            }
            // After an update that did not succeed, nothing is made until the tenant asks again.
            (None, Status::Ready, phase) if phase != Phase::WindDown => {
                let for_nodes = self.await_latecomers(locked).await?;
                let for_moves = self.track_moves(self.lock().await?).await?;
                let for_sweep = self.sweep_after_update(self.lock().await?).await?;
                let for_access = self.keep_access(self.lock().await?).await?;
                let others = [for_nodes, for_moves, for_sweep];
                Ok(others.into_iter().fold(for_access, Next::or_sooner))
            }
            _ => self.keep_access(locked).await,
        }
    }

    /// After the last sweep nothing needs the deployment's secrets, so they are erased.
    async fn sweep_late(&self, mut locked: Locked, age: Duration) -> Result<Next, Fault> {
        let (id, pace) = (locked.deployment.id, self.backends.pace);
        let ledger = locked.tx.ledger(id).await?;
        let has_secrets = locked
            .tx
            .find_secret(id, &Slot::credentials())
            .await?
            .is_some();
        if has_secrets && !ledger.is_empty() && !locked.deployment.operation.options.abandon {
            let times = SWEEP_MINUTES.map(|minutes| pace.minutes(minutes));
            if age < times[0] {
                return Ok(Next::after(times[0] - age));
            }
            let workshop = self.workshop(locked, ledger).await?;
            let swept = workshop.sweep().await.and(workshop.withdraw_again().await);
            let may_pass = swept
                .as_ref()
                .is_err_and(|fault| fault.retry != Retry::Never);
            if let Err(fault) = swept {
                tracing::warn!(%fault, "a sweep after the deployment's end has failed");
            }
            match times.into_iter().find(|time| *time > age) {
                Some(time) => return Ok(Next::after(time - age)),
                None if may_pass && age < pace.minutes(LAST_CHANCE_MINUTES) => {
                    return Ok(Next::after(pace.minutes(10)));
                }
                None => locked = self.lock().await?,
            }
        }
        locked.erase_all_secrets().await?;
        locked.revoke_node_tokens().await?;
        locked.commit().await?;
        Ok(Next::IDLE)
    }
}
