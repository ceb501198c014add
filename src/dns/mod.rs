//! Publishes the names of pool deployments, through the operator's DNS back end.
//!
//! Every call converges: it reads what is there and changes only what differs, so the engine can
//! repeat it after any failure. No back end changes a record that the operator made.

mod dynadot;
mod powerdns;
mod settings;

use std::iter;
use std::net::Ipv4Addr;

use async_trait::async_trait;

use crate::domain::{
    Deployment, DeploymentId, ErrorCode, Fault, Fqdn, RECORD_LABELS, RegionKey, Topology, UpdateKey,
};
pub use settings::Settings;

const MAX_QUOTED: usize = 300;

/// What a deployment's names should answer.
#[derive(Clone, Debug)]
pub struct Publication {
    pub owner: DeploymentId,
    pub fqdn: Fqdn,
    pub pool: Fqdn,
    /// In region order. `withdraw` needs none.
    pub addresses: Vec<Ipv4Addr>,
    /// Those of `addresses` that are load balancers, which accept connections even for dead nodes.
    pub load_balancers: Vec<Ipv4Addr>,
    pub topology: Topology,
}

/// What a create or a patch would publish, before its new regions have addresses.
pub struct Proposal {
    /// What is published now. For a create it has no addresses.
    pub current: Publication,
    /// How many addresses the regions would have among them.
    pub addresses: usize,
    pub topology: Topology,
    /// A plan can be answered from what was read a moment ago.
    pub is_plan: bool,
}

impl Publication {
    /// Nothing, for a domain of the tenant's own or while one of `regions` has no address.
    pub fn of(deployment: &Deployment, regions: &[RegionKey], topology: Topology) -> Option<Self> {
        let ingress = |key| deployment.region(key)?.addresses.ingress;
        let load_balancer = |key| deployment.region(key)?.addresses.load_balancer;
        Some(Self {
            load_balancers: regions.iter().filter_map(load_balancer).collect(),
            owner: deployment.id,
            fqdn: deployment.spec.fqdn.clone(),
            pool: deployment.spec.sovereign_pool_domain.clone()?,
            addresses: regions.iter().map(ingress).collect::<Option<_>>()?,
            topology,
        })
    }

    fn names(&self) -> impl Iterator<Item = String> {
        let below = RECORD_LABELS.map(|label| format!("{label}.{}", self.fqdn));
        iter::once(self.fqdn.to_string()).chain(below)
    }

    /// Without repeats: regions on the same hosts may share an address.
    fn distinct_addresses(&self) -> Vec<Ipv4Addr> {
        let mut distinct = Vec::new();
        for address in &self.addresses {
            if !distinct.contains(address) {
                distinct.push(*address);
            }
        }
        distinct
    }

    fn taken_by_operator(&self) -> Fault {
        let detail = format!(
            "{} has DNS records that Landfall did not make; choose another subdomain",
            self.fqdn
        );
        Fault::permanent(ErrorCode::NameTaken, detail)
    }
}

#[async_trait]
pub trait Dns: Send + Sync {
    /// The caller holds the name, so whatever an earlier deployment left under it is replaced.
    async fn publish(&self, publication: &Publication) -> Result<(), Fault>;

    /// Succeeds only once the records are seen to be gone.
    async fn withdraw(&self, publication: &Publication) -> Result<(), Fault>;

    /// What `publish` would put right, one sentence each.
    async fn drift(&self, publication: &Publication) -> Result<Vec<String>, Fault>;

    /// The key of a published name, the same each time; `None` where none can be issued safely.
    async fn update_key(&self, _publication: &Publication) -> Result<Option<UpdateKey>, Fault> {
        Ok(None)
    }

    /// Finds what would make `publish` fail, and returns warnings about what would only half work.
    /// It only reads.
    async fn check(&self, _proposal: &Proposal) -> Result<Vec<String>, Fault> {
        Ok(Vec::new())
    }

    /// Whether it sets any records.
    fn publishes(&self) -> bool {
        true
    }

    /// Whether its answers leave out a region that is down.
    fn fails_over(&self) -> bool {
        false
    }

    /// Whether calls that overlap, from any replica, can lose each other's changes.
    fn one_at_a_time(&self) -> bool {
        false
    }
}

/// The operator sets the records, which the deployment lists.
struct Manual;

#[async_trait]
impl Dns for Manual {
    fn publishes(&self) -> bool {
        false
    }

    async fn publish(&self, _: &Publication) -> Result<(), Fault> {
        Ok(())
    }

    async fn withdraw(&self, _: &Publication) -> Result<(), Fault> {
        Ok(())
    }

    async fn drift(&self, _: &Publication) -> Result<Vec<String>, Fault> {
        Ok(Vec::new())
    }
}

fn transient(detail: impl Into<String>) -> Fault {
    Fault::transient(ErrorCode::DnsFailed, detail)
}

fn permanent(detail: impl Into<String>) -> Fault {
    Fault::permanent(ErrorCode::DnsFailed, detail)
}

/// A service's own words, on one line of bounded length and without its API key.
fn quoted(words: &str, key: &str) -> String {
    let encoded_key: String = form_urlencoded::byte_serialize(key.as_bytes()).collect();
    let words = words.replace(key, "…").replace(&encoded_key, "…");
    let line = words.split_whitespace().collect::<Vec<_>>().join(" ");
    let printable = line.chars().filter(|c| !c.is_control());
    printable.take(MAX_QUOTED).collect()
}

/// Leaves out the URL: it is not the tenant's business, and Dynadot's holds the API key.
fn no_answer(service: &str, error: reqwest::Error) -> Fault {
    let cause = anyhow::Error::from(error.without_url());
    transient(format!("{service} does not answer: {}", cause.root_cause()))
}
