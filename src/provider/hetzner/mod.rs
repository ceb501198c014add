//! Hetzner Cloud.

mod actions;
mod balancer;
mod catalog;
mod client;
mod drift;
mod firewall;
mod pacing;
mod project;
mod refusal;
mod removal;
mod server;
mod ssh_key;
mod survey;
mod wire;

use std::sync::Arc;
use std::time::Duration;

use aws_lc_rs::digest::{SHA256, digest};
use moka::future::Cache;
use serde_json::json;
use url::Url;

use super::WriteGate;
use crate::domain::{Budget, Catalog, DeploymentId, ErrorCode, Fault, Pace, Secret};
use client::{Account, Client, Endpoint};
use project::Project;

const CATALOG_LIFETIME: Duration = Duration::from_secs(30);
const ACCOUNT_IDLE: Duration = Duration::from_secs(600);
const MOST_CACHED: u64 = 2000;

pub struct Hetzner {
    endpoint: Arc<Endpoint>,
    /// Both by the token's hash.
    accounts: Cache<Vec<u8>, Arc<Account>>,
    catalogs: Cache<Vec<u8>, Arc<Catalog>>,
}

impl Hetzner {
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

    pub fn url(&self) -> &Url {
        &self.endpoint.url
    }

    async fn account(&self, token: &Secret) -> Arc<Account> {
        let hash = digest(&SHA256, token.expose().as_bytes()).as_ref().to_vec();
        let fresh = async { Arc::new(Account::new(self.endpoint.clone(), token, &hash)) };
        self.accounts.get_with_by_ref(&hash, fresh).await
    }

    pub async fn catalog(&self, token: &Secret) -> Result<Arc<Catalog>, Fault> {
        let account = self.account(token).await;
        let client = Client::for_request(account.clone());
        let read = async { catalog::read(&client).await.map(Arc::new) };
        let catalog = self.catalogs.try_get_with_by_ref(&account.hash, read).await;
        catalog.map_err(Arc::unwrap_or_clone)
    }

    /// Hetzner has no way to ask. It checks the right to write before it reads the body.
    pub async fn check_write_access(&self, token: &Secret) -> Result<(), Fault> {
        let client = Client::for_request(self.account(token).await);
        match client.post("ssh_keys", &json!({})).await {
            Err(refusal) if refusal.code == "forbidden" || refusal.code == "token_readonly" => {
                let detail = "the token is read-only; make one with Read & Write permission";
                Err(Fault::permanent(ErrorCode::CredentialsRefused, detail))
            }
            Err(refusal) if refusal.code != "invalid_input" => Err(refusal.into()),
            _ => Ok(()),
        }
    }

    pub async fn project(&self, token: &Secret, owner: DeploymentId, gate: &WriteGate) -> Project {
        Project::new(
            Client::for_worker(self.account(token).await, gate.clone()),
            owner,
        )
    }
}
