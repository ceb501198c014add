//! Which k3s version a deployment can go to. Nothing in the cluster would stop a wrong one.

use super::Revision;
use crate::input::ValidationErrors;
use crate::model::{Deployment, K3sVersion, SupportedVersions, Topic, Upgrade};

impl Revision<'_> {
    /// Refuses only a new cluster on a version that is too old, so that an old one can be upgraded.
    pub(super) fn check_support(
        &mut self,
        before: &Deployment,
        supported: &SupportedVersions,
        errors: &mut ValidationErrors,
    ) {
        let deployment = &self.deployment;
        let version = &deployment.spec.k3s_version;
        let mut built = deployment.regions.iter().filter(|it| !it.is_adopted());
        let is_upgraded = *version != before.spec.k3s_version && built.clone().next().is_some();
        if built.any(|region| before.region(&region.key).is_none())
            && let Err(why) = supported.check_new_cluster(version)
        {
            errors.add("/addRegions", format!("needs an upgrade first: {why}"));
        }
        if is_upgraded {
            let warning = supported.warning(version);
            (self.deployment.warnings).forget(|it| SupportedVersions::is_warning(&it.text));
            self.warn_of(&Topic::Clusters, Vec::from_iter(warning));
        }
    }

    pub(super) fn upgrade_to(&mut self, wanted: &K3sVersion) -> Result<(), String> {
        let deployment = &mut self.deployment;
        let current = std::mem::replace(&mut deployment.spec.k3s_version, wanted.clone());
        for region in &mut deployment.regions {
            let upgrade = region.upgrade.take().unwrap_or_else(|| Upgrade {
                oldest: current.clone(),
                newest: current.clone(),
                begun: false,
                nodes_done: 0,
            });
            let (Upgrade { oldest, newest, .. }, key) = (&upgrade, &region.key);
            let [major, minor, ..] = oldest.numbers();
            let next = minor.saturating_add(1);
            if region.is_adopted() {
                // Its version is its owner's business.
                continue;
            } else if !region.is_desired() {
                // It stays on its version, unless a later patch keeps it.
            } else if wanted.numbers() < newest.numbers() {
                return Err(format!(
                    "is older than {newest}, which {key} runs, and k3s cannot be downgraded"
                ));
            } else if wanted.numbers()[..2] > [major, next][..] {
                return Err(format!(
                    "skips a minor version: {key} runs {oldest}, so upgrade to v{major}.{next} first"
                ));
            }
            region.upgrade = (oldest != wanted || upgrade.begun).then_some(upgrade);
        }
        Ok(())
    }
}
