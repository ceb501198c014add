//! An operation, as its tenant sees it.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::model::{
    ErrorCode, Failure, Operation, OperationId, OperationKind, OperationState, Phase, RegionKey,
};

/// One change to a deployment.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Operation)]
pub struct OperationView {
    id: OperationId,
    kind: OperationKind,
    state: OperationState,
    phase: Phase,
    #[schema(example = 9)]
    steps_done: i32,
    #[schema(example = 24)]
    steps_total: i32,
    error: Option<FailureView>,
    created_at: DateTime<Utc>,
    finished_at: Option<DateTime<Utc>>,
}

impl From<Operation> for OperationView {
    fn from(operation: Operation) -> Self {
        Self {
            id: operation.id,
            kind: operation.kind,
            state: operation.state,
            phase: operation.phase,
            steps_done: operation.steps_done,
            steps_total: operation.steps_total,
            error: operation.error.map(Into::into),
            created_at: operation.created_at,
            finished_at: operation.finished_at,
        }
    }
}

/// Why an operation failed.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = Failure)]
pub struct FailureView {
    code: ErrorCode,
    detail: String,
    region: Option<RegionKey>,
    /// Whether `POST …/retry` can resume the operation once the cause is gone.
    retryable: bool,
}

impl From<Failure> for FailureView {
    fn from(failure: Failure) -> Self {
        Self {
            code: failure.code,
            detail: failure.description(),
            region: failure.region,
            retryable: failure.retryable,
        }
    }
}
