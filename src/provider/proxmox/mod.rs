//! Proxmox VE.
//!
//! VM ids are reused and people move guests, so every step finds its guest anew by id across the
//! cluster, and reads the owner mark before it writes.

mod api;
mod birth;
mod care;
mod config;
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
mod wire;

use async_trait::async_trait;
use tokio::sync::Semaphore;

pub use inspect::inspect;

use super::{Found, Provider, Removal, Step, WriteGate};
use crate::domain::proxmox::{self, Access, Mark};
use crate::domain::{
    DeploymentId, Drift, ErrorCode, Facts, Fault, Ledger, Pace, RegionKey, Resource, Shape,
};
use crate::egress::Egress;
use api::Api;

/// More would only share the same disks, and time out on the storage's lock.
const CLONES_AT_ONCE: usize = 8;

/// One region's view of its cluster.
pub struct Proxmox {
    api: Api,
    deployment: DeploymentId,
    region: RegionKey,
    clones: Semaphore,
}

impl Proxmox {
    pub fn new(
        deployment: DeploymentId,
        region: &RegionKey,
        access: &Access,
        egress: &Egress,
        gate: &WriteGate,
        pace: Pace,
    ) -> Self {
        Self {
            api: Api::new(access, egress, Some(gate), pace),
            deployment,
            region: region.clone(),
            clones: Semaphore::new(CLONES_AT_ONCE),
        }
    }

    fn mark(&self, guest: &str) -> Mark {
        Mark {
            deployment: self.deployment,
            region: self.region.clone(),
            guest: guest.to_owned(),
        }
    }
}

#[async_trait]
impl Provider for Proxmox {
    fn serves(&self, resource: &Resource) -> bool {
        matches!(resource.shape, Shape::Proxmox(_))
            && resource.region.as_ref() == Some(&self.region)
    }

    async fn ensure(&self, step: &dyn Step) -> Result<Facts, Fault> {
        let Shape::Proxmox(proxmox::Shape::Guest(shape)) = &step.resource().shape else {
            return Err(Fault::permanent(
                ErrorCode::Internal,
                "only a guest can be made",
            ));
        };
        let (guest, facts) = self.find_or_make(step, shape).await?;
        self.care_for(step, shape, guest, facts).await
    }

    async fn survey(&self, ledger: &Ledger) -> Result<Vec<Found>, Fault> {
        Ok(self.find_all(ledger).await?)
    }

    async fn remove(&self, found: &Found) -> Result<Removal, Fault> {
        self.destroy(found).await?;
        Ok(Removal::Begun)
    }

    async fn drift(&self, ledger: &Ledger) -> Result<Vec<Drift>, Fault> {
        Ok(self.find_drift(ledger).await?)
    }

    /// Each removal has waited for its own task.
    async fn settle(&self) -> Result<(), Fault> {
        Ok(())
    }
}
