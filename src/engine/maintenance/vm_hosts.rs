//! Keeps the record of which host each machine runs on, since others may move it.

use crate::engine::context::{ReconcileContext, Requeue, time_since_operation};
use crate::engine::resources::{LedgerChange, ResourceReconciler};
use crate::model::{LedgerEntry, Note, StepError};
use crate::plan;
use crate::providers::OwnedResource;
use crate::store::Locked;

const INTERVAL_MINUTES: u64 = 10;

/// Concerns only the resources for which a provider has named a host.
pub async fn track_vm_hosts(
    context: &ReconcileContext,
    mut locked: Locked,
) -> Result<Requeue, StepError> {
    let ledger = locked.ledger().await?;
    let is_hosted = |entry: &&LedgerEntry| entry.is_live() && entry.observed.host.is_some();
    let hosted: Vec<_> = ledger.values().filter(is_hosted).collect();
    if hosted.is_empty() {
        return Ok(Requeue::IDLE);
    }
    let interval = context.backends.pace.minutes(INTERVAL_MINUTES);
    if let Some(left) = interval.checked_sub(time_since_operation(&locked)) {
        return Ok(Requeue::after(left));
    }
    let reconciler = ResourceReconciler::commit_for_sweep(context, locked, ledger.clone()).await?;
    let mut changes = Vec::new();
    for account in &reconciler.accounts {
        let mut served = hosted.clone();
        served.retain(|entry| account.serves(&entry.resource));
        if served.is_empty() || !account.may_have_moved(&served).await {
            continue;
        }
        // The next listing makes up for one that fails.
        for found in account.list_owned(&ledger).await.unwrap_or_default() {
            let news = served.iter().find_map(|entry| moved(entry, &found));
            changes.extend(news.into_iter().flatten());
        }
    }
    if !changes.is_empty() {
        reconciler.ledger.write(changes).await?;
        let mut locked = context.lock().await?;
        plan::sync_from_ledger(&mut locked.deployment, &reconciler.ledger.snapshot());
        locked.commit().await?;
    }
    Ok(Requeue::after(interval))
}

/// What to record if `found` is the resource of `entry`, on another host.
fn moved(entry: &LedgerEntry, found: &OwnedResource) -> Option<[LedgerChange; 2]> {
    let host = found.observed.host.as_ref()?;
    if entry.observed.provider_id != found.observed.provider_id
        || entry.observed.host == found.observed.host
    {
        return None;
    }
    let key = entry.resource.key();
    let note = Note::info(format!("Found {key} on {host}, and left it there"));
    let note = note.in_region(&entry.resource.region);
    let mut entry = entry.clone();
    entry.observed.host = Some(host.clone());
    Some([entry.into(), note.into()])
}
