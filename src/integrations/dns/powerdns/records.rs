//! The records that a deployment's zone should hold. No I/O.

use std::collections::BTreeSet;

use super::api::RrSet;
use super::failover::Failover;
use crate::integrations::dns::Publication;
use crate::model::Fqdn;

const TTL: u32 = 300;
/// PowerDNS checks every 5 s and waits 2 s for an answer, so a resolver follows within 15 s.
const FAILOVER_TTL: u32 = 5;
/// The record types that would answer an address query, or keep our records from answering it.
const ADDRESS_TYPES: [&str; 3] = ["A", "LUA", "CNAME"];

impl Failover {
    /// Returns every address record set of the deployment's names, including those that must be absent.
    pub fn address_sets(self, publication: &Publication) -> Vec<RrSet> {
        let (wanted, ttl, content) = match &publication.distinct_addresses()[..] {
            [] => ("A", TTL, None),
            [only] => ("A", TTL, Some(only.to_string())),
            several => {
                let script =
                    self.script(several, &publication.load_balancers, publication.topology);
                ("LUA", FAILOVER_TTL, Some(script))
            }
        };
        let sets = |name: String| {
            let is_published = publication.names.contains(&name);
            ADDRESS_TYPES.map(|kind| {
                let content = content.clone().filter(|_| is_published && kind == wanted);
                RrSet::new(&absolute(&name), kind, ttl, content)
            })
        };
        publication.owned_names().flat_map(sets).collect()
    }
}

pub struct Nameservers {
    pub primary: Fqdn,
    all: BTreeSet<String>,
}

impl Nameservers {
    pub fn new(primary: &Fqdn, others: &[Fqdn]) -> Self {
        let all = others.iter().chain([primary]).map(|name| absolute(name));
        Self {
            primary: primary.clone(),
            all: all.collect(),
        }
    }

    pub fn ns(&self, zone: &str) -> RrSet {
        RrSet::new(zone, "NS", TTL, self.all.clone())
    }

    /// The SOA's last number is the negative-caching TTL. It is short because people look up a new
    /// name, and ACME a challenge, just before it exists.
    pub fn soa(&self, zone: &str, pool: &Fqdn) -> RrSet {
        let content = format!(
            "{}. hostmaster.{pool}. 1 10800 3600 604800 60",
            self.primary
        );
        RrSet::new(zone, "SOA", TTL, [content])
    }
}

pub fn ds(zone: &str, digests: Vec<String>) -> RrSet {
    RrSet::new(zone, "DS", TTL, digests)
}

pub fn absolute(name: &str) -> String {
    format!("{name}.")
}
