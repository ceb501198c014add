//! Brings planned resources to their shapes. Every step runs as soon as what it needs is there.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use async_trait::async_trait;
use futures_util::stream::{FuturesUnordered, StreamExt};

use super::workshop::{Workshop, missing};
use crate::boot::{self, NodeIdentity};
use crate::domain::{
    Entry, ErrorCode, Facts, Fault, Ledger, Note, Resource, ResourceKey, ResourceState, Shape,
};
use crate::plan::Planned;
use crate::provider::Step;

const MOST_NAMED: usize = 5;

impl Workshop<'_> {
    /// Stops at the first fault that will not pass, once the writes in flight have landed.
    pub async fn converge(&self, plan: &[Planned], time_left: Duration) -> Result<(), Fault> {
        let wanted: HashMap<_, _> = plan.iter().map(|it| (it.resource.key(), it)).collect();
        let ledger = self.recorder.ledger();
        let open = plan.iter().filter(|it| !it.is_done(&ledger));
        let mut steps: FuturesUnordered<_> = open.map(|it| self.step(it, &wanted)).collect();
        let first_fault = async {
            while let Some(outcome) = steps.next().await {
                outcome?;
            }
            Ok(())
        };
        let outcome = tokio::time::timeout(time_left, first_fault).await;
        let outcome = outcome.unwrap_or_else(|_| Err(self.timed_out(plan)));
        if outcome.is_err() {
            let closed = tokio::select! {
                biased;
                closed = self.recorder.run.gate.close() => closed,
                () = steps.by_ref().for_each(async |_| ()) => None,
            };
            drop(steps);
            drop(closed);
        }
        outcome
    }

    fn timed_out(&self, plan: &[Planned]) -> Fault {
        let ledger = self.recorder.ledger();
        let open = plan.iter().filter(|it| !it.is_done(&ledger));
        let names: Vec<_> = open
            .take(MOST_NAMED)
            .map(|it| it.resource.key().to_string())
            .collect();
        Fault::permanent(
            ErrorCode::TimedOut,
            format!("ran out of time waiting for {}", names.join(", ")),
        )
    }

    async fn step(
        &self,
        planned: &Planned,
        wanted: &HashMap<ResourceKey, &Planned>,
    ) -> Result<(), Fault> {
        let (resource, key) = (&planned.resource, planned.resource.key());
        let can_start = |ledger: &Ledger| {
            let is_usable = |need| {
                ledger
                    .get(need)
                    .is_some_and(|it| it.is_usable() && it.resource == wanted[need].resource)
            };
            let stands = |other: &&Planned| other.waits_for_all() || other.is_done(ledger);
            planned.needs.iter().all(is_usable)
                && (!planned.waits_for_all() || wanted.values().all(stands))
        };
        self.recorder.wait_for(can_start).await;

        let earlier = self.recorder.entry(&key).filter(Entry::is_live);
        let revisit = earlier.as_ref().is_some_and(Entry::has_stood);
        let repair = (earlier.as_ref())
            .is_some_and(|entry| entry.state == ResourceState::Created && entry.facts.revisit);
        let (doing, done) = match revisit {
            true => ("Updating", "Updated"),
            false => ("Creating", "Created"),
        };
        let step = Attempt {
            workshop: self,
            resource,
            resumed: earlier.is_some().into(),
            revisit,
            repair,
        };
        step.record(&earlier.map(|it| it.facts).unwrap_or_default())
            .await?;
        let region = resource.region.as_ref();
        let attempt = || async {
            let outcome = Box::pin(self.ensure(&step)).await;
            step.resumed.store(true, Ordering::Relaxed);
            outcome
        };
        let facts = self
            .recorder
            .persist(&format!("{doing} {key}"), region, attempt)
            .await?;
        let note = match &facts.adopted_as {
            Some(name) => format!("Using the existing {} {name}", key.kind),
            None => format!("{done} {key}"),
        };
        let entry = Entry {
            resource: resource.clone(),
            state: ResourceState::Created,
            facts: Facts {
                revisit: false,
                ..facts
            },
        };
        self.recorder
            .write(vec![
                entry.into(),
                Note::info(note).in_region(region).into(),
            ])
            .await
    }

    async fn ensure(&self, step: &Attempt<'_>) -> Result<Facts, Fault> {
        match &step.resource.shape {
            Shape::Bucket { location } => self.ensure_bucket(step, location).await,
            Shape::Dns {
                regions, topology, ..
            } => self.publish(regions, *topology).await,
            _ => {
                let account = self.accounts.iter().find(|it| it.serves(step.resource));
                account
                    .ok_or_else(|| missing("its provider"))?
                    .ensure(step)
                    .await
            }
        }
    }
}

struct Attempt<'a> {
    workshop: &'a Workshop<'a>,
    resource: &'a Resource,
    resumed: AtomicBool,
    revisit: bool,
    repair: bool,
}

#[async_trait]
impl Step for Attempt<'_> {
    fn resource(&self) -> &Resource {
        self.resource
    }

    fn is_resumed(&self) -> bool {
        self.resumed.load(Ordering::Relaxed)
    }

    fn has_stood(&self) -> bool {
        self.revisit
    }

    fn is_repair(&self) -> bool {
        self.repair
    }

    fn entry(&self, key: &ResourceKey) -> Result<Entry, Fault> {
        self.workshop
            .recorder
            .entry(key)
            .ok_or_else(|| missing(key))
    }

    async fn record(&self, facts: &Facts) -> Result<(), Fault> {
        let entry = Entry {
            resource: self.resource.clone(),
            // A repair's row stays as the request left it, so that it is still one after a crash.
            state: match self.repair {
                true => ResourceState::Created,
                false => ResourceState::Creating,
            },
            facts: Facts {
                revisit: self.revisit,
                ..facts.clone()
            },
        };
        self.workshop.recorder.write(vec![entry.into()]).await
    }

    async fn user_data(&self) -> Result<String, Fault> {
        let workshop = self.workshop;
        let token = workshop.node_tokens.get(&self.resource.key());
        let (region, token) = self
            .resource
            .region
            .as_ref()
            .zip(token)
            .ok_or_else(|| missing("its node's token"))?;
        boot::user_data(&NodeIdentity {
            public_url: &workshop.recorder.run.backends.public_url,
            deployment: workshop.deployment.id,
            region,
            token,
        })
    }
}
