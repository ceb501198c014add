//! Replaces the nodes that were made with other settings than the spec has now.

use std::collections::BTreeSet;

use super::Revision;
use crate::model::{Deployment, NodeRole, PoolName, RegionKey, Spec};

/// The pools whose nodes have become outdated, or are no longer so.
pub(super) type AffectedPools = BTreeSet<(RegionKey, PoolName)>;

impl Revision<'_> {
    /// `before` is the spec without the patch. A node that is only queued will get the new settings.
    pub(super) fn mark_outdated_nodes(&mut self, before: &Spec) -> AffectedPools {
        let Deployment { spec, regions, .. } = &mut self.deployment;
        let mut affected = AffectedPools::new();
        for region in regions {
            let provider = region.capabilities();
            for role in [NodeRole::ControlPlane, NodeRole::Worker] {
                let (old, new) = (
                    before.settings_digest(role, provider),
                    spec.settings_digest(role, provider),
                );
                if old == new {
                    continue;
                } else if !provider.makes_machines {
                    self.warnings.push(format!(
                        "The new settings will not reach the hosts that {} has, only those enrolled from now on.",
                        region.key
                    ));
                    break;
                }
                for node in region
                    .nodes
                    .iter_mut()
                    .filter(|it| it.role == role && !it.is_queued())
                {
                    let made_with = node.outdated_settings.take().unwrap_or_else(|| old.clone());
                    node.outdated_settings = Some(made_with).filter(|digest| *digest != new);
                    affected.insert((region.key.clone(), node.pool.clone()));
                }
            }
        }
        affected
    }

    pub(super) fn replace_outdated_nodes(&mut self, affected: AffectedPools) -> Result<(), String> {
        for (key, pool) in &affected {
            if self.deployment.spec.region(key).is_some() {
                (self.resize_pool(key, pool))
                    .map_err(|why| format!("{why} (in the region {key})"))?;
            }
        }
        let regions = self.deployment.regions.iter().filter(|it| it.is_desired());
        let nodes = regions.flat_map(|region| &region.nodes);
        let count = nodes
            .filter(|it| it.outdated_settings.is_some() && it.is_leaving())
            .count();
        if count > 0 && !affected.is_empty() {
            let nodes = if count == 1 {
                "1 node is".into()
            } else {
                format!("{count} nodes are")
            };
            self.warnings.push(format!("A node reads these settings only when it is made, so {nodes} replaced, one at a time."));
        }
        Ok(())
    }
}
