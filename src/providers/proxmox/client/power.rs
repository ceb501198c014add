//! Starting and stopping a guest.

use reqwest::Method;
use serde_json::Value;

use super::api::Api;
use super::error::{Error, Result};
use super::guests::Seen;

impl Api {
    pub async fn is_running(&self, guest: &Seen) -> Result<bool> {
        Ok(self.status(guest).await?["status"] == "running")
    }

    pub async fn start(&self, guest: &Seen) -> Result<()> {
        match self.switch(guest, "start", "running").await {
            Err(error) if error.says("already running") => Ok(()),
            outcome => outcome,
        }
    }

    pub async fn stop(&self, guest: &Seen) -> Result<()> {
        self.switch(guest, "stop", "stopped").await
    }

    async fn status(&self, guest: &Seen) -> Result<Value> {
        self.get(&guest.at.path(&["status", "current"]), &[]).await
    }

    async fn switch(&self, guest: &Seen, verb: &str, wanted: &str) -> Result<()> {
        let path = guest.at.path(&["status", verb]);
        let upid = self.write(Method::POST, &path, &[]).await?;
        let task_kind = upid.as_deref().and_then(|upid| upid.split(':').nth(5));
        // For a guest under Proxmox's HA, the task only queues the request.
        let is_request = task_kind.is_some_and(|kind| kind.starts_with("ha"));
        self.finish(upid).await?;
        if !is_request {
            return Ok(());
        }
        let mut wait = self.wait("Proxmox's HA manager");
        loop {
            let status = self.status(&self.again(guest).await?).await?;
            if status["status"] == wanted {
                return Ok(());
            } else if status["ha"]["state"] == "error" {
                let why = format!("the HA manager could not {verb} the guest");
                return Err(Error::Task(why));
            }
            wait.pause().await?;
        }
    }
}
