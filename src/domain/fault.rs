//! Why a step of an operation did not succeed, and whether to try it again.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{RegionKey, states};

states!(
    /// Why an operation failed.
    ErrorCode {
        CredentialsRefused,
        ProviderQuota,
        NameTaken,
        OutOfStock,
        ProviderUnavailable,
        ProviderRefused,
        ActionFailed,
        DnsFailed,
        BucketFailed,
        BootFailed,
        ClusterUnreachable,
        PlatformFailed,
        LabelConflict,
        TimedOut,
        WorkerCrashed,
        Internal,
    }
);

/// What the engine does about a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retry {
    Never,
    /// With backoff, for a bounded time. Also for a write whose outcome is unknown.
    Soon,
    /// A few times, far apart.
    Slowly,
    /// Landfall's own trouble, which says nothing about the operation: the run ends, and the next
    /// one goes on from the ledger.
    NextRun,
}

/// A step's failure. `detail` is shown to the tenant, so it never holds a secret.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{detail}")]
pub struct Fault {
    pub code: ErrorCode,
    pub detail: String,
    pub region: Option<RegionKey>,
    pub retry: Retry,
}

impl Fault {
    pub fn permanent(code: ErrorCode, detail: impl Into<String>) -> Self {
        Self {
            code,
            detail: detail.into(),
            region: None,
            retry: Retry::Never,
        }
    }

    pub fn transient(code: ErrorCode, detail: impl Into<String>) -> Self {
        Self::permanent(code, detail).retried(Retry::Soon)
    }

    pub fn retried(self, retry: Retry) -> Self {
        Self { retry, ..self }
    }

    /// Says what was being done, in front of the cause.
    pub fn during(mut self, doing: impl std::fmt::Display) -> Self {
        self.detail = format!("{doing}: {}", self.detail);
        self
    }

    pub fn in_region(mut self, region: Option<&RegionKey>) -> Self {
        self.region = self.region.or_else(|| region.cloned());
        self
    }
}

/// Why an operation failed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Failure {
    pub code: ErrorCode,
    pub detail: String,
    pub region: Option<RegionKey>,
    /// Whether `POST …/retry` can resume the operation once the cause is gone.
    pub retryable: bool,
}

impl Failure {
    pub fn new(fault: Fault, retryable: bool) -> Self {
        Self {
            code: fault.code,
            detail: fault.detail,
            region: fault.region,
            retryable,
        }
    }
}
