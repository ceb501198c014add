//! Why a request was refused, in words that its sender may read.

use crate::input::{FieldError, ValidationErrors, enum_schema};
use crate::model::{ErrorCode, IllegalTransition, Retry, StepError, states};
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
        DataLoss,
        RemovalNotAllowed,
        NameTaken,
        CredentialsInUse,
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
enum_schema!(ProblemCode);

#[derive(Debug, thiserror::Error)]
#[error("{detail}")]
pub struct Error {
    pub code: ProblemCode,
    /// Says what to do, and never holds a secret.
    pub detail: String,
    pub errors: Vec<FieldError>,
    /// In seconds.
    pub retry_after: Option<u64>,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl ProblemCode {
    pub fn because(self, detail: impl Into<String>) -> Error {
        Error {
            code: self,
            detail: detail.into(),
            errors: Vec::new(),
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

    pub(super) fn cluster_unreachable(cause: StepError) -> Self {
        ProblemCode::ClusterUnreachable
            .because(cause.detail)
            .retry_after(10)
    }

    pub(super) fn retry_after(mut self, seconds: u64) -> Self {
        self.retry_after = Some(seconds);
        self
    }
}

impl From<ValidationErrors> for Error {
    fn from(errors: ValidationErrors) -> Self {
        let errors = errors.into_list();
        let detail = match errors.as_slice() {
            [only] => format!("{} {}", only.pointer, only.detail),
            all => format!("Correct the {} faults that `errors` lists.", all.len()),
        };
        Self {
            errors,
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

impl From<IllegalTransition> for Error {
    fn from(IllegalTransition { status }: IllegalTransition) -> Self {
        ProblemCode::InvalidState.because(format!("The deployment is {status}."))
    }
}

impl From<StepError> for Error {
    fn from(error: StepError) -> Self {
        if error.retry == Retry::NextRun {
            tracing::warn!(%error, "a request found the database unavailable");
            return Self::database_down();
        }
        if error.code == ErrorCode::Internal {
            return Self::internal(error);
        }
        ProblemCode::ProviderUnavailable
            .because(format!("Nothing was changed; try again shortly: {error}"))
            .retry_after(10)
    }
}
