//! A project's record, which tests read to prove what a client did and did not do.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::Serialize;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Journal {
    /// Calls to the providers, in the order they took effect.
    pub requests: Vec<Request>,
    /// Calls to the project's clusters.
    pub cluster_requests: Vec<Request>,
    pub user_data: BTreeMap<String, String>,
    /// What its nodes would have printed, each line starting with the machine's name.
    pub console: Vec<String>,
    created: Vec<Created>,
}

#[derive(Clone, Serialize)]
pub struct Request {
    pub method: String,
    pub path: String,
    pub query: String,
    /// What the service answered, even if a fault then kept the answer from the client.
    pub status: u16,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Created {
    kind: &'static str,
    id: u64,
    name: String,
    exists: bool,
    created_at: DateTime<Utc>,
    deleted_at: Option<DateTime<Utc>>,
}

impl Journal {
    pub fn created(&mut self, kind: &'static str, id: u64, name: &str) {
        self.created.push(Created {
            kind,
            id,
            name: name.to_owned(),
            exists: true,
            created_at: Utc::now(),
            deleted_at: None,
        });
    }

    pub fn deleted(&mut self, id: u64) {
        if let Some(entry) = self.created.iter_mut().rfind(|entry| entry.id == id) {
            entry.exists = false;
            entry.deleted_at = Some(Utc::now());
        }
    }
}
