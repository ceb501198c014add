//! Removes what has appeared at a provider after the ledger was done with it.

use std::collections::BTreeSet;

use super::ResourceReconciler;
use super::sweep::{MOST_ROUNDS, remove_next_group};
use crate::model::{
    Credentials, Deployment, ErrorCode, Ledger, LedgerEntry, Note, Resource, ResourceKey,
    ResourceKind, ResourceState, StepError,
};
use crate::plan;
use crate::providers::{DeletionOrder, OwnedResource, ProviderAccount};

/// A cloud refuses a second resource of the same name. A host lets a late write make a twin of its
/// guest, or bring back its boot image.
pub fn is_guest(entry: &LedgerEntry) -> bool {
    entry.observed.host.is_some()
}

/// For one of the accounts of a deployment that goes on running.
pub async fn remove_from_account(
    reconciler: &ResourceReconciler<'_>,
    account: &dyn ProviderAccount,
) -> Result<(), StepError> {
    let (deployment, ledger) = (&reconciler.deployment, reconciler.ledger.snapshot());
    let without_image = machines_without_boot_image(deployment, &ledger);
    let is_stray = |found: &OwnedResource| {
        let (key, region) = (owner_key(&found.resource), found.resource.region.as_ref());
        match ledger.get(&key) {
            _ if region.is_some_and(|region| deployment.region(region).is_none()) => true,
            // What the ledger has never had, such as an autoscaler's server, is the cluster's.
            None => false,
            // So is a machine that only has the name of one that an earlier cluster had made.
            Some(entry) if entry.state == ResourceState::Deleted => {
                entry.resource.runs_node()
                    || found.observed.host.is_some()
                    || found.order == DeletionOrder::Support
            }
            Some(_) if found.resource.kind() == ResourceKind::Iso => without_image.contains(&key),
            Some(entry) => {
                is_guest(entry) && entry.observed.provider_id != found.observed.provider_id
            }
        }
    };
    remove(reconciler, account, &is_stray).await
}

/// A new region may have got a departed one's key, and even be on the same machines. So only what the
/// ledger has under the same id is spared, along with its boot image.
pub async fn remove_from_departed_regions(
    reconciler: &ResourceReconciler<'_>,
    departed: &[Credentials],
) -> Result<(), StepError> {
    let ResourceReconciler {
        context,
        deployment,
        ..
    } = reconciler;
    let ledger = reconciler.ledger.snapshot();
    let is_stray = |found: &OwnedResource| {
        let entry = ledger
            .get(&owner_key(&found.resource))
            .filter(|entry| entry.is_live());
        entry.is_none_or(|entry| {
            found.resource.kind() != ResourceKind::Iso
                && entry.observed.provider_id != found.observed.provider_id
        })
    };
    // With no regions and no ledger, only the accounts that the credentials name are opened.
    let (bare, empty) = (
        Deployment {
            regions: Vec::new(),
            ..deployment.clone()
        },
        Ledger::new(),
    );
    let mut outcome = Ok(());
    for credentials in departed {
        let accounts =
            context
                .backends
                .providers
                .accounts(&bare, &empty, credentials, &context.gate);
        for account in accounts.await? {
            outcome = outcome.and(remove(reconciler, &*account, &is_stray).await);
        }
    }
    outcome
}

/// Unlike a sweep, it leaves the ledger alone, and does not wait for a provider that is down.
async fn remove(
    reconciler: &ResourceReconciler<'_>,
    account: &dyn ProviderAccount,
    is_stray: &(dyn Fn(&OwnedResource) -> bool + Sync),
) -> Result<(), StepError> {
    // What has no mark, such as a load balancer's address, is found through this once its holder has gone.
    let mut seen = Ledger::new();
    let mut left = Vec::new();
    for _ in 0..MOST_ROUNDS {
        let mut strays = account.list_owned(&seen).await?;
        strays.retain(|found| {
            let key = found.resource.key();
            let may_go = !matches!(found.order, DeletionOrder::Data | DeletionOrder::Foreign)
                && !left.contains(&key);
            let was_seen = seen
                .get(&key)
                .is_some_and(|entry| entry.observed.provider_id == found.observed.provider_id);
            may_go && (was_seen || is_stray(found))
        });
        if strays.is_empty() {
            return Ok(());
        }
        let mut notes = Vec::new();
        for OwnedResource {
            resource, observed, ..
        } in &strays
        {
            let entry = LedgerEntry {
                resource: resource.clone(),
                state: ResourceState::Deleting,
                observed: observed.clone(),
            };
            if seen.insert(resource.key(), entry).is_none() {
                let news = format!("Deleting {}, which has appeared late", resource.key());
                notes.push(Note::info(news).in_region(&resource.region).into());
            }
        }
        reconciler.ledger.write(notes).await?;
        left.extend(remove_next_group(reconciler, account, strays.iter().collect()).await?);
    }
    let detail = format!(
        "something that appeared late is still there after {MOST_ROUNDS} rounds of deletion"
    );
    Err(StepError::transient(ErrorCode::ActionFailed, detail))
}

/// A boot image goes by the ledger's row for its VM.
fn owner_key(resource: &Resource) -> ResourceKey {
    match resource.kind() {
        ResourceKind::Iso => ResourceKey::new(ResourceKind::Vm, &resource.name),
        _ => resource.key(),
    }
}

/// Those whose node has booted, and whose step has ejected the image since.
fn machines_without_boot_image(deployment: &Deployment, ledger: &Ledger) -> BTreeSet<ResourceKey> {
    let has_booted = |machine: &Resource| {
        let region = machine
            .region
            .as_ref()
            .and_then(|key| deployment.region(key));
        region
            .and_then(|region| region.node(&machine.name))
            .is_some_and(|node| node.boot.is_finished())
    };
    let planned = plan::resources(deployment).into_iter();
    let ejected =
        planned.filter(|planned| planned.is_done(ledger) && has_booted(&planned.resource));
    ejected.map(|planned| planned.resource.key()).collect()
}
