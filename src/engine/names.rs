//! Publishes and withdraws a pool deployment's DNS records.

use std::time::Duration;

use uuid::Uuid;

use super::workshop::{Workshop, missing};
use crate::dns::Publication;
use crate::domain::{Entry, Facts, Fault, Note, RegionKey, ResourceKind, ResourceState, Topology};
use crate::store::Slot;

const LOCK: &str = "dns";
/// Longer than one request to a back end may take.
const LOCK_TIME: Duration = Duration::from_secs(25);
const LOCK_POLL: Duration = Duration::from_millis(200);

impl Workshop<'_> {
    pub async fn publish(&self, regions: &[RegionKey], topology: Topology) -> Result<Facts, Fault> {
        let run = self.recorder.run;
        let current = run.lock().await?.commit().await?;
        let publication = Publication::of(&current, regions, topology);
        let publication = publication.ok_or_else(|| missing("an address"))?;
        let dns = &run.backends.dns;
        let key = self.in_turn(async {
            dns.publish(&publication).await?;
            dns.update_key(&publication).await
        });
        // Sealed now, so that a cluster's platform never waits for the DNS service.
        if let Some(key) = key.await? {
            let mut locked = run.lock().await?;
            locked.seal(&Slot::dns_update_key(), &key).await?;
            locked.commit().await?;
        }
        Ok(Facts::default())
    }

    /// Does nothing for a name that was never published, or is known to be gone.
    pub async fn withdraw(&self) -> Result<(), Fault> {
        let Some(entry) = self.dns_entry().filter(Entry::is_live) else {
            return Ok(());
        };
        let name = &self.deployment.spec.fqdn;
        self.recorder
            .persist(&format!("Removing the records of {name}"), None, || {
                self.remove_records()
            })
            .await?;
        let entry = Entry {
            state: ResourceState::Deleted,
            ..entry
        };
        let note = Note::info(format!("Removed the records of {name}"));
        self.recorder.write(vec![entry.into(), note.into()]).await
    }

    /// For records that were written after the deployment had ended. Whoever has the name by now
    /// replaces them anyway.
    pub async fn withdraw_again(&self) -> Result<(), Fault> {
        let store = &self.recorder.run.backends.store;
        if self.dns_entry().is_some() && !store.is_name_held(&self.deployment.spec.fqdn).await? {
            self.remove_records().await?;
        }
        Ok(())
    }

    fn dns_entry(&self) -> Option<Entry> {
        self.recorder
            .ledger()
            .into_values()
            .find(|it| it.resource.kind() == ResourceKind::Dns)
    }

    async fn remove_records(&self) -> Result<(), Fault> {
        let publication = Publication::of(&self.deployment, &[], self.deployment.spec.bcp_topology);
        let publication = publication.ok_or_else(|| missing("the pool"))?;
        self.in_turn(self.recorder.run.backends.dns.withdraw(&publication))
            .await
    }

    /// Runs `change` through the gate, and alone among all replicas if the back end needs that.
    async fn in_turn<T>(&self, change: impl Future<Output = Result<T, Fault>>) -> Result<T, Fault> {
        let run = self.recorder.run;
        if !run.backends.dns.one_at_a_time() {
            return run.gate.pass(change).await;
        }
        let (store, holder) = (&run.backends.store, Uuid::new_v4());
        while !store.try_lock(LOCK, holder, LOCK_TIME).await? {
            tokio::time::sleep(LOCK_POLL).await;
        }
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
            outcome = run.gate.pass(change) => outcome,
        };
        store.unlock(LOCK, holder).await?;
        outcome
    }
}
