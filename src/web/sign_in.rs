//! Trading an API key for a session, and ending one.

use askama::Template;
use axum::extract::{RawQuery, State};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::CookieJar;

use super::page::{ErrorPage, Page, render};
use crate::api::{Payload, request_id, session_cookie, status_of};
use crate::service::{Error, Membership, ProblemCode, Service};

const MAX_FORM_BYTES: usize = 16 * 1024;

#[derive(Template)]
#[template(path = "web/sign_in.html")]
pub(super) struct SignIn {
    next: String,
    offers_sign_on: bool,
    /// Why the API key was refused.
    refusal: Option<String>,
    pub sign_on_refusal: Option<String>,
    /// The tenants that a user of the issuer has to pick from.
    pub choices: Vec<Membership>,
}

impl SignIn {
    pub fn new(service: &Service, next: String) -> Self {
        Self {
            next,
            offers_sign_on: service.offers_sign_on(),
            refusal: None,
            sign_on_refusal: None,
            choices: Vec::new(),
        }
    }
}

pub async fn form(State(service): State<Service>, RawQuery(query): RawQuery) -> Page {
    render(SignIn::new(
        &service,
        destination(query.unwrap_or_default().as_bytes()),
    ))
}

pub async fn sign_in(
    State(service): State<Service>,
    headers: HeaderMap,
    Payload(form): Payload<MAX_FORM_BYTES>,
) -> Result<Response, ErrorPage> {
    require_own_page(&headers)?;
    let (key, next) = (field(&form, "apiKey"), destination(&form));
    Ok(
        match service.sign_in(&key.trim().into(), request_id()).await {
            Ok(token) => {
                let jar =
                    CookieJar::new().add(session_cookie::SESSION.holding(&service, token.expose()));
                (jar, Redirect::to(&next)).into_response()
            }
            Err(error) => {
                let refusal = Some(error.detail);
                (
                    status_of(error.code),
                    render(SignIn {
                        refusal,
                        ..SignIn::new(&service, next)
                    })?,
                )
                    .into_response()
            }
        },
    )
}

pub async fn sign_out(
    State(service): State<Service>,
    headers: HeaderMap,
) -> Result<(CookieJar, Redirect), ErrorPage> {
    require_own_page(&headers)?;
    if let Some(token) = session_cookie::SESSION.read(&service, &headers) {
        service.sign_out(&token).await?;
    }
    let jar =
        CookieJar::from_headers(&headers).remove(session_cookie::SESSION.holding(&service, ""));
    Ok((jar, Redirect::to("/sign-in")))
}

pub(super) fn field(form: &[u8], name: &str) -> String {
    let found = form_urlencoded::parse(form).find(|(key, _)| key == name);
    found.map(|(_, value)| value.into()).unwrap_or_default()
}

/// The form's `next` if that is a path of ours, so that no link can lead through here elsewhere.
pub(super) fn destination(form: &[u8]) -> String {
    let next = field(form, "next");
    let plain = next
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || b"/-".contains(&byte));
    match plain && next.starts_with('/') && !next.starts_with("//") {
        true => next,
        false => "/".into(),
    }
}

/// Browsers say where a form was: in `Sec-Fetch-Site` over HTTPS, and in `Origin` always.
fn require_own_page(headers: &HeaderMap) -> Result<(), Error> {
    let text = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
    let origin = text(header::ORIGIN.as_str()).and_then(|origin| origin.split_once("://"));
    let is_own = match text("sec-fetch-site") {
        Some(site) => site == "same-origin",
        None => origin.is_some_and(|(_, host)| Some(host) == text(header::HOST.as_str())),
    };
    let refusal = || ProblemCode::Forbidden.because("This form was sent from another site.");
    is_own.then_some(()).ok_or_else(refusal)
}
