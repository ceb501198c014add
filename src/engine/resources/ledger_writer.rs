//! A run's copy of the ledger, and its way to write to it. What several steps write at the same time
//! goes into one transaction, so a large deployment takes no more connections than a small one.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::Instant;

use crate::engine::context::ReconcileContext;
use crate::model::{
    Deployment, ErrorCode, Ledger, LedgerEntry, Note, Phase, ResourceKey, ResourceState, Retry,
    StepError, Topic,
};
use crate::plan;

/// A commit reads and plans the whole deployment. A pause of this much for each node lets the
/// changes of many steps gather for the next one, which keeps the total cost linear.
const PAUSE_PER_NODE: Duration = Duration::from_micros(250);

/// Steps that one reply or one commit has set going get this long to join the next commit.
const SHORTEST_PAUSE: Duration = Duration::from_millis(3);

pub struct LedgerWriter<'a> {
    pub(super) context: &'a ReconcileContext,
    /// Only what has been committed.
    committed: watch::Sender<Arc<Ledger>>,
    pending: Mutex<Pending>,
    /// Held by the one step that is writing for all.
    turn: tokio::sync::Mutex<Turn>,
}

#[derive(Default)]
struct Pending {
    changes: Vec<LedgerChange>,
    /// How many batches have been taken from here.
    batch: u64,
}

struct Turn {
    /// It stays, and fails every later write.
    error: Option<StepError>,
    next_commit: Instant,
}

pub enum LedgerChange {
    Entry(Box<LedgerEntry>),
    Note(Note),
    /// An event that also stays with the deployment.
    Warning(String),
}

impl From<LedgerEntry> for LedgerChange {
    fn from(entry: LedgerEntry) -> Self {
        Self::Entry(Box::new(entry))
    }
}

impl From<Note> for LedgerChange {
    fn from(note: Note) -> Self {
        Self::Note(note)
    }
}

impl<'a> LedgerWriter<'a> {
    pub fn new(context: &'a ReconcileContext, ledger: Ledger) -> Self {
        Self {
            context,
            committed: watch::Sender::new(Arc::new(ledger)),
            pending: Mutex::default(),
            turn: tokio::sync::Mutex::new(Turn {
                error: None,
                next_commit: Instant::now(),
            }),
        }
    }

    pub fn snapshot(&self) -> Arc<Ledger> {
        self.committed.borrow().clone()
    }

    pub fn entry(&self, key: &ResourceKey) -> Option<LedgerEntry> {
        self.committed.borrow().get(key).cloned()
    }

    pub async fn wait_for(&self, condition: impl Fn(&Ledger) -> bool) {
        // The sender is this writer's own, so it cannot be gone.
        self.committed
            .subscribe()
            .wait_for(|ledger| condition(ledger))
            .await
            .ok();
    }

    /// Returns once `changes` are committed.
    pub async fn write(&self, changes: Vec<LedgerChange>) -> Result<(), StepError> {
        let own_batch = {
            let mut pending = self.pending();
            pending.changes.extend(changes);
            pending.batch
        };
        let mut turn = self.turn.lock().await;
        if let Some(error) = &turn.error {
            return Err(error.clone());
        } else if self.pending().batch > own_batch {
            // Another step has committed these changes with its own.
            return Ok(());
        }
        tokio::time::sleep_until(turn.next_commit.max(Instant::now() + SHORTEST_PAUSE)).await;
        let changes = {
            let mut pending = self.pending();
            pending.batch += 1;
            std::mem::take(&mut pending.changes)
        };
        // This error stays if the step is dropped in the middle of the commit.
        let cut_off =
            StepError::permanent(ErrorCode::Internal, "a write to the ledger was cut off");
        turn.error = Some(cut_off.retried(Retry::NextRun));
        let outcome = self.commit(changes).await;
        turn.error = outcome.clone().err();
        turn.next_commit = Instant::now() + outcome?;
        Ok(())
    }

    fn pending(&self) -> MutexGuard<'_, Pending> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns how long the next commit should wait.
    async fn commit(&self, changes: Vec<LedgerChange>) -> Result<Duration, StepError> {
        let (mut entries, mut notes, mut warnings) = (Ledger::new(), Vec::new(), Vec::new());
        for change in changes {
            match change {
                LedgerChange::Entry(entry) => drop(entries.insert(entry.resource.key(), *entry)),
                LedgerChange::Note(note) => notes.push(note),
                LedgerChange::Warning(text) => warnings.push(text),
            }
        }
        let before = self.snapshot();
        entries.retain(|key, entry| before.get(key) != Some(entry));
        if entries.is_empty() && notes.is_empty() && warnings.is_empty() {
            return Ok(Duration::ZERO);
        }

        let mut locked = self.context.lock().await?;
        if !entries.is_empty() {
            self.context.clear_crash_count(&mut locked).await?;
            locked.write_ledger(&entries);
        }
        for note in notes {
            locked.note(note);
        }
        for text in warnings {
            if !locked.deployment.warnings.contains(&text) {
                locked.note(Note::warn(&text));
                locked.deployment.warnings.add(Topic::Leftover, text);
            }
        }
        let mut ledger = Ledger::clone(&before);
        ledger.extend(entries);
        locked.deployment.commit_name_if_published(&ledger);
        sync_addresses_and_steps(&mut locked.deployment, &ledger);
        let node_count = locked.commit().await?.nodes().count();
        self.committed.send_replace(Arc::new(ledger));
        Ok(PAUSE_PER_NODE.mul_f64(node_count as f64))
    }
}

/// Brings the deployment's addresses and its operation's step counts in line with the ledger.
fn sync_addresses_and_steps(deployment: &mut Deployment, ledger: &Ledger) {
    if !deployment.operation().is_running() {
        return;
    }
    match deployment.operation().phase {
        Phase::Provision => {
            plan::sync_from_ledger(deployment, ledger);
            let created = ledger
                .values()
                .filter(|entry| entry.state == ResourceState::Created);
            let total = plan::step_count(deployment);
            deployment.lifecycle.set_steps(created.count(), total);
        }
        Phase::Bootstrap => plan::sync_from_ledger(deployment, ledger),
        Phase::Update | Phase::WindDown => {
            plan::sync_from_ledger(deployment, ledger);
            plan::record_steps_left(deployment, ledger);
        }
        Phase::Rollback | Phase::Delete => {
            let gone = ledger.values().filter(|entry| !entry.is_live());
            deployment.lifecycle.set_steps(gone.count(), ledger.len());
        }
    }
}
