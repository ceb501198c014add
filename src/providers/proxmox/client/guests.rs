//! Finding hosts, their storages and volumes, and guests.

use serde_json::Value;

use super::api::Api;
use super::config::Config;
use super::error::{Error, Result};
use super::wire::{Host, Listed, Storage, Volume, as_number};
use crate::providers::proxmox::types::OwnerMark;

/// The locks of tasks that Landfall starts, during which a guest's owner or host is not settled.
const UNSETTLED: [&str; 3] = ["clone", "create", "migrate"];

/// A snapshot of a guest and its configuration.
pub struct Seen {
    pub at: Listed,
    pub config: Config,
}

impl Seen {
    pub fn mark(&self) -> Option<OwnerMark> {
        self.config.mark(&self.at.vmid)
    }

    pub fn is_unsettled(&self) -> bool {
        self.config
            .text("lock")
            .is_some_and(|lock| UNSETTLED.contains(&lock))
    }
}

impl Api {
    pub async fn hosts(&self) -> Result<Vec<Host>> {
        self.get(&["nodes"], &[]).await
    }

    pub async fn storages(&self, host: &str) -> Result<Vec<Storage>> {
        self.get(&["nodes", host, "storage"], &[]).await
    }

    /// The ids of a host's volumes of one kind of content, on all of its storages.
    pub async fn volumes(&self, host: &str, content: &str) -> Result<Vec<String>> {
        let mut all = Vec::new();
        for storage in self
            .storages(host)
            .await?
            .iter()
            .filter(|it| it.holds(content))
        {
            let path = ["nodes", host, "storage", &storage.storage, "content"];
            let volumes: Vec<Volume> = self.get(&path, &[("content", content.into())]).await?;
            all.extend(volumes.into_iter().map(|it| it.volid));
        }
        Ok(all)
    }

    /// Lists every guest of the cluster, including those on offline hosts.
    pub async fn guests(&self) -> Result<Vec<Listed>> {
        self.get(&["cluster", "resources"], &[("type", "vm".into())])
            .await
    }

    /// The id is not reserved.
    pub async fn lowest_free_id(&self) -> Result<u64> {
        let lowest: Value = self.get(&["cluster", "nextid"], &[]).await?;
        Ok(as_number(&lowest).unwrap_or(100))
    }

    /// Returns `None` if the guest has left that host since it was listed.
    pub async fn read(&self, at: &Listed) -> Result<Option<Seen>> {
        match self.get(&at.path(&["config"]), &[]).await {
            Ok(config) => Ok(Some(Seen {
                at: at.clone(),
                config,
            })),
            Err(error) if error.is_elsewhere() => Ok(None),
            Err(Error::Refused { status: 595.., .. }) => Err(Error::Unreachable(format!(
                "the host {} is offline, so nothing is known of its guest {}",
                self.quote(&at.node),
                at.vmid
            ))),
            Err(error) => Err(error),
        }
    }

    /// Returns the guest that has this id, once no clone or migration of it is under way.
    pub async fn settled(&self, vmid: &str) -> Result<Option<Seen>> {
        let mut wait = self.wait("a guest's lock to go");
        loop {
            let Some(at) = self.guests().await?.into_iter().find(|it| it.vmid == vmid) else {
                return Ok(None);
            };
            match self.read(&at).await? {
                Some(seen) if !seen.is_unsettled() => return Ok(Some(seen)),
                _ => wait.pause().await?,
            }
        }
    }

    /// Rereads the guest just before a write, since someone else's guest may have taken
    /// its id meanwhile.
    pub async fn again(&self, guest: &Seen) -> Result<Seen> {
        let now = match self.read(&guest.at).await? {
            Some(now) if !now.is_unsettled() => Some(now),
            _ => self.settled(&guest.at.vmid).await?,
        };
        let vanished = || Error::Unreachable(format!("the guest {} has vanished", guest.at.vmid));
        now.filter(|now| now.mark() == guest.mark())
            .ok_or_else(vanished)
    }
}
