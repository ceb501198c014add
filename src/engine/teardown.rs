//! Rollback and deletion. A deployment ends only once the providers list nothing of it.

use super::run::{Next, Run, time_in_phase};
use super::workshop::Workshop;
use crate::domain::{Fault, Note, OperationState, Phase, Retry, Status};
use crate::store::{Locked, Slot};

/// What is left is billed, so an outage is waited out for this long before the tenant must retry.
const PATIENCE_MINUTES: u64 = 24 * 60;

impl Run {
    pub async fn tear_down(&self, mut locked: Locked) -> Result<Next, Fault> {
        let pace = self.backends.pace;
        let is_patient = time_in_phase(&locked) < pace.minutes(PATIENCE_MINUTES);
        let ledger = locked.tx.ledger(locked.deployment.id).await?;
        let workshop = self.workshop(locked, ledger).await?;
        match workshop.remove_everything().await {
            Ok(()) => self.end(&workshop).await,
            Err(fault) if is_patient && matches!(fault.retry, Retry::Soon | Retry::Slowly) => {
                let note =
                    Note::warn(format!("{fault}. Going on in a minute")).in_region(&fault.region);
                workshop.recorder.write(vec![note.into()]).await?;
                Ok(Next::after(pace.minutes(1)))
            }
            Err(fault) => Err(fault),
        }
    }

    async fn end(&self, workshop: &Workshop<'_>) -> Result<Next, Fault> {
        let mut locked = self.lock().await?;
        let (deployment, now) = (&mut locked.deployment, locked.now);
        let note = if deployment.operation.phase == Phase::Rollback {
            deployment.end(Status::RolledBack, OperationState::Failed, now);
            if let Some(error) = &mut deployment.operation.error {
                error.retryable = false;
            }
            Note::info("Rolled back")
        } else if deployment.operation.options.abandon {
            for (key, _) in workshop
                .recorder
                .ledger()
                .iter()
                .filter(|(_, it)| it.is_live())
            {
                deployment.warn(format!(
                    "The {key} was abandoned. It may remain, and still be billed."
                ));
            }
            deployment.end(Status::Deleted, OperationState::Succeeded, now);
            Note::warn("Abandoned; the warnings list what may remain")
        } else {
            deployment.end(Status::Deleted, OperationState::Succeeded, now);
            Note::info("Deleted; the providers list nothing more of it")
        };
        locked.note(note);
        // An adopted cluster goes on running, and the late sweeps need no access to it.
        for region in &workshop.deployment.regions {
            locked.erase(&Slot::kubeconfig(&region.key)).await?;
        }
        locked.release_name().await?;
        self.conclude(locked).await?;
        Ok(Next::NOW)
    }
}

impl Workshop<'_> {
    /// The records go first, since their addresses will be someone else's. But a DNS service that
    /// stays down does not keep the servers running: it only keeps the name held.
    async fn remove_everything(&self) -> Result<(), Fault> {
        let withdrawn = self.withdraw().await;
        if !self.deployment.operation.options.abandon {
            self.sweep().await?;
            self.leave_bucket().await?;
        }
        withdrawn
    }
}
