//! Files about a deployment for other tools. None holds a secret.

use super::find;
use crate::boot::{self, InventoryFormat};
use crate::domain::{DeploymentId, RegionKey, Role};
use crate::service::{Caller, Error, ProblemCode, Result, Service};

impl Service {
    pub async fn inventory(
        &self,
        caller: &Caller,
        id: DeploymentId,
        format: InventoryFormat,
    ) -> Result<String> {
        let mut deployment = find(&mut self.begin(caller, Role::Viewer).await?, id).await?;
        if deployment.status.is_gone() {
            // Its addresses are other people's by now.
            deployment.regions.clear();
        }
        Ok(boot::inventory(&deployment, format))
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
        Ok(boot::flux_day_zero(
            &deployment,
            region,
            &self.backends.platform,
            repository,
        )?)
    }
}
