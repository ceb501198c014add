//! The files in `assets/`, which are part of the binary.

use axum::http::HeaderMap;
use axum::response::Response;

use crate::api::InPath;
use crate::api::etag::Tagged;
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
    let file = Tagged::new(content.as_bytes().into());
    Ok(file.answer(&headers, media_type, "no-cache"))
}
