//! The interface between the engine and an account at a provider.

use async_trait::async_trait;

use crate::model::{
    Drift, ErrorCode, Ledger, LedgerEntry, Node, ObservedResource, RegionKey, Resource,
    ResourceKey, StepError,
};

/// One deployment's view of one account at a provider.
///
/// Any call may be cancelled at any point and then retried. Every write goes through the
/// [`WriteGate`](crate::integrations::WriteGate), and touches only resources with the
/// deployment's owner mark.
#[async_trait]
pub trait ProviderAccount: Send + Sync {
    fn serves(&self, resource: &Resource) -> bool;

    /// Brings the step's resource to its spec, from whatever state it is in.
    async fn ensure(&self, step: &dyn Step) -> Result<ObservedResource, StepError>;

    /// Lists every resource that provably belongs to the deployment, whether or not the ledger has it.
    async fn list_owned(&self, ledger: &Ledger) -> Result<Vec<OwnedResource>, StepError>;

    /// Asks for the removal of a listed resource. Only the next listing proves that it is gone.
    async fn remove(&self, found: &OwnedResource) -> Result<Removal, StepError>;

    /// Waits for the removals that have begun.
    async fn wait_for_removals(&self) -> Result<(), StepError>;

    /// Reports how the fully created resources differ from their specs in the ledger. It only reads.
    async fn drift(&self, ledger: &Ledger) -> Result<Vec<Drift>, StepError>;

    /// Whether any of these machines seems to be on another host than its entry says. It is asked
    /// regularly, so it must be cheap, and its answer may be five minutes old.
    async fn may_have_moved(&self, _machines: &[&LedgerEntry]) -> bool {
        false
    }

    /// Lists the machines that the deployment's cluster autoscalers have made.
    async fn autoscaled_machines(&self) -> Result<Vec<AutoscaledMachine>, StepError> {
        Ok(Vec::new())
    }

    /// Returns the reason once calls are being held back by a limit. That may be never.
    async fn throttled(&self) -> String {
        std::future::pending().await
    }
}

/// One attempt at one resource, whose ledger row has been committed.
#[async_trait]
pub trait Step: Send + Sync {
    fn resource(&self) -> &Resource;

    /// Whether an earlier attempt may have had an effect, so that this one must read before it writes.
    fn is_resumed(&self) -> bool;

    /// Whether the resource was once fully created. If so, it is updated in place, and a machine
    /// that has disappeared is not recreated under its old name.
    fn was_created(&self) -> bool;

    /// Whether the tenant has asked to revert manual changes. Otherwise an existing resource should
    /// be updated only in the fields that a patch can change.
    fn is_repair(&self) -> bool;

    /// Returns the ledger's row for this resource, or for one that it depends on.
    fn entry(&self, key: &ResourceKey) -> Result<LedgerEntry, StepError>;

    /// Commits the status that is known so far. Call it before any wait.
    async fn record(&self, observed: &ObservedResource) -> Result<(), StepError>;

    /// Returns the user data for a node's machine. It is the same on every attempt.
    async fn user_data(&self) -> Result<String, StepError>;

    /// Returns the provider's numeric id of a resource that this one depends on.
    fn id_of(&self, key: &ResourceKey) -> Result<u64, StepError> {
        let id = numeric_id(&self.entry(key)?.observed);
        id.ok_or_else(|| StepError::permanent(ErrorCode::Internal, format!("{key} has no id")))
    }
}

/// Returns the resource's id, for a provider whose ids are numbers.
pub fn numeric_id(observed: &ObservedResource) -> Option<u64> {
    observed.provider_id.as_ref()?.parse().ok()
}

#[derive(Clone, Debug)]
pub struct OwnedResource {
    pub resource: Resource,
    pub observed: ObservedResource,
    pub order: DeletionOrder,
}

/// A machine of the cluster autoscaler's, as Landfall is to record it.
pub struct AutoscaledMachine {
    pub region: RegionKey,
    pub node: Node,
    pub entry: LedgerEntry,
}

/// The order in which resources are deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DeletionOrder {
    /// Control planes go first, so that the cluster's own controllers create nothing more.
    ControlPlane,
    /// These resources are billed by the hour, or block the deletion of those that follow.
    Machine,
    /// These resources are deleted once no machine is listed.
    Support,
    /// These resources hold the tenant's data, so they are deleted only on request.
    Data,
    /// Another deployment may use these resources, which shows once this one's others are gone.
    Shared,
    /// These resources are tied to the deployment but not provably its own, so they are
    /// kept and reported.
    Foreign,
}

pub enum Removal {
    Begun,
    /// The resource is kept on purpose, for this reason, and costs nothing.
    Left(String),
}
