//! Errors. The message travels in the reason phrase, and nearly everything is a 500.

use axum::{
    Extension, Json,
    http::{StatusCode, header::CONNECTION},
    response::{IntoResponse, Response},
};
use hyper::ext::ReasonPhrase;
use serde_json::{Value, json};

use crate::simulator::{connection::RawReply, settings::Settings};

pub type Result<T> = std::result::Result<T, Error>;

pub struct Error {
    status: u16,
    pub message: String,
    fields: Option<Value>,
}

pub fn fail<T>(message: impl Into<String>) -> Result<T> {
    Err(Error::new(500, message))
}

fn reason(message: &str) -> Option<Extension<ReasonPhrase>> {
    let line = message.lines().next()?;
    ReasonPhrase::try_from(line.as_bytes()).ok().map(Extension)
}

impl Error {
    pub fn new(status: u16, message: impl Into<String>) -> Self {
        Self {
            status,
            message: message.into(),
            fields: None,
        }
    }

    pub fn parameter(name: &str, reason: &str) -> Self {
        Self {
            fields: Some(json!({name: reason})),
            ..Self::new(400, "Parameter verification failed.")
        }
    }

    pub fn no_route() -> Self {
        Self::new(501, "Method not implemented")
    }

    pub fn respond(self, settings: &Settings) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or_default();
        let head = (reason(&self.message), [(CONNECTION, "close")]);
        // A refused token and a failure to forward have no body, and so no length either.
        if self.status == 401 || self.status >= 595 {
            let line = format!("HTTP/1.1 {} {}", self.status, self.message);
            let raw = RawReply(format!("{line}\r\nConnection: close\r\n\r\n"));
            let abrupt = settings.proxmox_closes_abruptly.then_some(Extension(raw));
            return (status, head, abrupt, ()).into_response();
        }
        let message = settings
            .proxmox_message_in_body
            .then(|| self.message + "\n");
        let mut body = json!({"data": null});
        json_patch::merge(
            &mut body,
            &json!({"message": message, "errors": self.fields}),
        );
        (status, head, Json(body)).into_response()
    }
}
