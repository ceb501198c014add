//! Updates an existing guest to match its spec. Each part reads before it writes, so it can be rerun.

use reqwest::Method;

use super::api::Params;
use super::error::Result;
use super::guests::Seen;
use super::wire::Interface;
use super::{ProxmoxAccount, settings};
use crate::model::{ObservedResource, StepError};
use crate::providers::Step;
use crate::providers::proxmox::types::Guest;

/// How many times a new container is polled for its DHCP address.
const ADDRESS_POLLS: usize = 15;

impl ProxmoxAccount {
    pub(super) async fn update_guest(
        &self,
        step: &dyn Step,
        desired: &Guest,
        mut guest: Seen,
        mut observed: ObservedResource,
    ) -> std::result::Result<ObservedResource, StepError> {
        let is_new = observed.host.is_none();
        if guest.at.is_vm() && !desired.seeded {
            // An image on a host's own storage would block a migration.
            guest = self.unseed(guest, &step.resource().name).await?;
        }
        // A clone appears on its template's host. Otherwise a guest moves only on request.
        if (is_new || observed.moves < desired.moves) && guest.at.node != desired.host {
            guest = self.migrate(&guest, &desired.host).await?;
        }
        let mut changes = settings::resizing(desired, &guest.config);
        changes.extend(settings::following_size(desired, &guest.config));
        if is_new && guest.at.is_vm() {
            let bridges = self.api.bridges(&guest.at.node).await?;
            let first =
                settings::for_new_vm(self.deployment, &desired.create, &guest.config, &bridges);
            changes.extend(first);
        }
        if !changes.is_empty() {
            guest = self.configure(&guest, &changes).await?;
        }
        (observed.host, observed.moves) = (Some(guest.at.node.clone()), desired.moves);
        step.record(&observed).await?;

        guest = self.grow_disk(guest, desired).await?;
        if !self.api.is_running(&guest).await? {
            if desired.seeded {
                guest = self.seed(step, desired, guest).await?;
            }
            self.api.start(&guest).await?;
        }
        if !guest.at.is_vm() {
            observed.address = self.address(&guest).await?;
        }
        Ok(observed)
    }

    /// The config digest makes Proxmox reject the write if this is no longer the guest
    /// whose mark was read.
    pub(super) async fn configure(&self, guest: &Seen, settings: Params<'_>) -> Result<Seen> {
        let digest = guest
            .config
            .text("digest")
            .map(|it| ("digest", it.to_owned()));
        let (deletions, mut params): (Vec<_>, Vec<_>) =
            (settings.iter().cloned()).partition(|(key, _)| *key == "delete");
        if !deletions.is_empty() {
            let keys: Vec<_> = deletions.into_iter().map(|(_, key)| key).collect();
            params.push(("delete", keys.join(",")));
        }
        params.extend(digest);
        self.api
            .perform(Method::PUT, &guest.at.path(&["config"]), &params)
            .await?;
        self.api.again(guest).await
    }

    async fn migrate(&self, guest: &Seen, target: &str) -> Result<Seen> {
        let running = u8::from(self.api.is_running(guest).await?).to_string();
        let mut params = vec![("target", target.to_owned())];
        match guest.at.is_vm() {
            true => params.extend([("online", running), ("with-local-disks", "1".into())]),
            false => params.push(("restart", running)),
        }
        self.api
            .perform(Method::POST, &guest.at.path(&["migrate"]), &params)
            .await?;
        // For a guest under Proxmox's HA, that task only queues the request.
        let mut wait = self.api.wait("a guest to arrive");
        loop {
            match self.api.again(guest).await? {
                moved if moved.at.node == target => return Ok(moved),
                _ => wait.pause().await?,
            }
        }
    }

    async fn grow_disk(&self, guest: Seen, desired: &Guest) -> Result<Seen> {
        let Some(disk) = short_disk(desired, &guest) else {
            return Ok(guest);
        };
        let params = [
            ("disk", disk.to_owned()),
            ("size", format!("{}G", desired.disk_gib)),
        ];
        self.api
            .perform(Method::PUT, &guest.at.path(&["resize"]), &params)
            .await?;
        self.api.again(&guest).await
    }

    async fn address(&self, container: &Seen) -> Result<Option<ipnet::Ipv4Net>> {
        let mut wait = self.api.wait("a container's address");
        for _ in 0..ADDRESS_POLLS {
            let all: Option<Vec<Interface>> = self
                .api
                .get(&container.at.path(&["interfaces"]), &[])
                .await?;
            let own = all.into_iter().flatten().find(|it| it.iface == "eth0");
            match own.and_then(|it| it.inet?.parse().ok()) {
                None => wait.pause().await?,
                found => return Ok(found),
            }
        }
        Ok(None)
    }
}

/// Returns the system disk if it is too small. A disk that someone has enlarged is left alone.
pub(super) fn short_disk<'a>(desired: &Guest, guest: &'a Seen) -> Option<&'a str> {
    let (disk, bytes) = guest.config.system_disk()?;
    (bytes < u64::from(desired.disk_gib) << 30).then_some(disk)
}
