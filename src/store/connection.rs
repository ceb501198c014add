//! Connections to Postgres on which every wait has a time limit.
//!
//! Postgres can end a slow statement, but only the client can give up on a connection that has gone
//! silent. sqlx has no limit for that, so all queries go through the executors here.

use std::io;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt, TryFutureExt, TryStreamExt};
use sqlx::pool::PoolConnection;
use sqlx::postgres::{
    PgConnectOptions, PgPoolOptions, PgQueryResult, PgRow, PgStatement, PgTypeInfo,
};
use sqlx::{
    AssertSqlSafe, Describe, Either, Execute, Executor, PgConnection, PgPool, Postgres, Result,
    SqlStr,
};

pub const ACQUIRE_LIMIT: Duration = Duration::from_secs(10);
/// A connection that needs longer for a ping or a rollback is closed, which costs little.
const PING_LIMIT: Duration = Duration::from_secs(2);
/// A connection that has been idle for longer is pinged before it is used.
const TRUSTED_IDLE: Duration = Duration::from_millis(100);

#[derive(Clone, Debug)]
pub struct Pool {
    connections: PgPool,
    pub query_limit: Duration,
}

/// Dropping it rolls back its transaction, if it is in one.
#[derive(Debug)]
pub struct Connection {
    /// It is taken only on drop.
    pooled: Option<PoolConnection<Postgres>>,
    query_limit: Duration,
    is_in_transaction: bool,
}

pub async fn within<T>(limit: Duration, query: impl Future<Output = Result<T>>) -> Result<T> {
    let silent = || io::Error::new(io::ErrorKind::TimedOut, "Postgres has not answered in time");
    let outcome = tokio::time::timeout(limit, query).await;
    outcome.unwrap_or_else(|_| Err(silent().into()))
}

impl Pool {
    /// It connects when it is first used.
    pub fn new(options: PgConnectOptions, size: u32, query_limit: Duration) -> Self {
        let connections = PgPoolOptions::new()
            .max_connections(size)
            .acquire_timeout(ACQUIRE_LIMIT)
            .test_before_acquire(false)
            .before_acquire(|connection, idle| {
                Box::pin(async move {
                    if idle.idle_for > TRUSTED_IDLE {
                        within(PING_LIMIT, sqlx::Connection::ping(connection)).await?;
                    }
                    Ok(true)
                })
            })
            .connect_lazy_with(options);
        Self {
            connections,
            query_limit,
        }
    }

    /// A pool of one new connection, for a listener, which may never give its connection back.
    pub fn for_listener(&self) -> PgPool {
        let options = PgConnectOptions::clone(&self.connections.connect_options());
        Self::new(options, 1, self.query_limit).connections
    }

    pub async fn begin(&self) -> Result<Connection> {
        self.begin_with("BEGIN".into()).await
    }

    /// `statements` must begin a transaction, and hold nothing that a user has written.
    pub async fn begin_with(&self, statements: String) -> Result<Connection> {
        let mut connection = self.acquire().await?;
        connection.is_in_transaction = true;
        connection.execute(AssertSqlSafe(statements)).await?;
        Ok(connection)
    }

    async fn acquire(&self) -> Result<Connection> {
        Ok(Connection {
            pooled: Some(self.connections.acquire().await?),
            query_limit: self.query_limit,
            is_in_transaction: false,
        })
    }
}

impl Connection {
    pub async fn commit(mut self) -> Result<()> {
        self.execute("COMMIT").await?;
        self.is_in_transaction = false;
        Ok(())
    }

    fn raw(&mut self) -> &mut PgConnection {
        self.pooled.as_mut().expect("it has not been dropped")
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if let Some(pooled) = self.pooled.take() {
            tokio::spawn(give_back(pooled, self.is_in_transaction));
        }
    }
}

/// sqlx would do the same, but wait for ever, and a silent connection would keep its place in the pool.
async fn give_back(mut pooled: PoolConnection<Postgres>, is_in_transaction: bool) {
    if is_in_transaction
        && within(PING_LIMIT, pooled.execute("ROLLBACK"))
            .await
            .is_err()
    {
        drop(pooled.detach());
    } else {
        tokio::time::timeout(PING_LIMIT, pooled.return_to_pool())
            .await
            .ok();
    }
}

/// What a query yields: its rows, and then its count.
type Output = Either<PgQueryResult, PgRow>;

fn as_stream<'e>(
    all: impl Future<Output = Result<Vec<Output>>> + Send + 'e,
) -> BoxStream<'e, Result<Output>> {
    all.map_ok(|all| stream::iter(all).map(Ok))
        .try_flatten_stream()
        .boxed()
}

impl<'c> Executor<'c> for &'c mut Connection {
    type Database = Postgres;

    fn fetch_many<'e, 'q: 'e, E>(self, query: E) -> BoxStream<'e, Result<Output>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Postgres>,
    {
        as_stream(within(
            self.query_limit,
            self.raw().fetch_many(query).try_collect(),
        ))
    }

    fn fetch_optional<'e, 'q: 'e, E>(self, query: E) -> BoxFuture<'e, Result<Option<PgRow>>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Postgres>,
    {
        within(self.query_limit, self.raw().fetch_optional(query)).boxed()
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [PgTypeInfo],
    ) -> BoxFuture<'e, Result<PgStatement>>
    where
        'c: 'e,
    {
        within(self.query_limit, self.raw().prepare_with(sql, parameters)).boxed()
    }

    fn describe<'e>(self, sql: SqlStr) -> BoxFuture<'e, Result<Describe<Postgres>>>
    where
        'c: 'e,
    {
        within(self.query_limit, self.raw().describe(sql)).boxed()
    }
}

impl<'c> Executor<'c> for &'c Pool {
    type Database = Postgres;

    fn fetch_many<'e, 'q: 'e, E>(self, query: E) -> BoxStream<'e, Result<Output>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Postgres>,
    {
        as_stream(async move { self.acquire().await?.fetch_many(query).try_collect().await })
    }

    fn fetch_optional<'e, 'q: 'e, E>(self, query: E) -> BoxFuture<'e, Result<Option<PgRow>>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Postgres>,
    {
        async move { self.acquire().await?.fetch_optional(query).await }.boxed()
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [PgTypeInfo],
    ) -> BoxFuture<'e, Result<PgStatement>>
    where
        'c: 'e,
    {
        async move { self.acquire().await?.prepare_with(sql, parameters).await }.boxed()
    }

    fn describe<'e>(self, sql: SqlStr) -> BoxFuture<'e, Result<Describe<Postgres>>>
    where
        'c: 'e,
    {
        async move { self.acquire().await?.describe(sql).await }.boxed()
    }
}
