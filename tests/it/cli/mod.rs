//! The client commands, run as a person or a script runs them.

mod apply;
mod commands;
mod demo;
mod every_route;
mod files;
mod fleet;
mod platform;
mod pools;
mod suggestions;
mod waiting;

use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::app::ADMIN_TOKEN;
use crate::support::process::{self, Output};
use crate::support::tenant::Tenant;
use crate::support::{scratch, tools};

const PROGRAM: &str = env!("CARGO_BIN_EXE_landfall");

/// A working folder, and an environment with a tenant's key and token.
pub struct Shell {
    folder: TempDir,
    tenant: Tenant,
}

impl Shell {
    pub fn of(tenant: &Tenant) -> Self {
        Self {
            folder: scratch::dir(),
            tenant: tenant.clone(),
        }
    }

    fn save(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.folder.path().join(name), content).unwrap();
    }

    fn prepare(&self, mut command: Command) -> Command {
        command
            .current_dir(&self.folder)
            .env("LANDFALL_URL", &self.tenant.url)
            .env("LANDFALL_API_KEY", self.tenant.token.as_ref().unwrap())
            .env("HCLOUD_TOKEN", &self.tenant.project)
            .env("LANDFALL_ADMIN_TOKEN", ADMIN_TOKEN)
            .env("TERM", "xterm");
        command
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = self.prepare(Command::new(PROGRAM));
        command.args(arguments.split(' '));
        command
    }

    async fn run(&self, arguments: &str) -> Output {
        process::run(&self.command(arguments)).await
    }

    pub async fn text(&self, arguments: &str) -> String {
        self.run(arguments).await.success()
    }

    pub async fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{arguments} --json")).await).unwrap()
    }

    /// What the command says as it fails.
    pub async fn refusal(&self, arguments: &str) -> String {
        refusal(self.run(arguments).await)
    }

    /// On a terminal, at which `typed` is typed. Its `stdout` is all that the screen got.
    async fn on_terminal(&self, arguments: &str, typed: &str) -> Output {
        let mut script = self.prepare(tools::command("script"));
        let line = format!("{} {arguments}", shlex::try_quote(PROGRAM).unwrap());
        script.args(["--quiet", "--return", "--command", &line, "/dev/null"]);
        process::run_with_input(&script, typed).await
    }
}

#[track_caller]
fn refusal(output: Output) -> String {
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    output.stderr
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}
