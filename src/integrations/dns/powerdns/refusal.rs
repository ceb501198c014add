//! What PowerDNS's errors mean. No I/O.

use reqwest::StatusCode;
use serde::Deserialize;

use super::config::NEEDS_LUA_UPDATES;
use crate::integrations::dns::{permanent, quoted, transient};
use crate::model::{Retry, StepError};

/// The same error usually comes once for each of a deployment's names.
const MOST_ERRORS: usize = 2;

#[derive(Deserialize)]
struct Problem {
    error: String,
    #[serde(default)]
    errors: Vec<String>,
}

pub fn refusal(status: StatusCode, body: &str, key: &str) -> StepError {
    let reason = quoted(&reason(body), key);
    let mut detail = format!("PowerDNS answered {status}");
    if !detail.contains(&reason) {
        detail = format!("{detail}: {reason}");
    }
    let says = |words| body.to_lowercase().contains(words);
    match status.as_u16() {
        401 | 403 => permanent("PowerDNS refused the operator's LANDFALL_POWERDNS_API_KEY"),
        404 => wrong_url(),
        422 if says("lua records is not allowed") => {
            permanent(format!("{detail}. {NEEDS_LUA_UPDATES}"))
        }
        422 if says("rrset") || reason.starts_with("Record ") => permanent(detail),
        // This is how PowerDNS's database rejects a write that raced with another.
        422 if says("failed") => transient(detail),
        422 => permanent(detail).retried(Retry::Slowly),
        408 | 429 | 500.. => transient(detail),
        _ => permanent(detail),
    }
}

/// Errors come as JSON or as plain text. A proxy's error page is not shown to the tenant.
fn reason(body: &str) -> String {
    match serde_json::from_str(body) {
        Ok(Problem { error, errors }) if errors.is_empty() => error,
        Ok(Problem { error, errors }) => {
            let shown = errors[..errors.len().min(MOST_ERRORS)].join("; ");
            format!("{error} ({} in all): {shown}", errors.len())
        }
        Err(_) if body.contains('<') => String::new(),
        Err(_) => body.to_owned(),
    }
}

pub fn wrong_url() -> StepError {
    permanent("PowerDNS answered 404: the operator's LANDFALL_POWERDNS_URL must be its root")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_what_may_pass_is_tried_again_and_the_cause_is_quoted() {
        for (message, retry) in [
            (
                "RRset a. IN A: Conflicts with pre-existing RRset",
                Retry::Never,
            ),
            (
                "Record a./A '1': Parsing record content failed",
                Retry::Never,
            ),
            ("Update of Lua records is not allowed", Retry::Never),
            ("Creating domain 'a.' failed: backend refused", Retry::Soon),
            ("No backend was able to secure 'a.'", Retry::Slowly),
        ] {
            let body = json!({"error": message}).to_string();
            let error = refusal(StatusCode::UNPROCESSABLE_ENTITY, &body, "s3cret");
            assert_eq!(error.retry, retry, "{error}");
            assert!(error.detail.contains(message), "{error}");
        }
    }

    #[test]
    fn plain_text_is_quoted_without_the_key_and_a_page_is_not() {
        for (body, ending) in [
            ("Cannot store s3cret\n", "Error: Cannot store …"),
            ("Internal Server Error", "500 Internal Server Error"),
            ("<html>10.0.0.5</html>", "500 Internal Server Error"),
        ] {
            let error = refusal(StatusCode::INTERNAL_SERVER_ERROR, body, "s3cret");
            assert!(error.detail.ends_with(ending), "{error}");
        }
    }
}
