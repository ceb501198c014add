//! Entity tags, which spare a client a body that it has.

use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};

use crate::secrets::digest;

pub struct Tagged {
    pub body: Bytes,
    tag: String,
}

impl Tagged {
    pub fn new(body: Bytes) -> Self {
        let tag = format!("\"{}\"", hex::encode(&digest(&body)[..16]));
        Self { body, tag }
    }

    /// The body, or 304 if the request names its tag.
    pub fn answer(&self, request: &HeaderMap, media_type: &str, caching: &str) -> Response {
        let headers = [(ETAG, &*self.tag), (CACHE_CONTROL, caching)];
        match self.is_known(request) {
            true => (StatusCode::NOT_MODIFIED, headers).into_response(),
            false => (headers, [(CONTENT_TYPE, media_type)], self.body.clone()).into_response(),
        }
    }

    /// A proxy that compresses the body weakens its tag, which still counts here.
    fn is_known(&self, request: &HeaderMap) -> bool {
        let lists = request.get_all(IF_NONE_MATCH).iter();
        let mut known = lists.flat_map(|list| list.to_str().unwrap_or_default().split(','));
        known.any(|known| ["*", &self.tag].contains(&known.trim().trim_start_matches("W/")))
    }
}
