//! The client of Hetzner Cloud's API.

mod actions;
mod autoscaled;
mod balancer;
mod catalog;
mod drift;
mod firewall;
mod http;
mod listing;
mod network;
mod pacing;
mod project;
mod refusal;
mod removal;
mod server;
mod ssh_key;
mod wire;

use std::sync::Arc;
use std::time::Duration;

use self::pacing::Work;
use async_trait::async_trait;
use aws_lc_rs::digest::{SHA256, digest};
use moka::future::Cache;
use serde_json::json;
use url::Url;

use super::HETZNER;
use crate::integrations::WriteGate;
use crate::model::{
    Credentials, Deployment, ErrorCode, Ledger, Pace, RegionSpec, Secret, StepError, is_loopback,
};
use crate::providers::{Budget, Catalog, ProviderAccount, ProviderClient};
use http::{Account, Client, Endpoint};
use project::Project;

pub use catalog::IMAGE;
pub use project::{DEPLOYMENT_LABEL, REGION_LABEL, ROLE_LABEL};

const CATALOG_LIFETIME: Duration = Duration::from_secs(30);
const ACCOUNT_IDLE: Duration = Duration::from_secs(600);
const MOST_CACHED: u64 = 2000;

pub struct HetznerClient {
    endpoint: Arc<Endpoint>,
    /// Both caches are keyed by the token's hash.
    accounts: Cache<Vec<u8>, Arc<Account>>,
    catalogs: Cache<Vec<u8>, Arc<Catalog>>,
}

impl HetznerClient {
    pub fn new(url: &Url, budget: Arc<dyn Budget>, pace: Pace) -> anyhow::Result<Self> {
        Ok(Self {
            endpoint: Arc::new(Endpoint::new(url, budget, pace)?),
            accounts: Cache::builder()
                .max_capacity(MOST_CACHED)
                .time_to_idle(ACCOUNT_IDLE)
                .build(),
            catalogs: Cache::builder()
                .max_capacity(MOST_CACHED)
                .time_to_live(CATALOG_LIFETIME)
                .build(),
        })
    }

    async fn account(&self, token: &Secret) -> Arc<Account> {
        let hash = digest(&SHA256, token.expose().as_bytes()).as_ref().to_vec();
        let fresh = async { Arc::new(Account::new(self.endpoint.clone(), token, &hash)) };
        self.accounts.get_with_by_ref(&hash, fresh).await
    }
}

#[async_trait]
impl ProviderClient for HetznerClient {
    fn is_on_loopback(&self, _region: &RegionSpec) -> bool {
        is_loopback(&self.endpoint.url)
    }

    /// The answer may be up to half a minute old.
    async fn catalog(&self, token: &Secret) -> Result<Arc<Catalog>, StepError> {
        let account = self.account(token).await;
        let client = Client::for_request(account.clone());
        let read = async { catalog::read(&client).await.map(Arc::new) };
        let catalog = self.catalogs.try_get_with_by_ref(&account.hash, read).await;
        catalog.map_err(Arc::unwrap_or_clone)
    }

    /// Hetzner cannot be asked for a token's permissions, but it checks write access before the body.
    async fn check_write_access(&self, token: &Secret) -> Result<(), StepError> {
        let client = Client::for_request(self.account(token).await);
        match client.post("ssh_keys", &json!({})).await {
            Err(refusal) if refusal.code == "forbidden" || refusal.code == "token_readonly" => {
                let detail = "the token is read-only; make one with Read & Write permission";
                Err(StepError::permanent(ErrorCode::CredentialsRefused, detail))
            }
            Err(refusal) if refusal.code != "invalid_input" => Err(refusal.into()),
            _ => Ok(()),
        }
    }

    async fn accounts(
        &self,
        deployment: &Deployment,
        ledger: &Ledger,
        credentials: &Credentials,
        gate: &WriteGate,
    ) -> Result<Vec<Box<dyn ProviderAccount>>, StepError> {
        let has_region = deployment
            .regions
            .iter()
            .any(|region| region.provider == HETZNER);
        if !has_region && !ledger.values().any(|entry| entry.resource.is_at(HETZNER)) {
            return Ok(Vec::new());
        }
        let missing =
            || StepError::permanent(ErrorCode::CredentialsRefused, "there is no Hetzner token");
        let token = credentials.token(HETZNER).ok_or_else(missing)?;
        let work = match deployment.status().is_going_or_gone() {
            true => Work::Deleting,
            false => Work::Building,
        };
        let client = Client::for_worker(self.account(token).await, gate.clone(), work);
        Ok(vec![Box::new(Project::new(client, deployment))])
    }
}
