//! Tries a step again after a fault that may pass, a bounded number of times.

use std::time::Duration;

use backon::{BackoffBuilder, ConstantBuilder, ExponentialBuilder};

use super::recorder::Recorder;
use crate::domain::{ErrorCode, Fault, Note, Pace, RegionKey, Retry};

/// About eight minutes in all.
const QUICK_RETRIES: usize = 25;
const SLOW_RETRIES: usize = 3;

impl Recorder<'_> {
    /// `doing` goes in front of a fault's words. The tenant is told once if the step is held up.
    pub async fn persist<T, F>(
        &self,
        doing: &str,
        region: Option<&RegionKey>,
        attempt: impl Fn() -> F,
    ) -> Result<T, Fault>
    where
        F: Future<Output = Result<T, Fault>>,
    {
        let pace = self.run.backends.pace;
        let mut quick = quick_delays(pace);
        let mut slow = ConstantBuilder::new()
            .with_delay(pace.seconds(20))
            .with_max_times(SLOW_RETRIES)
            .build();
        let (mut failures, mut has_told) = (0, false);
        loop {
            let fault = match attempt().await {
                Ok(value) => return Ok(value),
                Err(fault) => fault.during(doing).in_region(region),
            };
            let delay = match fault.retry {
                Retry::Soon => quick.next(),
                Retry::Slowly => slow.next(),
                Retry::Never | Retry::NextRun => None,
            };
            let Some(delay) = delay else {
                return Err(fault);
            };
            tracing::debug!(%fault, ?delay, "trying again");
            failures += 1;
            if !has_told && is_worth_telling(&fault, failures) {
                has_told = true;
                let note = Note::warn(format!("{fault}. Trying again")).in_region(region);
                self.write(vec![note.into()]).await?;
            }
            tokio::time::sleep(delay).await;
        }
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
fn is_worth_telling(fault: &Fault, failures: usize) -> bool {
    match fault.code {
        ErrorCode::BucketFailed => failures >= 8,
        _ => failures >= 3,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How long a step has kept failing with `code` when the tenant is told.
    fn silence(code: ErrorCode) -> Duration {
        let fault = Fault::transient(code, "not yet");
        let delays = quick_delays("1".parse().unwrap()).zip(1..);
        let untold = delays.take_while(|(_, failures)| !is_worth_telling(&fault, *failures));
        untold.map(|(delay, _)| delay).sum()
    }

    #[test]
    fn an_outage_is_told_soon_and_a_bucket_only_after_it_has_had_time_to_show() {
        assert!(silence(ErrorCode::ProviderUnavailable) < Duration::from_secs(10));
        let seconds = silence(ErrorCode::BucketFailed).as_secs();
        assert!((55..=125).contains(&seconds), "{seconds}");
    }
}
