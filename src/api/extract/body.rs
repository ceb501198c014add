//! Bodies, within a limit of size and of time.

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use futures_util::TryStreamExt;
use serde_json::Value;

use crate::api::App;
use crate::model::code_point;
use crate::service::{Error, ProblemCode, Result};

const MAX_BYTES: usize = 1024 * 1024;

/// A body of any content type.
pub struct Payload<const MAX: usize = MAX_BYTES>(pub Vec<u8>);

/// A JSON body, whatever its content type says: `curl -d` calls everything a form.
pub struct JsonBody<const MAX: usize = MAX_BYTES>(pub Value);

impl<const MAX: usize> FromRequest<App> for Payload<MAX> {
    type Rejection = Error;

    async fn from_request(request: Request, app: &App) -> Result<Self> {
        let read = tokio::time::timeout(app.read_timeout, read(request.into_body(), MAX));
        let late = |_| {
            let seconds = app.read_timeout.as_secs();
            ProblemCode::RequestTimeout.because(format!("Send the whole body within {seconds} s."))
        };
        read.await.map_err(late)?.map(Self)
    }
}

async fn read(body: Body, max: usize) -> Result<Vec<u8>> {
    let too_large = || ProblemCode::BodyTooLarge.because(format!("Send at most {max} bytes."));
    let cut_short = |_| ProblemCode::MalformedRequest.because("The body was cut short.");
    if body.size_hint().lower() > max as u64 {
        return Err(too_large());
    }
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    while let Some(chunk) = chunks.try_next().await.map_err(cut_short)? {
        if bytes.len() + chunk.len() > max {
            return Err(too_large());
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

impl<const MAX: usize> FromRequest<App> for JsonBody<MAX> {
    type Rejection = Error;

    async fn from_request(request: Request, app: &App) -> Result<Self> {
        let Payload(bytes) = Payload::<MAX>::from_request(request, app).await?;
        let malformed = |why: String| ProblemCode::MalformedRequest.because(why);
        let text = std::str::from_utf8(&bytes)
            .map_err(|_| malformed("The body is not UTF-8; save it in that encoding.".into()))?;
        // Windows editors put a byte order mark in front.
        let text = text.trim_start_matches('\u{feff}');
        serde_json::from_str(text)
            .map(Self)
            .map_err(|error| malformed(format!("The body is not JSON: {}.", cause(&error, text))))
    }
}

/// The parser says only what it expected, which is no help where the text looks just like that.
fn cause(error: &serde_json::Error, text: &str) -> String {
    let (line, column) = (error.line(), error.column());
    let rest = (text.lines().nth(line.saturating_sub(1)))
        .and_then(|content| content.get(column.saturating_sub(1)..));
    match rest.and_then(|rest| rest.chars().next()) {
        Some(found) if !found.is_ascii() => {
            format!(
                "it has {} at line {line} column {column}",
                code_point(found)
            )
        }
        _ => error.to_string(),
    }
}
