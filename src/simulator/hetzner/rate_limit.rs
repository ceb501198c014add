//! The project's token bucket: `rateLimit` requests, refilled over one model hour.

use std::time::Instant;

use super::{Error, Result};
use crate::simulator::project::Project;

pub struct Budget {
    /// Counted from full, so that a change of the limit needs no correction.
    spent: f64,
    as_of: Instant,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            spent: 0.0,
            as_of: Instant::now(),
        }
    }
}

/// Brings the bucket up to date, and gives its size and its refill per real second.
fn refill(project: &mut Project) -> (f64, f64) {
    let limit = f64::from(project.settings().rate_limit);
    let rate = limit.max(1.0) / 3600.0 * project.world.clock.speed();
    let most_left = project
        .settings()
        .most_requests_left
        .map_or(limit, f64::from);
    let (budget, now) = (&mut project.cloud.budget, Instant::now());
    let refilled = (now - budget.as_of).as_secs_f64() * rate;
    budget.spent = (budget.spent - refilled).clamp((limit - most_left).max(0.0), limit);
    budget.as_of = now;
    (limit, rate)
}

pub fn spend(project: &mut Project) -> Result<()> {
    let (limit, _) = refill(project);
    if project.cloud.budget.spent + 1.0 > limit {
        let message = format!("limit of {limit} requests per hour reached");
        return Err(Error::new(429, "rate_limit_exceeded", message));
    }
    project.cloud.budget.spent += 1.0;
    Ok(())
}

pub fn drain(project: &mut Project) {
    project.cloud.budget.spent = refill(project).0;
}

pub fn headers(project: &mut Project) -> [(&'static str, String); 3] {
    let (limit, rate) = refill(project);
    let spent = project.cloud.budget.spent;
    let now = chrono::Utc::now().timestamp_millis() as f64 / 1000.0;
    [
        ("ratelimit-limit", limit.to_string()),
        ("ratelimit-remaining", (limit - spent).floor().to_string()),
        ("ratelimit-reset", (now + spent / rate).ceil().to_string()),
    ]
}
