//! The cookies of a browser that has signed in, or is doing so.

use axum::http::HeaderMap;
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};

use crate::model::Secret;
use crate::service::Service;

pub struct SecretCookie(&'static str);

pub const SESSION: SecretCookie = SecretCookie("landfall-session");
pub const SIGN_ON: SecretCookie = SecretCookie("landfall-sign-on");

impl SecretCookie {
    /// Tenants run servers under the pool domains, which may be our siblings. The prefix stops those
    /// from planting a cookie on us, and browsers accept it only over HTTPS.
    fn name(&self, service: &Service) -> String {
        match service.is_served_over_https() {
            true => format!("__Host-{}", self.0),
            false => self.0.into(),
        }
    }

    pub fn holding(&self, service: &Service, value: &str) -> Cookie<'static> {
        Cookie::build((self.name(service), value.to_owned()))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(service.is_served_over_https())
            .build()
    }

    pub fn read(&self, service: &Service, headers: &HeaderMap) -> Option<Secret> {
        let jar = CookieJar::from_headers(headers);
        jar.get(&self.name(service))
            .map(|cookie| cookie.value().into())
    }
}
