//! Signing in through the operator's OpenID Connect issuer.

use axum::extract::{RawQuery, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::CookieJar;

use super::page::{ErrorPage, render};
use super::sign_in::{SignIn, destination, field};
use crate::api::session_cookie::{SESSION, SIGN_ON};
use crate::api::{request_id, status_of};
use crate::model::TenantId;
use crate::service::{Attempt, Error, ProblemCode, Service, SignOn};

pub async fn begin(
    State(service): State<Service>,
    RawQuery(query): RawQuery,
) -> Result<Response, ErrorPage> {
    let query = query.unwrap_or_default().into_bytes();
    let (attempt, next) = (Attempt::begin(), destination(&query));
    let url = match service.begin_sign_on(&attempt).await {
        Ok(url) => url,
        Err(error) => return refuse(&service, next, error),
    };
    let kept = form_urlencoded::Serializer::new(String::new())
        .append_pair("secret", attempt.0.expose())
        .append_pair("next", &next)
        .append_pair("tenant", &field(&query, "tenant"))
        .finish();
    let jar = CookieJar::new().add(SIGN_ON.holding(&service, &kept));
    Ok((jar, Redirect::to(url.as_str())).into_response())
}

pub async fn finish(
    State(service): State<Service>,
    headers: HeaderMap,
    RawQuery(query): RawQuery,
) -> Result<Response, ErrorPage> {
    let query = query.unwrap_or_default().into_bytes();
    let kept = SIGN_ON
        .read(&service, &headers)
        .unwrap_or_else(|| "".into());
    let kept = kept.expose().as_bytes();
    let (secret, next) = (field(kept, "secret"), destination(kept));
    let attempt = Attempt(secret.as_str().into());
    if secret.is_empty() || !attempt.has_state(&field(&query, "state")) {
        let detail = "This sign-in was not begun in this browser, or is over. Begin again.";
        return refuse(&service, next, ProblemCode::Forbidden.because(detail));
    }
    let code = field(&query, "code");
    if code.is_empty() {
        let detail = format!(
            "The issuer has refused the sign-in: {}.",
            field(&query, "error")
        );
        return refuse(&service, next, ProblemCode::Unauthorized.because(detail));
    }
    let picked = field(kept, "tenant").parse().ok().map(TenantId);
    let jar = CookieJar::from_headers(&headers).remove(SIGN_ON.holding(&service, ""));
    match service
        .finish_sign_on(&attempt, &code, picked, request_id())
        .await
    {
        Ok(SignOn::Session(token)) => {
            let jar = jar.add(SESSION.holding(&service, token.expose()));
            Ok((jar, Redirect::to(&next)).into_response())
        }
        Ok(SignOn::Choice(choices)) => {
            let mut page = SignIn::new(&service, next);
            page.choices = choices;
            Ok((jar, render(page)?).into_response())
        }
        Err(error) => refuse(&service, next, error),
    }
}

fn refuse(service: &Service, next: String, error: Error) -> Result<Response, ErrorPage> {
    let mut page = SignIn::new(service, next);
    page.sign_on_refusal = Some(error.detail);
    Ok((status_of(error.code), render(page)?).into_response())
}
