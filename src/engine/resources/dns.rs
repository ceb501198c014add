//! Publishes and withdraws a pool deployment's DNS records.

use std::time::Duration;

use tokio::time::Instant;
use uuid::Uuid;

use super::ResourceReconciler;
use super::retry::with_retries;
use crate::engine::context::ReconcileContext;
use crate::integrations::dns::Publication;
use crate::model::{
    DnsState, ErrorCode, LedgerEntry, Note, ObservedResource, RegionKey, ResourceKind,
    ResourceState, StepError, Topology,
};

use crate::store::Slot;

const LOCK: &str = "dns";
/// Longer than one request to a back end may take.
const LOCK_TIME: Duration = Duration::from_secs(25);
const LOCK_POLL: Duration = Duration::from_millis(200);
/// Each tenant has one place in the line for the lock, which is a lock with a name that begins so.
const LINE: &str = "dns-line/";
/// How long a worker that has stopped waiting can hold up the line.
const PLACE_TIME: Duration = Duration::from_secs(2);
const LONGEST_WAIT_MINUTES: u64 = 10;

pub async fn publish(
    reconciler: &ResourceReconciler<'_>,
    regions: &[RegionKey],
    topology: Topology,
) -> Result<ObservedResource, StepError> {
    let context = reconciler.context;
    // The reconciler's copy lacks the addresses that this run's earlier steps have recorded.
    let current = context.lock().await?.commit().await?;
    let publication = Publication::of(&current, regions, topology);
    let publication = publication.ok_or_else(|| StepError::missing("an address"))?;
    let dns = &context.backends.dns;
    let key = change_records(reconciler, async {
        dns.publish(&publication).await?;
        dns.update_key(&publication).await
    });
    // Sealed now, so that a cluster's platform never waits for the DNS service.
    if let Some(key) = key.await? {
        let mut locked = context.lock().await?;
        locked.seal(&Slot::dns_update_key(), &key).await?;
        locked.commit().await?;
    }
    Ok(ObservedResource::default())
}

/// Does nothing for a name that was never published, or is known to be gone.
pub async fn withdraw(reconciler: &ResourceReconciler<'_>) -> Result<(), StepError> {
    let Some(entry) = dns_entry(reconciler).filter(LedgerEntry::is_live) else {
        // An abandonment goes on without a ledger that it cannot read.
        let is_unknown = reconciler.deployment.dns == DnsState::Committed
            && reconciler.ledger.snapshot().is_empty();
        return match is_unknown {
            true => remove_records(reconciler).await,
            false => Ok(()),
        };
    };
    let name = &reconciler.deployment.spec.fqdn;
    with_retries(
        &reconciler.ledger,
        &format!("Removing the records of {name}"),
        None,
        || remove_records(reconciler),
    )
    .await?;
    let entry = LedgerEntry {
        state: ResourceState::Deleted,
        ..entry
    };
    let note = Note::info(format!("Removed the records of {name}"));
    reconciler
        .ledger
        .write(vec![entry.into(), note.into()])
        .await
}

/// For records that were written after the deployment had ended. Whoever has the name by now
/// replaces them anyway.
pub async fn withdraw_late_records(reconciler: &ResourceReconciler<'_>) -> Result<(), StepError> {
    if dns_entry(reconciler).is_none() {
        return Ok(());
    }
    let (backends, publication) = (&reconciler.context.backends, without_addresses(reconciler)?);
    // The check is inside the change, so that the next holder cannot publish between the two.
    change_records(reconciler, async {
        match backends.store.is_name_held(&publication.fqdn).await? {
            true => Ok(()),
            false => backends.dns.withdraw(&publication).await,
        }
    })
    .await
}

fn dns_entry(reconciler: &ResourceReconciler<'_>) -> Option<LedgerEntry> {
    reconciler
        .ledger
        .snapshot()
        .values()
        .find(|entry| entry.resource.kind() == ResourceKind::Dns)
        .cloned()
}

async fn remove_records(reconciler: &ResourceReconciler<'_>) -> Result<(), StepError> {
    let (dns, publication) = (
        &reconciler.context.backends.dns,
        without_addresses(reconciler)?,
    );
    change_records(reconciler, dns.withdraw(&publication)).await
}

fn without_addresses(reconciler: &ResourceReconciler<'_>) -> Result<Publication, StepError> {
    let deployment = &reconciler.deployment;
    Publication::of(deployment, &[], deployment.spec.bcp_topology)
        .ok_or_else(|| StepError::missing("the pool"))
}

/// Runs `change` through the gate, and alone among all replicas if the back end needs that.
async fn change_records<T>(
    reconciler: &ResourceReconciler<'_>,
    change: impl Future<Output = Result<T, StepError>>,
) -> Result<T, StepError> {
    let context = reconciler.context;
    if !context.backends.dns.one_at_a_time() {
        return context.gate.pass(change).await;
    }
    let (store, holder) = (&context.backends.store, Uuid::new_v4());
    wait_for_lock(context, holder).await?;
    let keep_lock = async {
        loop {
            tokio::time::sleep(LOCK_TIME / 10).await;
            if !store.try_lock(LOCK, holder, LOCK_TIME).await? {
                return Err(crate::store::Error::Fenced.into());
            }
        }
    };
    let outcome = tokio::select! {
        biased;
        lost = keep_lock => lost,
        outcome = context.gate.pass(change) => outcome,
    };
    store.unlock(LOCK, holder).await?;
    outcome
}

/// Tenants take turns, however many of their deployments are waiting.
async fn wait_for_lock(context: &ReconcileContext, holder: Uuid) -> Result<(), StepError> {
    let (store, place) = (
        &context.backends.store,
        format!("{LINE}{}", context.lease.tenant_id),
    );
    let give_up_at = Instant::now()
        + context
            .backends
            .pace
            .minutes(LONGEST_WAIT_MINUTES)
            .max(LOCK_TIME);
    while Instant::now() < give_up_at {
        if !store.try_lock(&place, holder, PLACE_TIME).await? {
            tokio::time::sleep(LOCK_POLL).await;
        } else if store.is_first_in_line(LINE, holder).await?
            && store.try_lock(LOCK, holder, LOCK_TIME).await?
        {
            return Ok(store.unlock(&place, holder).await?);
        } else {
            tokio::time::sleep(LOCK_POLL / 4).await;
        }
    }
    Err(StepError::transient(
        ErrorCode::DnsFailed,
        "the DNS service is busy with other changes",
    ))
}
