//! All SQL.
//!
//! A tenant's data is reached through a [`TenantTx`]. Its queries name the tenant, and Postgres's
//! row-level security holds them to it as a second barrier. The few methods on [`Store`] itself see
//! all tenants: authentication, the queue, housekeeping and the admin API. So does [`claims`].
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
mod claims;
mod columns;
mod departures;
mod deployments;
mod events;
mod expiry;
mod format;
mod grants;
mod housekeeping;
mod idempotency;
mod ledger;
mod locked;
mod locks;
mod node_tokens;
mod nodes;
mod outbox;
mod polls;
mod queue;
mod reservations;
mod schema;
mod secrets;
mod sessions;
mod signals;
mod tenants;
mod webhooks;

use std::sync::Arc;
use std::time::Duration;

use sqlx::postgres::PgPoolOptions;
use sqlx::{AssertSqlSafe, PgPool, Postgres, Transaction};

use crate::model::{ErrorCode, Retry, StepError, TenantId};
use crate::secrets::{KeyRing, SealError, TokenHash};
use batches::Batches;

pub use api_keys::KeyHolder;
pub use deployments::DeploymentFilter;
pub use locked::Locked;
pub use node_tokens::TokenHolder;
pub use outbox::Addressee;
pub use polls::Polled;
pub use queue::{Claim, Lease};
pub use schema::migrate;
pub use secrets::Slot;
pub use signals::Signals;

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
    /// Whether the database is down, restarting or full, so that the same call may work later.
    pub fn is_outage(&self) -> bool {
        let Self::Database(error) = self else {
            return false;
        };
        match &**error {
            sqlx::Error::Database(refusal) => {
                let classes = ["08", "53", "57"];
                let code = refusal.code().unwrap_or_default();
                classes.iter().any(|class| code.starts_with(class))
            }
            error => matches!(error, sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut),
        }
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error.into())
    }
}

/// The store's trouble is no verdict on an operation: it goes on at the next wake-up.
impl From<Error> for StepError {
    fn from(error: Error) -> Self {
        StepError::permanent(ErrorCode::Internal, error.to_string()).retried(Retry::NextRun)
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
    pool: PgPool,
    /// Heartbeats and notifications must not wait behind requests for a connection.
    control: PgPool,
    key_holders: Batches<TokenHash, KeyHolder>,
    token_holders: Batches<TokenHash, TokenHolder>,
    polls: Batches<polls::Poll, polls::Answer>,
    keys: KeyRing,
}

/// A transaction that can see and write one tenant's rows only. Dropping it rolls it back.
pub struct TenantTx {
    tx: Transaction<'static, Postgres>,
    tenant: TenantId,
    keys: KeyRing,
}

impl Store {
    pub async fn connect(
        url: &str,
        keys: KeyRing,
        connections: u32,
        lease: Duration,
    ) -> Result<Self> {
        // A replica that freezes inside a transaction would keep its locks from its successor.
        let options = schema::connect_options(url)?
            .options([("idle_in_transaction_session_timeout", lease.as_millis())]);
        let pool = |size| {
            PgPoolOptions::new()
                .max_connections(size)
                .acquire_timeout(Duration::from_secs(10))
                .test_before_acquire(false)
                .before_acquire(|connection, idle| {
                    Box::pin(async move {
                        if idle.idle_for > Duration::from_millis(100) {
                            sqlx::Connection::ping(connection).await?;
                        }
                        Ok(true)
                    })
                })
        };
        let main = pool(connections).connect_with(options.clone()).await?;
        Ok(Self {
            key_holders: Batches::new(main.clone(), api_keys::key_holders),
            token_holders: Batches::new(main.clone(), node_tokens::token_holders),
            polls: Batches::new(main.clone(), polls::answer),
            pool: main,
            control: pool(3).connect_lazy_with(options),
            keys,
        })
    }

    pub async fn tenant(&self, tenant: TenantId) -> Result<TenantTx> {
        // One round trip. A UUID is only hex digits and hyphens.
        let begin = format!(
            "BEGIN; SET LOCAL ROLE landfall_tenant; SET LOCAL landfall.tenant = '{tenant}'"
        );
        Ok(TenantTx {
            tx: self.pool.begin_with(AssertSqlSafe(begin)).await?,
            tenant,
            keys: self.keys.clone(),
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
    pub async fn commit(self) -> Result<()> {
        Ok(self.tx.commit().await?)
    }
}
