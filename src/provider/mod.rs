//! One adapter per provider, all behind [`Provider`].

mod contract;
mod gate;
mod hetzner;
mod hosts;
mod inspection;
mod proxmox;

use std::sync::Arc;

use url::Url;

pub use contract::{Found, Provider, Removal, Step, Tier};
pub use gate::WriteGate;
pub use inspection::Inspection;

use crate::domain::{
    Budget, Catalog, Credentials, Deployment, ErrorCode, Fault, Ledger, Pace, ProviderKind,
    RegionSpec, Secret, Shape, is_loopback,
};
use crate::egress::Egress;
use contract::numeric_id;
use hetzner::Hetzner;
use hosts::Hosts;
use proxmox::Proxmox;

pub struct Providers {
    hetzner: Hetzner,
    egress: Egress,
    pace: Pace,
}

impl Providers {
    pub fn new(
        hetzner_url: &Url,
        budget: Arc<dyn Budget>,
        egress: Egress,
        pace: Pace,
    ) -> anyhow::Result<Self> {
        Ok(Self {
            hetzner: Hetzner::new(hetzner_url, budget, pace)?,
            egress,
            pace,
        })
    }

    /// Only reads, and may be up to half a minute old.
    pub async fn catalog(
        &self,
        kind: ProviderKind,
        credentials: &Credentials,
    ) -> Result<Arc<Catalog>, Fault> {
        match kind {
            ProviderKind::Hetzner => self.hetzner.catalog(hetzner_token(credentials)?).await,
            ProviderKind::Proxmox | ProviderKind::Hosts => Err(only_hetzner()),
        }
    }

    /// Changes nothing, but the provider may log it as a refused write.
    pub async fn check_write_access(
        &self,
        kind: ProviderKind,
        credentials: &Credentials,
    ) -> Result<(), Fault> {
        match kind {
            ProviderKind::Hetzner => {
                self.hetzner
                    .check_write_access(hetzner_token(credentials)?)
                    .await
            }
            ProviderKind::Proxmox | ProviderKind::Hosts => Err(only_hetzner()),
        }
    }

    /// Whether the provider is a stand-in on this machine, whose nodes can call loopback.
    pub fn is_on_loopback(&self, region: &RegionSpec) -> bool {
        match region.provider {
            ProviderKind::Hetzner => is_loopback(self.hetzner.url()),
            ProviderKind::Proxmox => region
                .proxmox
                .iter()
                .all(|it| is_loopback(&it.endpoint.url.url())),
            ProviderKind::Hosts => region.hosts.iter().all(hosts::can_call_loopback),
        }
    }

    /// Checks a region against the machines that the tenant has for it. It only reads.
    pub async fn inspect(
        &self,
        region: &RegionSpec,
        credentials: &Credentials,
    ) -> Result<Inspection, Fault> {
        let egress = &self.egress;
        if let (Some(spec), Some(access)) = (&region.proxmox, credentials.proxmox.get(&region.key))
        {
            return proxmox::inspect(spec, access, egress, self.pace).await;
        }
        match &region.hosts {
            Some(spec) => hosts::inspect(spec, credentials.clusters.get(&region.key), egress).await,
            None => Ok(Inspection::default()),
        }
    }

    /// Every account in which the deployment has, or has had, anything.
    pub async fn accounts(
        &self,
        deployment: &Deployment,
        ledger: &Ledger,
        credentials: &Credentials,
        gate: &WriteGate,
    ) -> Result<Vec<Box<dyn Provider>>, Fault> {
        let mut accounts: Vec<Box<dyn Provider>> = Vec::new();
        let mut shapes = ledger.values().map(|entry| &entry.resource.shape);
        let mut kinds = deployment.regions.iter().map(|region| region.provider());
        if kinds.any(|kind| kind == ProviderKind::Hetzner)
            || shapes.any(|it| matches!(it, Shape::Hetzner(_)))
        {
            let token = hetzner_token(credentials)?;
            accounts.push(Box::new(
                self.hetzner.project(token, deployment.id, gate).await,
            ));
        }
        let (id, egress, pace) = (deployment.id, &self.egress, self.pace);
        for (key, access) in &credentials.proxmox {
            accounts.push(Box::new(Proxmox::new(id, key, access, egress, gate, pace)));
        }
        for region in deployment
            .regions
            .iter()
            .filter(|it| it.provider() == ProviderKind::Hosts)
        {
            let access = credentials.clusters.get(&region.key);
            accounts.push(Box::new(Hosts::new(region, access, egress, gate, pace)));
        }
        Ok(accounts)
    }
}

fn only_hetzner() -> Fault {
    let detail =
        "only Hetzner can be asked with a token alone; try this region with `POST /v1/plans`";
    Fault::permanent(ErrorCode::CredentialsRefused, detail)
}

fn hetzner_token(credentials: &Credentials) -> Result<&Secret, Fault> {
    let missing = || Fault::permanent(ErrorCode::CredentialsRefused, "there is no Hetzner token");
    credentials.hetzner_token.as_ref().ok_or_else(missing)
}
