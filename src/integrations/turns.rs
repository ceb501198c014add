//! Keeps any one party from taking all of something that a replica shares.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Gives each party the same number of turns at a time.
#[derive(Debug)]
pub struct Turns<Party> {
    each: usize,
    /// An entry lives for as long as one of the party's turns is held or awaited.
    parties: Mutex<HashMap<Party, Weak<Semaphore>>>,
}

/// The turn ends when this is dropped.
pub type Turn = OwnedSemaphorePermit;

impl<Party: Hash + Eq> Turns<Party> {
    pub fn new(each: usize) -> Self {
        Self {
            each,
            parties: Mutex::default(),
        }
    }

    pub fn each(&self) -> usize {
        self.each
    }

    pub async fn wait(&self, party: Party) -> Turn {
        let turn = self.of(party).acquire_owned().await;
        turn.expect("the semaphore is never closed")
    }

    /// Returns `None` if the party has all of its turns.
    pub fn try_take(&self, party: Party) -> Option<Turn> {
        self.of(party).try_acquire_owned().ok()
    }

    fn of(&self, party: Party) -> Arc<Semaphore> {
        let mut parties = self.parties.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(turns) = parties.get(&party).and_then(Weak::upgrade) {
            return turns;
        }
        parties.retain(|_, turns| turns.strong_count() > 0);
        let turns = Arc::new(Semaphore::new(self.each));
        parties.insert(party, Arc::downgrade(&turns));
        turns
    }
}
