//! One request, read in full, so that it can still take effect after its client has gone.

use axum::{
    body::{Bytes, to_bytes},
    extract::Request,
    http::{HeaderMap, Method, StatusCode},
};
use percent_encoding::percent_decode_str;

use super::faults::Failure;

const BODY_LIMIT: usize = 16 << 20;

pub struct Call {
    pub method: Method,
    pub path: String,
    pub query: String,
    pub headers: HeaderMap,
    pub body: Bytes,
    /// How the action that this call starts is to fail, if a fault says so.
    pub doom: Option<Failure>,
}

impl Call {
    pub async fn read(request: Request) -> Result<Self, StatusCode> {
        let (head, body) = request.into_parts();
        let body = to_bytes(body, BODY_LIMIT).await;
        Ok(Self {
            method: head.method,
            path: percent_decode_str(head.uri.path())
                .decode_utf8_lossy()
                .into_owned(),
            query: head.uri.query().unwrap_or_default().to_owned(),
            headers: head.headers,
            body: body.map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)?,
            doom: None,
        })
    }

    /// The parts of the path below a service's prefix.
    pub fn segments(&self, prefix: &str) -> Vec<&str> {
        let below = self.path.strip_prefix(prefix).unwrap_or(&self.path);
        below.split('/').filter(|part| !part.is_empty()).collect()
    }

    /// Every value of a query parameter.
    pub fn params(&self, name: &str) -> Vec<String> {
        form_urlencoded::parse(self.query.as_bytes())
            .filter(|(key, _)| key == name)
            .map(|(_, value)| value.into_owned())
            .collect()
    }

    pub fn param(&self, name: &str) -> Option<String> {
        self.params(name).pop()
    }

    /// A header's value, or nothing.
    pub fn header(&self, name: &str) -> &str {
        let value = self.headers.get(name);
        value.and_then(|v| v.to_str().ok()).unwrap_or_default()
    }

    pub fn bearer(&self) -> Option<&str> {
        self.header("authorization").strip_prefix("Bearer ")
    }

    pub fn is_write(&self) -> bool {
        !matches!(self.method, Method::GET | Method::HEAD)
    }
}
