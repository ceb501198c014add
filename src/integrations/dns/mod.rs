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

use crate::model::{
    Deployment, DeploymentId, ErrorCode, Fqdn, RECORD_LABELS, RegionKey, StepError, Topology,
    UpdateKey,
};

pub use settings::Settings;

const MAX_QUOTED: usize = 300;

/// The addresses to which a deployment's names should resolve.
#[derive(Clone, Debug)]
pub struct Publication {
    pub owner: DeploymentId,
    pub fqdn: Fqdn,
    pub pool: Fqdn,
    /// The names that get records, which are some of [`Self::owned_names`].
    pub names: Vec<String>,
    /// The addresses are in region order. `withdraw` does not need them.
    pub addresses: Vec<Ipv4Addr>,
    /// Those of `addresses` that are load balancers, which accept connections even for dead nodes,
    /// and through which the Kubernetes API can be asked instead.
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
    /// A plan may be answered from a recent cached read.
    pub is_plan: bool,
}

/// What a back end has found out about a [`Proposal`] that it would accept.
#[derive(Default)]
pub struct Assessment {
    pub warnings: Vec<String>,
    /// Only for a back end that has a limit.
    pub room: Option<Room>,
}

/// Counted in addresses. What has been promised to other deployments, only the store knows.
#[derive(Clone, Copy)]
pub struct Room {
    /// For all of the pool's deployments together.
    pub total: usize,
    pub needed: usize,
}

impl Publication {
    /// Returns `None` for a tenant's own domain, or while one of `regions` has no address.
    pub fn of(deployment: &Deployment, regions: &[RegionKey], topology: Topology) -> Option<Self> {
        let ingress = |key| deployment.region(key)?.addresses.ingress;
        let is_api_open = deployment.spec.api_access.is_none();
        let load_balancer =
            |key| (deployment.region(key)?.addresses.load_balancer).filter(|_| is_api_open);
        Some(Self {
            load_balancers: regions.iter().filter_map(load_balancer).collect(),
            owner: deployment.id,
            fqdn: deployment.spec.fqdn.clone(),
            names: deployment.public_names(),
            pool: deployment.spec.sovereign_pool_domain.clone()?,
            addresses: regions.iter().map(ingress).collect::<Option<_>>()?,
            topology,
        })
    }

    /// Every name that a deployment of this domain can have, so that an earlier one's records go too.
    fn owned_names(&self) -> impl Iterator<Item = String> {
        let below = RECORD_LABELS.map(|label| format!("{label}.{}", self.fqdn));
        iter::once(self.fqdn.to_string()).chain(below)
    }

    /// Removes duplicates, since regions on the same hosts may share an address.
    fn distinct_addresses(&self) -> Vec<Ipv4Addr> {
        let mut distinct = Vec::new();
        for address in &self.addresses {
            if !distinct.contains(address) {
                distinct.push(*address);
            }
        }
        distinct
    }

    fn taken_by_operator(&self) -> StepError {
        let detail = format!(
            "{} has DNS records that Landfall did not make; choose another subdomain",
            self.fqdn
        );
        StepError::permanent(ErrorCode::NameTaken, detail)
    }
}

#[async_trait]
pub trait Dns: Send + Sync {
    /// Publishes the records. The caller holds the name, so an earlier deployment's
    /// leftovers are replaced.
    async fn publish(&self, publication: &Publication) -> Result<(), StepError>;

    /// Removes the records, and succeeds only once a read confirms that they are gone.
    async fn withdraw(&self, publication: &Publication) -> Result<(), StepError>;

    /// Lists the differences that `publish` would correct, one sentence each.
    async fn drift(&self, publication: &Publication) -> Result<Vec<String>, StepError>;

    /// Returns a published name's update key, the same each time, or `None` if none can
    /// be issued safely.
    async fn update_key(&self, _publication: &Publication) -> Result<Option<UpdateKey>, StepError> {
        Ok(None)
    }

    /// Finds what would make `publish` fail, and warns about what would work only in
    /// part. It only reads.
    async fn check(&self, _proposal: &Proposal) -> Result<Assessment, StepError> {
        Ok(Assessment::default())
    }

    /// Whether this back end writes any records.
    fn publishes(&self) -> bool {
        true
    }

    /// Whether its answers leave out a region that is down.
    fn fails_over(&self) -> bool {
        false
    }

    /// Whether clusters can get a key with which they prove their names by DNS-01.
    fn has_update_keys(&self) -> bool {
        false
    }

    /// Whether concurrent calls, from any replica, can overwrite each other's changes.
    fn one_at_a_time(&self) -> bool {
        false
    }
}

/// The back end that writes nothing: the operator sets the records that the deployment lists.
struct Manual;

#[async_trait]
impl Dns for Manual {
    fn publishes(&self) -> bool {
        false
    }

    async fn publish(&self, _: &Publication) -> Result<(), StepError> {
        Ok(())
    }

    async fn withdraw(&self, _: &Publication) -> Result<(), StepError> {
        Ok(())
    }

    async fn drift(&self, _: &Publication) -> Result<Vec<String>, StepError> {
        Ok(Vec::new())
    }
}

fn transient(detail: impl Into<String>) -> StepError {
    StepError::transient(ErrorCode::DnsFailed, detail)
}

fn permanent(detail: impl Into<String>) -> StepError {
    StepError::permanent(ErrorCode::DnsFailed, detail)
}

/// Shortens a service's message to one line of bounded length, and redacts its API key.
fn quoted(words: &str, key: &str) -> String {
    let encoded_key: String = form_urlencoded::byte_serialize(key.as_bytes()).collect();
    let words = words.replace(key, "…").replace(&encoded_key, "…");
    let line = words.split_whitespace().collect::<Vec<_>>().join(" ");
    let printable = line.chars().filter(|c| !c.is_control());
    printable.take(MAX_QUOTED).collect()
}

/// The error omits the URL, which tenants should not see and which for Dynadot holds the API key.
fn no_answer(service: &str, error: reqwest::Error) -> StepError {
    let cause = anyhow::Error::from(error.without_url());
    transient(format!("{service} does not answer: {}", cause.root_cause()))
}
