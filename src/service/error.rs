//! Why a request was refused, in words that its sender may read.

use crate::domain::input::{Faults, FieldFault};
use crate::domain::{ErrorCode, Fault, states};
use crate::store;

states!(
    /// Why a request was refused.
    ProblemCode {
        InvalidRequest,
        MalformedRequest,
        InvalidParameter,
        Unauthorized,
        Forbidden,
        TenantSuspended,
        QuotaExceeded,
        NotFound,
        MethodNotAllowed,
        RequestTimeout,
        SubdomainConflict,
        PoolFull,
        IdempotencyConflict,
        InvalidState,
        DeleteProtected,
        OperationInProgress,
        VersionConflict,
        KubeconfigPending,
        KubeconfigConflict,
        TenantNotEmpty,
        BodyTooLarge,
        RateLimited,
        Internal,
        Unavailable,
        ProviderUnavailable,
        ClusterUnreachable,
        BootPending,
    }
);

#[derive(Debug, thiserror::Error)]
#[error("{detail}")]
pub struct Error {
    pub code: ProblemCode,
    /// Says what to do, and never holds a secret.
    pub detail: String,
    pub faults: Vec<FieldFault>,
    /// In seconds.
    pub retry_after: Option<u64>,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl ProblemCode {
    pub fn because(self, detail: impl Into<String>) -> Error {
        Error {
            code: self,
            detail: detail.into(),
            faults: Vec::new(),
            retry_after: None,
        }
    }
}

impl Error {
    /// Also for what is another tenant's.
    pub fn not_found(what: &str) -> Self {
        ProblemCode::NotFound.because(format!("There is no such {what}."))
    }

    /// Logs the cause, which is not the caller's business.
    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "a request failed");
        ProblemCode::Internal
            .because("Landfall failed. Its operator can find the cause by the request id.")
    }

    pub(super) fn database_down() -> Self {
        ProblemCode::Unavailable
            .because("Landfall's database does not answer. Try again shortly.")
            .retry_after(2)
    }

    pub(super) fn retry_after(mut self, seconds: u64) -> Self {
        self.retry_after = Some(seconds);
        self
    }
}

impl From<Faults> for Error {
    fn from(faults: Faults) -> Self {
        let faults = faults.into_list();
        let detail = match faults.as_slice() {
            [only] => format!("{} {}", only.pointer, only.detail),
            all => format!("Correct the {} faults that `errors` lists.", all.len()),
        };
        Self {
            faults,
            ..ProblemCode::InvalidRequest.because(detail.trim())
        }
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        if !error.is_outage() {
            return Self::internal(error);
        }
        tracing::warn!(%error, "a request found the database unavailable");
        Self::database_down()
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        if fault.code == ErrorCode::Internal {
            return Self::internal(fault);
        }
        ProblemCode::ProviderUnavailable
            .because(format!("Nothing was changed; try again shortly: {fault}"))
            .retry_after(10)
    }
}
