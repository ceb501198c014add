//! Postgres for tests, started by the product's own code.

#[path = "../../../../src/postgres/mod.rs"]
mod private;

use std::path::Path;
use std::process::Command;

use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;
use tokio::sync::OnceCell;
use url::Url;
use uuid::Uuid;

use crate::support::{process, scratch, tools};
use private::{Durability, PrivatePostgres};

/// The URL of a new, empty database, on the server that all tests share.
///
/// That is `DATABASE_URL`'s if set, where the databases stay behind as `landfall_test_*`.
pub async fn fresh_database() -> String {
    static SHARED: OnceCell<Postgres> = OnceCell::const_new();
    let server = match std::env::var("DATABASE_URL") {
        Ok(url) if !url.is_empty() => url,
        _ => SHARED.get_or_init(Postgres::start).await.url(),
    };
    let name = format!("landfall_test_{}", Uuid::new_v4().simple());
    execute(
        &server,
        &format!("CREATE DATABASE {name} TEMPLATE template0"),
    )
    .await;
    let mut url = Url::parse(&server).unwrap();
    url.set_path(&name);
    url.into()
}

/// Runs statements behind the service's back, and returns how many rows they gave or touched.
pub async fn execute(url: &str, sql: &str) -> u64 {
    let mut connection = PgConnection::connect(url).await.unwrap();
    let done = sqlx::raw_sql(AssertSqlSafe(sql))
        .execute(&mut connection)
        .await
        .unwrap_or_else(|error| panic!("{sql}: {error}"));
    connection.close().await.unwrap();
    done.rows_affected()
}

/// Everything in the database, as SQL text. `bytea` values appear in hexadecimal.
pub async fn dump(url: &str) -> String {
    let mut pg_dump = Command::new(tools::find("pg_dump"));
    process::run(pg_dump.args(["--no-owner", "--dbname", url]))
        .await
        .success()
}

/// Loads a [`dump`] into a new server, as the manual tells an operator to.
pub async fn restore(url: &str, dump: &str) {
    execute(url, "CREATE ROLE landfall_tenant NOLOGIN").await;
    let mut psql = Command::new(tools::find("psql"));
    psql.args(["--quiet", "--set=ON_ERROR_STOP=1", "--dbname", url]);
    process::run_with_input(&psql, dump).await.success();
}

/// A server of one test's own, which it may stop. Its URL survives a restart.
pub struct Postgres {
    server: Option<PrivatePostgres>,
    url: String,
    dir: TempDir,
}

impl Postgres {
    pub async fn start() -> Self {
        let dir = scratch::dir();
        let server = throwaway(dir.path()).await;
        Self {
            url: server.url(),
            server: Some(server),
            dir,
        }
    }

    pub fn url(&self) -> String {
        self.url.clone()
    }

    pub async fn stop(&mut self) {
        self.server.take().expect("Postgres runs").stop().await;
    }

    pub async fn resume(&mut self) {
        self.server = Some(throwaway(self.dir.path()).await);
    }
}

async fn throwaway(dir: &Path) -> PrivatePostgres {
    PrivatePostgres::start(dir, Durability::Throwaway)
        .await
        .unwrap()
}

mod tests {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[tokio::test]
    async fn each_database_is_separate_and_can_be_dumped() {
        let (one, other) = (fresh_database().await, fresh_database().await);
        execute(&one, "CREATE TABLE t AS SELECT 'needle' AS v").await;
        assert!(dump(&one).await.contains("needle"));
        assert!(!dump(&other).await.contains("needle"));
    }

    #[tokio::test]
    async fn a_stopped_server_refuses_and_resumes_with_its_data() {
        let mut postgres = Postgres::start().await;
        execute(&postgres.url(), "CREATE TABLE t AS SELECT 1").await;
        postgres.stop().await;
        assert!(PgConnection::connect(&postgres.url()).await.is_err());
        postgres.resume().await;
        assert_eq!(execute(&postgres.url(), "SELECT * FROM t").await, 1);
    }

    #[tokio::test]
    async fn a_closed_folder_with_a_long_odd_path_holds_one_durable_server_at_a_time() {
        let closed = scratch::dir();
        fs::set_permissions(&closed, Permissions::from_mode(0o700)).unwrap();
        let dir = closed.path().join("it's a \"long\", odd path".repeat(6));
        let start = || PrivatePostgres::start(&dir, Durability::Durable);

        let first = start().await.unwrap();
        let sql = "CREATE TABLE t AS SELECT 1 WHERE current_setting('fsync') = 'on'";
        execute(&first.url(), sql).await;
        let refusal = format!("{:#}", start().await.err().unwrap());
        assert!(refusal.contains("another Landfall is using"), "{refusal}");

        // Nobody waits for this shutdown, as after `kill -9`.
        drop(first);
        let second = start().await.unwrap();
        assert_eq!(execute(&second.url(), "SELECT * FROM t").await, 1);
        second.stop().await;
    }
}
