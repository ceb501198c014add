//! A replica's connections to the providers.

use std::collections::BTreeMap;
use std::sync::Arc;

use async_trait::async_trait;

use super::{Budget, Catalog, Inspection, PROVIDERS, ProviderAccount, Settings};
use crate::integrations::WriteGate;
use crate::integrations::egress::Egress;
use crate::model::{
    Credentials, Deployment, ErrorCode, Ledger, Pace, ProviderKind, RegionSpec, Secret, StepError,
    TenantId,
};

/// The shared dependencies of a provider's client.
pub struct Environment {
    pub settings: Settings,
    pub budget: Arc<dyn Budget>,
    pub egress: Egress,
    pub pace: Pace,
}

/// The provider calls that an API request makes, and access to the provider's accounts.
#[async_trait]
pub trait ProviderClient: Send + Sync {
    /// Whether the region's nodes would run on this machine, and so could call a loopback address.
    fn is_on_loopback(&self, region: &RegionSpec) -> bool;

    /// Returns the provider's catalog. Only a provider that takes a token has one.
    async fn catalog(&self, _token: &Secret) -> Result<Arc<Catalog>, StepError> {
        Err(takes_no_token())
    }

    /// Checks that the token can write. It changes nothing, but the provider may log a rejected write.
    async fn check_write_access(&self, _token: &Secret) -> Result<(), StepError> {
        Err(takes_no_token())
    }

    /// Checks a region's block against the machines that the tenant has for it. It only reads.
    async fn inspect(
        &self,
        _tenant: TenantId,
        _region: &RegionSpec,
        _credentials: &Credentials,
    ) -> Result<Inspection, StepError> {
        Ok(Inspection::default())
    }

    /// Every account at this provider in which the deployment has, or has had, anything.
    async fn accounts(
        &self,
        deployment: &Deployment,
        ledger: &Ledger,
        credentials: &Credentials,
        gate: &WriteGate,
    ) -> Result<Vec<Box<dyn ProviderAccount>>, StepError>;
}

fn takes_no_token() -> StepError {
    let detail = "this provider cannot be asked with a token alone";
    StepError::permanent(ErrorCode::CredentialsRefused, detail)
}

/// One client for each provider in the list.
pub struct ProviderClients(BTreeMap<&'static str, Box<dyn ProviderClient>>);

impl ProviderClients {
    pub fn connect(environment: &Environment) -> anyhow::Result<Self> {
        let mut clients = BTreeMap::new();
        for provider in PROVIDERS {
            clients.insert(provider.kind().name, provider.connect(environment)?);
        }
        Ok(Self(clients))
    }

    pub fn of(&self, provider: ProviderKind) -> &dyn ProviderClient {
        &*self.0[provider.name]
    }

    /// The deployment's accounts at all providers.
    pub async fn accounts(
        &self,
        deployment: &Deployment,
        ledger: &Ledger,
        credentials: &Credentials,
        gate: &WriteGate,
    ) -> Result<Vec<Box<dyn ProviderAccount>>, StepError> {
        let mut accounts = Vec::new();
        for client in self.0.values() {
            accounts.extend(
                client
                    .accounts(deployment, ledger, credentials, gate)
                    .await?,
            );
        }
        Ok(accounts)
    }
}
