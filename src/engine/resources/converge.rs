//! Brings planned resources to their specs. Every step runs as soon as what it needs is there.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use async_trait::async_trait;
use futures_util::stream::{FuturesUnordered, StreamExt};

use super::retry::with_retries;
use super::throttling::report_throttling;
use super::{ResourceReconciler, bucket, dns};
use crate::boot;
use crate::boot::NodeIdentity;
use crate::model::{
    ErrorCode, Ledger, LedgerEntry, Note, ObservedResource, PlannedResource, Resource, ResourceKey,
    ResourceKind, ResourceSpec, ResourceState, StepError,
};
use crate::plan;
use crate::providers::Step;

const MOST_NAMED: usize = 5;

/// Stops at the first error that will not pass, once the writes in flight have landed.
pub async fn converge(
    reconciler: &ResourceReconciler<'_>,
    planned: &[PlannedResource],
    time_left: Duration,
) -> Result<(), StepError> {
    let wanted: HashMap<_, _> = planned
        .iter()
        .map(|item| (item.resource.key(), item))
        .collect();
    let ledger = reconciler.ledger.snapshot();
    let open = planned.iter().filter(|item| !item.is_done(&ledger));
    let mut steps: FuturesUnordered<_> = open
        .map(|item| run_step(reconciler, item, &wanted))
        .collect();
    let first_error = async {
        while let Some(outcome) = steps.next().await {
            outcome?;
        }
        Ok(())
    };
    let outcome = tokio::time::timeout(time_left, report_throttling(reconciler, first_error)).await;
    let outcome = outcome.unwrap_or_else(|_| Err(timed_out(reconciler, planned)));
    if outcome.is_err() {
        // The steps keep running until the gate has closed, so that none is dropped in mid-write.
        let closed = tokio::select! {
            biased;
            closed = reconciler.context.gate.close() => closed,
            () = steps.by_ref().for_each(async |_| ()) => None,
        };
        drop(steps);
        drop(closed);
    }
    outcome
}

/// Whether a late write may have put back what the resource had earlier, such as the address of a
/// server that is someone else's by now.
pub fn may_be_overwritten(entry: &LedgerEntry) -> bool {
    entry.observed.was_repeated
        && matches!(
            entry.resource.kind(),
            ResourceKind::Dns | ResourceKind::Firewall
        )
}

/// Runs the steps of such resources once more. What an unfinished update has yet to change is left
/// to its retry.
pub async fn restore_overwritten(reconciler: &ResourceReconciler<'_>) -> Result<(), StepError> {
    let ledger = reconciler.ledger.snapshot();
    for planned in plan::resources(&reconciler.deployment) {
        let entry = ledger.get(&planned.resource.key());
        let Some(entry) =
            entry.filter(|entry| may_be_overwritten(entry) && planned.is_done(&ledger))
        else {
            continue;
        };
        let step = ResourceStep {
            reconciler,
            resource: &entry.resource,
            is_resumed: true.into(),
            was_created: true,
            is_repair: false,
        };
        let observed = Box::pin(ensure(reconciler, &step)).await?;
        let observed = ObservedResource {
            was_repeated: true,
            ..observed
        };
        reconciler
            .ledger
            .write(vec![
                LedgerEntry {
                    observed,
                    ..entry.clone()
                }
                .into(),
            ])
            .await?;
    }
    Ok(())
}

fn timed_out(reconciler: &ResourceReconciler<'_>, planned: &[PlannedResource]) -> StepError {
    let ledger = reconciler.ledger.snapshot();
    let open = planned.iter().filter(|item| !item.is_done(&ledger));
    let names: Vec<_> = open
        .take(MOST_NAMED)
        .map(|item| item.resource.key().to_string())
        .collect();
    StepError::permanent(
        ErrorCode::TimedOut,
        format!("ran out of time waiting for {}", names.join(", ")),
    )
}

/// Waits for the resource's dependencies, records the intent in the ledger, and then creates or
/// updates the resource.
async fn run_step(
    reconciler: &ResourceReconciler<'_>,
    planned: &PlannedResource,
    wanted: &HashMap<ResourceKey, &PlannedResource>,
) -> Result<(), StepError> {
    let (resource, key) = (&planned.resource, planned.resource.key());
    reconciler
        .ledger
        .wait_for(|ledger| can_start(planned, wanted, ledger))
        .await;

    let earlier = reconciler.ledger.entry(&key);
    let was_repeated =
        AtomicBool::new(earlier.as_ref().is_some_and(|entry| {
            entry.state != ResourceState::Created || entry.observed.was_repeated
        }));
    let earlier = earlier.filter(LedgerEntry::is_live);
    let step = ResourceStep {
        reconciler,
        resource,
        is_resumed: earlier.is_some().into(),
        was_created: earlier.as_ref().is_some_and(LedgerEntry::was_created),
        is_repair: earlier.as_ref().is_some_and(LedgerEntry::awaits_repair),
    };
    step.record(&earlier.map(|entry| entry.observed).unwrap_or_default())
        .await?;

    let (doing, done) = match step.was_created {
        true => ("Updating", "Updated"),
        false => ("Creating", "Created"),
    };
    let region = resource.region.as_ref();
    let attempt = || async {
        let outcome = Box::pin(ensure(reconciler, &step)).await;
        step.is_resumed.store(true, Ordering::Relaxed);
        was_repeated.fetch_or(outcome.is_err(), Ordering::Relaxed);
        outcome
    };
    let observed = with_retries(
        &reconciler.ledger,
        &format!("{doing} {key}"),
        region,
        attempt,
    )
    .await?;

    let note = match &observed.adopted_as {
        Some(name) => format!("Using the existing {} {name}", key.kind),
        None => format!("{done} {key}"),
    };
    let entry = LedgerEntry {
        resource: resource.clone(),
        state: ResourceState::Created,
        observed: ObservedResource {
            needs_update: false,
            was_repeated: was_repeated.into_inner(),
            ..observed
        },
    };
    reconciler
        .ledger
        .write(vec![
            entry.into(),
            Note::info(note).in_region(region).into(),
        ])
        .await
}

fn can_start(
    planned: &PlannedResource,
    wanted: &HashMap<ResourceKey, &PlannedResource>,
    ledger: &Ledger,
) -> bool {
    if planned.resource.kind() == ResourceKind::Dns {
        let mut awaited = wanted
            .values()
            .filter(|other| planned.is_published_after(&other.resource));
        return awaited.all(|other| other.is_done(ledger));
    }
    planned.needs.iter().all(|need| {
        let entry = ledger.get(need);
        entry.is_some_and(|entry| entry.is_usable() && entry.resource == wanted[need].resource)
    })
}

async fn ensure(
    reconciler: &ResourceReconciler<'_>,
    step: &ResourceStep<'_>,
) -> Result<ObservedResource, StepError> {
    match &step.resource.spec {
        ResourceSpec::Bucket { .. } => bucket::ensure(reconciler, step).await,
        ResourceSpec::Dns {
            regions, topology, ..
        } => dns::publish(reconciler, regions, *topology).await,
        ResourceSpec::Provider { .. } => {
            let account = reconciler
                .accounts
                .iter()
                .find(|account| account.serves(step.resource));
            account
                .ok_or_else(|| StepError::missing("its provider"))?
                .ensure(step)
                .await
        }
    }
}

struct ResourceStep<'a> {
    reconciler: &'a ResourceReconciler<'a>,
    resource: &'a Resource,
    is_resumed: AtomicBool,
    was_created: bool,
    is_repair: bool,
}

#[async_trait]
impl Step for ResourceStep<'_> {
    fn resource(&self) -> &Resource {
        self.resource
    }

    fn is_resumed(&self) -> bool {
        self.is_resumed.load(Ordering::Relaxed)
    }

    fn was_created(&self) -> bool {
        self.was_created
    }

    fn is_repair(&self) -> bool {
        self.is_repair
    }

    fn entry(&self, key: &ResourceKey) -> Result<LedgerEntry, StepError> {
        self.reconciler
            .ledger
            .entry(key)
            .ok_or_else(|| StepError::missing(key))
    }

    async fn record(&self, observed: &ObservedResource) -> Result<(), StepError> {
        let entry = LedgerEntry {
            resource: self.resource.clone(),
            // A repair's row stays as the request left it, so that it is still one after a crash.
            state: match self.is_repair {
                true => ResourceState::Created,
                false => ResourceState::Creating,
            },
            observed: ObservedResource {
                needs_update: self.was_created,
                ..observed.clone()
            },
        };
        self.reconciler.ledger.write(vec![entry.into()]).await
    }

    async fn user_data(&self) -> Result<String, StepError> {
        let reconciler = self.reconciler;
        let token = reconciler.node_tokens.get(&self.resource.key());
        let (region, token) = self
            .resource
            .region
            .as_ref()
            .zip(token)
            .ok_or_else(|| StepError::missing("its node's token"))?;
        boot::user_data(&NodeIdentity {
            public_url: &reconciler.context.backends.public_url,
            deployment: reconciler.deployment.id,
            region,
            token,
        })
    }
}
