//! Runs the scripts in `tests/python`, which check Landfall with other people's clients.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use super::{process, tools};

/// The interpreter that has `tests/python/requirements.txt` installed and can import cloud-init.
pub fn interpreter() -> Command {
    let mut python = Command::new(tools::file("venv/bin/python"));
    python
        .env("PYTHONPATH", tools::file("cloud-init"))
        .env("PYTHONDONTWRITEBYTECODE", "1");
    python
}

/// Runs `tests/python/<script>`, which must succeed, and returns the JSON that it prints.
pub async fn run(script: &str, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Value {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/python")
        .join(script);
    let printed = process::run(interpreter().arg(path).args(args))
        .await
        .success();
    serde_json::from_str(&printed)
        .unwrap_or_else(|error| panic!("{script} printed no JSON ({error}):\n{printed}"))
}
