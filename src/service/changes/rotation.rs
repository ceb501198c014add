//! Checks credentials before a deployment depends on them.
//!
//! New ones must reach what the old ones made. With a token of another project, a deletion would
//! find nothing there and report success, while the servers ran on.

use crate::input::ValidationErrors;
use crate::integrations::WriteGate;
use crate::integrations::object_storage::Presence;
use crate::model::{
    Bucket, Credentials, Deployment, Ledger, LedgerEntry, ProviderKind, StepError, StorageKeys,
    TenantId,
};
use crate::providers::ProviderClient;
use crate::service::credentials::call_as_tenant;
use crate::service::deployments::Purpose;
use crate::service::{Result, Service};
use crate::wire::request::token_pointer;

/// Whether Landfall has made the resource itself, so that a listing must show it.
fn was_made(entry: &LedgerEntry) -> bool {
    entry.is_live() && entry.observed.provider_id.is_some() && entry.observed.adopted_as.is_none()
}

impl Service {
    pub(super) async fn check_new_token(
        &self,
        provider: ProviderKind,
        deployment: &Deployment,
        ledger: &Ledger,
        credentials: &Credentials,
        purpose: Purpose,
        errors: &mut ValidationErrors,
    ) -> Result<()> {
        let (pointer, client) = (
            token_pointer(provider),
            self.backends.providers.of(provider),
        );
        let finds =
            call_as_tenant(finds_own_resources(client, deployment, ledger, credentials)).await?;
        if errors.check(&pointer, finds) == Some(false) {
            errors.add(
                &pointer,
                "is of another project: it sees none of this deployment's resources",
            );
        }
        if let Some(token) = credentials
            .token(provider)
            .filter(|_| purpose == Purpose::Apply && errors.is_empty())
        {
            errors.check(
                &pointer,
                call_as_tenant(client.check_write_access(token)).await?,
            );
        }
        Ok(())
    }

    pub(super) async fn check_new_keys(
        &self,
        tenant: TenantId,
        bucket: &Bucket,
        keys: &StorageKeys,
        errors: &mut ValidationErrors,
    ) -> Result<()> {
        let pointer = "/objectStorageEndpoint";
        self.check_storage_endpoint(bucket.endpoint.as_ref(), pointer, errors)
            .await;
        if errors.touches(pointer) {
            return Ok(());
        }
        let (account, bucket) = (
            self.backends.bucket_account(tenant, bucket, keys),
            &bucket.name,
        );
        let pointer = "/objectStorageAccessKey";
        if errors.check(pointer, call_as_tenant(account.presence(bucket)).await?)
            == Some(Presence::Theirs)
        {
            errors.add(pointer, format!("does not open the bucket {bucket}"));
        }
        Ok(())
    }
}

async fn finds_own_resources(
    client: &dyn ProviderClient,
    deployment: &Deployment,
    ledger: &Ledger,
    credentials: &Credentials,
) -> Result<bool, StepError> {
    for account in client
        .accounts(deployment, ledger, credentials, &WriteGate::shut())
        .await?
    {
        let mut entries = ledger
            .values()
            .filter(|entry| account.serves(&entry.resource));
        if entries.any(was_made) && account.list_owned(ledger).await?.is_empty() {
            return Ok(false);
        }
    }
    Ok(true)
}
