//! Tries a step again after an error that may pass, a bounded number of times.
//!
//! The error says whether it may pass, and this file alone decides how long to keep trying.

use std::time::Duration;

use backon::{BackoffBuilder, ConstantBuilder, ExponentialBuilder};

use super::LedgerWriter;
use crate::model::{ErrorCode, Note, Pace, RegionKey, Retry, StepError};

/// About eight minutes in all.
const QUICK_RETRIES: usize = 25;
const SLOW_RETRIES: usize = 3;

/// `doing` goes in front of an error's text. The tenant is told once if the step is held up.
pub async fn with_retries<T, F>(
    ledger: &LedgerWriter<'_>,
    doing: &str,
    region: Option<&RegionKey>,
    attempt: impl Fn() -> F,
) -> Result<T, StepError>
where
    F: Future<Output = Result<T, StepError>>,
{
    let pace = ledger.context.backends.pace;
    let mut quick = quick_delays(pace);
    let mut slow = ConstantBuilder::new()
        .with_delay(pace.seconds(20))
        .with_max_times(SLOW_RETRIES)
        .build();
    let (mut failures, mut has_told) = (0, false);
    loop {
        let error = match attempt().await {
            Ok(value) => return Ok(value),
            Err(error) => error.during(doing).in_region(region),
        };
        let delay = match error.retry {
            Retry::Soon => quick.next(),
            Retry::Slowly => slow.next(),
            Retry::Never | Retry::NextRun => None,
        };
        let Some(delay) = delay else {
            return Err(error);
        };
        tracing::debug!(%error, ?delay, "trying again");
        failures += 1;
        if !has_told && is_worth_telling(&error, failures) {
            has_told = true;
            let note = Note::warn(format!("{error}. Trying again")).in_region(region);
            ledger.write(vec![note.into()]).await?;
        }
        tokio::time::sleep(delay).await;
    }
}

fn quick_delays(pace: Pace) -> impl Iterator<Item = Duration> {
    ExponentialBuilder::new()
        .with_min_delay(pace.seconds(1))
        .with_max_delay(pace.seconds(15))
        .with_jitter()
        .with_max_times(QUICK_RETRIES)
        .build()
}

/// A failure or two are routine. A new bucket is slow to become visible, so it gets a minute.
fn is_worth_telling(error: &StepError, failures: usize) -> bool {
    match error.code {
        ErrorCode::BucketFailed => failures >= 8,
        _ => failures >= 3,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How long a step has kept failing with `code` when the tenant is told.
    fn silence(code: ErrorCode) -> Duration {
        let error = StepError::transient(code, "not yet");
        let delays = quick_delays("1".parse().unwrap()).zip(1..);
        let untold = delays.take_while(|(_, failures)| !is_worth_telling(&error, *failures));
        untold.map(|(delay, _)| delay).sum()
    }

    #[test]
    fn an_outage_is_told_soon_and_a_bucket_only_after_it_has_had_time_to_show() {
        assert!(silence(ErrorCode::ProviderUnavailable) < Duration::from_secs(10));
        let seconds = silence(ErrorCode::BucketFailed).as_secs();
        assert!((55..=125).contains(&seconds), "{seconds}");
    }
}
