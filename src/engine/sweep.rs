//! Removes all that the providers list as a deployment's, until they list nothing.
//!
//! One resource that cannot be removed does not spare the others, since they are billed.

use std::collections::BTreeSet;

use futures_util::future::join_all;

use super::recorder::Change;
use super::workshop::Workshop;
use crate::domain::{Entry, ErrorCode, Fault, Ledger, Note, Resource, ResourceKey, ResourceState};
use crate::provider::{Found, Provider, Removal, Tier};

/// Two remove everything, unless deletions fail or new resources keep appearing.
const MOST_ROUNDS: usize = 8;

/// Says of each resource, as the ledger knows it, whether a sweep concerns it.
type Scope<'a> = &'a (dyn Fn(&Resource) -> bool + Sync);

impl Workshop<'_> {
    pub async fn sweep(&self) -> Result<(), Fault> {
        self.sweep_only(&|_| true).await
    }

    pub async fn sweep_only(&self, scope: Scope<'_>) -> Result<(), Fault> {
        let ledger = self.recorder.ledger();
        // Without a row in the ledger, a provider has never heard of the deployment.
        let used = self.accounts.iter().filter(|account| {
            ledger
                .values()
                .any(|it| account.serves(&it.resource) && scope(&it.resource))
        });
        join_all(used.map(|account| self.sweep_account(&**account, scope)))
            .await
            .into_iter()
            .collect()
    }

    async fn sweep_account(&self, account: &dyn Provider, scope: Scope<'_>) -> Result<(), Fault> {
        let mut left = BTreeSet::new();
        let mut remaining = Vec::new();
        for _ in 0..MOST_ROUNDS {
            let ledger = self.recorder.ledger();
            let survey = || account.survey(&ledger);
            let mut found = self
                .recorder
                .persist("Listing what is left", None, survey)
                .await?;
            found.retain(|it| !left.contains(&it.resource.key()));
            found.retain(|it| scope(&entry_for(it, &ledger, ResourceState::Deleting).resource));
            let doomed = self.enter_survey(account, &ledger, &found, scope).await?;
            if doomed.is_empty() {
                return self.name_what_stays(&found).await;
            }
            remaining = doomed
                .iter()
                .map(|it| it.resource.key().to_string())
                .collect();
            left.extend(self.remove_next_tiers(account, doomed).await?);
        }
        let detail = format!(
            "still there after {MOST_ROUNDS} rounds of deletion: {}",
            remaining.join(", ")
        );
        Err(Fault::transient(ErrorCode::ActionFailed, detail))
    }

    /// Makes the ledger agree with a survey, before anything is removed. Returns what is to go.
    async fn enter_survey<'f>(
        &self,
        account: &dyn Provider,
        ledger: &Ledger,
        found: &'f [Found],
        scope: Scope<'_>,
    ) -> Result<Vec<&'f Found>, Fault> {
        let (mut changes, mut doomed, mut seen) =
            (Vec::<Change>::new(), Vec::new(), BTreeSet::new());
        for item in found {
            let key = item.resource.key();
            let state = match item.tier {
                Tier::Stranger => {
                    let warning = format!(
                        "The {key} was in the deployment's network but is not its own. It stays and is still billed."
                    );
                    changes.push(Change::Warning(warning));
                    continue;
                }
                Tier::Data if !self.deployment.operation.options.purge_volumes => {
                    ResourceState::Created
                }
                _ => {
                    doomed.push(item);
                    ResourceState::Deleting
                }
            };
            let entry = entry_for(item, ledger, state);
            seen.insert(entry.resource.key());
            changes.push(entry.into());
        }
        let is_gone = |(key, it): &(&ResourceKey, &Entry)| {
            it.is_live()
                && account.serves(&it.resource)
                && scope(&it.resource)
                && !seen.contains(*key)
        };
        for (key, entry) in ledger.iter().filter(is_gone) {
            let was_ours =
                entry.facts.adopted_as.is_none() || entry.state == ResourceState::Deleting;
            let state = if was_ours {
                ResourceState::Deleted
            } else {
                ResourceState::Kept
            };
            changes.push(
                Entry {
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
        self.recorder.write(changes).await?;
        Ok(doomed)
    }

    /// Machines if there are any, else all the rest. Returns what was left on purpose.
    async fn remove_next_tiers(
        &self,
        account: &dyn Provider,
        mut doomed: Vec<&Found>,
    ) -> Result<Vec<ResourceKey>, Fault> {
        if doomed.iter().any(|it| it.tier <= Tier::Machine) {
            doomed.retain(|it| it.tier <= Tier::Machine);
        }
        doomed.sort_by_key(|it| it.tier);
        let mut outcomes = Vec::new();
        for tier in doomed.chunk_by(|a, b| a.tier == b.tier).collect::<Vec<_>>() {
            let removals: Vec<_> = tier.iter().map(|it| self.remove(account, it)).collect();
            outcomes.extend(join_all(removals).await);
        }
        let settled = account.settle().await;
        let left = outcomes
            .into_iter()
            .filter_map(Result::transpose)
            .collect::<Result<_, _>>()?;
        settled.map(|()| left)
    }

    async fn remove(
        &self,
        account: &dyn Provider,
        found: &Found,
    ) -> Result<Option<ResourceKey>, Fault> {
        let (key, region) = (found.resource.key(), found.resource.region.as_ref());
        let doing = format!("Deleting {key}");
        let Removal::Left(reason) = self
            .recorder
            .persist(&doing, region, || account.remove(found))
            .await?
        else {
            return Ok(None);
        };
        let entry = entry_for(found, &self.recorder.ledger(), ResourceState::Kept);
        let note = Note::info(format!("Kept {key}: {reason}")).in_region(region);
        self.recorder.write(vec![entry.into(), note.into()]).await?;
        Ok(Some(key))
    }

    async fn name_what_stays(&self, found: &[Found]) -> Result<(), Fault> {
        let ledger = self.recorder.ledger();
        let kept = found
            .iter()
            .filter(|it| it.tier == Tier::Data)
            .flat_map(|item| {
                let warning = format!(
                    "The {} holds data, so it stays and is still billed.",
                    item.resource.key()
                );
                [
                    entry_for(item, &ledger, ResourceState::Kept).into(),
                    Change::Warning(warning),
                ]
            });
        self.recorder.write(kept.collect()).await
    }
}

/// The ledger's own row where it has one, under this id or this name.
fn entry_for(found: &Found, ledger: &Ledger, state: ResourceState) -> Entry {
    let key = found.resource.key();
    let has_id = |it: &&Entry| {
        it.resource.kind() == key.kind && it.facts.provider_id == found.facts.provider_id
    };
    let known = ledger.get(&key).or_else(|| ledger.values().find(has_id));
    let mut entry = known.cloned().unwrap_or_else(|| Entry {
        resource: found.resource.clone(),
        state,
        facts: found.facts.clone(),
    });
    entry.state = state;
    entry.facts.provider_id.clone_from(&found.facts.provider_id);
    entry
}
