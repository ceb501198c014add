//! Compares the guests with their specs in the ledger. The host that a guest runs on is not compared.

use futures_util::future::try_join_all;

use super::ProxmoxAccount;
use super::error::Result;
use super::settings::{conflicting_vcpus, resizing};
use super::update::short_disk;
use super::wire::Listed;
use crate::model::{Drift, Ledger, LedgerEntry, Remedy};
use crate::providers::ProviderAccount;
use crate::providers::proxmox::types::{Guest, ProxmoxResource};

impl ProxmoxAccount {
    pub(super) async fn find_drift(&self, ledger: &Ledger) -> Result<Vec<Drift>> {
        let hosts = self.api.hosts().await?;
        let is_online = |guest: &Listed| {
            hosts
                .iter()
                .any(|it| it.node == guest.node && it.is_online())
        };
        let guests = self.api.guests().await?;
        let compare = async |entry: &LedgerEntry| {
            let Some(ProxmoxResource::Guest(desired)) = entry.resource.downcast() else {
                return Ok(Vec::new());
            };
            let findings = match guests
                .iter()
                .find(|it| entry.observed.provider_id.as_ref() == Some(&it.vmid))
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
                Some(guest) => self.findings(&entry.resource.name, desired, guest).await?,
                None => vec![missing(desired)],
            };
            let key = entry.resource.key();
            Ok(findings
                .into_iter()
                .map(|(problem, remedy)| Drift::new(&key, problem, remedy))
                .collect())
        };
        let stood = ledger
            .values()
            .filter(|it| it.was_created() && self.serves(&it.resource));
        let comparisons: Vec<_> = stood.map(compare).collect();
        let all: Result<Vec<Vec<Drift>>> = try_join_all(comparisons).await;
        Ok(all?.concat())
    }

    async fn findings(
        &self,
        name: &str,
        desired: &Guest,
        listed: &Listed,
    ) -> Result<Vec<(String, Remedy)>> {
        // The guest has migrated since it was listed, so it still exists.
        let Some(guest) = self.api.read(listed).await? else {
            return Ok(Vec::new());
        };
        if guest.mark() != Some(self.mark(name)) {
            let is_namesake =
                guest.config.text("name").or(guest.config.text("hostname")) == Some(name);
            let unmarked = "has lost the mark in its description, so Landfall will not touch it";
            return Ok(vec![if is_namesake {
                (unmarked.into(), Remedy::RestoreMark)
            } else {
                missing(desired)
            }]);
        }
        let mut problems: Vec<_> = (resizing(desired, &guest.config).into_iter())
            .map(|(key, wanted)| format!("should have {key} {wanted}"))
            .collect();
        let vcpus = conflicting_vcpus(desired, &guest.config);
        problems.extend(vcpus.map(|vcpus| format!("has vcpus {vcpus}, not {}", desired.cores)));
        problems.extend(
            short_disk(desired, &guest)
                .map(|_| format!("has a disk of less than {} GiB", desired.disk_gib)),
        );
        problems.extend((!self.api.is_running(&guest).await?).then(|| "is switched off".into()));
        Ok(problems
            .into_iter()
            .map(|problem| (problem, Remedy::Reapply))
            .collect())
    }
}

/// A container can be recreated under its name. A node cannot, since the cluster would reject the name.
fn missing(desired: &Guest) -> (String, Remedy) {
    (
        "is missing".into(),
        desired.role.map_or(Remedy::Reapply, |_| Remedy::Replace),
    )
}
