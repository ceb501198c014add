//! Changes to a deployment that stands: what a request marks in its record, which step follows from
//! the marks, and how that differs from the ledger.

mod diff;
mod drift;
mod nodes;
mod own_hardware;
mod regions;
#[cfg(test)]
mod tests;
mod turnover;
mod version;

pub use diff::{Change, PlanAction, changes, is_surplus, steps_left};
pub use drift::judge_drift;
pub use turnover::{next_to_drain, release_queued};

use chrono::{DateTime, Utc};

use super::{Offers, absorb, cost};
use crate::domain::input::Faults;
use crate::domain::request::{Defaults, PatchRequest};
use crate::domain::{Deployment, Ledger, Topology};

/// A deployment that is being marked for an update. It is of no use after a refusal.
pub struct Revision<'a> {
    pub deployment: Deployment,
    pub warnings: Vec<String>,
    ledger: &'a Ledger,
    offers: &'a Offers,
}

impl<'a> Revision<'a> {
    pub fn new(deployment: &Deployment, ledger: &'a Ledger, offers: &'a Offers) -> Self {
        Self {
            deployment: deployment.clone(),
            warnings: Vec::new(),
            ledger,
            offers,
        }
    }

    pub fn patch(
        &mut self,
        patch: &PatchRequest,
        defaults: &Defaults,
        now: DateTime<Utc>,
        faults: &mut Faults,
    ) {
        let (key, regions) = (
            &self.deployment.spec.ssh_public_key,
            &self.deployment.regions,
        );
        let has_guests = regions.iter().any(|it| it.guests().next().is_some());
        if has_guests && patch.ssh_public_key.is_some() && patch.ssh_public_key != *key {
            self.warnings.push("The new sshPublicKey will not reach the guests that exist, only those made from now on.".into());
        }
        let before = self.deployment.clone();
        patch.apply_to(&mut self.deployment.spec, now, faults);
        // First, so that a new region starts on the new version.
        if let Some(version) = &patch.k3s_version {
            faults.check("/k3sVersion", self.upgrade_to(version));
        }
        if patch.concerns_machines() {
            self.patch_regions(patch, defaults, faults);
            self.check_gitops(faults);
            self.take_stock();
        }
        self.check_support(&before, &defaults.supported_k3s, faults);
        let spec = &mut self.deployment.spec;
        let regions = spec.regions.len();
        spec.bcp_topology = match patch.bcp_topology.unwrap_or(spec.bcp_topology) {
            Topology::SingleRegion if regions > 1 => {
                if patch.bcp_topology.is_some() {
                    let why = format!("is single-region, but there would be {regions} regions");
                    faults.add("/bcpTopology", why);
                }
                Topology::ActiveHotstandby
            }
            topology => topology,
        };
    }

    /// Brings the addresses and the cost in line with the machines.
    fn take_stock(&mut self) {
        absorb(&mut self.deployment, self.ledger);
        self.deployment.cost = cost(&self.deployment.settled().regions, self.offers);
    }
}
