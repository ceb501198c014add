//! What restoring a region from an etcd snapshot needs. It is as good as admin access.

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{
    BucketName, DeploymentId, K3sVersion, Location, NodeRole, RegionKey, Role, Secret,
};
use crate::service::deployments::{ensure_exists, find};
use crate::service::{Caller, ProblemCode, Result, Service};
use crate::store::Slot;

/// What a restore needs.
#[derive(Serialize, ToSchema)]
pub struct Recovery {
    regions: Vec<RegionRecovery>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct RegionRecovery {
    key: RegionKey,
    k3s_version: K3sVersion,
    /// k3s's server token, with which its snapshots' keys are encrypted.
    #[schema(value_type = String)]
    token: Secret,
    #[schema(value_type = String)]
    agent_token: Secret,
    /// `null` without a bucket: snapshots are then only on the control planes' disks.
    snapshots: Option<SnapshotLocation>,
}

/// Where k3s puts the region's snapshots.
#[derive(Serialize, ToSchema)]
struct SnapshotLocation {
    endpoint: String,
    region: Location,
    bucket: BucketName,
    folder: String,
}

impl Service {
    pub async fn recovery(&self, caller: &Caller, id: DeploymentId) -> Result<Recovery> {
        let mut tx = self.begin(caller, Role::Admin).await?;
        let deployment = find(&mut tx, id).await?;
        ensure_exists(&deployment)?;
        let spec = &deployment.spec;

        let mut regions = Vec::new();
        // Landfall never had an adopted cluster's tokens.
        for region in deployment.regions.iter().filter(|it| !it.is_adopted()) {
            let Some(join) = tx.find_secret(id, &Slot::join_tokens(&region.key)).await? else {
                let detail = format!(
                    "The region `{}` has no tokens yet. Try again later.",
                    region.key
                );
                return Err(ProblemCode::InvalidState.because(detail));
            };
            regions.push(RegionRecovery {
                key: region.key.clone(),
                k3s_version: region.k3s_version_for(NodeRole::ControlPlane, spec).clone(),
                token: join.server,
                agent_token: join.agent,
                snapshots: spec.bucket().map(|bucket| SnapshotLocation {
                    endpoint: self.backends.bucket_endpoint(&bucket),
                    region: bucket.region,
                    bucket: bucket.name,
                    folder: deployment.snapshot_folder(&region.key),
                }),
            });
        }
        tx.audit(caller.actor(), "recovery.download", id).await?;
        tx.commit().await?;
        Ok(Recovery { regions })
    }
}
