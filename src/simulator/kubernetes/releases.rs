//! Helm's own record of a release: one Secret for each revision.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};

use super::store::{Store, name, text};

const HISTORY_MAX: usize = 10;

pub struct Release<'a> {
    pub namespace: &'a str,
    pub name: &'a str,
}

pub struct Revision {
    pub number: u64,
    pub status: String,
    secret: Value,
}

impl Release<'_> {
    /// Oldest first.
    fn history(&self, store: &Store) -> Vec<Revision> {
        let revision = |secret: &Value| {
            let metadata = &secret["metadata"];
            let labels = &metadata["labels"];
            let is_ours = metadata["namespace"] == self.namespace
                && labels["owner"] == "helm"
                && labels["name"] == self.name;
            Some(Revision {
                number: text(&labels["version"]).parse().ok().filter(|_| is_ours)?,
                status: text(&labels["status"]).to_owned(),
                secret: secret.clone(),
            })
        };
        let mut history: Vec<_> = store.list("secrets").filter_map(revision).collect();
        history.sort_by_key(|revision| revision.number);
        history
    }

    pub fn latest(&self, store: &Store) -> Option<Revision> {
        self.history(store).pop()
    }

    /// Adds a revision. One that is `deployed` supersedes the one that was.
    pub fn record(&self, store: &mut Store, status: &str, description: &str, values: &Value) {
        let history = self.history(store);
        let number = history.last().map_or(1, |latest| latest.number + 1);
        let surplus = (history.len() + 1).saturating_sub(HISTORY_MAX);
        for (age, mut old) in history.into_iter().enumerate() {
            if old.status != "deployed" && age < surplus {
                store.remove("secrets", self.namespace, name(&old.secret));
            } else if old.status == "deployed" && status == "deployed" {
                old.secret["metadata"]["labels"]["status"] = json!("superseded");
                let owners = store.owners("secrets", &old.secret);
                store.put("secrets", old.secret, owners);
            }
        }
        let release = json!({
            "name": self.name,
            "version": number,
            "info": {"status": status, "description": description},
            "config": values,
        });
        let secret = json!({
            "apiVersion": "v1",
            "kind": "Secret",
            "type": "helm.sh/release.v1",
            "metadata": {
                "name": format!("sh.helm.release.v1.{}.v{number}", self.name),
                "namespace": self.namespace,
                "labels": {"owner": "helm", "name": self.name, "status": status, "version": number.to_string()},
            },
            "data": {"release": BASE64_STANDARD.encode(encode(&release))},
        });
        store.ensure("secrets", secret);
    }

    pub fn purge(&self, store: &mut Store) {
        for revision in self.history(store) {
            store.remove("secrets", self.namespace, name(&revision.secret));
        }
    }
}

fn encode(release: &Value) -> String {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    let written = gzip.write_all(release.to_string().as_bytes());
    let bytes = written.and_then(|()| gzip.finish());
    BASE64_STANDARD.encode(bytes.expect("writing to memory cannot fail"))
}
