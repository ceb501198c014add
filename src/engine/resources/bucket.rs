//! The backup bucket. It can carry no mark, so the ledger alone says whether Landfall made it: its
//! id is recorded after it was seen to be absent, and before it is created.

use super::retry::with_retries;
use super::{LedgerChange, ResourceReconciler};
use crate::integrations::object_storage::{BucketAccount, Presence};
use crate::model::{
    ErrorCode, LedgerEntry, Note, ObservedResource, Phase, ResourceKind, ResourceState, StepError,
};
use crate::providers::Step;

fn account(reconciler: &ResourceReconciler<'_>) -> Result<BucketAccount, StepError> {
    let (deployment, keys) = (
        &reconciler.deployment,
        &reconciler.credentials.object_storage,
    );
    let found = deployment.spec.bucket().zip(keys.as_ref());
    let (bucket, keys) = found.ok_or_else(|| StepError::missing("the storage key"))?;
    Ok((reconciler.context.backends).bucket_account(deployment.tenant_id, &bucket, keys))
}

pub async fn ensure(
    reconciler: &ResourceReconciler<'_>,
    step: &dyn Step,
) -> Result<ObservedResource, StepError> {
    let (account, name) = (account(reconciler)?, &step.resource().name);
    let mut observed = step.entry(&step.resource().key())?.observed;
    if observed.provider_id.is_none() {
        observed.adopted_as = match account.presence(name).await? {
            Presence::Absent => None,
            Presence::Ours => Some(name.clone()),
            Presence::Theirs => {
                let detail = "it is someone else's; choose another objectStorageBucket";
                return Err(StepError::permanent(ErrorCode::NameTaken, detail));
            }
        };
        observed.provider_id = Some(name.clone());
        step.record(&observed).await?;
    }
    let gate = &reconciler.context.gate;
    gate.pass(account.ensure_private(name)).await?;
    Ok(observed)
}

/// Removes the bucket where that was asked for or loses nothing, and otherwise names it.
pub async fn delete_or_keep(reconciler: &ResourceReconciler<'_>) -> Result<(), StepError> {
    for entry in reconciler
        .ledger
        .snapshot()
        .values()
        .filter(|entry| entry.is_live())
    {
        if entry.resource.kind() != ResourceKind::Bucket {
            continue;
        }
        let (account, name) = (account(reconciler)?, entry.resource.name.clone());
        let gate = &reconciler.context.gate;
        let attempt = || gate.pass(delete_if_allowed(reconciler, &account, entry));
        let doing = format!("Deleting bucket {name}");
        let (state, news) = match with_retries(&reconciler.ledger, &doing, None, attempt).await? {
            true => (
                ResourceState::Deleted,
                Note::info(format!("Deleted bucket {name}")).into(),
            ),
            false => {
                let warning = format!(
                    "The bucket {name} stays, with any backups in it, and is still billed."
                );
                (ResourceState::Kept, LedgerChange::Warning(warning))
            }
        };
        reconciler
            .ledger
            .write(vec![
                LedgerEntry {
                    state,
                    ..entry.clone()
                }
                .into(),
                news,
            ])
            .await?;
    }
    Ok(())
}

/// Deletes it if it may, and returns whether it is gone.
async fn delete_if_allowed(
    reconciler: &ResourceReconciler<'_>,
    account: &BucketAccount,
    entry: &LedgerEntry,
) -> Result<bool, StepError> {
    let (operation, name) = (reconciler.deployment.operation(), &entry.resource.name);
    if entry.observed.provider_id.is_none() {
        Ok(true)
    } else if entry.observed.adopted_as.is_some() {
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
