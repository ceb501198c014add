//! Removes all that the providers list as a deployment's, until they list nothing.
//!
//! One resource that cannot be removed does not spare the others, since they are billed.

use std::collections::BTreeSet;

use futures_util::future::join_all;

use super::retry::with_retries;
use super::throttling::report_throttling;
use super::{LedgerChange, ResourceReconciler};
use crate::model::{
    ErrorCode, Ledger, LedgerEntry, Note, Resource, ResourceKey, ResourceState, StepError,
};
use crate::providers::{DeletionOrder, OwnedResource, ProviderAccount, Removal};

/// Two rounds remove everything, unless deletions fail or new resources keep appearing.
pub(super) const MOST_ROUNDS: usize = 8;

/// Says of each resource, as the ledger knows it, whether a sweep concerns it.
type Scope<'a> = &'a (dyn Fn(&Resource) -> bool + Sync);

/// Removes the resources that are in `scope`.
pub async fn sweep(reconciler: &ResourceReconciler<'_>, scope: Scope<'_>) -> Result<(), StepError> {
    let ledger = reconciler.ledger.snapshot();
    // Without a row in the ledger, a provider has never heard of the deployment.
    let used = reconciler.accounts.iter().filter(|account| {
        ledger
            .values()
            .any(|it| account.serves(&it.resource) && scope(&it.resource))
    });
    let sweeps = join_all(used.map(|account| sweep_account(reconciler, &**account, scope)));
    report_throttling(reconciler, sweeps)
        .await
        .into_iter()
        .collect()
}

async fn sweep_account(
    reconciler: &ResourceReconciler<'_>,
    account: &dyn ProviderAccount,
    scope: Scope<'_>,
) -> Result<(), StepError> {
    let mut left = BTreeSet::new();
    let mut remaining = Vec::new();
    for _ in 0..MOST_ROUNDS {
        let ledger = reconciler.ledger.snapshot();
        let listing = || account.list_owned(&ledger);
        let mut found =
            with_retries(&reconciler.ledger, "Listing what is left", None, listing).await?;
        found.retain(|it| !left.contains(&it.resource.key()));
        found.retain(|it| scope(&entry_for(it, &ledger, ResourceState::Deleting).resource));
        let to_remove = record_listing(reconciler, account, &ledger, &found, scope).await?;
        if to_remove.is_empty() {
            return record_kept_data(reconciler, &found).await;
        }
        remaining = to_remove
            .iter()
            .map(|it| it.resource.key().to_string())
            .collect();
        left.extend(remove_next_group(reconciler, account, to_remove).await?);
    }
    let detail = format!(
        "still there after {MOST_ROUNDS} rounds of deletion: {}",
        remaining.join(", ")
    );
    Err(StepError::transient(ErrorCode::ActionFailed, detail))
}

/// Makes the ledger agree with a listing, before anything is removed. Returns what is to go.
async fn record_listing<'f>(
    reconciler: &ResourceReconciler<'_>,
    account: &dyn ProviderAccount,
    ledger: &Ledger,
    found: &'f [OwnedResource],
    scope: Scope<'_>,
) -> Result<Vec<&'f OwnedResource>, StepError> {
    let (mut changes, mut to_remove, mut seen) =
        (Vec::<LedgerChange>::new(), Vec::new(), BTreeSet::new());
    for item in found {
        let key = item.resource.key();
        let state = match item.order {
            DeletionOrder::Foreign => {
                let warning = format!(
                    "The {key} was in the deployment's network but is not its own. It stays and is still billed."
                );
                changes.push(LedgerChange::Warning(warning));
                continue;
            }
            DeletionOrder::Data if !reconciler.deployment.operation().options.purge_volumes => {
                ResourceState::Created
            }
            _ => {
                to_remove.push(item);
                ResourceState::Deleting
            }
        };
        let entry = entry_for(item, ledger, state);
        seen.insert(entry.resource.key());
        changes.push(entry.into());
    }
    let is_gone = |(key, it): &(&ResourceKey, &LedgerEntry)| {
        it.is_live() && account.serves(&it.resource) && scope(&it.resource) && !seen.contains(*key)
    };
    for (key, entry) in ledger.iter().filter(is_gone) {
        let was_ours =
            entry.observed.adopted_as.is_none() || entry.state == ResourceState::Deleting;
        let state = if was_ours {
            ResourceState::Deleted
        } else {
            ResourceState::Kept
        };
        changes.push(
            LedgerEntry {
                state,
                ..entry.clone()
            }
            .into(),
        );
        if entry.state == ResourceState::Deleting {
            changes.push(
                Note::info(format!("Deleted {key}"))
                    .in_region(&entry.resource.region)
                    .into(),
            );
        }
    }
    reconciler.ledger.write(changes).await?;
    Ok(to_remove)
}

/// Removes the machines if there are any, and otherwise all the rest. Returns what was left on purpose.
pub(super) async fn remove_next_group(
    reconciler: &ResourceReconciler<'_>,
    account: &dyn ProviderAccount,
    mut to_remove: Vec<&OwnedResource>,
) -> Result<Vec<ResourceKey>, StepError> {
    if to_remove
        .iter()
        .any(|it| it.order <= DeletionOrder::Machine)
    {
        to_remove.retain(|it| it.order <= DeletionOrder::Machine);
    }
    to_remove.sort_by_key(|it| it.order);
    let mut outcomes = Vec::new();
    for group in to_remove
        .chunk_by(|a, b| a.order == b.order)
        .collect::<Vec<_>>()
    {
        let removals: Vec<_> = group
            .iter()
            .map(|it| remove(reconciler, account, it))
            .collect();
        outcomes.extend(join_all(removals).await);
    }
    let waited = account.wait_for_removals().await;
    let left = outcomes
        .into_iter()
        .filter_map(Result::transpose)
        .collect::<Result<_, _>>()?;
    waited.map(|()| left)
}

async fn remove(
    reconciler: &ResourceReconciler<'_>,
    account: &dyn ProviderAccount,
    found: &OwnedResource,
) -> Result<Option<ResourceKey>, StepError> {
    let (key, region) = (found.resource.key(), found.resource.region.as_ref());
    let doing = format!("Deleting {key}");
    let Removal::Left(reason) =
        with_retries(&reconciler.ledger, &doing, region, || account.remove(found)).await?
    else {
        return Ok(None);
    };
    let entry = entry_for(found, &reconciler.ledger.snapshot(), ResourceState::Kept);
    let note = Note::info(format!("Kept {key}: {reason}")).in_region(region);
    reconciler
        .ledger
        .write(vec![entry.into(), note.into()])
        .await?;
    Ok(Some(key))
}

async fn record_kept_data(
    reconciler: &ResourceReconciler<'_>,
    found: &[OwnedResource],
) -> Result<(), StepError> {
    let ledger = reconciler.ledger.snapshot();
    let kept = found
        .iter()
        .filter(|it| it.order == DeletionOrder::Data)
        .flat_map(|item| {
            let warning = format!(
                "The {} holds data, so it stays and is still billed.",
                item.resource.key()
            );
            [
                entry_for(item, &ledger, ResourceState::Kept).into(),
                LedgerChange::Warning(warning),
            ]
        });
    reconciler.ledger.write(kept.collect()).await
}

/// The ledger's own row where it has one, under this id or this name.
fn entry_for(found: &OwnedResource, ledger: &Ledger, state: ResourceState) -> LedgerEntry {
    let key = found.resource.key();
    let has_id = |it: &&LedgerEntry| {
        it.resource.kind() == key.kind && it.observed.provider_id == found.observed.provider_id
    };
    let known = ledger.get(&key).or_else(|| ledger.values().find(has_id));
    let mut entry = known.cloned().unwrap_or_else(|| LedgerEntry {
        resource: found.resource.clone(),
        state,
        observed: found.observed.clone(),
    });
    entry.state = state;
    entry
        .observed
        .provider_id
        .clone_from(&found.observed.provider_id);
    entry
}
