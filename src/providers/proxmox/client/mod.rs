//! The client of Proxmox VE's API.
//!
//! VM ids are reused and people move guests, so every step looks its guest up again by id across
//! the cluster, and reads the owner mark before it writes.

mod api;
mod config;
mod create;
mod drift;
mod error;
mod guests;
mod inspect;
mod iso;
mod network;
mod power;
mod removal;
mod seeds;
mod settings;
mod tasks;
mod template;
mod tls;
mod update;
mod whereabouts;
mod wire;

use self::whereabouts::Whereabouts;
use async_trait::async_trait;
use tokio::sync::Semaphore;

use super::PROXMOX;
use super::types::{ProxmoxResource, ProxmoxSettings};

use crate::integrations::WriteGate;
use crate::integrations::egress::Egress;
use crate::model::{
    Credentials, Deployment, DeploymentId, Drift, ErrorCode, Ledger, LedgerEntry, ObservedResource,
    Pace, RegionKey, RegionSpec, Resource, StepError, TenantId, is_loopback,
};
use crate::providers::proxmox::types::OwnerMark;
use crate::providers::{Inspection, OwnedResource, ProviderAccount, ProviderClient, Removal, Step};
use api::Api;

/// More clones would only compete for the same disks, and time out on the storage's lock.
const CLONES_AT_ONCE: usize = 8;

pub struct ProxmoxClient {
    egress: Egress,
    pace: Pace,
    whereabouts: Whereabouts,
}

impl ProxmoxClient {
    pub fn new(egress: Egress, pace: Pace) -> Self {
        Self {
            egress,
            pace,
            whereabouts: Whereabouts::new(pace),
        }
    }
}

#[async_trait]
impl ProviderClient for ProxmoxClient {
    fn is_on_loopback(&self, region: &RegionSpec) -> bool {
        let settings = region.settings::<ProxmoxSettings>();
        settings.is_none_or(|settings| is_loopback(&settings.endpoint.url.url()))
    }

    async fn inspect(
        &self,
        tenant: TenantId,
        region: &RegionSpec,
        credentials: &Credentials,
    ) -> Result<Inspection, StepError> {
        match region.settings().zip(credentials.region(&region.key)) {
            Some((settings, access)) => {
                inspect::inspect(settings, access, &self.egress.for_tenant(tenant), self.pace).await
            }
            None => Ok(Inspection::default()),
        }
    }

    async fn accounts(
        &self,
        deployment: &Deployment,
        _ledger: &Ledger,
        credentials: &Credentials,
        gate: &WriteGate,
    ) -> Result<Vec<Box<dyn ProviderAccount>>, StepError> {
        let mut accounts: Vec<Box<dyn ProviderAccount>> = Vec::new();
        for key in credentials.regions.keys() {
            if let Some(access) = credentials.region(key) {
                let egress = self.egress.for_tenant(deployment.tenant_id);
                accounts.push(Box::new(ProxmoxAccount {
                    api: Api::new(access, &egress, Some(gate), self.pace),
                    deployment: deployment.id,
                    region: key.clone(),
                    clones: Semaphore::new(CLONES_AT_ONCE),
                    whereabouts: self.whereabouts.clone(),
                }));
            }
        }
        Ok(accounts)
    }
}

/// One region's view of its cluster.
pub struct ProxmoxAccount {
    api: Api,
    deployment: DeploymentId,
    region: RegionKey,
    clones: Semaphore,
    whereabouts: Whereabouts,
}

impl ProxmoxAccount {
    fn mark(&self, guest: &str) -> OwnerMark {
        OwnerMark {
            deployment: self.deployment,
            region: self.region.clone(),
            guest: guest.to_owned(),
        }
    }
}

#[async_trait]
impl ProviderAccount for ProxmoxAccount {
    fn serves(&self, resource: &Resource) -> bool {
        resource.is_at(PROXMOX) && resource.region.as_ref() == Some(&self.region)
    }

    async fn ensure(&self, step: &dyn Step) -> Result<ObservedResource, StepError> {
        let Some(ProxmoxResource::Guest(desired)) = step.resource().downcast() else {
            return Err(StepError::permanent(
                ErrorCode::Internal,
                "only a guest can be made",
            ));
        };
        let (guest, observed) = self.find_or_make(step, desired).await?;
        self.update_guest(step, desired, guest, observed).await
    }

    async fn list_owned(&self, ledger: &Ledger) -> Result<Vec<OwnedResource>, StepError> {
        Ok(self.find_all(ledger).await?)
    }

    async fn remove(&self, found: &OwnedResource) -> Result<Removal, StepError> {
        self.destroy(found).await?;
        Ok(Removal::Begun)
    }

    async fn drift(&self, ledger: &Ledger) -> Result<Vec<Drift>, StepError> {
        Ok(self.find_drift(ledger).await?)
    }

    async fn may_have_moved(&self, machines: &[&LedgerEntry]) -> bool {
        let hosts = self.whereabouts.in_cluster(&self.api).await;
        machines.iter().any(|LedgerEntry { observed, .. }| {
            let listed = observed.provider_id.as_ref().and_then(|id| hosts.get(id));
            listed.is_some() && listed != observed.host.as_ref()
        })
    }

    /// There is nothing to wait for, since each removal has waited for its own task.
    async fn wait_for_removals(&self) -> Result<(), StepError> {
        Ok(())
    }
}
