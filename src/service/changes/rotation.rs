//! Checks credentials before a deployment depends on them.
//!
//! New ones must reach what the old ones made. With a token of another project, a deletion would
//! find nothing there and report success, while the servers ran on.

use crate::bucket::Presence;
use crate::domain::input::Faults;
use crate::domain::{
    Credentials, Deployment, Entry, Fault, Ledger, ProviderKind, Shape, Spec, StorageKeys,
};
use crate::provider::WriteGate;
use crate::service::credentials::ask;
use crate::service::deployments::{HETZNER_TOKEN, Purpose};
use crate::service::{Result, Service};

fn was_made(entry: &Entry) -> bool {
    matches!(entry.resource.shape, Shape::Hetzner(_))
        && entry.is_live()
        && entry.facts.provider_id.is_some()
        && entry.facts.adopted_as.is_none()
}

impl Service {
    pub(super) async fn check_new_token(
        &self,
        deployment: &Deployment,
        ledger: &Ledger,
        credentials: &Credentials,
        purpose: Purpose,
        faults: &mut Faults,
    ) -> Result<()> {
        let finds = ask(self.finds_own_resources(deployment, ledger, credentials)).await?;
        if faults.check(HETZNER_TOKEN, finds) == Some(false) {
            let why = "is of another project: it sees none of this deployment's resources";
            faults.add(HETZNER_TOKEN, why);
        }
        if purpose == Purpose::Apply && faults.is_empty() {
            let probe =
                (self.backends.providers).check_write_access(ProviderKind::Hetzner, credentials);
            faults.check(HETZNER_TOKEN, ask(probe).await?);
        }
        Ok(())
    }

    pub(super) async fn check_new_keys(
        &self,
        spec: &Spec,
        keys: &StorageKeys,
        faults: &mut Faults,
    ) -> Result<()> {
        let (Some(region), Some(bucket)) =
            (&spec.object_storage_region, &spec.object_storage_bucket)
        else {
            return Ok(());
        };
        let account = (self.backends.storage).account(region, &keys.access_key, &keys.secret_key);
        let pointer = "/objectStorageAccessKey";
        if faults.check(pointer, ask(account.presence(bucket)).await?) == Some(Presence::Theirs) {
            faults.add(pointer, format!("does not open the bucket {bucket}"));
        }
        Ok(())
    }

    async fn finds_own_resources(
        &self,
        deployment: &Deployment,
        ledger: &Ledger,
        credentials: &Credentials,
    ) -> Result<bool, Fault> {
        let (providers, gate) = (&self.backends.providers, WriteGate::shut());
        for account in providers
            .accounts(deployment, ledger, credentials, &gate)
            .await?
        {
            let mut entries = ledger.values().filter(|it| account.serves(&it.resource));
            if entries.any(was_made) && account.survey(ledger).await?.is_empty() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
