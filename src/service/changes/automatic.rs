//! The updates that the health monitor asks for. They pass the same checks as a tenant's.

use std::collections::BTreeSet;

use super::Staged;
use super::{require_ready, start_update};
use crate::model::{Deployment, OperationOptions, RegionKey, Role};
use crate::service::deployments::commit_audited;
use crate::service::{Caller, ProblemCode, Result, Service};
use crate::store::Locked;

impl Service {
    /// `seen` is the deployment on which the choice of the node was based.
    pub async fn auto_repair(&self, seen: &Deployment, name: &str) -> Result<()> {
        let caller = Caller::monitor(seen.tenant_id);
        let Staged { mut locked, .. } = self
            .begin_replacement(&caller, seen.id, name, false)
            .await?;
        require_unchanged(&locked, seen)?;
        locked.deployment.record_repair(locked.now);
        let news = format!("Auto-repair replaces {name}, which has been down for ten minutes");
        commit_audited(locked, &caller, "node.auto-repair", &news).await?;
        Ok(())
    }

    /// Gives these regions, which answer again, what earlier updates have left undone there.
    pub async fn catch_up(&self, seen: &Deployment, regions: BTreeSet<RegionKey>) -> Result<()> {
        let caller = Caller::monitor(seen.tenant_id);
        let mut locked = self.lock(&caller, Role::Operator, seen.id).await?;
        require_ready(&locked.deployment)?;
        require_unchanged(&locked, seen)?;
        let keys: Vec<_> = regions.iter().map(RegionKey::as_str).collect();
        let news = format!("Applying the changes that are owed to {}", keys.join(", "));
        let options = OperationOptions {
            awaited_regions: regions,
            ..OperationOptions::default()
        };
        start_update(&mut locked, options).await?;
        commit_audited(locked, &caller, "deployment.catch-up", &news).await?;
        Ok(())
    }
}

/// The tenant may have acted since the check, if only by turning auto-repair off.
fn require_unchanged(locked: &Locked, seen: &Deployment) -> Result<()> {
    let stored = locked.stored();
    if (stored.operation().id, stored.version) != (seen.operation().id, seen.version) {
        return Err(
            ProblemCode::OperationInProgress.because("The deployment has changed meanwhile.")
        );
    }
    Ok(())
}
