//! Brings a guest that exists to its shape. Each part looks first, so it can be run again.

use reqwest::Method;

use super::api::Params;
use super::error::Result;
use super::guests::Seen;
use super::wire::Interface;
use super::{Proxmox, settings};
use crate::domain::proxmox::Guest;
use crate::domain::{Facts, Fault};
use crate::provider::Step;

/// How often a new container is asked for the address that DHCP gives it.
const ADDRESS_LOOKS: usize = 15;

impl Proxmox {
    pub(super) async fn care_for(
        &self,
        step: &dyn Step,
        shape: &Guest,
        mut guest: Seen,
        mut facts: Facts,
    ) -> std::result::Result<Facts, Fault> {
        let is_new = facts.host.is_none();
        if guest.at.is_vm() && !shape.seeded {
            // An image on a host's own storage would block a migration.
            guest = self.unseed(guest, &step.resource().name).await?;
        }
        // A clone appears beside its template. At any other time, the guest stays where it is.
        if (is_new || facts.moves < shape.moves) && guest.at.node != shape.host {
            guest = self.migrate(&guest, &shape.host).await?;
        }
        let mut changes = settings::resizing(shape, &guest.config);
        changes.extend(settings::following_size(shape, &guest.config));
        if is_new && guest.at.is_vm() {
            let bridges = self.api.bridges(&guest.at.node).await?;
            let first =
                settings::for_new_vm(self.deployment, &shape.birth, &guest.config, &bridges);
            changes.extend(first);
        }
        if !changes.is_empty() {
            guest = self.configure(&guest, &changes).await?;
        }
        (facts.host, facts.moves) = (Some(guest.at.node.clone()), shape.moves);
        step.record(&facts).await?;

        guest = self.grow_disk(guest, shape).await?;
        if !self.api.is_running(&guest).await? {
            if shape.seeded {
                guest = self.seed(step, shape, guest).await?;
            }
            self.api.start(&guest).await?;
        }
        if !guest.at.is_vm() {
            facts.address = self.address(&guest).await?;
        }
        Ok(facts)
    }

    /// The digest makes Proxmox refuse if this is no longer the guest whose mark was read.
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
        // For a guest under Proxmox's HA, that task only files the request.
        let mut wait = self.api.wait("a guest to arrive");
        loop {
            match self.api.again(guest).await? {
                moved if moved.at.node == target => return Ok(moved),
                _ => wait.pause().await?,
            }
        }
    }

    async fn grow_disk(&self, guest: Seen, shape: &Guest) -> Result<Seen> {
        let Some(disk) = short_disk(shape, &guest) else {
            return Ok(guest);
        };
        let params = [
            ("disk", disk.to_owned()),
            ("size", format!("{}G", shape.disk_gib)),
        ];
        self.api
            .perform(Method::PUT, &guest.at.path(&["resize"]), &params)
            .await?;
        self.api.again(&guest).await
    }

    async fn address(&self, container: &Seen) -> Result<Option<ipnet::Ipv4Net>> {
        let mut wait = self.api.wait("a container's address");
        for _ in 0..ADDRESS_LOOKS {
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

/// The system disk, if it is too small. One that someone has made larger stays so.
pub(super) fn short_disk<'a>(shape: &Guest, guest: &'a Seen) -> Option<&'a str> {
    let (disk, bytes) = guest.config.system_disk()?;
    (bytes < u64::from(shape.disk_gib) << 30).then_some(disk)
}
