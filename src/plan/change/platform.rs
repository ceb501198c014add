//! Moves regions to the chart versions that the platform file offers now.

use std::collections::BTreeMap;

use super::Revision;
use crate::model::{PlatformVersions, RegionKey};

impl Revision<'_> {
    /// Records what clusters have been found to run, in the regions that had no record.
    pub fn record_running_versions(&mut self, running: &BTreeMap<RegionKey, PlatformVersions>) {
        for region in &mut self.deployment.regions {
            if region.platform_versions.is_none() {
                region.platform_versions = running.get(&region.key).cloned();
            }
        }
    }

    pub(super) fn upgrade_platform(&mut self, offered: &PlatformVersions) -> Result<(), String> {
        for region in self
            .deployment
            .regions
            .iter_mut()
            .filter(|it| it.is_desired())
        {
            if let Some(versions) = &mut region.platform_versions {
                let upgraded = versions.upgrade_to(offered);
                upgraded.map_err(|why| format!("{why} (in the region {})", region.key))?;
            }
        }
        Ok(())
    }
}
