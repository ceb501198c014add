//! What Hetzner's errors mean. The `code` decides, never the status alone: a 403 can be a quota.

use reqwest::StatusCode;

use super::wire::{Action, Problem};
use crate::model::{ErrorCode, Retry, StepError};

const MOST_QUOTED: usize = 300;

#[derive(Debug)]
pub struct Refusal {
    /// Hetzner's error code, or empty if it gave none.
    pub code: String,
    error: StepError,
}

impl Refusal {
    pub fn new(status: StatusCode, problem: Problem) -> Self {
        let (code, retry) = match problem.code.as_str() {
            "unauthorized" | "forbidden" | "token_readonly" => {
                (ErrorCode::CredentialsRefused, Retry::Never)
            }
            "resource_limit_exceeded" => (ErrorCode::ProviderQuota, Retry::Never),
            "uniqueness_error" => (ErrorCode::NameTaken, Retry::Never),
            "resource_unavailable" | "placement_error" => (ErrorCode::OutOfStock, Retry::Slowly),
            "maintenance" => (ErrorCode::ProviderUnavailable, Retry::Slowly),
            _ if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS => {
                (ErrorCode::ProviderUnavailable, Retry::Soon)
            }
            _ => (ErrorCode::ProviderRefused, Retry::Never),
        };
        let advice = match code {
            ErrorCode::ProviderQuota => "; ask for a higher limit in the Hetzner Console",
            _ => "",
        };
        let detail = format!(
            "Hetzner answered {}{}{advice}",
            status.as_u16(),
            quoted(&problem)
        );
        Self {
            code: problem.code,
            error: StepError::permanent(code, detail).retried(retry),
        }
    }

    /// Returns how often the same call may be retried. These codes all mean that it had no effect.
    pub fn patience(&self) -> usize {
        match self.code.as_str() {
            // Another action may run for many minutes.
            "locked" | "conflict" | "rate_limit_exceeded" => 100,
            // A resource that was just created or deleted has yet to settle.
            "ip_not_available"
            | "no_subnet_available"
            | "service_error"
            | "resource_in_use"
            | "must_be_unassigned" => 25,
            _ => 0,
        }
    }
}

pub fn failed(action: &Action) -> StepError {
    let cause = action.error.as_ref().map(quoted).unwrap_or_default();
    let detail = format!("Hetzner's action {} failed{cause}", action.command);
    StepError::permanent(ErrorCode::ActionFailed, detail).retried(Retry::Slowly)
}

/// The code, the message, and what the details say of limits, fields or a removed endpoint.
fn quoted(problem: &Problem) -> String {
    let details = &problem.details;
    let lists = ["limits", "fields"].map(|list| details[list].as_array());
    let mut parts = vec![&*problem.code, &*problem.message];
    for item in lists.into_iter().flatten().flatten() {
        let messages = item["messages"].as_array().into_iter().flatten();
        parts.extend(item["name"].as_str());
        parts.extend(messages.filter_map(|message| message.as_str()));
    }
    parts.extend(details["announcement"].as_str());
    let text: String = (parts.into_iter())
        .filter(|it| !it.is_empty())
        .flat_map(|it| [": ", it])
        .collect();
    text.chars()
        .filter(|c| !c.is_control())
        .take(MOST_QUOTED)
        .collect()
}

impl From<Refusal> for StepError {
    fn from(refusal: Refusal) -> Self {
        refusal.error
    }
}

impl From<StepError> for Refusal {
    fn from(error: StepError) -> Self {
        Self {
            code: String::new(),
            error,
        }
    }
}
