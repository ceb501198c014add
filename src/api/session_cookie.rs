//! The cookie of a browser that has signed in.

use axum::http::HeaderMap;
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};

use crate::model::Secret;
use crate::service::Service;

/// Tenants run servers under the pool domains, which may be our siblings. The prefix stops those
/// from planting a cookie on us, and browsers accept it only over HTTPS.
fn name(service: &Service) -> &'static str {
    match service.is_served_over_https() {
        true => "__Host-landfall-session",
        false => "landfall-session",
    }
}

pub fn holding(service: &Service, token: &str) -> Cookie<'static> {
    Cookie::build((name(service), token.to_owned()))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(service.is_served_over_https())
        .build()
}

pub fn read(service: &Service, headers: &HeaderMap) -> Option<Secret> {
    let jar = CookieJar::from_headers(headers);
    jar.get(name(service)).map(|cookie| cookie.value().into())
}
