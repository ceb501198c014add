//! Opens a region's secrets: for its scripts and manifests, and to reach its cluster.

use super::Backends;
use crate::integrations::kubernetes::Cluster;
use crate::model::{Credentials, Deployment, DeploymentId, JoinTokens, Node, Region, StepError};
use crate::platform_file::Platform;
use crate::store::{Slot, TenantTx};
use crate::{boot, providers};

pub struct RegionSecrets {
    pub credentials: Credentials,
    join: JoinTokens,
    storage_endpoint: Option<String>,
}

impl RegionSecrets {
    pub fn inputs<'a>(
        &'a self,
        deployment: &'a Deployment,
        region: &'a Region,
        platform: &'a Platform,
    ) -> boot::Inputs<'a> {
        boot::Inputs {
            deployment,
            region,
            platform,
            credentials: &self.credentials,
            join: &self.join,
            storage_endpoint: self.storage_endpoint.as_deref(),
        }
    }
}

impl Backends {
    pub async fn region_secrets(
        &self,
        tx: &mut TenantTx,
        deployment: &Deployment,
        region: &Region,
    ) -> Result<RegionSecrets, StepError> {
        let join = match region.is_adopted() {
            true => JoinTokens::none(),
            false => {
                tx.secret(deployment.id, &Slot::join_tokens(&region.key))
                    .await?
            }
        };
        Ok(RegionSecrets {
            credentials: tx.account_credentials(deployment.id).await?,
            join,
            storage_endpoint: deployment.spec.bucket().map(|it| self.bucket_endpoint(&it)),
        })
    }

    /// Nothing, until the region has sent its kubeconfig.
    pub async fn cluster(
        &self,
        tx: &mut TenantTx,
        id: DeploymentId,
        region: &Region,
    ) -> Result<Option<Cluster>, StepError> {
        let stored = tx.find_secret(id, &Slot::kubeconfig(&region.key)).await?;
        stored
            .map(|it| Cluster::reach(&it.access, region, &self.egress.for_tenant(tx.tenant())))
            .transpose()
    }

    pub async fn boot_script(
        &self,
        tx: &mut TenantTx,
        deployment: &Deployment,
        region: &Region,
        node: &Node,
    ) -> Result<String, StepError> {
        let secrets = self.region_secrets(tx, deployment, region).await?;
        let profile = providers::of(region.provider).boot_profile();
        boot::script(
            &secrets.inputs(deployment, region, &self.platform),
            node,
            profile,
        )
    }
}
