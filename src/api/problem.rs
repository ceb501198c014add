//! Errors as RFC 9457 problem details.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::observe::request_id;
use crate::input::FieldError;
use crate::service::{Error, ProblemCode};

pub const MEDIA_TYPE: &str = "application/problem+json";

/// Why a request was refused, after RFC 9457.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    /// Always `about:blank`; `code` tells problems apart.
    #[serde(rename = "type")]
    #[schema(example = "about:blank")]
    kind: &'static str,
    #[schema(example = "Unprocessable Entity")]
    title: &'static str,
    #[schema(example = 422)]
    status: u16,
    code: ProblemCode,
    /// What is wrong, and what to do.
    detail: String,
    /// Also in the `X-Request-Id` header, the service's log and the audit log.
    request_id: String,
    /// With `invalid-request`, every fault in the body.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    errors: Vec<FieldError>,
}

pub fn status_of(code: ProblemCode) -> StatusCode {
    use ProblemCode as Code;
    match code {
        Code::MalformedRequest | Code::InvalidParameter => StatusCode::BAD_REQUEST,
        Code::Unauthorized => StatusCode::UNAUTHORIZED,
        Code::Forbidden | Code::TenantSuspended | Code::QuotaExceeded => StatusCode::FORBIDDEN,
        Code::NotFound => StatusCode::NOT_FOUND,
        Code::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
        Code::RequestTimeout => StatusCode::REQUEST_TIMEOUT,
        Code::SubdomainConflict
        | Code::PoolFull
        | Code::IdempotencyConflict
        | Code::InvalidState
        | Code::DeleteProtected
        | Code::DataLoss
        | Code::RemovalNotAllowed
        | Code::NameTaken
        | Code::CredentialsInUse
        | Code::OperationInProgress
        | Code::VersionConflict
        | Code::KubeconfigPending
        | Code::KubeconfigConflict
        | Code::TenantNotEmpty => StatusCode::CONFLICT,
        Code::BodyTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Code::InvalidRequest => StatusCode::UNPROCESSABLE_ENTITY,
        Code::RateLimited => StatusCode::TOO_MANY_REQUESTS,
        Code::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        Code::Unavailable
        | Code::ProviderUnavailable
        | Code::ClusterUnreachable
        | Code::BootPending => StatusCode::SERVICE_UNAVAILABLE,
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let status = status_of(self.code);
        let problem = Problem {
            kind: "about:blank",
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            code: self.code,
            detail: self.detail,
            request_id: request_id(),
            errors: self.errors,
        };
        let media_type = [(header::CONTENT_TYPE, MEDIA_TYPE)];
        let mut response = (status, media_type, Json(problem)).into_response();
        let headers = response.headers_mut();
        if let Some(seconds) = self.retry_after {
            headers.insert(header::RETRY_AFTER, seconds.into());
        }
        if status == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
