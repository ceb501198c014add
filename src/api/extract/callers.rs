//! The three kinds of caller, each known by a bearer token. Our own pages use their session.

use axum::extract::FromRequestParts;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;

use super::header_text;
use crate::api::observe::{deployment_in, request_id};
use crate::api::{App, session_cookie};
use crate::model::Secret;
use crate::service::{Admin, Caller, Error, NodeCaller, ProblemCode, Result};

fn bearer(parts: &Parts) -> Result<Secret> {
    let value = parts.headers.get(AUTHORIZATION);
    match value.and_then(|value| value.to_str().ok()?.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(token.trim().into()),
        _ => Err(ProblemCode::Unauthorized.because("Send `Authorization: Bearer <token>`.")),
    }
}

impl FromRequestParts<App> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        // A browser sends its cookie whoever asks it to, so without this header that counts for nothing.
        if let Some(proof) = header_text(&parts.headers, "x-csrf-token")?
            && let Some(session) = session_cookie::SESSION.read(&app.service, &parts.headers)
        {
            return app
                .service
                .authenticate_page(&session, &proof.into(), request_id())
                .await;
        }
        app.service
            .authenticate(&bearer(parts)?, request_id())
            .await
    }
}

impl FromRequestParts<App> for Admin {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        app.service
            .authenticate_admin(&bearer(parts)?, request_id())
    }
}

impl FromRequestParts<App> for NodeCaller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let (token, deployment) = (bearer(parts)?, deployment_in(parts.uri.path()));
        app.service
            .authenticate_node(token, deployment, request_id())
            .await
    }
}
