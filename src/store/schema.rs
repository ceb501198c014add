//! Migrations, and the version of the stored format.
//!
//! A replica names its format when it connects. Once a migration has raised the database's format,
//! the database itself refuses older replicas, so they cannot drop what they do not know.

use anyhow::{anyhow, ensure};
use backon::{ConstantBuilder, Retryable};
use sqlx::migrate::{Migrate, MigrateError};
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, PgConnection};

/// What `stored_format()` returns after this release's last migration.
const FORMAT: i32 = 2;
const ATTEMPTS: usize = 6;

pub(super) fn connect_options(url: &str) -> sqlx::Result<PgConnectOptions> {
    Ok(url
        .parse::<PgConnectOptions>()?
        // A pooler passes this setting on, where it may drop others.
        .application_name(&format!("landfall/{FORMAT}"))
        .disable_statement_logging())
}

/// Brings the schema up to date. Replicas that start together take turns.
pub async fn migrate(url: &str) -> anyhow::Result<()> {
    let options = connect_options(url)?;
    let pause = ConstantBuilder::new().with_max_times(ATTEMPTS - 1);
    let attempt = || run_migrations(&options);
    let outcome = attempt.retry(pause).when(is_lock_conflict).await;
    // Its text already has each of its causes.
    let mut connection = outcome.map_err(|error| anyhow!(error.to_string()))?;

    let stored = sqlx::query_scalar!(r#"SELECT stored_format() AS "format!""#);
    let stored = stored.fetch_one(&mut connection).await?;
    ensure!(
        stored <= FORMAT,
        "it has format {stored}, and this release knows only format {FORMAT}; run a newer release"
    );
    Ok(())
}

async fn run_migrations(options: &PgConnectOptions) -> sqlx::Result<PgConnection, MigrateError> {
    let mut connection = options.connect().await?;
    // The wait for another replica's migrations has no limit. The lock ends with the connection.
    connection.lock().await?;
    // All other queries on a table queue up behind a migration that waits for it.
    sqlx::query!("SET lock_timeout = '5s'")
        .execute(&mut connection)
        .await?;
    let mut migrations = sqlx::migrate!();
    // A later release may have added migrations that leave the format as it is.
    migrations.set_ignore_missing(true).set_locking(false);
    migrations.run(&mut connection).await?;
    Ok(connection)
}

fn is_lock_conflict(error: &MigrateError) -> bool {
    const LOCK_TIMEOUT: &str = "55P03";
    const DEADLOCK: &str = "40P01";
    let MigrateError::ExecuteMigration(sqlx::Error::Database(refusal), _) = error else {
        return false;
    };
    matches!(refusal.code().as_deref(), Some(LOCK_TIMEOUT | DEADLOCK))
}
