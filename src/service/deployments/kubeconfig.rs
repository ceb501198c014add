//! Downloading admin access to a deployment's clusters.

use super::{ensure_exists, find};
use crate::model::{DeploymentId, Kubeconfig, RegionKey, Role, Secret};
use crate::service::{Caller, Error, ProblemCode, Result, Service};
use crate::store::Slot;

impl Service {
    /// One region's kubeconfig, or those of all regions that have one.
    pub async fn kubeconfig(
        &self,
        caller: &Caller,
        id: DeploymentId,
        only: Option<&RegionKey>,
    ) -> Result<Secret> {
        let mut tx = self.begin(caller, Role::Operator).await?;
        let deployment = find(&mut tx, id).await?;
        ensure_exists(&deployment)?;
        if only.is_some_and(|key| deployment.region(key).is_none()) {
            return Err(Error::not_found("region in this deployment"));
        }
        let mut found = Vec::new();
        for region in &deployment.regions {
            if only.is_none_or(|key| *key == region.key)
                && let Some(server) = region.api_url()
                && let Some(stored) = tx.find_secret(id, &Slot::kubeconfig(&region.key)).await?
            {
                let name = deployment.context_name(&region.key);
                found.push((name, server, stored.access));
            }
        }
        if found.is_empty() {
            let detail = "No control plane has sent its kubeconfig yet. Try again later.";
            return Err(ProblemCode::KubeconfigPending.because(detail));
        }
        let target = only.map_or_else(|| id.to_string(), |key| format!("{id}/{key}"));
        tx.audit(caller.actor(), "kubeconfig.download", target)
            .await?;
        tx.commit().await?;
        let entries = found.iter();
        let entries: Vec<_> = entries
            .map(|(name, server, access)| (name.clone(), server.clone(), access))
            .collect();
        Ok(Kubeconfig::render(&entries).into())
    }
}
