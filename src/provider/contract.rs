//! What the engine asks of every provider, and what it offers in return.

use async_trait::async_trait;

use crate::domain::{Drift, Entry, ErrorCode, Facts, Fault, Ledger, Resource, ResourceKey};

/// One deployment's view of one account at a provider.
///
/// Any call may be cut off at any point, and then comes again. Every write goes through the
/// [`WriteGate`](super::WriteGate), and only to what carries the deployment's mark.
#[async_trait]
pub trait Provider: Send + Sync {
    fn serves(&self, resource: &Resource) -> bool;

    /// Brings the step's resource to its shape, from whatever state it is in.
    async fn ensure(&self, step: &dyn Step) -> Result<Facts, Fault>;

    /// Everything that exists and is provably the deployment's, whether the ledger has it or not.
    async fn survey(&self, ledger: &Ledger) -> Result<Vec<Found>, Fault>;

    /// Asks for the removal of something surveyed. Only the next survey proves that it is gone.
    async fn remove(&self, found: &Found) -> Result<Removal, Fault>;

    /// Waits for the removals that have begun.
    async fn settle(&self) -> Result<(), Fault>;

    /// How what has stood differs from its shape in the ledger. It only reads.
    async fn drift(&self, ledger: &Ledger) -> Result<Vec<Drift>, Fault>;
}

/// One attempt at one resource, whose ledger row has been committed.
#[async_trait]
pub trait Step: Send + Sync {
    fn resource(&self) -> &Resource;

    /// Whether an earlier attempt may have acted, so that this one must look before it writes.
    fn is_resumed(&self) -> bool;

    /// Whether the resource was complete once. Then it is changed in place, and a machine that has
    /// gone is not made again under its old name.
    fn has_stood(&self) -> bool;

    /// Whether the tenant has asked for what was changed by hand to be undone. Otherwise a resource
    /// that has stood should change only where a patch can have changed it.
    fn is_repair(&self) -> bool;

    /// The ledger's row for this resource, or for one that it needs.
    fn entry(&self, key: &ResourceKey) -> Result<Entry, Fault>;

    /// Commits what is known so far. It comes before any wait.
    async fn record(&self, facts: &Facts) -> Result<(), Fault>;

    /// For a resource that a node runs on: the same text on every attempt.
    async fn user_data(&self) -> Result<String, Fault>;

    /// The provider's number for a resource that this one needs.
    fn id_of(&self, key: &ResourceKey) -> Result<u64, Fault> {
        let id = numeric_id(&self.entry(key)?.facts);
        id.ok_or_else(|| Fault::permanent(ErrorCode::Internal, format!("{key} has no id")))
    }
}

/// The id, at a provider that numbers its resources.
pub fn numeric_id(facts: &Facts) -> Option<u64> {
    facts.provider_id.as_ref()?.parse().ok()
}

#[derive(Clone, Debug)]
pub struct Found {
    pub resource: Resource,
    pub facts: Facts,
    pub tier: Tier,
}

/// The order of removal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// First, so that the cluster's own controllers make nothing more.
    ControlPlane,
    /// What is billed by the hour, or holds on to what follows.
    Machine,
    /// Goes once a survey shows no machine.
    Support,
    /// Holds the tenant's data, so it goes only on request.
    Data,
    /// May be in use by another deployment, which shows once this one's other marks are gone.
    Shared,
    /// Is tied to the deployment but not provably its own, so it stays and is named.
    Stranger,
}

pub enum Removal {
    Begun,
    /// It stays on purpose, for this reason, and costs nothing.
    Left(String),
}
