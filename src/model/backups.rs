//! etcd's snapshots: where they go, how often they are taken, and how long they are kept.

use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use croner::Cron;
use url::Url;

use super::{BucketName, Location, Spec, checked_text};

const WEEK: TimeDelta = TimeDelta::weeks(1);

checked_text!(
    /// The URL of an S3 service, without a bucket or a path.
    StorageEndpoint,
    |text| {
        let with_scheme = match text.contains("://") {
            true => Url::parse(text),
            false => Url::parse(&format!("https://{text}")),
        };
        let url = with_scheme.ok().filter(|url| ["https", "http"].contains(&url.scheme()));
        let url = url.filter(|_| text.len() <= 255);
        let url = url.ok_or("must be a URL such as https://s3.example.com")?;
        let origin = url.origin().ascii_serialization();
        match url.as_str() == format!("{origin}/") {
            true => Ok(origin),
            false => Err("must have only a scheme, a host and a port: k3s takes no path".into()),
        }
    }
);

#[derive(Clone, Debug, PartialEq)]
pub struct Bucket {
    /// Not set for the service that Landfall's operator has chosen.
    pub endpoint: Option<StorageEndpoint>,
    pub region: Location,
    pub name: BucketName,
}

impl Spec {
    pub fn bucket(&self) -> Option<Bucket> {
        Some(Bucket {
            endpoint: self.object_storage_endpoint.clone(),
            region: self.object_storage_region.clone()?,
            name: self.object_storage_bucket.clone()?,
        })
    }

    pub fn snapshot_schedule(&self) -> Schedule {
        let backups = self.backups.as_ref();
        backups.map(|it| it.schedule.clone()).unwrap_or_default()
    }
}

checked_text!(
    /// A cron schedule in UTC, from once an hour to once a week, such as `0 */6 * * *`.
    Schedule,
    |text| {
        let lower = text.to_lowercase();
        let text = match &*lower {
            "@hourly" => "0 * * * *",
            "@daily" => "0 0 * * *",
            "@weekly" => "0 0 * * 0",
            other => other,
        };
        let fields: Vec<_> = text.split_whitespace().collect();
        let [minute, _, "*", "*", weekday] = fields[..] else {
            return Err("must have five fields, with * for the day of the month and the month, such as `0 */6 * * *`".into());
        };
        let clean = fields.join(" ");
        // k3s's parser knows neither the letters nor the 7 for Sunday that this one would take.
        let is_plain = clean.chars().all(|c| c.is_ascii_digit() || " *,-/".contains(c));
        if minute.parse::<u8>().is_err() {
            Err("must start with one minute, since snapshots are taken once an hour at most".into())
        } else if !is_plain || weekday.contains('7') || clean.len() > 100 {
            Err("must be written in numbers, with 0 to 6 for the days of the week".into())
        } else if let Err(why) = clean.parse::<Cron>() {
            Err(format!("is no cron schedule: {why}"))
        } else {
            Ok(clean)
        }
    }
);

impl Default for Schedule {
    /// The one that k3s follows by itself.
    fn default() -> Self {
        Self("0 */12 * * *".into())
    }
}

impl Schedule {
    /// Those of one week, and then the first of them again.
    fn times(&self) -> Vec<DateTime<Utc>> {
        let cron: Cron = self
            .parse()
            .expect("it was parsed when this value was made");
        let start = DateTime::UNIX_EPOCH;
        let mut times: Vec<_> = (cron.iter_after(start))
            .take_while(|time| *time <= start + WEEK)
            .collect();
        times.extend(times.first().map(|first| *first + WEEK));
        times
    }

    pub fn longest_gap(&self) -> Duration {
        let times = self.times();
        let longest = times.windows(2).map(|pair| pair[1] - pair[0]).max();
        longest.unwrap_or(WEEK).to_std().unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Backups {
    pub schedule: Schedule,
    pub keep_days: u16,
}

impl Default for Backups {
    fn default() -> Self {
        Self {
            schedule: Schedule::default(),
            keep_days: 7,
        }
    }
}

impl Backups {
    /// The most snapshots that one control plane takes within any `keep_days`.
    pub fn snapshots_kept(&self) -> usize {
        let times = self.schedule.times();
        let week = &times[..times.len().saturating_sub(1)];
        let rest = TimeDelta::days((self.keep_days % 7).into());
        let within_rest = |start: &DateTime<Utc>| {
            let two_weeks = week.iter().flat_map(|time| [*time, *time + WEEK]);
            two_weeks
                .filter(|time| (*start..*start + rest).contains(time))
                .count()
        };
        let in_whole_weeks = usize::from(self.keep_days / 7) * week.len();
        in_whole_weeks + week.iter().map(within_rest).max().unwrap_or_default()
    }
}

checked_text!(
    /// A snapshot's file name in its region's folder.
    SnapshotName,
    |text| {
        let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c));
        match is_plain && text.len() <= 255 && text.starts_with(|c: char| c.is_ascii_alphanumeric()) {
            true => Ok(text.into()),
            false => Err("must be a name from the region's list of snapshots".into()),
        }
    }
);

#[derive(Clone, Debug)]
pub struct Snapshot {
    pub name: SnapshotName,
    pub created_at: DateTime<Utc>,
    pub size_bytes: i64,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_schedule_gives_its_longest_gap_and_how_many_snapshots_to_keep() {
        for (typed, keep_days, gap_hours, kept) in [
            ("0 */12 * * *", 7, 12, 14),
            (" 30  3 * * * ", 10, 24, 10),
            ("@hourly", 1, 1, 24),
            ("0 9,17 * * 1-5", 3, 64, 6),
            ("@weekly", 1, 168, 1),
        ] {
            let schedule: Schedule = typed.parse().unwrap();
            assert_eq!(
                schedule.longest_gap(),
                Duration::from_hours(gap_hours),
                "{typed}"
            );
            assert_eq!(
                Backups {
                    schedule,
                    keep_days
                }
                .snapshots_kept(),
                kept,
                "{typed}"
            );
        }
    }

    #[test]
    fn a_schedule_that_k3s_or_a_bucket_would_not_bear_is_refused() {
        for (typed, cause) in [
            ("* * * * *", "once an hour"),
            ("0 0 1 * *", "day of the month"),
            ("0 0 0 * * *", "five fields"),
            ("0 0 * * 7", "0 to 6"),
            ("0 0 * * mon", "numbers"),
            ("0 24 * * *", "no cron schedule"),
        ] {
            let error = typed.parse::<Schedule>().unwrap_err();
            assert!(error.contains(cause), "{typed}: {error}");
        }
    }

    #[test]
    fn an_endpoint_is_only_an_origin() {
        let clean = |text: &str| text.parse::<StorageEndpoint>().map(|it| it.to_string());
        assert_eq!(clean("S3.example.com/").unwrap(), "https://s3.example.com");
        assert_eq!(
            clean("http://192.0.2.1:9000").unwrap(),
            "http://192.0.2.1:9000"
        );
        for typed in [
            "s3.example.com/backups",
            "https://me:key@s3.example.com",
            "s3://backups",
        ] {
            assert!(clean(typed).is_err(), "{typed}");
        }
    }
}
