//! Makes and removes a deployment's resources: at its providers, in object storage and in DNS.
//!
//! [`converge()`] makes what is planned, and [`sweep()`] removes what is listed. Both record every
//! step in the ledger before they take it.

mod autoscaled;
pub mod bucket;
mod converge;
mod deferred;
pub mod dns;
mod ledger_writer;
mod retry;
pub mod strays;
mod sweep;
mod throttling;

use std::collections::HashMap;
use std::time::Duration;

use super::context::ReconcileContext;
use crate::model::{
    Credentials, Deployment, Ledger, PlannedResource, ResourceKey, Secret, StepError,
};
use crate::providers::ProviderAccount;
use crate::store::Locked;

pub use autoscaled::track_autoscaled;
pub use converge::{converge, may_be_overwritten, restore_overwritten};
pub use deferred::{admit_landfall, converge_deferred, has_deferred_work};
pub use ledger_writer::{LedgerChange, LedgerWriter};

pub use sweep::sweep;

/// For making all that is planned. The largest deployment needs over an hour's worth of a
/// provider's request limit.
pub const DEADLINE: Duration = Duration::from_hours(2);

/// All that a run holds while it calls providers.
pub struct ResourceReconciler<'a> {
    pub context: &'a ReconcileContext,
    pub ledger: LedgerWriter<'a>,
    /// As it was when the reconciler was made.
    pub deployment: Deployment,
    pub accounts: Vec<Box<dyn ProviderAccount>>,
    credentials: Credentials,
    /// By resource, for the machines that have yet to be made.
    node_tokens: HashMap<ResourceKey, Secret>,
}

impl<'a> ResourceReconciler<'a> {
    /// Opens the accounts, which is enough to list and remove. It commits `locked`, since no
    /// transaction stays open across a call to a provider.
    pub async fn commit_for_sweep(
        context: &'a ReconcileContext,
        mut locked: Locked,
        ledger: Ledger,
    ) -> Result<Self, StepError> {
        // Abandoning is the way out when the credentials are lost, so it must not need them.
        let is_abandoning = locked.deployment.operation().options.abandon;
        let credentials = match is_abandoning {
            true => Credentials::default(),
            false => locked.tx.credentials(&locked.deployment).await?,
        };
        let deployment = locked.commit().await?;
        let providers = &context.backends.providers;
        let accounts = match is_abandoning {
            true => Vec::new(),
            false => {
                providers
                    .accounts(&deployment, &ledger, &credentials, &context.gate)
                    .await?
            }
        };
        Ok(Self {
            accounts,
            ledger: LedgerWriter::new(context, ledger),
            context,
            deployment,
            credentials,
            node_tokens: HashMap::new(),
        })
    }

    /// As [`Self::commit_for_sweep`], and also issues the tokens that the machines in `planned` boot
    /// with.
    pub async fn commit_for_converge(
        context: &'a ReconcileContext,
        mut locked: Locked,
        ledger: Ledger,
        planned: &[PlannedResource],
    ) -> Result<Self, StepError> {
        let mut node_tokens = HashMap::new();
        for PlannedResource { resource, .. } in
            planned.iter().filter(|planned| !planned.is_done(&ledger))
        {
            if let Some(key) = resource.region.as_ref().filter(|_| resource.runs_node())
                && let Some(node) = locked
                    .deployment
                    .region(key)
                    .and_then(|region| region.node(&resource.name))
                && !node.boot.is_finished()
            {
                node_tokens.insert(
                    resource.key(),
                    locked.node_token(key, &resource.name).await?,
                );
            }
        }
        Ok(Self {
            node_tokens,
            ..Self::commit_for_sweep(context, locked, ledger).await?
        })
    }
}
