//! One change to a deployment, from its request to its end.

use std::collections::BTreeSet;

use chrono::{DateTime, Utc};

use super::{Failure, OperationId, RegionKey, states};

states!(
    /// What an operation does.
    OperationKind {
        Create,
        Update,
        Delete,
    }
);

states!(
    /// Where an operation stands.
    OperationState {
        Running,
        Succeeded,
        Failed,
        Cancelled,
    }
);

states!(
    /// The part of an operation that is under way.
    Phase {
        /// Cloud resources and DNS.
        Provision,
        /// Nodes and the platform.
        Bootstrap,
        Update,
        /// An update has failed or was cancelled, and its nodes are being uncordoned.
        WindDown,
        Rollback,
        Delete,
    }
);

/// What the caller asked for beyond the spec.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OperationOptions {
    pub purge_bucket: bool,
    pub purge_volumes: bool,
    /// Leave what is at the providers, and end the deployment anyway.
    pub abandon: bool,
    /// The update has not succeeded until Flux is ready in every region.
    pub await_flux: bool,
    /// The update may delete nodes to which volumes are pinned.
    pub accept_data_loss: bool,
    /// The update does not go on without these regions, even if they do not answer.
    pub awaited_regions: BTreeSet<RegionKey>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Operation {
    pub id: OperationId,
    pub kind: OperationKind,
    pub state: OperationState,
    pub phase: Phase,
    pub options: OperationOptions,
    pub steps_done: i32,
    pub steps_total: i32,
    pub error: Option<Failure>,
    pub created_at: DateTime<Utc>,
    /// Deadlines count from here.
    pub phase_started_at: DateTime<Utc>,
    pub finished_at: Option<DateTime<Utc>>,
}

impl Operation {
    pub(super) fn new(kind: OperationKind, phase: Phase, now: DateTime<Utc>) -> Self {
        Self {
            id: OperationId::generate(),
            kind,
            state: OperationState::Running,
            phase,
            options: OperationOptions::default(),
            steps_done: 0,
            steps_total: 0,
            error: None,
            created_at: now,
            phase_started_at: now,
            finished_at: None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.state == OperationState::Running
    }

    pub(super) fn enter(&mut self, phase: Phase, now: DateTime<Utc>) {
        self.phase = phase;
        self.phase_started_at = now;
    }

    pub(super) fn set_steps(&mut self, done: usize, total: usize) {
        self.steps_done = done.try_into().unwrap_or(i32::MAX);
        self.steps_total = total.try_into().unwrap_or(i32::MAX);
    }

    /// The total never falls, so neither does the share that is done.
    pub(super) fn set_steps_left(&mut self, left: usize) {
        let total = left.max(self.steps_total.try_into().unwrap_or(0));
        self.set_steps(total - left, total);
    }

    pub(super) fn finish(&mut self, state: OperationState, now: DateTime<Utc>) {
        self.state = state;
        self.finished_at = Some(now);
        if state == OperationState::Succeeded {
            self.steps_done = self.steps_total;
            self.error = None;
        }
    }
}
