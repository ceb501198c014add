//! Dynadot: plain A records in the pool domain's own record set.
//!
//! Its API can only replace that whole set and has no version check. So each change reads, edits,
//! writes and reads back, one at a time; an edit by hand in between is still lost.

mod api;
mod records;

use std::collections::BTreeSet;

use async_trait::async_trait;
use tokio::sync::Mutex;
use url::Url;

use super::{Dns, Publication, permanent, transient};
use crate::domain::{ErrorCode, Fault, Fqdn, RECORD_LABELS, Secret, Topology};
use api::Api;
use records::{MAX_SUBDOMAIN_RECORDS, Record, Records};

const NAMES: usize = RECORD_LABELS.len() + 1;
/// The types that decide where a name leads. Others, such as TXT and MX, can share a name with ours.
const ADDRESS_TYPES: [&str; 5] = ["a", "aaaa", "cname", "forward", "stealth"];

pub struct Dynadot {
    /// Dynadot serves an account one request at a time.
    api: Mutex<Api>,
}

impl Dynadot {
    pub fn new(http: reqwest::Client, url: &Url, key: Secret) -> Self {
        Self {
            api: Mutex::new(Api::new(http, url, key)),
        }
    }
}

#[async_trait]
impl Dns for Dynadot {
    async fn publish(&self, publication: &Publication) -> Result<(), Fault> {
        let api = self.api.lock().await;
        let (ours, others) = split(api.read(&publication.pool).await?, publication);
        let hosts = hosts(publication);
        if others.all.iter().any(|record| {
            hosts.contains(&record.host) && ADDRESS_TYPES.contains(&record.kind.as_str())
        }) {
            return Err(publication.taken_by_operator());
        }
        let wanted = wanted(publication);
        if ours == wanted {
            return Ok(());
        }
        ensure_room(&publication.pool, &others, wanted.len())?;
        rewrite(&api, publication, others, wanted).await
    }

    async fn withdraw(&self, publication: &Publication) -> Result<(), Fault> {
        let api = self.api.lock().await;
        let (ours, others) = split(api.read(&publication.pool).await?, publication);
        if ours.is_empty() {
            return Ok(());
        }
        rewrite(&api, publication, others, BTreeSet::new()).await
    }

    async fn drift(&self, publication: &Publication) -> Result<Vec<String>, Fault> {
        let records = self.api.lock().await.read(&publication.pool).await?;
        let (ours, wanted) = (split(records, publication).0, wanted(publication));
        let describe = |record: &Record| {
            let (host, pool, address) = (&record.host, &publication.pool, &record.value);
            if wanted.contains(record) {
                format!("{host}.{pool} does not point at {address}")
            } else {
                format!("{host}.{pool} should not point at {address}")
            }
        };
        Ok(wanted.symmetric_difference(&ours).map(describe).collect())
    }

    async fn check_room(
        &self,
        pool: &Fqdn,
        regions: usize,
        topology: Topology,
    ) -> Result<(), Fault> {
        let records = self.api.lock().await.read(pool).await?;
        ensure_room(
            pool,
            &records,
            NAMES * regions.min(most_addresses(topology)),
        )
    }

    fn one_at_a_time(&self) -> bool {
        true
    }
}

/// The deployment's names, relative to the pool.
fn hosts(publication: &Publication) -> Vec<String> {
    let pool = format!(".{}", publication.pool);
    let relative = |name: String| Some(name.strip_suffix(&pool)?.to_owned());
    publication.names().filter_map(relative).collect()
}

/// Dynadot checks no health, so a standby region, which must get no traffic, gets no record.
fn most_addresses(topology: Topology) -> usize {
    match topology {
        Topology::ActiveActive => usize::MAX,
        Topology::ActiveHotstandby | Topology::SingleRegion => 1,
    }
}

fn wanted(publication: &Publication) -> BTreeSet<Record> {
    let mut addresses = publication.distinct_addresses();
    addresses.truncate(most_addresses(publication.topology));
    let hosts = hosts(publication);
    let records = |host| addresses.iter().map(move |ip| (host, ip));
    (hosts.iter().flat_map(records))
        .map(|(host, ip)| Record::new(host, "a", ip.to_string()))
        .collect()
}

/// The deployment's records, and all the others.
///
/// A record has no room for an owner, so the pattern stands in for one: Landfall writes all of a
/// deployment's names at once. A few A records with other addresses are the operator's.
fn split(mut records: Records, publication: &Publication) -> (BTreeSet<Record>, Records) {
    let hosts = hosts(publication);
    let is_candidate = |record: &Record| record.kind == "a" && hosts.contains(&record.host);
    let candidates = records.all.iter().filter(|record| is_candidate(record));
    let named: BTreeSet<_> = candidates.map(|record| &record.host).collect();
    let has_pattern = named.len() > NAMES / 2;

    let wanted = wanted(publication);
    let is_ours = |record: &Record| has_pattern && is_candidate(record) || wanted.contains(record);
    let ours = records.all.extract_if(.., |record| is_ours(record));
    (ours.collect(), records)
}

fn ensure_room(pool: &Fqdn, records: &Records, needed: usize) -> Result<(), Fault> {
    let used = records.subdomain_records().count();
    if used + needed <= MAX_SUBDOMAIN_RECORDS {
        return Ok(());
    }
    let detail = format!(
        "the pool {pool} is full: Dynadot holds {MAX_SUBDOMAIN_RECORDS} records a domain, {used} \
         are in use and this deployment needs {needed}; use another pool or a domain of your own"
    );
    Err(Fault::permanent(ErrorCode::ProviderQuota, detail))
}

async fn rewrite(
    api: &Api,
    publication: &Publication,
    others: Records,
    ours: BTreeSet<Record>,
) -> Result<(), Fault> {
    let pool = &publication.pool;
    let mut records = others.clone();
    records.all.extend(ours.iter().cloned());
    api.write(pool, &records).await?;

    let stored = api.read(pool).await?;
    let mut lost = others.all;
    lost.retain(|record| !stored.all.contains(record));
    if !lost.is_empty() {
        tracing::error!(%pool, ?lost, "Dynadot dropped records that were sent to it: restore them");
        return Err(permanent(format!(
            "Dynadot did not keep all records of {pool}"
        )));
    }
    if split(stored, publication).0 != ours {
        return Err(transient("Dynadot does not show the change yet"));
    }
    Ok(())
}
