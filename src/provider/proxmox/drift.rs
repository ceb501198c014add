//! Compares the guests with their shapes in the ledger. Where a guest runs is no part of that.

use futures_util::future::try_join_all;

use super::Proxmox;
use super::care::short_disk;
use super::error::Result;
use super::settings::{conflicting_vcpus, resizing};
use super::wire::Listed;
use crate::domain::proxmox::{self, Guest};
use crate::domain::{Drift, Entry, Ledger, Remedy, Shape};
use crate::provider::Provider;

impl Proxmox {
    pub(super) async fn find_drift(&self, ledger: &Ledger) -> Result<Vec<Drift>> {
        let hosts = self.api.hosts().await?;
        let is_online = |guest: &Listed| {
            hosts
                .iter()
                .any(|it| it.node == guest.node && it.is_online())
        };
        let guests = self.api.guests().await?;
        let compare = async |entry: &Entry| {
            let Shape::Proxmox(proxmox::Shape::Guest(shape)) = &entry.resource.shape else {
                return Ok(Vec::new());
            };
            let findings = match guests
                .iter()
                .find(|it| entry.facts.provider_id.as_ref() == Some(&it.vmid))
            {
                Some(guest) if !is_online(guest) => {
                    vec![(
                        format!(
                            "is on the host {}, which is offline",
                            self.api.quote(&guest.node)
                        ),
                        Remedy::None,
                    )]
                }
                Some(guest) => self.findings(&entry.resource.name, shape, guest).await?,
                None => vec![missing(shape)],
            };
            let key = entry.resource.key();
            Ok(findings
                .into_iter()
                .map(|(problem, remedy)| Drift::new(&key, problem, remedy))
                .collect())
        };
        let stood = ledger
            .values()
            .filter(|it| it.has_stood() && self.serves(&it.resource));
        let comparisons: Vec<_> = stood.map(compare).collect();
        let all: Result<Vec<Vec<Drift>>> = try_join_all(comparisons).await;
        Ok(all?.concat())
    }

    async fn findings(
        &self,
        name: &str,
        shape: &Guest,
        listed: &Listed,
    ) -> Result<Vec<(String, Remedy)>> {
        // It has moved on since it was listed, so it is there.
        let Some(guest) = self.api.read(listed).await? else {
            return Ok(Vec::new());
        };
        if guest.mark() != Some(self.mark(name)) {
            let is_namesake =
                guest.config.text("name").or(guest.config.text("hostname")) == Some(name);
            let unmarked = "has lost the mark in its description, so Landfall will not touch it";
            return Ok(vec![if is_namesake {
                (unmarked.into(), Remedy::None)
            } else {
                missing(shape)
            }]);
        }
        let mut problems: Vec<_> = (resizing(shape, &guest.config).into_iter())
            .map(|(key, wanted)| format!("should have {key} {wanted}"))
            .collect();
        let vcpus = conflicting_vcpus(shape, &guest.config);
        problems.extend(vcpus.map(|vcpus| format!("has vcpus {vcpus}, not {}", shape.cores)));
        problems.extend(
            short_disk(shape, &guest)
                .map(|_| format!("has a disk of less than {} GiB", shape.disk_gib)),
        );
        problems.extend((!self.api.is_running(&guest).await?).then(|| "is switched off".into()));
        Ok(problems
            .into_iter()
            .map(|problem| (problem, Remedy::Mend))
            .collect())
    }
}

/// A container can be made again under its name. A cluster would refuse that of a node.
fn missing(shape: &Guest) -> (String, Remedy) {
    (
        "is missing".into(),
        shape.role.map_or(Remedy::Mend, |_| Remedy::Replace),
    )
}
