//! A time at which a tenant wants something to end.

use std::time::Duration;

use chrono::{DateTime, Datelike, SubsecRound, Utc};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::input::ValidationErrors;

const LONGEST_LIFETIME: Duration = Duration::from_hours(10 * 366 * 24);

/// An RFC 3339 time in the future.
#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
#[serde(try_from = "String")]
#[schema(example = "2099-01-31T18:00:00Z")]
pub struct Deadline(DateTime<Utc>);

impl TryFrom<String> for Deadline {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let time = text.parse::<DateTime<Utc>>().ok();
        let time = time.filter(|time| time.year() <= 9999);
        // Postgres keeps microseconds.
        time.map(|time| Self(time.trunc_subsecs(6)))
            .ok_or("must be a date and time with its zone, such as 2099-01-31T18:00:00Z")
    }
}

impl Deadline {
    pub fn after(self, now: DateTime<Utc>) -> Result<DateTime<Utc>, &'static str> {
        let time = Some(self.0).filter(|time| *time > now);
        time.ok_or("must be in the future")
    }
}

/// A length of time, such as `90m`, `24h` or `7d`.
#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
#[serde(try_from = "String")]
#[schema(value_type = String, example = "24h")]
pub struct Lifetime(Duration);

impl TryFrom<String> for Lifetime {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        // The parser would take a capital M for months.
        match humantime::parse_duration(&text.to_lowercase()) {
            Ok(length) if (Duration::from_secs(1)..=LONGEST_LIFETIME).contains(&length) => {
                Ok(Self(length))
            }
            Ok(_) => Err("must be from a second to ten years"),
            Err(_) => Err("must be a number with a unit, such as 90m, 24h or 7d"),
        }
    }
}

/// What `expiresAt` and `expiresIn` come to.
pub(super) fn expiry(
    at: Option<Deadline>,
    after: Option<Lifetime>,
    now: DateTime<Utc>,
    errors: &mut ValidationErrors,
) -> Option<DateTime<Utc>> {
    if at.is_some() && after.is_some() {
        errors.add(
            "/expiresIn",
            "takes the place of expiresAt: send one of the two",
        );
    }
    let from_now = after.map(|Lifetime(length)| (now + length).trunc_subsecs(6));
    from_now.or_else(|| errors.check("/expiresAt", at?.after(now)))
}

/// The field that has set the expiry.
pub(super) fn expiry_pointer(after: Option<Lifetime>) -> &'static str {
    after.map_or("/expiresAt", |_| "/expiresIn")
}
