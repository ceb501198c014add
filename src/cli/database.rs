//! Which database a command uses: the operator's, or a private one with generated secrets.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};

use crate::model::Secret;
use crate::postgres::{Durability, PrivatePostgres};
use crate::secrets::KeyRing;
use crate::store::{self, Store};

/// How long a one-off command may stay idle inside a transaction.
pub const IDLE_TRANSACTION_TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Database")]
pub struct Location {
    /// Postgres's URL [default: a private Postgres in the data folder]
    #[arg(long, env = "DATABASE_URL", hide_env_values = true)]
    database_url: Option<Secret>,

    /// Holds the private Postgres and the secrets generated for it
    #[arg(long, env = "LANDFALL_DATA_DIR", default_value = "landfall-data")]
    data_dir: PathBuf,

    #[arg(skip = Durability::Durable)]
    pub durability: Durability,
}

#[derive(Clone, Debug, clap::Args)]
#[group(id = "database-options")]
pub struct Options {
    #[command(flatten)]
    pub location: Location,

    /// Keys from `landfall keys generate`, comma-separated, newest first
    #[arg(long, env = "LANDFALL_ENCRYPTION_KEYS", hide_env_values = true)]
    encryption_keys: Option<Secret>,

    /// The size of the connection pool; a replica opens up to three more
    #[arg(long, env = "LANDFALL_DATABASE_CONNECTIONS", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u32).range(2..))]
    database_connections: u32,
    /// How long a query may take before its connection is given up
    #[arg(long, env = "LANDFALL_QUERY_SECONDS", default_value_t = 30)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=3600))]
    query_seconds: u32,
}

impl Location {
    /// A private Postgres runs for as long as `work` does.
    pub async fn with_url<T>(
        &self,
        work: impl AsyncFnOnce(&str) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        if let Some(url) = &self.database_url {
            return work(url.expose().trim()).await;
        }
        let postgres = PrivatePostgres::start(&self.data_dir, self.durability).await?;
        let outcome = work(&postgres.url()).await;
        postgres.stop().await;
        outcome
    }

    /// Returns the setting if it is given. Otherwise, and only with the private Postgres, it reads
    /// the file `name` in the data folder, which is generated on first use.
    pub fn secret(
        &self,
        given: &Option<Secret>,
        name: &str,
        generate: fn() -> Secret,
    ) -> anyhow::Result<Option<Secret>> {
        if given.is_some() || self.database_url.is_some() {
            return Ok(given.clone());
        }
        let path = self.data_dir.join(name);
        let read = || -> anyhow::Result<_> {
            if !path.try_exists()? {
                // The file is written atomically, and only its owner can read it.
                let mut file = tempfile::NamedTempFile::new_in(&self.data_dir)?;
                writeln!(file, "{}", generate().expose())?;
                file.as_file().sync_all()?;
                file.persist_noclobber(&path)?;
            }
            Ok(Some(fs::read_to_string(&path)?.trim().into()))
        };
        read().with_context(|| format!("cannot use {}", path.display()))
    }
}

impl Options {
    /// Runs the migrations first, and fails if a stored secret needs a key that is missing.
    pub async fn with_store<T>(
        &self,
        lease: Duration,
        work: impl AsyncFnOnce(Store) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let prepared = async |url: &str| {
            let keys = self.location.secret(
                &self.encryption_keys,
                "encryption-keys",
                KeyRing::generate_key,
            )?;
            let keys = keys
                .context("set LANDFALL_ENCRYPTION_KEYS; `landfall keys generate` prints a key")?;
            let keys: KeyRing = keys
                .expose()
                .parse()
                .map_err(|why| anyhow!("LANDFALL_ENCRYPTION_KEYS: {why}"))?;
            store::migrate(url)
                .await
                .context("cannot prepare the database")?;
            let limits = store::Limits {
                connections: self.database_connections,
                query: Duration::from_secs(self.query_seconds.into()),
                idle_transaction: lease,
            };
            let store = Store::connect(url, keys, &limits)?;
            let missing = store.missing_keys().await?;
            ensure!(
                missing.is_empty(),
                "stored secrets need keys that LANDFALL_ENCRYPTION_KEYS lacks (ids {}); \
                 drop an old key only after `landfall keys reseal`",
                missing.join(", ")
            );
            work(store).await
        };
        self.location.with_url(prepared).await
    }
}
