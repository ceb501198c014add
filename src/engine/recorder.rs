//! A run's ledger. The steps of a run write through it, and what they write at the same time goes
//! into one transaction, so a large deployment takes no more connections than a small one.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::watch;

use super::run::Run;
use crate::domain::{
    Entry, ErrorCode, Fault, Ledger, Note, Phase, ResourceKey, ResourceState, Retry,
};
use crate::plan;

pub struct Recorder<'a> {
    pub run: &'a Run,
    /// Only what has been committed.
    ledger: watch::Sender<Ledger>,
    pending: Mutex<Vec<Change>>,
    /// Held by the one step that is writing. A fault stays, and fails every later write.
    turn: tokio::sync::Mutex<Option<Fault>>,
}

pub enum Change {
    Entry(Box<Entry>),
    Note(Note),
    /// An event that also stays with the deployment.
    Warning(String),
}

impl From<Entry> for Change {
    fn from(entry: Entry) -> Self {
        Self::Entry(Box::new(entry))
    }
}

impl From<Note> for Change {
    fn from(note: Note) -> Self {
        Self::Note(note)
    }
}

impl<'a> Recorder<'a> {
    pub fn new(run: &'a Run, ledger: Ledger) -> Self {
        Self {
            run,
            ledger: watch::Sender::new(ledger),
            pending: Mutex::default(),
            turn: tokio::sync::Mutex::default(),
        }
    }

    pub fn ledger(&self) -> Ledger {
        self.ledger.borrow().clone()
    }

    pub fn entry(&self, key: &ResourceKey) -> Option<Entry> {
        self.ledger.borrow().get(key).cloned()
    }

    pub async fn wait_for(&self, condition: impl Fn(&Ledger) -> bool) {
        // The sender is this recorder's own, so it cannot be gone.
        self.ledger.subscribe().wait_for(condition).await.ok();
    }

    /// Returns once `changes` are committed.
    pub async fn write(&self, changes: Vec<Change>) -> Result<(), Fault> {
        self.pending().extend(changes);
        let mut broken = self.turn.lock().await;
        if let Some(fault) = &*broken {
            return Err(fault.clone());
        }
        let batch = std::mem::take(&mut *self.pending());
        let cut_off = Fault::permanent(ErrorCode::Internal, "a write to the ledger was cut off");
        // This stays if the step is dropped in the middle of the commit.
        *broken = Some(cut_off.retried(Retry::NextRun));
        let outcome = self.commit(batch).await;
        *broken = outcome.clone().err();
        outcome
    }

    fn pending(&self) -> MutexGuard<'_, Vec<Change>> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn commit(&self, mut batch: Vec<Change>) -> Result<(), Fault> {
        let mut ledger = self.ledger();
        batch.retain(|change| match change {
            Change::Entry(entry) => {
                ledger.insert(entry.resource.key(), *entry.clone()).as_ref() != Some(entry)
            }
            _ => true,
        });
        if batch.is_empty() {
            return Ok(());
        }
        let mut locked = self.run.lock().await?;
        if batch
            .iter()
            .any(|change| matches!(change, Change::Entry(_)))
        {
            self.run.note_progress(&mut locked).await?;
        }
        for change in batch {
            match change {
                Change::Entry(entry) => locked.write_entry(&entry).await?,
                Change::Note(note) => locked.note(note),
                Change::Warning(text) if locked.deployment.warnings.contains(&text) => {}
                Change::Warning(text) => {
                    locked.note(Note::warn(&text));
                    locked.deployment.warn(text);
                }
            }
        }
        let deployment = &mut locked.deployment;
        let count = |counts: fn(&&Entry) -> bool| ledger.values().filter(counts).count();
        match deployment.operation.phase {
            _ if !deployment.operation.is_running() => {}
            Phase::Rollback | Phase::Delete => deployment
                .operation
                .set_steps(count(|it| !it.is_live()), ledger.len()),
            Phase::Update | Phase::WindDown => {
                plan::absorb(deployment, &ledger);
                let left = plan::steps_left(deployment, &ledger);
                deployment.operation.set_steps_left(left + 1);
            }
            Phase::Bootstrap => plan::absorb(deployment, &ledger),
            Phase::Provision => {
                plan::absorb(deployment, &ledger);
                let total = plan::step_count(deployment);
                deployment
                    .operation
                    .set_steps(count(|it| it.state == ResourceState::Created), total);
            }
        }
        locked.commit().await?;
        self.ledger.send_replace(ledger);
        Ok(())
    }
}
