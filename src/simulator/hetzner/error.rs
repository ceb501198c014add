//! The error envelope, and the reading of request bodies.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::simulator::{
    call::Call,
    settings::{Details, Settings},
};

pub struct Error {
    status: u16,
    code: String,
    message: String,
    details: Value,
}

impl Error {
    pub fn new(status: u16, code: &str, message: impl Into<String>) -> Self {
        Self {
            status,
            code: code.to_owned(),
            message: message.into(),
            details: Value::Null,
        }
    }

    fn with(self, details: Value) -> Self {
        Self { details, ..self }
    }

    pub fn invalid(field: &str, reason: &str) -> Self {
        let message = format!("invalid input in field '{field}'");
        Self::new(422, "invalid_input", message)
            .with(json!({"fields": [{"name": field, "messages": [reason]}]}))
    }

    pub fn not_unique(field: &str) -> Self {
        Self::new(409, "uniqueness_error", format!("{field} is already used"))
            .with(json!({"fields": [{"name": field}]}))
    }

    pub fn limit(name: &str) -> Self {
        let message = format!("{} reached", name.replace('_', " "));
        Self::new(403, "resource_limit_exceeded", message).with(json!({"limits": [{"name": name}]}))
    }

    pub fn not_found(kind: &str) -> Self {
        Self::new(404, "not_found", format!("{kind} not found"))
    }

    pub fn no_route() -> Self {
        Self::not_found("route")
    }

    pub fn bad_method() -> Self {
        Self::new(405, "method_not_allowed", "method not allowed")
    }

    pub fn conflict() -> Self {
        let message = "the resource has changed during the request, please retry";
        Self::new(409, "conflict", message)
    }

    pub fn gone() -> Self {
        Self::new(
            410,
            "deprecated_api_endpoint",
            "API functionality was removed",
        )
        .with(json!({"announcement": "https://docs.hetzner.cloud/changelog"}))
    }

    pub fn respond(self, settings: &Settings) -> Response {
        let details = match settings.error_details {
            Details::Full => self.details,
            Details::Null => Value::Null,
            Details::Empty => json!({}),
        };
        let error = json!({"code": self.code, "message": self.message, "details": details});
        let status = StatusCode::from_u16(self.status).unwrap_or_default();
        (status, Json(json!({"error": error}))).into_response()
    }
}

/// Refuses a field's value unless the condition holds.
pub fn require(condition: bool, field: &str, reason: &str) -> Result<(), Error> {
    condition
        .then_some(())
        .ok_or_else(|| Error::invalid(field, reason))
}

pub fn body<T: DeserializeOwned>(call: &Call) -> Result<T, Error> {
    let json = serde_json::from_slice(&call.body).ok();
    let is_json = call.header("content-type").starts_with("application/json");
    let json = json.filter(|json: &Value| is_json && json.is_object());
    decode(json.ok_or_else(|| Error::new(400, "json_error", "invalid JSON"))?)
}

pub fn decode<T: DeserializeOwned>(json: Value) -> Result<T, Error> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        let reason = error.inner().to_string();
        match reason.strip_prefix("missing field ") {
            Some(field) => {
                Error::invalid(field.trim_matches('`'), "Missing data for required field.")
            }
            None => Error::invalid(&error.path().to_string(), &reason),
        }
    })
}
