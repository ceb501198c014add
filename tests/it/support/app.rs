//! A running `landfall serve` with a database and a simulator of its own.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

use super::client::Client;
use super::peers::postgres;
use super::process::Process;
use super::simulator::Simulator;
use super::tenant::Tenant;

pub const ADMIN_TOKEN: &str = "admin-token-of-the-tests";
pub const ENCRYPTION_KEY: &str = "bGFuZGZhbGwtdGVzdHMtZW5jcnlwdGlvbi1rZXktMDE=";
pub const POOL: &str = "pool.example";
/// A whole create takes a second or two, and the model's steps still overlap as they would.
const SPEED: u32 = 100;

pub struct TestApp {
    pub url: String,
    pub database_url: String,
    pub process: Process,
    pub simulator: Simulator,
    /// What replicas run from now on.
    pub program: PathBuf,
    settings: BTreeMap<String, String>,
}

pub struct Builder {
    speed: u32,
    program: PathBuf,
    settings: BTreeMap<String, String>,
}

impl Builder {
    /// Of the simulator, and the service's pace with it.
    pub fn speed(self, speed: u32) -> Self {
        Self { speed, ..self }
    }

    /// Another build of Landfall, for the service. The simulator stays this one's.
    pub fn program(self, program: &Path) -> Self {
        let program = program.into();
        Self { program, ..self }
    }

    pub fn set(mut self, name: &str, value: impl ToString) -> Self {
        self.settings.insert(name.into(), value.to_string());
        self
    }

    pub fn set_all(self, settings: impl IntoIterator<Item = (&'static str, String)>) -> Self {
        settings
            .into_iter()
            .fold(self, |builder, (name, value)| builder.set(name, value))
    }

    /// `{simulator}` in a setting stands for the simulator's URL.
    pub async fn start(self) -> TestApp {
        let simulator = Simulator::start(self.speed).await;
        let defaults = [
            ("LANDFALL_LISTEN", "127.0.0.1:0"),
            ("LANDFALL_ADMIN_TOKEN", ADMIN_TOKEN),
            ("LANDFALL_ENCRYPTION_KEYS", ENCRYPTION_KEY),
            ("LANDFALL_POOL_DOMAINS", POOL),
            ("LANDFALL_HETZNER_URL", "{simulator}/hetzner/v1"),
            ("LANDFALL_S3_URL", "{simulator}/s3"),
            ("LANDFALL_DYNADOT_URL", "{simulator}/dynadot"),
            ("LANDFALL_EGRESS_ALLOW", "127.0.0.0/8"),
            ("LANDFALL_RATE_LIMIT", "0"),
            // A check would disturb the tests that count or strike calls.
            ("LANDFALL_HEALTH_SECONDS", "0"),
            ("LANDFALL_DATABASE_CONNECTIONS", "6"),
            ("LANDFALL_PACE", &self.speed.to_string()),
        ];
        let defaults = defaults.map(|(name, value)| (name.to_owned(), value.to_owned()));
        let mut settings: BTreeMap<_, _> = (defaults.into_iter().chain(self.settings))
            .map(|(name, value)| (name, value.replace("{simulator}", &simulator.url)))
            .collect();
        if !settings.contains_key("DATABASE_URL") {
            settings.insert("DATABASE_URL".into(), postgres::fresh_database().await);
        }
        let Replica { url, process } =
            Replica::start(landfall(&self.program, &settings).arg("serve")).await;
        settings
            .entry("LANDFALL_PUBLIC_URL".into())
            .or_insert(url.clone());
        TestApp {
            url,
            database_url: settings["DATABASE_URL"].clone(),
            process,
            simulator,
            program: self.program,
            settings,
        }
    }
}

pub struct Replica {
    pub url: String,
    pub process: Process,
}

impl Replica {
    pub async fn start(command: &Command) -> Self {
        let process = Process::spawn("landfall serve", command);
        let line = process.wait_for_line("listening on ").await;
        Self {
            url: line.trim_start_matches("listening on ").into(),
            process,
        }
    }
}

fn landfall(program: &Path, settings: &BTreeMap<String, String>) -> Command {
    let mut command = Command::new(program);
    command.envs(settings);
    command
}

impl TestApp {
    pub fn builder() -> Builder {
        Builder {
            speed: SPEED,
            program: env!("CARGO_BIN_EXE_landfall").into(),
            settings: BTreeMap::new(),
        }
    }

    pub async fn start() -> Self {
        Self::builder().start().await
    }

    /// The program with this app's settings, and no arguments yet.
    pub fn command(&self) -> Command {
        landfall(&self.program, &self.settings)
    }

    /// For the replicas that start from now on.
    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.settings.insert(name.into(), value.to_string());
    }

    /// One more replica. Nodes keep calling the first.
    pub async fn replica(&self, role: &str) -> Replica {
        Replica::start(self.command().arg("serve").env("LANDFALL_ROLE", role)).await
    }

    /// One more worker, with some settings of its own.
    pub async fn worker_with(&self, settings: &[(&str, u32)]) -> Replica {
        let mut command = self.command();
        command.arg("serve").env("LANDFALL_ROLE", "worker");
        for (name, value) in settings {
            command.env(name, value.to_string());
        }
        Replica::start(&command).await
    }

    /// Ends the first replica as `kill -9` would, and starts it again at the same address.
    pub async fn restart(&mut self) {
        self.process.stop(super::process::Signal::SIGKILL).await;
        let mut command = self.command();
        command
            .arg("serve")
            .env("LANDFALL_LISTEN", self.url.trim_start_matches("http://"));
        self.process = Replica::start(&command).await.process;
    }

    pub fn client(&self, token: Option<&str>) -> Client {
        Client::new(&self.url, token)
    }

    pub fn admin(&self) -> Client {
        self.client(Some(&self.settings["LANDFALL_ADMIN_TOKEN"]))
    }

    pub async fn tenant(&self) -> Tenant {
        self.tenant_with_quota(json!({})).await
    }

    pub async fn tenant_with_quota(&self, quota: Value) -> Tenant {
        let body = json!({"name": "Acme Freight", "quota": quota});
        Tenant::new(
            &self.url,
            &self
                .admin()
                .post("/v1/admin/tenants", body)
                .await
                .expect(201),
        )
    }
}
