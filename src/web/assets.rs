//! The files in `assets/`, which are part of the binary.

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};

use crate::api::{InPath, etag};
use crate::service::{Error, Result};

/// Each file's path and content, as `build.rs` found them.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub async fn serve(InPath(path): InPath<String>, headers: HeaderMap) -> Result<Response> {
    let found = FILES.iter().find(|(name, _)| *name == path);
    let (name, content) = found.ok_or_else(|| Error::not_found("file"))?;
    let media_type = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    let tag = etag::of(content.as_bytes());
    let unchanged = etag::is_known(&headers, &tag);
    let caching = [(ETAG, tag), (CACHE_CONTROL, "no-cache".into())];
    Ok(match unchanged {
        true => (StatusCode::NOT_MODIFIED, caching).into_response(),
        false => (caching, [(CONTENT_TYPE, media_type)], *content).into_response(),
    })
}
