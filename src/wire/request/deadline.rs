//! A time at which a tenant wants something to end.

use chrono::{DateTime, Datelike, SubsecRound, Utc};
use serde::Deserialize;
use utoipa::ToSchema;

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

impl From<Deadline> for DateTime<Utc> {
    fn from(deadline: Deadline) -> Self {
        deadline.0
    }
}

impl Deadline {
    pub fn after(self, now: DateTime<Utc>) -> Result<DateTime<Utc>, &'static str> {
        let time = Some(self.0).filter(|time| *time > now);
        time.ok_or("must be in the future")
    }
}
