//! Decides which of a pool's records belong to a deployment. No I/O.
//!
//! A record has no field for an owner, and a TXT record for each deployment would make it use two
//! of the pool's sixteen slots. So one TXT record lists the names that Landfall has published, and
//! is updated in the same write as they are.

use std::collections::BTreeSet;

use aws_lc_rs::digest::{SHA256, digest};

use super::records::{Record, Records};
use crate::integrations::dns::Publication;
use crate::model::{Fqdn, RECORD_LABELS};

const LIST_HOST: &str = "_landfall";
/// Sixteen ownership marks must fit in the 255 characters of a TXT string.
const MARK_BYTES: usize = 7;

/// The names that the deployment owns, relative to the pool.
pub fn hosts(publication: &Publication) -> Vec<String> {
    relative(publication.owned_names(), &publication.pool)
}

pub fn relative(names: impl IntoIterator<Item = String>, pool: &Fqdn) -> Vec<String> {
    let pool = format!(".{pool}");
    let host = |name: String| Some(name.strip_suffix(&pool)?.to_owned());
    names.into_iter().filter_map(host).collect()
}

fn mark(fqdn: &str) -> String {
    hex::encode(&digest(&SHA256, fqdn.as_bytes()).as_ref()[..MARK_BYTES])
}

fn is_list(record: &Record) -> bool {
    record.host == LIST_HOST && record.kind == "txt"
}

impl Records {
    pub fn has_list(&self) -> bool {
        self.all.iter().any(is_list)
    }

    /// How many of the subdomain records are not Landfall's.
    pub fn operators_count(&self, pool: &Fqdn) -> usize {
        let marks = self.marks();
        let is_landfalls = |record: &Record| {
            let (label, subdomain) = record.host.split_once('.').unwrap_or(("", &record.host));
            record.kind == "a"
                && (label.is_empty() || RECORD_LABELS.contains(&label))
                && marks.contains(&*mark(&format!("{subdomain}.{pool}")))
        };
        self.subdomain_records()
            .filter(|record| !is_list(record) && !is_landfalls(record))
            .count()
    }

    fn marks(&self) -> BTreeSet<&str> {
        let lists = self.all.iter().filter(|record| is_list(record));
        lists.flat_map(|list| list.value.split('.')).collect()
    }

    /// Returns the A records at the deployment's names: all of them if the ownership record lists
    /// the deployment, and otherwise those that have its addresses.
    pub fn of(&self, publication: &Publication) -> BTreeSet<Record> {
        let (hosts, is_listed) = (
            hosts(publication),
            self.marks().contains(&*mark(&publication.fqdn)),
        );
        let is_ours = |record: &&Record| {
            let has_our_address =
                (record.value.parse()).is_ok_and(|ip| publication.addresses.contains(&ip));
            record.kind == "a" && hosts.contains(&record.host) && (is_listed || has_our_address)
        };
        self.all.iter().filter(is_ours).cloned().collect()
    }

    /// Returns a copy with `wanted` in place of the deployment's records.
    pub fn with(&self, publication: &Publication, wanted: &BTreeSet<Record>) -> Self {
        let (ours, mark, mut marks) = (self.of(publication), mark(&publication.fqdn), self.marks());
        match wanted.is_empty() {
            true => marks.remove(&*mark),
            false => marks.insert(&mark),
        };
        let list = Vec::from_iter(marks).join(".");
        let mut next = self.clone();
        next.all
            .retain(|record| !ours.contains(record) && !is_list(record));
        next.all.extend(wanted.iter().cloned());
        next.all
            .extend((!list.is_empty()).then(|| Record::new(LIST_HOST, "txt", list)));
        next
    }
}
