//! Reaches a deployment's bucket.

use super::Backends;
use crate::integrations::object_storage::BucketAccount;
use crate::model::{
    Bucket, Credentials, Deployment, RegionKey, Snapshot, StepError, StorageKeys, TenantId,
};

impl Backends {
    pub fn bucket_endpoint(&self, bucket: &Bucket) -> String {
        self.storage
            .endpoint(bucket.endpoint.as_ref(), &bucket.region)
    }

    pub fn bucket_account(
        &self,
        tenant: TenantId,
        bucket: &Bucket,
        keys: &StorageKeys,
    ) -> BucketAccount {
        let egress = self.egress.for_tenant(tenant);
        (self.storage).account(bucket.endpoint.as_ref(), &bucket.region, keys, egress)
    }

    /// Newest first. Without a bucket there are none.
    pub async fn snapshots(
        &self,
        deployment: &Deployment,
        region: &RegionKey,
        credentials: &Credentials,
    ) -> Result<Vec<Snapshot>, StepError> {
        let Some((bucket, keys)) = deployment
            .spec
            .bucket()
            .zip(credentials.object_storage.as_ref())
        else {
            return Ok(Vec::new());
        };
        let account = self.bucket_account(deployment.tenant_id, &bucket, keys);
        account
            .snapshots(&bucket.name, &deployment.snapshot_folder(region))
            .await
    }
}
