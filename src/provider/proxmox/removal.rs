//! Finds all that carries a region's mark, and removes it.

use futures_util::future::try_join_all;
use reqwest::Method;

use super::Proxmox;
use super::error::{Error, Result};
use super::wire::{Listed, Task, tag};
use crate::domain::{
    Entry, Facts, Ledger, NodeRole, Resource, ResourceKind, ResourceState, Shape, proxmox,
};
use crate::provider::{Found, Provider, Tier};

impl Proxmox {
    pub(super) async fn find_all(&self, ledger: &Ledger) -> Result<Vec<Found>> {
        let recorded: Vec<_> = ledger
            .values()
            .filter(|it| it.is_live() && self.serves(&it.resource))
            .collect();
        let hosts = self
            .api
            .hosts()
            .await?
            .into_iter()
            .filter(|it| it.is_online());
        let online: Vec<_> = hosts.map(|it| it.node).collect();
        if recorded
            .iter()
            .any(|it| it.state == ResourceState::Creating)
        {
            try_join_all(online.iter().map(|host| self.await_own_tasks(host))).await?;
        }
        let guests = self.api.guests().await?;
        let sightings = guests.iter().map(|guest| {
            let entry = recorded
                .iter()
                .find(|it| it.facts.provider_id.as_ref() == Some(&guest.vmid));
            self.sight(guest, entry.copied(), online.contains(&guest.node))
        });
        let mut found: Vec<_> = try_join_all(sightings)
            .await?
            .into_iter()
            .flatten()
            .collect();
        for host in &online {
            for volume in self.api.volumes(host, "iso").await? {
                // Shared storage shows an image on every host. A copy would show in the next survey.
                let is_listed = found
                    .iter()
                    .any(|it| it.facts.provider_id.as_ref() == Some(&volume));
                if let Some(guest) = self.seeded_by(&volume).filter(|_| !is_listed) {
                    found.push(self.found(ResourceKind::Iso, guest, &volume, host, Tier::Support));
                }
            }
        }
        Ok(found)
    }

    /// A clone or an upload that was accepted shows nothing until its task has run for a while.
    async fn await_own_tasks(&self, host: &str) -> Result<()> {
        let active: Vec<Task> = self
            .api
            .get(&["nodes", host, "tasks"], &[("source", "active".into())])
            .await?;
        let user = format!(":{}:", self.api.endpoint.token_id);
        let makes = |upid: &String| {
            [":qmclone:", ":vzcreate:", ":imgcopy:"]
                .iter()
                .any(|kind| upid.contains(kind))
        };
        for upid in active
            .into_iter()
            .map(|it| it.upid)
            .filter(|it| it.ends_with(&user) && makes(it))
        {
            match self.api.finish(Some(upid)).await {
                Ok(()) | Err(Error::Task(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// A recorded guest whose mark cannot be read now is unknown, and so counts as still there.
    async fn sight(
        &self,
        guest: &Listed,
        entry: Option<&Entry>,
        is_online: bool,
    ) -> Result<Option<Found>> {
        if entry.is_none() && !(is_online && guest.may_be_marked()) {
            return Ok(None);
        }
        let seen = match is_online {
            true => self
                .api
                .read(guest)
                .await?
                .filter(|seen| seen.mark().is_some() || !seen.is_unsettled()),
            false => None,
        };
        let name = match seen {
            Some(seen) => seen
                .mark()
                .filter(|it| *it == self.mark(&it.guest))
                .map(|it| it.guest),
            None => entry.map(|it| it.resource.name.clone()),
        };
        let kind = if guest.is_vm() {
            ResourceKind::Vm
        } else {
            ResourceKind::Container
        };
        let tier = match entry.and_then(|it| it.resource.node_role()) {
            Some(NodeRole::ControlPlane) => Tier::ControlPlane,
            _ => Tier::Machine,
        };
        Ok(name.map(|name| self.found(kind, &name, &guest.vmid, &guest.node, tier)))
    }

    fn found(&self, kind: ResourceKind, name: &str, id: &str, host: &str, tier: Tier) -> Found {
        Found {
            resource: Resource {
                name: name.to_owned(),
                region: Some(self.region.clone()),
                shape: Shape::Proxmox(proxmox::Shape::Found(kind)),
            },
            facts: Facts {
                host: Some(host.to_owned()),
                ..Facts::with_id(id)
            },
            tier,
        }
    }

    pub(super) async fn destroy(&self, found: &Found) -> Result<()> {
        let Some(id) = &found.facts.provider_id else {
            return Ok(());
        };
        if let (ResourceKind::Iso, Some(host)) = (found.resource.kind(), &found.facts.host) {
            return self.delete_seed(host, id).await;
        }
        let mark = Some(self.mark(&found.resource.name));
        let Some(mut guest) = self.api.settled(id).await?.filter(|it| it.mark() == mark) else {
            return Ok(());
        };
        if self.api.is_running(&guest).await? {
            self.api.stop(&guest).await?;
            guest = self.api.again(&guest).await?;
        }
        // Until a clone has its tag, its protection is the template's and nobody's wish.
        let is_configured = guest.config.tags().any(|it| it == tag(self.deployment));
        if guest.config.number("protection") == Some(1) && !is_configured && guest.at.is_vm() {
            guest = self
                .configure(&guest, &[("protection", "0".into())])
                .await?;
        }
        // Disks that only share its id may be left from a stranger who had that id before.
        self.api
            .perform(
                Method::DELETE,
                &guest.at.path(&[]),
                &[("purge", "1".into())],
            )
            .await
    }
}
