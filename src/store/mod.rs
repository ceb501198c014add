//! All SQL.
//!
//! A tenant's data is reached through a [`TenantTx`]. Its queries name the tenant, and Postgres's
//! row-level security holds them to it as a second barrier. The few methods on [`Store`] itself see
//! all tenants: authentication, the queue, health checks, housekeeping and the admin API. So does
//! [`claims`].
//!
//! Whoever changes a deployment holds its row lock, as a [`Locked`]. No transaction stays open
//! across a call to another service.
//!
//! Queries are checked at compile time against `.sqlx`, which `scripts/prepare-sql` writes. They name
//! their columns, since a prepared `SELECT *` fails once a later release adds one.

mod api_keys;
mod audit;
mod batches;
mod budgets;
mod changes;
mod claims;
mod columns;
mod connection;
mod departures;
mod deployments;
mod events;
mod expiry;
mod format;
mod grants;
mod groups;
mod health;
mod housekeeping;
mod idempotency;
mod ledger;
mod locked;
mod locks;
mod node_tokens;
mod nodes;
mod outbox;
mod overview;
mod polls;
mod queue;
mod reservations;
mod saved_credentials;
mod schema;
mod secrets;
mod sessions;
mod signals;
mod tenants;
mod usage;
mod webhooks;

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use self::connection::{Connection, Pool};
use crate::integrations::{Turn, Turns};
use crate::model::{ErrorCode, Retry, StepError, TenantId};
use crate::secrets::{KeyRing, SealError, TokenHash};
use crate::wire::KeyLabels;
use batches::Batches;

pub use api_keys::KeyHolder;
pub use audit::AuditFilter;
pub use deployments::DeploymentFilter;
pub use groups::Membership;
pub use health::{DueCheck, HEALTH_GROUPS};
pub use housekeeping::Retention;
pub use locked::Locked;
pub use node_tokens::TokenHolder;
pub use outbox::Addressee;
pub use overview::{Order, Overview, OverviewFilter};
pub use polls::Polled;
pub use queue::{Claim, Lease};
pub use schema::migrate;
pub use secrets::{ClusterSecrets, Slot};
pub use sessions::SessionUser;
pub use signals::Signals;
pub use usage::UsageFilter;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("database: {0}")]
    Database(Arc<sqlx::Error>),
    #[error(transparent)]
    Seal(#[from] SealError),
    #[error("the secret `{0}` is missing or unreadable")]
    BadSecret(String),
    #[error("a stored record is unreadable: {0}")]
    BadRecord(#[from] serde_json::Error),
    #[error("this worker no longer holds the deployment")]
    Fenced,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// Whether it lies in the deployment's own data, so that every replica would meet it again.
    /// A key that is unknown here may be known to another replica.
    fn is_lasting(&self) -> bool {
        match self {
            Self::BadSecret(_) | Self::BadRecord(_) | Self::Seal(SealError::Damaged) => true,
            // A value that Postgres cannot take, or cannot take so much of.
            Self::Database(error) => has_class(error, &["22", "54"]),
            Self::Seal(_) | Self::Fenced => false,
        }
    }

    /// Whether the database is down, restarting, read-only or full, so that the same call may work later.
    pub fn is_outage(&self) -> bool {
        let Self::Database(error) = self else {
            return false;
        };
        // Connections, a read-only standby, resources, and an operator's doing.
        has_class(error, &["08", "25006", "53", "57"])
            || matches!(**error, sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut)
    }
}

/// Whether Postgres has answered with a code that begins like one of `classes`.
fn has_class(error: &sqlx::Error, classes: &[&str]) -> bool {
    let code = error.as_database_error().and_then(|refusal| refusal.code());
    code.is_some_and(|code| classes.iter().any(|class| code.starts_with(class)))
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error.into())
    }
}

/// An error that will not pass fails the operation. After any other, the next run goes on.
impl From<Error> for StepError {
    fn from(error: Error) -> Self {
        let retry = if error.is_lasting() {
            Retry::Never
        } else {
            Retry::NextRun
        };
        StepError::permanent(ErrorCode::Internal, error.to_string()).retried(retry)
    }
}

/// One page of a list. Queries fetch one row more than `limit`, to tell whether another follows.
#[derive(Clone, Copy, Debug)]
pub struct Page<Cursor> {
    pub after: Option<Cursor>,
    pub limit: u32,
}

impl<Cursor> Page<Cursor> {
    fn rows(&self) -> i64 {
        i64::from(self.limit) + 1
    }
}

impl Page<uuid::Uuid> {
    /// The bound for a list that runs from newest to oldest.
    fn below(&self) -> uuid::Uuid {
        self.after.unwrap_or(uuid::Uuid::max())
    }
}

#[derive(Clone)]
pub struct Store {
    pool: Pool,
    /// Heartbeats and notifications must not wait behind requests for a connection.
    control: Pool,
    /// No tenant's transactions get all of `pool`.
    transactions: Arc<Turns<TenantId>>,
    key_holders: Batches<TokenHash, KeyHolder>,
    token_holders: Batches<TokenHash, TokenHolder>,
    polls: Batches<polls::Poll, polls::Answer>,
    keys: KeyRing,
}

/// A transaction that can see and write one tenant's rows only. Dropping it rolls it back.
pub struct TenantTx {
    tx: Connection,
    tenant: TenantId,
    keys: KeyRing,
    /// Deployments that lack one of these labels are not found.
    scope: KeyLabels,
    _turn: Option<Turn>,
}

pub struct Limits {
    pub connections: u32,
    pub query: Duration,
    /// A replica that freezes inside a transaction would keep its locks from its successor.
    pub idle_transaction: Duration,
}

impl Store {
    pub fn connect(url: &str, keys: KeyRing, limits: &Limits) -> Result<Self> {
        let options = schema::connect_options(url)?.options([
            ("statement_timeout", limits.query.as_millis()),
            (
                "idle_in_transaction_session_timeout",
                limits.idle_transaction.as_millis(),
            ),
        ]);
        let pool = Pool::new(options.clone(), limits.connections, limits.query);
        let for_one_tenant = limits.connections - limits.connections.div_ceil(5);
        Ok(Self {
            key_holders: Batches::new(pool.clone(), api_keys::key_holders),
            token_holders: Batches::new(pool.clone(), node_tokens::token_holders),
            polls: Batches::new(pool.clone(), polls::answer),
            pool,
            control: Pool::new(options, 2, limits.query),
            transactions: Arc::new(Turns::new(for_one_tenant as usize)),
            keys,
        })
    }

    pub async fn tenant(&self, tenant: TenantId) -> Result<TenantTx> {
        // One round trip. A UUID is only hex digits and hyphens.
        let begin = format!(
            "BEGIN; SELECT set_config('role', 'landfall_tenant', true), set_config('landfall.tenant', '{tenant}', true)"
        );
        self.begin_unconfined(tenant, begin).await
    }

    /// The caller must confine the transaction to the tenant, in `statements` or in its first query.
    async fn begin_unconfined(&self, tenant: TenantId, statements: String) -> Result<TenantTx> {
        let turn = tokio::time::timeout(connection::ACQUIRE_LIMIT, self.transactions.wait(tenant));
        let turn = turn.await.map_err(|_| sqlx::Error::PoolTimedOut)?;
        Ok(TenantTx {
            tx: self.pool.begin_with(statements).await?,
            tenant,
            keys: self.keys.clone(),
            scope: KeyLabels::default(),
            _turn: Some(turn),
        })
    }

    pub async fn ping(&self) -> Result<()> {
        // A replica that is older than its database is refused here too, and so is not ready.
        sqlx::query!(
            "SELECT CASE WHEN is_outdated_replica() THEN refuse_outdated_replica() END AS refused"
        )
        .fetch_one(&self.control)
        .await?;
        Ok(())
    }
}

impl TenantTx {
    pub fn tenant(&self) -> TenantId {
        self.tenant
    }

    pub fn limited_to(self, scope: KeyLabels) -> Self {
        Self { scope, ..self }
    }

    /// As a query's parameter, which is null if there is no limit.
    fn scope(&self) -> Option<Value> {
        (!self.scope.0.is_empty()).then(|| json!(self.scope))
    }

    pub async fn commit(self) -> Result<()> {
        Ok(self.tx.commit().await?)
    }
}
