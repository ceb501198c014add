//! What a failed S3 call means for the engine.

use std::error::Error;

use aws_sdk_s3::error::{ProvideErrorMetadata, SdkError};

use crate::integrations::egress::Refused;
use crate::model::{ErrorCode, StepError};

/// The store's message is left out, because it can quote the access key.
#[derive(Debug)]
pub struct Refusal {
    /// `None` when no reply came.
    pub status: Option<u16>,
    pub code: String,
    /// Why the egress policy has not let the request out.
    policy: Option<String>,
}

impl<E: ProvideErrorMetadata> From<SdkError<E>> for Refusal {
    fn from(error: SdkError<E>) -> Self {
        let cause = match &error {
            SdkError::DispatchFailure(failure) => {
                failure.as_connector_error().and_then(Error::source)
            }
            _ => None,
        };
        Self {
            policy: cause
                .and_then(|it| it.downcast_ref())
                .map(Refused::to_string),
            status: error.raw_response().map(|reply| reply.status().as_u16()),
            code: error.code().unwrap_or("no error code").to_owned(),
        }
    }
}

impl From<Refusal> for StepError {
    fn from(
        Refusal {
            status,
            code,
            policy,
        }: Refusal,
    ) -> Self {
        let Some(status) = status else {
            let detail = policy.unwrap_or_else(|| "the object storage does not answer".into());
            return Self::transient(ErrorCode::ProviderUnavailable, detail);
        };
        let detail = format!("the object storage answered {status} ({code})");
        match (status, code.as_str()) {
            (_, "TooManyBuckets") => Self::permanent(ErrorCode::ProviderQuota, detail),
            (_, "NoSuchBucket" | "NoSuchUpload" | "OperationAborted" | "RequestTimeTooSkewed") => {
                Self::transient(ErrorCode::BucketFailed, detail)
            }
            (401 | 403, _) => Self::permanent(
                ErrorCode::CredentialsRefused,
                format!("the object storage refused the access key and secret key ({code})"),
            ),
            // A 2xx status gets here only when the body was truncated.
            (200..300 | 408 | 429 | 500 | 502.., _) => {
                Self::transient(ErrorCode::ProviderUnavailable, detail)
            }
            _ => Self::permanent(ErrorCode::BucketFailed, detail),
        }
    }
}

/// Returns `None` if the store lacks the feature.
pub fn where_supported<T>(result: Result<T, impl Into<Refusal>>) -> Result<Option<T>, Refusal> {
    match result.map_err(Into::into) {
        Err(refusal) if refusal.status == Some(501) => Ok(None),
        other => other.map(Some),
    }
}
