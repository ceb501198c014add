//! Brings a guest that exists to its shape. Each part looks first, so it can be run again.

use reqwest::Method;

use super::Proxmox;
use super::api::Params;
use super::error::Result;
use super::guests::Seen;
use super::wire::Interface;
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
        let mut settings = resizing(shape, &guest);
        if is_new && guest.at.is_vm() {
            settings.extend(self.first_settings(&shape.birth, &guest));
        }
        if !settings.is_empty() {
            guest = self.configure(&guest, &settings).await?;
        }
        (facts.host, facts.moves) = (Some(guest.at.node.clone()), shape.moves);
        step.record(&facts).await?;

        guest = self.grow_disk(guest, shape).await?;
        if !self.api.is_running(&guest).await? {
            if shape.seeded {
                guest = self.seed(step, shape, guest).await?;
            }
            match self
                .api
                .perform(Method::POST, &guest.at.path(&["status", "start"]), &[])
                .await
            {
                Err(error) if !error.says("already running") => return Err(error.into()),
                _ => {}
            }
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
        let params: Vec<_> = settings.iter().cloned().chain(digest).collect();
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

/// The settings in which the guest's size differs from its shape.
pub(super) fn resizing(shape: &Guest, guest: &Seen) -> Vec<(&'static str, String)> {
    let wanted = [
        ("cores", shape.cores, 1),
        ("sockets", 1, 1),
        ("memory", shape.memory_mib, 512),
    ];
    let differing = wanted.into_iter().filter(|(key, value, default)| {
        guest.config.number(key).unwrap_or(*default) != u64::from(*value)
    });
    differing
        .map(|(key, value, _)| (key, value.to_string()))
        .collect()
}

/// The system disk, if it is too small. One that someone has made larger stays so.
pub(super) fn short_disk<'a>(shape: &Guest, guest: &'a Seen) -> Option<&'a str> {
    let (disk, bytes) = guest.config.system_disk()?;
    (bytes < u64::from(shape.disk_gib) << 30).then_some(disk)
}
