//! Dynadot: plain A records in the pool domain's own record set.
//!
//! Its API can only replace that whole set and has no version check. So changes run one at a time,
//! and each reads, edits, writes and reads back. A manual edit in between is still lost.

mod api;
mod ownership;
mod records;

use std::collections::BTreeSet;

use async_trait::async_trait;
use moka::future::Cache;
use tokio::sync::Mutex;
use url::Url;

use super::{Assessment, Dns, Proposal, Publication, Room, permanent, transient};
use crate::model::{ErrorCode, Fqdn, Pace, RECORD_LABELS, Secret, StepError, Topology};
use api::Api;
use ownership::{hosts, relative};
use records::{MAX_SUBDOMAIN_RECORDS, Record, Records};

/// Room is kept for every name, published or not.
const NAMES: usize = RECORD_LABELS.len() + 1;
/// The record types that decide where a name resolves. Others, such as TXT and MX, can
/// coexist with ours.
const ADDRESS_TYPES: [&str; 5] = ["a", "aaaa", "cname", "forward", "stealth"];

const PLAN_CACHE_SECONDS: u64 = 10;

pub struct Dynadot {
    /// Dynadot serves an account one request at a time.
    api: Mutex<Api>,
    /// Reads are cached because the wizard plans at every edit, which would exhaust the rate limit.
    latest_reads: Cache<Fqdn, Result<Records, StepError>>,
}

impl Dynadot {
    pub fn new(http: reqwest::Client, url: &Url, key: Secret, pace: Pace) -> Self {
        Self {
            api: Mutex::new(Api::new(http, url, key)),
            latest_reads: Cache::builder()
                .time_to_live(pace.seconds(PLAN_CACHE_SECONDS))
                .build(),
        }
    }

    /// Callers that come together share one read, so a tenant's many requests delay no other's.
    async fn shared_read(&self, pool: &Fqdn, may_be_cached: bool) -> Result<Records, StepError> {
        if !may_be_cached {
            self.latest_reads.invalidate(pool).await;
        }
        let read = async { self.api.lock().await.read(pool).await };
        self.latest_reads.get_with_by_ref(pool, read).await
    }
}

#[async_trait]
impl Dns for Dynadot {
    async fn publish(&self, publication: &Publication) -> Result<(), StepError> {
        let api = self.api.lock().await;
        let current = api.read(&publication.pool).await?;
        let wanted = wanted(publication);
        ensure_fits(publication, &current, wanted.len())?;
        let next = current.with(publication, &wanted);
        rewrite(&api, &publication.pool, &current, &next).await
    }

    async fn withdraw(&self, publication: &Publication) -> Result<(), StepError> {
        let api = self.api.lock().await;
        let current = api.read(&publication.pool).await?;
        let next = current.with(publication, &BTreeSet::new());
        rewrite(&api, &publication.pool, &current, &next).await
    }

    async fn drift(&self, publication: &Publication) -> Result<Vec<String>, StepError> {
        let records = self.shared_read(&publication.pool, false).await?;
        let (ours, wanted) = (records.of(publication), wanted(publication));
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

    async fn check(&self, proposal: &Proposal) -> Result<Assessment, StepError> {
        let pool = &proposal.current.pool;
        let records = self.shared_read(pool, proposal.is_plan).await?;
        let needed = proposal.addresses.min(most_addresses(proposal.topology));
        ensure_fits(&proposal.current, &records, NAMES * needed)?;
        // One more record lists Landfall's names.
        let taken = records.operators_count(pool) + 1;
        let total = MAX_SUBDOMAIN_RECORDS.saturating_sub(taken) / NAMES;
        Ok(Assessment {
            warnings: Vec::new(),
            room: Some(Room { total, needed }),
        })
    }

    fn one_at_a_time(&self) -> bool {
        true
    }
}

/// Dynadot has no health checks, so a standby region, which must get no traffic, gets no record.
fn most_addresses(topology: Topology) -> usize {
    match topology {
        Topology::ActiveActive => usize::MAX,
        Topology::ActiveHotstandby | Topology::SingleRegion => 1,
    }
}

fn wanted(publication: &Publication) -> BTreeSet<Record> {
    let mut addresses = publication.distinct_addresses();
    addresses.truncate(most_addresses(publication.topology));
    let hosts = relative(publication.names.clone(), &publication.pool);
    let records = |host| addresses.iter().map(move |ip| (host, ip));
    (hosts.iter().flat_map(records))
        .map(|(host, ip)| Record::new(host, "a", ip.to_string()))
        .collect()
}

/// Checks that the pool has room for `needed` records in place of the deployment's current ones.
fn ensure_fits(
    publication: &Publication,
    current: &Records,
    needed: usize,
) -> Result<(), StepError> {
    let others = current.with(publication, &BTreeSet::new());
    let hosts = hosts(publication);
    if others
        .all
        .iter()
        .any(|record| hosts.contains(&record.host) && ADDRESS_TYPES.contains(&record.kind.as_str()))
    {
        return Err(publication.taken_by_operator());
    }
    ensure_room(&publication.pool, &others, needed)
}

fn ensure_room(pool: &Fqdn, records: &Records, needed: usize) -> Result<(), StepError> {
    let used = records.subdomain_records().count();
    let needed = needed + usize::from(!records.has_list());
    if used + needed <= MAX_SUBDOMAIN_RECORDS {
        return Ok(());
    }
    let detail = format!(
        "the pool {pool} is full: Dynadot holds {MAX_SUBDOMAIN_RECORDS} records a domain, {used} \
         are in use and this deployment needs {needed}; use another pool or a domain of your own"
    );
    Err(StepError::permanent(ErrorCode::ProviderQuota, detail))
}

/// Writes `next` if it differs, and reads it back.
async fn rewrite(
    api: &Api,
    pool: &Fqdn,
    current: &Records,
    next: &Records,
) -> Result<(), StepError> {
    let (before, after) = (
        BTreeSet::from_iter(&current.all),
        BTreeSet::from_iter(&next.all),
    );
    if before == after {
        return Ok(());
    }
    api.write(pool, next).await?;

    let stored = api.read(pool).await?.all;
    let kept = before.intersection(&after);
    let lost: Vec<_> = kept.filter(|record| !stored.contains(record)).collect();
    if !lost.is_empty() {
        tracing::error!(%pool, ?lost, "Dynadot dropped records that were sent to it: restore them");
        return Err(permanent(format!(
            "Dynadot did not keep all records of {pool}"
        )));
    }
    let mut changed = before.symmetric_difference(&after);
    if changed.any(|record| stored.contains(record) != after.contains(record)) {
        return Err(transient("Dynadot does not show the change yet"));
    }
    Ok(())
}
