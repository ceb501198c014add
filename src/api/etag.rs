//! Entity tags, which spare a client a body that it has.

use axum::http::HeaderMap;
use axum::http::header::IF_NONE_MATCH;

use crate::secrets::digest;

pub fn of(body: &[u8]) -> String {
    format!("\"{}\"", hex::encode(&digest(body)[..16]))
}

/// A proxy that compresses the body weakens its tag, which still counts here.
pub fn is_known(headers: &HeaderMap, tag: &str) -> bool {
    let lists = headers.get_all(IF_NONE_MATCH).iter();
    let mut known = lists.flat_map(|list| list.to_str().unwrap_or_default().split(','));
    known.any(|known| ["*", tag].contains(&known.trim().trim_start_matches("W/")))
}
