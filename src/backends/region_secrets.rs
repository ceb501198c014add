//! Opens a region's secrets: for its scripts and manifests, and to reach its cluster.

use super::Backends;
use crate::integrations::kubernetes::Cluster;
use crate::model::{Credentials, Deployment, DeploymentId, JoinTokens, Node, Region, StepError};
use crate::platform_file::Platform;
use crate::store::{ClusterSecrets, Slot, TenantTx};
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
    pub fn region_secrets(
        &self,
        secrets: &ClusterSecrets,
        deployment: &Deployment,
        region: &Region,
    ) -> Result<RegionSecrets, StepError> {
        let join = match region.is_adopted() {
            true => JoinTokens::none(),
            false => secrets.get(&Slot::join_tokens(&region.key))?,
        };
        Ok(RegionSecrets {
            credentials: secrets.account_credentials()?,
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
        let sealed = tx.cluster_secrets(deployment.id, &[&region.key]).await?;
        let secrets = self.region_secrets(&sealed, deployment, region)?;
        let profile = providers::of(region.provider).boot_profile();
        boot::script(
            &secrets.inputs(deployment, region, &self.platform),
            node,
            profile,
        )
    }
}
