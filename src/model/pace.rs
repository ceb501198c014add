//! The one scale on the engine's polling intervals, retry delays and deadlines.

use std::time::Duration;

/// How many times faster than real providers the outside world runs: 1, but for a simulator.
#[derive(Clone, Copy, Debug)]
pub struct Pace(f64);

impl Pace {
    pub fn millis(self, millis: u64) -> Duration {
        Duration::from_millis(millis).div_f64(self.0)
    }

    pub fn seconds(self, seconds: u64) -> Duration {
        self.millis(seconds * 1000)
    }

    pub fn minutes(self, minutes: u64) -> Duration {
        self.seconds(minutes * 60)
    }
}

impl std::str::FromStr for Pace {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().parse() {
            Ok(factor) if (0.1..=10_000.0).contains(&factor) => Ok(Self(factor)),
            _ => Err("must be a number from 0.1 to 10000".into()),
        }
    }
}
