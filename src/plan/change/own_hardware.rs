//! Changes to regions on Proxmox and on existing hosts.

use super::Revision;
use crate::domain::input::Faults;
use crate::domain::request::{PatchRequest, RegionDraft};
use crate::domain::{NodeRole, RegionKey, RegionSpec};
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
            self.check_access(draft, patch, faults);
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

    /// A region that is no longer in the spec takes new credentials, and nothing else.
    pub(super) fn patch_departing_region(
        &mut self,
        draft: &RegionDraft,
        patch: &PatchRequest,
        faults: &mut Faults,
    ) {
        self.check_access(draft, patch, faults);
        if let Some(region) = self.deployment.region_mut(&draft.spec.key) {
            region.change.last_spec = Some(draft.spec.clone());
        }
    }

    /// With access to another cluster, a deletion would find nothing and report success.
    fn check_access(&self, draft: &RegionDraft, patch: &PatchRequest, faults: &mut Faults) {
        let (key, block) = (&draft.spec.key, format!("{}/proxmox", draft.pointers.base));
        let survey = self.offers.proxmox.get(key).map(|it| &it.survey);
        let mut guests = self
            .deployment
            .region(key)
            .into_iter()
            .flat_map(|it| it.guests());
        if patch.sent.sets_access(&block)
            && guests.any(|guest| guest.seen_on.is_some())
            && survey.is_some_and(|it| !it.has_guest_of(self.deployment.id, key))
        {
            let why = "is of another cluster, or lacks VM.Audit: it sees none of this deployment's guests in the region";
            faults.add(&format!("{block}/tokenSecret"), why);
        }
    }

    pub(super) fn check_gitops(&self, faults: &mut Faults) {
        let spec = &self.deployment.spec;
        let applies = spec.regions.iter().any(RegionSpec::applies_flux_day_zero);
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
