//! A deployment's status and its operations. [`LifecycleState::after`] has every transition that there is,
//! and [`Lifecycle::apply`] is the only place where a status is assigned.

#[cfg(test)]
mod tests;

use chrono::{DateTime, Utc};

use super::{
    ErrorCode, Failure, OnFailure, Operation, OperationKind, OperationOptions, OperationState,
    Phase, RegionKey, StepError, states,
};

states!(
    /// Where a deployment stands.
    Status {
        Provisioning,
        Bootstrapping,
        Ready,
        Updating,
        RollingBack,
        RolledBack,
        Failed,
        Deleting,
        Deleted,
    }
);

impl Status {
    /// Nothing is left at the providers, and the deployment holds no name and no quota.
    pub fn is_gone(self) -> bool {
        matches!(self, Self::RolledBack | Self::Deleted)
    }

    pub fn is_going_or_gone(self) -> bool {
        self.is_gone() || matches!(self, Self::RollingBack | Self::Deleting)
    }
}

/// The state machine's state. It is not stored, but follows from the public [`Status`] and the
/// operation's [`Phase`]. An update that fails or is cancelled ends in `Ready`, and only its
/// operation shows the failure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LifecycleState {
    Provisioning,
    Bootstrapping,
    Ready,
    Updating,
    WindingDown,
    RollingBack,
    RolledBack,
    /// The operation failed in this phase.
    Failed(Phase),
    Deleting,
    Deleted,
}

#[derive(Clone, Debug)]
pub enum LifecycleEvent {
    /// The providers have made all resources of a create.
    Provisioned,
    /// Every cluster of a create is ready.
    Bootstrapped,
    UpdateRequested(OperationOptions),
    UpdateCompleted,
    CancelRequested,
    /// The nodes that an unfinished update had cordoned take pods again.
    WoundDown,
    /// The running operation cannot succeed. Only a failure to provision is ever rolled back.
    Failed {
        error: StepError,
        on_failure: OnFailure,
    },
    RetryRequested,
    DeleteRequested(OperationOptions),
    /// The providers list nothing more, or the tenant has given up on what they do list.
    Removed,
}

#[derive(Debug, thiserror::Error)]
#[error("a deployment that is {status} cannot take this step")]
pub struct IllegalTransition {
    pub status: Status,
}

impl From<IllegalTransition> for StepError {
    fn from(error: IllegalTransition) -> Self {
        Self::permanent(ErrorCode::Internal, error.to_string())
    }
}

impl LifecycleState {
    /// The state after `event`, or nothing if that cannot happen in this one.
    pub fn after(self, event: &LifecycleEvent) -> Option<Self> {
        use LifecycleEvent as Event;
        Some(match (self, event) {
            (Self::Provisioning, Event::Provisioned) => Self::Bootstrapping,
            (Self::Provisioning, Event::Failed { on_failure, .. }) => match on_failure {
                OnFailure::Rollback => Self::RollingBack,
                OnFailure::Keep => Self::Failed(Phase::Provision),
            },
            // Clusters can recover by themselves after their deployment has timed out.
            (Self::Bootstrapping | Self::Failed(Phase::Bootstrap), Event::Bootstrapped) => {
                Self::Ready
            }
            (Self::Bootstrapping, Event::Failed { .. }) => Self::Failed(Phase::Bootstrap),

            (Self::Ready, Event::UpdateRequested(_)) => Self::Updating,
            (Self::Updating, Event::UpdateCompleted) => Self::Ready,
            (Self::Updating, Event::CancelRequested | Event::Failed { .. }) => Self::WindingDown,
            (Self::WindingDown, Event::WoundDown | Event::Failed { .. }) => Self::Ready,

            (Self::RollingBack, Event::Removed) => Self::RolledBack,
            (Self::RollingBack, Event::Failed { .. }) => Self::Failed(Phase::Rollback),
            (Self::RolledBack, Event::DeleteRequested(_)) | (Self::Deleting, Event::Removed) => {
                Self::Deleted
            }
            (Self::Deleting, Event::Failed { .. }) => Self::Failed(Phase::Delete),
            (Self::Deleted, _) => return None,
            (_, Event::DeleteRequested(_)) => Self::Deleting,

            (Self::Failed(phase), Event::RetryRequested) => Self::running(phase),
            _ => return None,
        })
    }

    fn running(phase: Phase) -> Self {
        match phase {
            Phase::Provision => Self::Provisioning,
            Phase::Bootstrap => Self::Bootstrapping,
            Phase::Update => Self::Updating,
            Phase::WindDown => Self::WindingDown,
            Phase::Rollback => Self::RollingBack,
            Phase::Delete => Self::Deleting,
        }
    }

    fn status(self) -> Status {
        match self {
            Self::Provisioning => Status::Provisioning,
            Self::Bootstrapping => Status::Bootstrapping,
            Self::Ready => Status::Ready,
            Self::Updating | Self::WindingDown => Status::Updating,
            Self::RollingBack => Status::RollingBack,
            Self::RolledBack => Status::RolledBack,
            Self::Failed(_) => Status::Failed,
            Self::Deleting => Status::Deleting,
            Self::Deleted => Status::Deleted,
        }
    }
}

/// The status and the latest operation, which change only together.
#[derive(Clone, Debug, PartialEq)]
pub struct Lifecycle {
    status: Status,
    operation: Operation,
    ended_at: Option<DateTime<Utc>>,
}

impl Lifecycle {
    /// That of a deployment whose create has yet to begin.
    pub fn new(now: DateTime<Utc>) -> Self {
        let operation = Operation::new(OperationKind::Create, Phase::Provision, now);
        Self::restore(Status::Provisioning, operation, None)
    }

    /// One that was stored.
    pub fn restore(status: Status, operation: Operation, ended_at: Option<DateTime<Utc>>) -> Self {
        Self {
            status,
            operation,
            ended_at,
        }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn operation(&self) -> &Operation {
        &self.operation
    }

    /// When nothing was left of the deployment, by deletion or rollback.
    pub fn ended_at(&self) -> Option<DateTime<Utc>> {
        self.ended_at
    }

    pub fn state(&self) -> LifecycleState {
        match self.status {
            Status::Ready => LifecycleState::Ready,
            Status::RolledBack => LifecycleState::RolledBack,
            Status::Deleted => LifecycleState::Deleted,
            Status::Failed => LifecycleState::Failed(self.operation.phase),
            Status::Provisioning
            | Status::Bootstrapping
            | Status::Updating
            | Status::RollingBack
            | Status::Deleting => LifecycleState::running(self.operation.phase),
        }
    }

    pub(super) fn apply(
        &mut self,
        event: LifecycleEvent,
        now: DateTime<Utc>,
    ) -> Result<(), IllegalTransition> {
        let (from, status) = (self.state(), self.status);
        let to = from.after(&event).ok_or(IllegalTransition { status })?;
        self.status = to.status();
        self.update_operation(event, from, to, now);
        if self.status.is_gone() {
            self.ended_at.get_or_insert(now);
        }
        Ok(())
    }

    fn update_operation(
        &mut self,
        event: LifecycleEvent,
        from: LifecycleState,
        to: LifecycleState,
        now: DateTime<Utc>,
    ) {
        let operation = &mut self.operation;
        match event {
            LifecycleEvent::Provisioned => operation.enter(Phase::Bootstrap, now),
            LifecycleEvent::Bootstrapped | LifecycleEvent::UpdateCompleted => {
                operation.finish(OperationState::Succeeded, now);
            }
            LifecycleEvent::UpdateRequested(options) => {
                *operation = Operation::new(OperationKind::Update, Phase::Update, now);
                operation.options = options;
            }
            LifecycleEvent::CancelRequested => operation.enter(Phase::WindDown, now),
            LifecycleEvent::WoundDown => end_unfinished_update(operation, now),
            LifecycleEvent::Failed { error, .. } => record_failure(operation, error, to, now),
            LifecycleEvent::RetryRequested => *operation = resumed(operation, now),
            // After a rollback there is nothing to delete, so no operation starts.
            LifecycleEvent::DeleteRequested(_) if from == LifecycleState::RolledBack => {}
            LifecycleEvent::DeleteRequested(options) => {
                *operation = Operation::new(OperationKind::Delete, Phase::Delete, now);
                operation.options = options;
            }
            LifecycleEvent::Removed if to == LifecycleState::RolledBack => {
                operation.finish(OperationState::Failed, now);
                if let Some(failure) = &mut operation.error {
                    failure.retryable = false;
                }
            }
            LifecycleEvent::Removed => operation.finish(OperationState::Succeeded, now),
        }
    }

    /// Lets the phase's deadline count from `now`.
    pub fn restart_clock(&mut self, now: DateTime<Utc>) {
        self.operation.phase_started_at = now;
    }

    pub fn await_region(&mut self, key: &RegionKey) {
        self.operation.options.awaited_regions.insert(key.clone());
    }

    pub fn set_steps(&mut self, done: usize, total: usize) {
        self.operation.set_steps(done, total);
    }

    pub fn set_steps_left(&mut self, left: usize) {
        self.operation.set_steps_left(left);
    }
}

fn record_failure(
    operation: &mut Operation,
    error: StepError,
    to: LifecycleState,
    now: DateTime<Utc>,
) {
    match (to, &mut operation.error) {
        (LifecycleState::RollingBack, _) => {
            operation.error = Some(Failure::new(error, false));
            operation.enter(Phase::Rollback, now);
        }
        (LifecycleState::WindingDown, _) => {
            operation.error = Some(Failure::new(error, true));
            operation.enter(Phase::WindDown, now);
        }
        // Winding down has failed, which changes nothing about why the update ends.
        (LifecycleState::Ready, _) => end_unfinished_update(operation, now),
        // Why the create failed still matters most.
        (LifecycleState::Failed(Phase::Rollback), Some(cause)) => {
            cause.rollback_detail = Some(error.detail);
            cause.retryable = true;
            operation.finish(OperationState::Failed, now);
        }
        _ => {
            operation.error = Some(Failure::new(error, true));
            operation.finish(OperationState::Failed, now);
        }
    }
}

fn end_unfinished_update(operation: &mut Operation, now: DateTime<Utc>) {
    let outcome = match operation.error {
        Some(_) => OperationState::Failed,
        None => OperationState::Cancelled,
    };
    operation.finish(outcome, now);
}

/// A new operation that starts in the phase where `failed` ended.
fn resumed(failed: &Operation, now: DateTime<Utc>) -> Operation {
    Operation {
        options: failed.options.clone(),
        steps_done: failed.steps_done,
        steps_total: failed.steps_total,
        // A rollback ends with the error that caused it.
        error: failed
            .error
            .clone()
            .filter(|_| failed.phase == Phase::Rollback),
        ..Operation::new(failed.kind, failed.phase, now)
    }
}
