//! Lists and removes the resources that carry a region's owner mark.

use futures_util::future::try_join_all;
use reqwest::Method;

use super::ProxmoxAccount;
use super::error::{Error, Result};
use super::wire::{Listed, Task, tag};
use crate::model::{
    Ledger, LedgerEntry, NodeRole, ObservedResource, Resource, ResourceKind, ResourceSpec,
    ResourceState,
};
use crate::providers::proxmox::PROXMOX;
use crate::providers::proxmox::types::ProxmoxResource;
use crate::providers::{DeletionOrder, OwnedResource, ProviderAccount};

impl ProxmoxAccount {
    pub(super) async fn find_all(&self, ledger: &Ledger) -> Result<Vec<OwnedResource>> {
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
                .find(|it| it.observed.provider_id.as_ref() == Some(&guest.vmid));
            self.owned_guest(guest, entry.copied(), online.contains(&guest.node))
        });
        let mut found: Vec<_> = try_join_all(sightings)
            .await?
            .into_iter()
            .flatten()
            .collect();
        for host in &online {
            for volume in self.api.volumes(host, "iso").await? {
                // Shared storage shows an image on every host. A real copy would show
                // in the next listing.
                let is_listed = found
                    .iter()
                    .any(|it| it.observed.provider_id.as_ref() == Some(&volume));
                if let Some(guest) = self.seeded_by(&volume).filter(|_| !is_listed) {
                    found.push(self.found(
                        ResourceKind::Iso,
                        guest,
                        &volume,
                        host,
                        DeletionOrder::Support,
                    ));
                }
            }
        }
        Ok(found)
    }

    /// Waits for our tasks, since an accepted clone or upload is invisible until its
    /// task has run a while.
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

    /// A guest in the ledger whose owner mark cannot be read now counts as still existing.
    async fn owned_guest(
        &self,
        guest: &Listed,
        entry: Option<&LedgerEntry>,
        is_online: bool,
    ) -> Result<Option<OwnedResource>> {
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
        let order = match entry.and_then(|entry| entry.resource.downcast()) {
            Some(ProxmoxResource::Guest(guest)) if guest.role == Some(NodeRole::ControlPlane) => {
                DeletionOrder::ControlPlane
            }
            _ => DeletionOrder::Machine,
        };
        Ok(name.map(|name| self.found(kind, &name, &guest.vmid, &guest.node, order)))
    }

    fn found(
        &self,
        kind: ResourceKind,
        name: &str,
        id: &str,
        host: &str,
        order: DeletionOrder,
    ) -> OwnedResource {
        OwnedResource {
            resource: Resource {
                name: name.to_owned(),
                region: Some(self.region.clone()),
                spec: ResourceSpec::of(PROXMOX, ProxmoxResource::Unplanned(kind)),
            },
            observed: ObservedResource {
                host: Some(host.to_owned()),
                ..ObservedResource::with_id(id)
            },
            order,
        }
    }

    pub(super) async fn destroy(&self, found: &OwnedResource) -> Result<()> {
        let Some(id) = &found.observed.provider_id else {
            return Ok(());
        };
        if let (ResourceKind::Iso, Some(host)) = (found.resource.kind(), &found.observed.host) {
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
        // Until a clone has its tag, its protection flag comes from the template and not from a user.
        let is_configured = guest.config.tags().any(|it| it == tag(self.deployment));
        if guest.config.number("protection") == Some(1) && !is_configured && guest.at.is_vm() {
            guest = self
                .configure(&guest, &[("protection", "0".into())])
                .await?;
        }
        // Disks that only share the guest's id may belong to an earlier guest with that
        // id, so they stay.
        self.api
            .perform(
                Method::DELETE,
                &guest.at.path(&[]),
                &[("purge", "1".into())],
            )
            .await
    }
}
