//! Changes to regions on Proxmox and on existing hosts.

use super::Revision;
use crate::domain::input::Faults;
use crate::domain::request::{PatchRequest, RegionDraft};
use crate::domain::{NodeRole, RegionKey};
use crate::plan::{hosts, proxmox};

impl Revision<'_> {
    pub(super) fn patch_own_region(
        &mut self,
        draft: &RegionDraft,
        patch: &PatchRequest,
        faults: &mut Faults,
    ) {
        let (key, wanted) = (&draft.spec.key, &draft.spec);
        let block = format!("{}/{}", draft.pointers.base, wanted.provider);
        let deployment = &mut self.deployment;
        let spec = deployment.spec.regions.iter_mut().find(|it| it.key == *key);
        let region = deployment.regions.iter_mut().find(|it| it.key == *key);
        let Some((spec, region)) = spec.zip(region).filter(|_| !faults.touches(&block)) else {
            return;
        };
        let old = std::mem::replace(spec, wanted.clone());
        if let Some((old, new)) = old.hosts.as_ref().zip(wanted.hosts.as_ref()) {
            hosts::revise(region, old, new, &block, faults, &mut self.warnings);
        }
        if let Some((before, after)) = old.proxmox.as_ref().zip(wanted.proxmox.as_ref()) {
            proxmox::revise(region, before, after, &block, faults, &mut self.warnings);
            let survey = self.offers.proxmox.get(key).map(|it| &it.survey);
            let was_made = region.guests().any(|guest| guest.seen_on.is_some());
            // With it, a deletion would find nothing and report success.
            if patch.sent.sets_access(&block)
                && was_made
                && survey.is_some_and(|it| !it.has_guest_of(deployment.id))
            {
                let why = "is of another cluster, or lacks VM.Audit: it sees none of this deployment's guests";
                faults.add(&format!("{block}/tokenSecret"), why);
            }
            if patch.sent.sets(&draft.pointers.worker_count)
                || old.worker_count != wanted.worker_count
            {
                faults.check(
                    &draft.pointers.worker_count,
                    self.refit(key, NodeRole::Worker),
                );
            }
        }
    }

    pub(super) fn check_gitops(&self, faults: &mut Faults) {
        let spec = &self.deployment.spec;
        let applies = spec
            .regions
            .iter()
            .flat_map(|it| &it.hosts)
            .any(|it| it.apply_flux_day_zero);
        if applies && spec.gitops_repo_url.is_none() {
            faults.add("/gitopsRepoURL", "is required with `applyFluxDayZero`");
        }
    }

    /// Whether the host has room shows when the revision is [placed](crate::plan::place).
    pub fn migrate(&mut self, key: &RegionKey, name: &str, target: &str) {
        let guests = self
            .deployment
            .region_mut(key)
            .into_iter()
            .flat_map(|it| it.guests_mut());
        for guest in guests.filter(|guest| guest.name == name) {
            (guest.host, guest.moving) = (Some(target.to_owned()), true);
            guest.moves += 1;
        }
    }
}
