//! Model time. Durations are written as the real service's seconds and run `--speed` times faster.

use std::time::{Duration, Instant};

use anyhow::ensure;
use chrono::{SecondsFormat, Utc};

/// Keeps a polling loop from spinning at a very high speed.
const SHORTEST_POLL: Duration = Duration::from_millis(25);

#[derive(Clone, Copy)]
pub struct Clock {
    speed: f64,
}

impl Clock {
    pub fn new(speed: f64) -> anyhow::Result<Self> {
        ensure!(
            (0.001..=1_000_000.0).contains(&speed),
            "--speed must be between 0.001 and 1000000, not {speed}"
        );
        Ok(Self { speed })
    }

    pub fn speed(self) -> f64 {
        self.speed
    }

    pub fn real(self, seconds: u32) -> Duration {
        Duration::from_secs_f64(f64::from(seconds) / self.speed)
    }

    pub fn after(self, seconds: u32) -> Instant {
        Instant::now() + self.real(seconds)
    }

    pub async fn sleep(self, seconds: u32) {
        tokio::time::sleep(self.real(seconds)).await;
    }

    /// The pause between two tries of something that is not ready.
    pub async fn poll(self, seconds: u32) {
        tokio::time::sleep(self.real(seconds).max(SHORTEST_POLL)).await;
    }
}

/// The wall clock in RFC 3339. Timestamps are never scaled.
pub fn timestamp() -> String {
    Utc::now().to_rfc3339_opts(SecondsFormat::Secs, true)
}
