//! A private Postgres: the system's binaries, run as a child that listens on a Unix socket only.
//!
//! It shuts down when this process ends, however that happens, and one folder never has two
//! servers. Inside the data folder it uses:
//!
//! - `postgres/`, mode 0700, with the cluster and the socket. That mode is the only access control.
//! - `postgres.lock`, locked for as long as a Landfall process has the folder.
//! - `postgres.log`, the output of the latest start.

mod launcher;

use std::fs;
use std::fs::{File, TryLockError};
use std::os::fd::AsRawFd;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::{Connection, PgConnection};

use launcher::{HOME, Launcher, Running};

const USER: &str = "landfall";
const SOCKET: &str = "/.s.PGSQL.5432";
const MAX_SOCKET_PATH: usize = 107;
/// This timeout covers crash recovery, and the last checkpoint of a server whose parent was killed.
const PATIENCE: Duration = Duration::from_secs(300);
const POLL: Duration = Duration::from_millis(25);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    Durable,
    /// The server never syncs to disk, so a power cut can corrupt the data.
    Throwaway,
}

pub struct PrivatePostgres {
    server: Running,
    url: String,
    _home: File,
    _claim: File,
}

impl PrivatePostgres {
    /// Starts a server on the cluster in `data_dir`, creating the folder and the cluster if needed.
    pub async fn start(data_dir: &Path, durability: Durability) -> anyhow::Result<Self> {
        Self::start_in(&std::path::absolute(data_dir)?, durability)
            .await
            .with_context(|| format!("cannot start Postgres in {}", data_dir.display()))
    }

    async fn start_in(data_dir: &Path, durability: Durability) -> anyhow::Result<Self> {
        let home = data_dir.join("postgres");
        fs::create_dir_all(&home)?;
        let claim = File::create(data_dir.join("postgres.lock"))?;
        ensure!(
            try_lock(&claim)?,
            "another Landfall is using this folder: stop it, choose another LANDFALL_DATA_DIR, \
             or share a database through DATABASE_URL"
        );

        let log = data_dir.join("postgres.log");
        let launcher = Launcher::new(lock_home(&home).await?, &home, &log)?;
        if !home.join("data").exists() {
            create_cluster(&launcher, &home, durability).await?;
        }

        let mut server = launcher.spawn("postgres", &server_arguments(durability))?;
        let open_home = File::open(&home)?;
        let url = url(&home, &open_home);
        let started = Instant::now();
        loop {
            match PgConnection::connect(&url).await {
                Ok(connection) => break connection.close().await?,
                Err(error) if server.has_ended()? || started.elapsed() > PATIENCE => {
                    bail!("{error}\n{}", launcher.log())
                }
                Err(_) => tokio::time::sleep(POLL).await,
            }
        }
        Ok(Self {
            server,
            url,
            _home: open_home,
            _claim: claim,
        })
    }

    pub fn url(&self) -> String {
        self.url.clone()
    }

    /// Disconnects the clients, and returns once the server has shut down.
    pub async fn stop(self) {
        if let Err(error) = self.server.interrupt().await {
            tracing::warn!(%error, "lost track of Postgres while stopping it");
        }
    }
}

fn try_lock(file: &File) -> std::io::Result<bool> {
    match file.try_lock() {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// Every Postgres process inherits this lock, so it is free only once an earlier server is gone.
async fn lock_home(home: &Path) -> anyhow::Result<File> {
    let folder = File::open(home)?;
    let started = Instant::now();
    while !try_lock(&folder)? {
        ensure!(
            started.elapsed() < PATIENCE,
            "an earlier Postgres has still not shut down"
        );
        tokio::time::sleep(POLL).await;
    }
    Ok(folder)
}

/// Builds the cluster under a temporary name, so that an interrupted first start leaves no partial one.
async fn create_cluster(
    launcher: &Launcher,
    home: &Path,
    durability: Durability,
) -> anyhow::Result<()> {
    let draft = home.join("draft");
    if draft.exists() {
        fs::remove_dir_all(&draft)?;
    }
    let mut arguments = vec![
        format!("--pgdata={HOME}/draft"),
        format!("--username={USER}"),
    ];
    arguments.extend(["--auth=trust", "--encoding=UTF8", "--locale=C"].map(String::from));
    if durability == Durability::Throwaway {
        arguments.push("--no-sync".into());
    }
    let status = launcher.spawn("initdb", &arguments)?.wait().await?;
    ensure!(status.success(), "initdb failed:\n{}", launcher.log());
    fs::rename(draft, home.join("data"))?;
    Ok(File::open(home)?.sync_all()?)
}

fn server_arguments(durability: Durability) -> Vec<String> {
    let mut arguments = vec![
        format!("-D{HOME}/data"),
        format!("-k{HOME}"),
        "--listen_addresses=".into(),
        "--log_checkpoints=off".into(),
    ];
    if durability == Durability::Throwaway {
        let settings = [
            "--fsync=off",
            "--full_page_writes=off",
            "--max_connections=1000",
        ];
        arguments.extend(settings.map(String::from));
    }
    arguments
}

/// The URL goes through `/proc` if the socket's own path is too long for a socket address.
fn url(home: &Path, open_home: &File) -> String {
    let folder = match home.to_str() {
        Some(path) if path.len() + SOCKET.len() <= MAX_SOCKET_PATH => path.to_owned(),
        _ => format!("/proc/{}/fd/{}", std::process::id(), open_home.as_raw_fd()),
    };
    let host = utf8_percent_encode(&folder, NON_ALPHANUMERIC);
    format!("postgres://{USER}@localhost:5432/postgres?host={host}&sslmode=disable")
}
