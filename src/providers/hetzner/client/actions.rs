//! Waits for Hetzner's actions, with one poller per account however many are running.
//!
//! Each tick polls one batch. Actions that start together tend to finish together, so the other batches
//! are polled only when an action in that one has finished. The ticks slow down as the actions age.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use tokio::sync::oneshot;

use super::http::Client;
use super::refusal::failed;
use super::wire::{self, Action, Reply};
use crate::model::{ErrorCode, ResourceKind, Retry, StepError};

/// The most ids that one request is known to accept.
const BATCH: usize = 25;
const DEADLINE_MINUTES: u64 = 30;

#[derive(Default)]
pub struct Watchlist(Mutex<Watched>);

#[derive(Default)]
struct Watched {
    waiters: VecDeque<Waiter>,
    has_poller: bool,
}

struct Waiter {
    id: u64,
    since: Instant,
    ended: oneshot::Sender<Result<Action, StepError>>,
}

impl Client {
    /// Starts an action on a resource, and waits for its success.
    pub async fn act(
        &self,
        kind: ResourceKind,
        id: u64,
        command: &str,
        body: &serde_json::Value,
    ) -> Result<(), StepError> {
        let reply = self
            .post(&wire::action_path(kind, id, command), body)
            .await?;
        self.complete(&reply).await
    }

    /// Waits for the success of every action that a call has started.
    pub async fn complete(&self, reply: &Reply) -> Result<(), StepError> {
        let ended = self.wait_for_actions(reply.actions()?).await?;
        ended
            .iter()
            .find(|it| it.has_failed())
            .map_or(Ok(()), |it| Err(failed(it)))
    }

    /// Returns a resource's actions, after waiting for those that an earlier attempt left running.
    pub async fn history(&self, kind: ResourceKind, id: u64) -> Result<Vec<Action>, StepError> {
        let actions = self
            .list(&format!("{}/actions", wire::path(kind, id)), &[])
            .await;
        // The resource vanishes when its create fails.
        let actions = actions.map_err(|error| match error.code {
            ErrorCode::ProviderRefused => error.retried(Retry::Soon),
            _ => error,
        });
        self.wait_for_actions(actions?).await
    }

    /// Waits for the actions and returns their final states, whether they succeeded or failed.
    pub async fn wait_for_actions(&self, actions: Vec<Action>) -> Result<Vec<Action>, StepError> {
        try_join_all(actions.into_iter().map(|action| self.end_of(action))).await
    }

    async fn end_of(&self, action: Action) -> Result<Action, StepError> {
        if !action.is_running() {
            return Ok(action);
        }
        let (ended, end) = oneshot::channel();
        {
            let mut watched = self.watched();
            watched.waiters.push_back(Waiter {
                id: action.id,
                since: Instant::now(),
                ended,
            });
            if !std::mem::replace(&mut watched.has_poller, true) {
                tokio::spawn(self.clone().poll());
            }
        }
        let lost = || StepError::transient(ErrorCode::Internal, "the poller stopped");
        let end = end.await.unwrap_or_else(|_| Err(lost()));
        end.map_err(|error| {
            error.during(format_args!(
                "waiting for Hetzner's action {}",
                action.command
            ))
        })
    }

    fn watched(&self) -> MutexGuard<'_, Watched> {
        self.account
            .watchlist
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    async fn poll(self) {
        while let Some(pause) = self.next_pause() {
            tokio::time::sleep(pause).await;
            let batches = self.watched().waiters.len().div_ceil(BATCH);
            if self.poll_batch().await {
                for _ in 1..batches {
                    self.poll_batch().await;
                }
            }
        }
    }

    /// Returns `None` once there are no waiters.
    fn next_pause(&self) -> Option<Duration> {
        let pace = self.account.endpoint.pace;
        let mut watched = self.watched();
        watched.waiters.retain(|waiter| !waiter.ended.is_closed());
        let youngest = watched.waiters.iter().map(|it| it.since.elapsed()).min();
        watched.has_poller = youngest.is_some();
        youngest.map(|age| (age / 30).clamp(pace.millis(750), pace.seconds(10)))
    }

    /// Polls the next batch of actions. Returns whether any has finished.
    async fn poll_batch(&self) -> bool {
        let batch: Vec<Waiter> = {
            let waiters = &mut self.watched().waiters;
            waiters.drain(..waiters.len().min(BATCH)).collect()
        };
        if batch.is_empty() {
            return false;
        }
        let asked = Instant::now();
        let ids: Vec<_> = batch.iter().map(|it| it.id.to_string()).collect();
        let query: Vec<_> = ids.iter().map(|id| ("id", id.as_str())).collect();
        let answer = self.get("actions", &query).await.map_err(StepError::from);
        let answer = answer.and_then(|reply| reply.actions());
        let deadline = self.account.endpoint.pace.minutes(DEADLINE_MINUTES);
        let mut any_ended = false;
        for waiter in batch {
            match verdict(&answer, waiter.id, asked - waiter.since > deadline) {
                Some(end) => {
                    any_ended = true;
                    // The waiting step may have been cancelled.
                    waiter.ended.send(end).ok();
                }
                None => self.watched().waiters.push_back(waiter),
            }
        }
        any_ended
    }
}

fn verdict(
    answer: &Result<Vec<Action>, StepError>,
    id: u64,
    overdue: bool,
) -> Option<Result<Action, StepError>> {
    match answer.as_ref().map(|all| all.iter().find(|it| it.id == id)) {
        Ok(Some(action)) if !action.is_running() => Some(Ok(action.clone())),
        Ok(None) => Some(Err(StepError::transient(
            ErrorCode::ProviderUnavailable,
            "Hetzner does not know it",
        ))),
        Ok(Some(_)) if overdue => {
            let detail = format!("it has not ended in {DEADLINE_MINUTES} minutes");
            Some(Err(StepError::permanent(ErrorCode::TimedOut, detail)))
        }
        Err(error) if overdue || matches!(error.retry, Retry::Never | Retry::NextRun) => {
            Some(Err(error.clone()))
        }
        _ => None,
    }
}
