//! What becomes of a deployment whose operation cannot succeed.

use super::run::{Next, Run};
use crate::domain::{Failure, Fault, Note, OnFailure, OperationState, Phase, Status};

const ROLLBACK_FAILED: &str = ". The rollback then failed: ";

impl Run {
    pub async fn fail(&self, fault: Fault) -> Result<Next, Fault> {
        let mut locked = self.lock().await?;
        locked.note(Note::error(&fault.detail).in_region(&fault.region));
        if locked.deployment.status == Status::Updating {
            return self.fail_update(locked, fault).await;
        }
        let (deployment, now) = (&mut locked.deployment, locked.now);
        let phase = deployment.operation.phase;
        if phase == Phase::Provision && deployment.spec.on_failure == OnFailure::Rollback {
            deployment.blame(Failure::new(fault, false));
            deployment.status = Status::RollingBack;
            deployment.operation.enter(Phase::Rollback, now);
            locked.revoke_node_tokens().await?;
            self.conclude(locked).await?;
            return Ok(Next::NOW);
        }
        match deployment.operation.error.take() {
            // Why the create failed still matters most.
            Some(mut cause) if phase == Phase::Rollback => {
                let (first, _) = cause
                    .detail
                    .split_once(ROLLBACK_FAILED)
                    .unwrap_or((&cause.detail, ""));
                cause.detail = format!("{first}{ROLLBACK_FAILED}{}", fault.detail);
                deployment.blame(Failure {
                    retryable: true,
                    ..cause
                });
            }
            _ => deployment.blame(Failure::new(fault, true)),
        }
        deployment.status = Status::Failed;
        deployment.operation.finish(OperationState::Failed, now);
        self.conclude(locked).await?;
        Ok(match phase {
            // The cluster may yet recover.
            Phase::Bootstrap => Next::after(self.backends.pace.seconds(10)),
            _ => Next::IDLE,
        })
    }
}
