//! Tasks. Proxmox accepts nearly any write, and only its task tells whether it worked.

use std::time::{Duration, Instant};

use reqwest::Method;

use super::api::{Api, Params};
use super::error::{Error, Result};
use super::wire::Task;

/// A full clone or a migration copies whole disks.
const PATIENCE_MINUTES: u64 = 120;
/// A faster pace does not shorten polls below this, since each call costs the host real work.
const LEAST_PAUSE: Duration = Duration::from_millis(25);

impl Api {
    /// Writes, and waits for the task if there is one.
    pub async fn perform(&self, method: Method, path: &[&str], params: Params<'_>) -> Result<()> {
        self.finish(self.write(method, path, params).await?).await
    }

    pub async fn finish(&self, upid: Option<String>) -> Result<()> {
        let Some(upid) = upid else { return Ok(()) };
        // The task may run on a different host from the one that the call addressed.
        let path = [
            "nodes",
            upid.split(':').nth(1).unwrap_or_default(),
            "tasks",
            &upid,
            "status",
        ];
        let mut wait = self.wait("a task to end");
        loop {
            match self.get::<Task>(&path, &[]).await?.exitstatus {
                None => wait.pause().await?,
                Some(exit) if exit == "OK" || exit.starts_with("WARNINGS") => return Ok(()),
                Some(exit) => return Err(Error::Task(self.quote(&exit))),
            }
        }
    }

    pub fn wait(&self, what: &'static str) -> Wait {
        Wait {
            what,
            since: Instant::now(),
            pauses: (
                self.pace.seconds(1).max(LEAST_PAUSE),
                self.pace.seconds(10).max(LEAST_PAUSE),
            ),
            patience: self.pace.minutes(PATIENCE_MINUTES),
        }
    }
}

/// The pauses between polls, which grow longer until the wait times out.
pub struct Wait {
    what: &'static str,
    since: Instant,
    pauses: (Duration, Duration),
    patience: Duration,
}

impl Wait {
    pub async fn pause(&mut self) -> Result<()> {
        let waited = self.since.elapsed();
        if waited > self.patience {
            return Err(Error::Unreachable(format!(
                "waited {PATIENCE_MINUTES} minutes for {}",
                self.what
            )));
        }
        tokio::time::sleep((waited / 5).clamp(self.pauses.0, self.pauses.1)).await;
        Ok(())
    }
}
