//! Files about a deployment for other tools. None holds a secret.

use serde_json::Value;

use super::find;
use crate::boot::{InventoryFormat, InventoryHost};
use crate::model::{Deployment, DeploymentId, RegionKey, Role};
use crate::service::{Caller, Error, ProblemCode, Result, Service};
use crate::wire::request::export;
use crate::{boot, platform, providers};

impl Service {
    /// The deployment as a create request, without its secrets.
    pub async fn export_request(&self, caller: &Caller, id: DeploymentId) -> Result<Value> {
        Ok(export(
            &find(&mut self.begin(caller, Role::Viewer).await?, id).await?,
        ))
    }

    pub async fn inventory(
        &self,
        caller: &Caller,
        id: DeploymentId,
        format: InventoryFormat,
    ) -> Result<String> {
        let mut deployment = find(&mut self.begin(caller, Role::Viewer).await?, id).await?;
        if deployment.status().is_gone() {
            // Its addresses are other people's by now.
            deployment.regions.clear();
        }
        Ok(boot::inventory(&machines(&deployment), format))
    }

    pub async fn flux_manifests(
        &self,
        caller: &Caller,
        id: DeploymentId,
        key: &RegionKey,
    ) -> Result<String> {
        let deployment = find(&mut self.begin(caller, Role::Viewer).await?, id).await?;
        let region = deployment
            .region(key)
            .ok_or_else(|| Error::not_found("region in this deployment"))?;
        let Some(repository) = &deployment.spec.gitops_repo_url else {
            let detail = "The deployment has no `gitopsRepoURL`, so Flux has nothing to follow.";
            return Err(ProblemCode::InvalidState.because(detail));
        };
        if region.addresses.ingress.is_none() {
            let detail =
                "The objects name the region's address, which is not known yet. Try again later.";
            return Err(ProblemCode::InvalidState.because(detail));
        }
        Ok(platform::flux_sync_yaml(
            &deployment,
            region,
            &self.backends.platform,
            repository,
        )?)
    }
}

/// Every machine of the deployment, after its region's key.
pub(super) fn machines(deployment: &Deployment) -> Vec<(&RegionKey, InventoryHost)> {
    let mut all = Vec::new();
    for region in &deployment.regions {
        let hosts = providers::of(region.provider).inventory(&deployment.spec, region);
        all.extend(hosts.into_iter().map(|host| (&region.key, host)));
    }
    all
}
