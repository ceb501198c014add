//! Tries a step again after a fault that may pass, a bounded number of times.

use backon::{BackoffBuilder, ConstantBuilder, ExponentialBuilder};

use super::recorder::Recorder;
use crate::domain::{Fault, Note, RegionKey, Retry};

/// About eight minutes in all.
const QUICK_RETRIES: usize = 25;
const SLOW_RETRIES: usize = 3;
/// Fewer failures than this are routine, such as a new bucket that is not visible yet.
const WORTH_TELLING: usize = 3;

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
        let quick = ExponentialBuilder::new()
            .with_min_delay(pace.seconds(1))
            .with_max_delay(pace.seconds(15));
        let mut quick = quick.with_jitter().with_max_times(QUICK_RETRIES).build();
        let mut slow = ConstantBuilder::new()
            .with_delay(pace.seconds(20))
            .with_max_times(SLOW_RETRIES)
            .build();
        let mut failures = 0;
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
            if failures == WORTH_TELLING {
                let note = Note::warn(format!("{fault}. Trying again")).in_region(region);
                self.write(vec![note.into()]).await?;
            }
            tokio::time::sleep(delay).await;
        }
    }
}
