//! Polling, so that no test depends on how fast the machine is.

use std::time::{Duration, Instant};

/// Long enough for a loaded two-core machine. Only a failing test ever waits this long.
const DEADLINE: Duration = Duration::from_secs(120);

/// Polls `probe` until it gives a value. Fails the test at the deadline, naming `what`.
pub async fn until<T>(what: &str, probe: impl AsyncFnMut() -> Option<T>) -> T {
    within(DEADLINE, what, probe).await
}

/// [`until`] with a deadline of the caller's.
pub async fn within<T>(
    deadline: Duration,
    what: &str,
    mut probe: impl AsyncFnMut() -> Option<T>,
) -> T {
    let started = Instant::now();
    let mut pause = Duration::from_millis(10);
    while let Some(left) = deadline.checked_sub(started.elapsed()) {
        if let Ok(Some(value)) = tokio::time::timeout(left, probe()).await {
            return value;
        }
        tokio::time::sleep(pause).await;
        pause = (pause * 2).min(Duration::from_millis(200));
    }
    panic!("waited {deadline:?} in vain for {what}");
}
