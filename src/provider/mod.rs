//! One adapter per provider, all behind [`Provider`].

mod contract;
mod gate;
mod hetzner;

use std::sync::Arc;

use url::{Host, Url};

pub use contract::{Found, Provider, Removal, Step, Tier};
pub use gate::WriteGate;

use crate::domain::{
    Budget, Catalog, Credentials, Deployment, ErrorCode, Fault, Ledger, Pace, ProviderKind, Secret,
    Shape,
};
use hetzner::Hetzner;

pub struct Providers {
    hetzner: Hetzner,
}

impl Providers {
    pub fn new(hetzner_url: &Url, budget: Arc<dyn Budget>, pace: Pace) -> anyhow::Result<Self> {
        Ok(Self {
            hetzner: Hetzner::new(hetzner_url, budget, pace)?,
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
        }
    }

    /// Whether the provider is a stand-in on this machine, whose nodes can call loopback.
    pub fn is_on_loopback(&self, kind: ProviderKind) -> bool {
        match kind {
            ProviderKind::Hetzner => is_loopback(self.hetzner.url()),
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
        Ok(accounts)
    }
}

pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        Some(Host::Domain(name)) => name == "localhost",
        None => false,
    }
}

fn hetzner_token(credentials: &Credentials) -> Result<&Secret, Fault> {
    let missing = || Fault::permanent(ErrorCode::CredentialsRefused, "there is no Hetzner token");
    credentials.hetzner_token.as_ref().ok_or_else(missing)
}
