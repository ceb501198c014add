//! Why a step of an operation did not succeed, and whether to try it again.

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
        RepositoryRefused,
        DataLoss,
        LabelConflict,
        TimedOut,
        WorkerCrashed,
        Internal,
    }
);

/// What the engine does about an error.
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
pub struct StepError {
    pub code: ErrorCode,
    pub detail: String,
    pub region: Option<RegionKey>,
    pub retry: Retry,
}

impl StepError {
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

    /// For something that the deployment's own record should have had.
    pub fn missing(what: impl std::fmt::Display) -> Self {
        let detail = format!("{what} is missing from the deployment's record");
        Self::permanent(ErrorCode::Internal, detail)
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
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub code: ErrorCode,
    pub detail: String,
    pub region: Option<RegionKey>,
    /// Whether a retry can resume the operation once the cause is gone.
    pub retryable: bool,
    /// Why the rollback after this failure has failed too.
    pub rollback_detail: Option<String>,
}

impl Failure {
    pub fn new(error: StepError, retryable: bool) -> Self {
        Self {
            code: error.code,
            detail: error.detail,
            region: error.region,
            retryable,
            rollback_detail: None,
        }
    }

    pub fn description(&self) -> String {
        match &self.rollback_detail {
            Some(rollback) => format!("{}. The rollback then failed: {rollback}", self.detail),
            None => self.detail.clone(),
        }
    }
}
