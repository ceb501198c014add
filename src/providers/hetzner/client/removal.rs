//! Deletes the resources that `list_owned` has returned.

use std::sync::atomic::Ordering;
use std::sync::{MutexGuard, PoisonError};

use serde_json::{Value, json};

use super::project::Project;
use super::refusal::failed;
use super::wire::{self, Action, Object};
use crate::model::{ErrorCode, ResourceKind, StepError};
use crate::providers::{OwnedResource, Removal, numeric_id};

/// This is fewer rounds than a sweep has, so that a failing sweep ends with Hetzner's own error.
const MOST_FAILED_ROUNDS: usize = 5;

impl Project {
    pub async fn begin_removal(&self, found: &OwnedResource) -> Result<Removal, StepError> {
        let kind = found.resource.kind();
        let id = numeric_id(&found.observed);
        let id = id.ok_or_else(|| StepError::permanent(ErrorCode::Internal, "it has no id"))?;
        if matches!(kind, ResourceKind::Firewall | ResourceKind::SshKey) {
            let Some(object) = self.client.find(kind, id).await? else {
                return Ok(Removal::Begun);
            };
            if kind == ResourceKind::Firewall {
                self.detach_firewall(&object).await?;
            } else if let Some(left) = self.transfer_ssh_key(object).await? {
                return Ok(left);
            }
        }
        if let Some(reply) = self.client.delete(kind, id).await? {
            self.deletions().extend(reply.actions()?);
        }
        Ok(Removal::Begun)
    }

    /// A failed deletion leaves its resource for the next listing, until too many rounds have failed.
    pub async fn wait_for_deletions(&self) -> Result<(), StepError> {
        let begun = std::mem::take(&mut *self.deletions());
        let ended = self.client.wait_for_actions(begun).await?;
        let Some(failure) = ended.iter().find(|action| action.has_failed()) else {
            return Ok(());
        };
        let rounds = self.failed_deletion_rounds.fetch_add(1, Ordering::Relaxed) + 1;
        if rounds < MOST_FAILED_ROUNDS {
            return Ok(());
        }
        Err(failed(failure))
    }

    fn deletions(&self) -> MutexGuard<'_, Vec<Action>> {
        self.deletions
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// A selector keeps a firewall in use even when it matches nothing.
    async fn detach_firewall(&self, firewall: &Object) -> Result<(), StepError> {
        let scope = |applied: &Value| {
            let kind = applied["type"].as_str().unwrap_or_default();
            json!({"type": kind, kind: applied[kind]})
        };
        let scopes: Vec<_> = firewall.applied_to.iter().map(scope).collect();
        if scopes.is_empty() {
            return Ok(());
        }
        let path = wire::action_path(ResourceKind::Firewall, firewall.id, "remove_from_resources");
        let body = json!({"remove_from": scopes});
        match self.client.post(&path, &body).await {
            // A deleted server has already been detached.
            Err(refusal) if refusal.code == "firewall_resource_not_found" => Ok(()),
            answer => self.client.complete(&answer?).await,
        }
    }
}
