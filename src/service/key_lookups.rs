//! Looks API keys up, one query at a time for each key.
//!
//! A request shares the answer of a query that began after it arrived. So a revocation holds at
//! once, as it would without sharing, and a flood under one key takes one database connection.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use tokio::sync::Mutex;

use crate::secrets::TokenHash;
use crate::store::{KeyHolder, Result, Store};

/// Keys share a fixed number of queues, so that made-up keys take no memory.
const QUEUES: usize = 1024;
const PATIENCE: Duration = Duration::from_secs(2);

struct Answer {
    hash: TokenHash,
    asked_at: Instant,
    holder: Option<KeyHolder>,
}

pub struct KeyLookups {
    queues: Vec<Mutex<Option<Answer>>>,
    spread: RandomState,
}

impl KeyLookups {
    pub fn new() -> Self {
        Self {
            queues: (0..QUEUES).map(|_| Mutex::default()).collect(),
            spread: RandomState::new(),
        }
    }

    pub async fn holder(&self, store: &Store, hash: TokenHash) -> Result<Option<KeyHolder>> {
        let arrived_at = Instant::now();
        let queue = &self.queues[self.spread.hash_one(&hash) as usize % QUEUES];
        // While the database hangs, each in the queue would wait out all those before it.
        let turn = tokio::time::timeout(PATIENCE, queue.lock()).await;
        let Ok(mut latest) = turn else {
            return store.key_holder(&hash).await;
        };
        let shared = latest
            .as_ref()
            .filter(|it| it.hash == hash && it.asked_at > arrived_at);
        if let Some(answer) = shared {
            return Ok(answer.holder);
        }
        let asked_at = Instant::now();
        let holder = store.key_holder(&hash).await?;
        *latest = Some(Answer {
            hash,
            asked_at,
            holder,
        });
        Ok(holder)
    }
}
