//! The backup bucket. It can carry no mark, so the ledger alone says whether Landfall made it: its
//! id is recorded after it was seen to be absent, and before it is created.

use super::recorder::Change;
use super::workshop::{Workshop, missing};
use crate::bucket::{BucketAccount, Presence};
use crate::domain::{Entry, ErrorCode, Facts, Fault, Location, Note, Phase, ResourceState, Shape};
use crate::provider::Step;

impl Workshop<'_> {
    fn bucket_account(&self, location: &Location) -> Result<BucketAccount, Fault> {
        let keys = self.credentials.object_storage.as_ref();
        let keys = keys.ok_or_else(|| missing("the storage key"))?;
        let storage = &self.recorder.run.backends.storage;
        Ok(storage.account(location, &keys.access_key, &keys.secret_key))
    }

    pub async fn ensure_bucket(
        &self,
        step: &dyn Step,
        location: &Location,
    ) -> Result<Facts, Fault> {
        let (account, name) = (self.bucket_account(location)?, &step.resource().name);
        let mut facts = step.entry(&step.resource().key())?.facts;
        if facts.provider_id.is_none() {
            facts.adopted_as = match account.presence(name).await? {
                Presence::Absent => None,
                Presence::Ours => Some(name.clone()),
                Presence::Theirs => {
                    let detail = "it is someone else's; choose another objectStorageBucket";
                    return Err(Fault::permanent(ErrorCode::NameTaken, detail));
                }
            };
            facts.provider_id = Some(name.clone());
            step.record(&facts).await?;
        }
        let gate = &self.recorder.run.gate;
        gate.pass(account.ensure_private(name)).await?;
        Ok(facts)
    }

    /// Removes the bucket where that was asked for or loses nothing, and otherwise names it.
    pub async fn leave_bucket(&self) -> Result<(), Fault> {
        for entry in self.recorder.ledger().into_values().filter(Entry::is_live) {
            let Shape::Bucket { location } = &entry.resource.shape else {
                continue;
            };
            let (account, name) = (self.bucket_account(location)?, entry.resource.name.clone());
            let gate = &self.recorder.run.gate;
            let attempt = || gate.pass(self.dispose_of_bucket(&account, &entry));
            let doing = format!("Deleting bucket {name}");
            let (state, told) = match self.recorder.persist(&doing, None, attempt).await? {
                true => (
                    ResourceState::Deleted,
                    Note::info(format!("Deleted bucket {name}")).into(),
                ),
                false => {
                    let warning = format!(
                        "The bucket {name} stays, with any backups in it, and is still billed."
                    );
                    (ResourceState::Kept, Change::Warning(warning))
                }
            };
            self.recorder
                .write(vec![Entry { state, ..entry }.into(), told])
                .await?;
        }
        Ok(())
    }

    /// Deletes it if it may, and returns whether it is gone.
    async fn dispose_of_bucket(
        &self,
        account: &BucketAccount,
        entry: &Entry,
    ) -> Result<bool, Fault> {
        let (operation, name) = (&self.deployment.operation, &entry.resource.name);
        if entry.facts.provider_id.is_none() {
            Ok(true)
        } else if entry.facts.adopted_as.is_some() {
            Ok(false)
        } else if operation.options.purge_bucket {
            account.purge(name).await.map(|()| true)
        } else if operation.phase == Phase::Rollback {
            account.remove_if_empty(name).await
        } else if entry.state == ResourceState::Creating {
            Ok(account.presence(name).await? != Presence::Ours)
        } else {
            Ok(false)
        }
    }
}
