//! What all pages share: a session, rendering, and errors as HTML.

use askama::Template;
use axum::extract::{FromRef, FromRequestParts};
use axum::http::request::Parts;
use axum::response::{Html, IntoResponse, Redirect, Response};

use crate::api::{App, request_id, session_cookie, status_of};
use crate::model::Role;
use crate::service::{Error, ProblemCode, Service, Session};

pub type Page = Result<Html<String>, ErrorPage>;

pub fn render(template: impl Template) -> Page {
    Ok(Html(template.render().map_err(Error::internal)?))
}

#[derive(Template)]
#[template(path = "web/error.html")]
pub struct ErrorPage {
    error: Error,
    request_id: String,
}

impl From<Error> for ErrorPage {
    fn from(error: Error) -> Self {
        Self {
            error,
            request_id: request_id(),
        }
    }
}

impl IntoResponse for ErrorPage {
    fn into_response(self) -> Response {
        (status_of(self.error.code), Html(self.to_string())).into_response()
    }
}

/// Someone who has not signed in is sent to do so, and then back.
impl FromRequestParts<App> for Session {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Response> {
        let service = Service::from_ref(app);
        if let Some(token) = session_cookie::SESSION.read(&service, &parts.headers) {
            match service.session(&token, request_id()).await {
                Ok(session) => return Ok(session),
                Err(error) if error.code == ProblemCode::Unauthorized => {}
                Err(error) => return Err(ErrorPage::from(error).into_response()),
            }
        }
        let mut query = form_urlencoded::Serializer::new(String::new());
        let query = query.append_pair("next", parts.uri.path()).finish();
        Err(Redirect::to(&format!("/sign-in?{query}")).into_response())
    }
}

/// These only decide which controls a page shows. The service checks each call.
impl Session {
    pub(super) fn may_operate(&self) -> bool {
        self.role >= Role::Operator
    }

    pub(super) fn is_admin(&self) -> bool {
        self.role == Role::Admin
    }
}
