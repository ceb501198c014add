//! Use cases: authorize, validate, check quota, audit, enqueue.
//!
//! Each takes the caller and the input as it was sent, and checks the caller's role before it looks
//! at anything else. Nothing here knows HTTP, so JSON routes and pages share every rule.

mod access;
mod api_keys;
mod apply;
mod audit;
mod auth;
mod changes;
mod credentials;
mod defaults;
mod deployments;
mod dns;
mod error;
mod limiter;
mod listing;
mod nodes;
mod oidc;
mod quota;
mod reservations;
mod saved_credentials;
mod sessions;
mod settings;
mod sign_on;
mod subdomains;
mod tenants;
mod usage;
mod webhooks;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

use crate::backends::Backends;
use crate::integrations::Turns;
use crate::model::{DeploymentId, PoolDomains, TenantId};
use crate::secrets::TokenHash;
use limiter::Limiter;
use oidc::Oidc;

pub use access::{GrantRequest, Handover, IssuedGrant, KeySet, Recovery};
pub use api_keys::{IssuedKey, KeyRequest};
pub use apply::{Applied, ApplyOptions};
pub use auth::{Admin, Caller};
pub use changes::DriftReport;
pub use credentials::{ProviderAccess, StorageAccess, Verdict};
pub use defaults::Versions;
pub use deployments::{Enrolment, LogItem, Plan};
pub use error::{Error, ProblemCode, Result};
pub use listing::{Listing, PageRequest};
pub use nodes::{NodeCaller, Report};
pub use oidc::Attempt;
pub use reservations::ReservationRequest;
pub use saved_credentials::Rotation;
pub use sessions::Session;
pub use settings::Settings;
pub use sign_on::SignOn;
pub use subdomains::{Availability, SubdomainQuery};
pub use tenants::{NewTenant, TenantPatch, TenantRequest};
pub use usage::Period;
pub use webhooks::{NewWebhook, WebhookRequest};

pub use crate::boot::InventoryFormat;
pub use crate::store::{
    AuditFilter, DeploymentFilter, Membership, Order, Overview, OverviewFilter,
};

/// How many database connections all log streams together may use.
const LOG_READERS: usize = 4;

#[derive(Clone)]
pub struct Service(Arc<Shared>);

pub struct Shared {
    backends: Arc<Backends>,
    pools: PoolDomains,
    reservation_time: Duration,
    admin_token: Option<TokenHash>,
    oidc: Option<Oidc>,
    requests: Limiter<TenantId>,
    node_calls: Limiter<nodes::NodeKey>,
    node_turns: Turns<DeploymentId>,
    log_streams: Turns<TenantId>,
    log_readers: Semaphore,
}

impl std::ops::Deref for Service {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Service {
    pub fn new(backends: Arc<Backends>, settings: Settings) -> anyhow::Result<Self> {
        Ok(Self(Arc::new(Shared {
            backends,
            pools: settings.pools(),
            reservation_time: Duration::from_secs(settings.reservation_seconds.into()),
            admin_token: settings.admin_token_hash()?,
            requests: Limiter::new(settings.rate_limit, settings.rate_limit),
            node_calls: Limiter::new(nodes::CALLS_PER_SECOND, nodes::BURST),
            node_turns: Turns::new(nodes::CALLS_AT_ONCE),
            log_streams: Turns::new(settings.tenant_streams),
            oidc: Oidc::new(settings.oidc)?,
            log_readers: Semaphore::new(LOG_READERS),
        })))
    }

    /// Whether this replica can do its work.
    pub async fn check_ready(&self) -> Result<()> {
        let ping = self.backends.store.ping();
        let answer = tokio::time::timeout(Duration::from_secs(2), ping).await;
        Ok(answer.map_err(|_| Error::database_down())??)
    }
}
