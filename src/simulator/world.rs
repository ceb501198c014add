//! Everything that one simulator holds.
//!
//! Locks are taken in this order and never held across an `await`: a project, then the buckets or
//! the list of clusters, then one cluster.

use std::{
    collections::HashMap,
    net::Ipv4Addr,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use super::{
    addresses::Addresses, clock::Clock, faults::Faults, kubernetes::Clusters, node::Node,
    project::Project, s3::Buckets,
};

pub struct World {
    pub clock: Clock,
    pub addresses: Addresses,
    pub faults: Faults,
    pub buckets: Mutex<Buckets>,
    pub clusters: Clusters,
    /// Machines that exist outside any provider.
    pub hosts: Mutex<HashMap<Ipv4Addr, Node>>,
    /// What nodes call home with.
    pub http: reqwest::Client,
    projects: Mutex<HashMap<String, Arc<Mutex<Project>>>>,
    last_id: AtomicU64,
}

impl World {
    pub fn new(clock: Clock) -> anyhow::Result<Self> {
        Ok(Self {
            clock,
            addresses: Addresses::claim()?,
            faults: Faults::default(),
            buckets: Mutex::default(),
            clusters: Clusters::default(),
            hosts: Mutex::default(),
            http: reqwest::Client::builder()
                .no_proxy()
                .redirect(reqwest::redirect::Policy::none())
                .timeout(Duration::from_secs(30))
                .build()?,
            projects: Mutex::default(),
            // Hetzner's ids are 64 bits wide; starting here catches a client that keeps 32.
            last_id: AtomicU64::new(5_000_000_000),
        })
    }

    /// The project of a credential, made on first use.
    pub fn project(self: &Arc<Self>, key: &str) -> Arc<Mutex<Project>> {
        lock(&self.projects)
            .entry(key.to_owned())
            .or_insert_with(|| Project::new(self.clone(), key))
            .clone()
    }

    /// An id that nothing else in this simulator has, whatever its kind or project.
    pub fn next_id(&self) -> u64 {
        self.last_id.fetch_add(1, Ordering::Relaxed) + 1
    }
}

/// Locks past poisoning, so that a panic in one request does not take its project down.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
