//! Runs the scripts and tools of `tests/js`.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::tools;

pub fn folder() -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/js");
    if !folder.join("node_modules").exists() {
        tools::missing("tests/js/node_modules");
    }
    folder
}

/// A program from `tests/js/package.json`.
pub fn tool(name: &str) -> Command {
    Command::new(folder().join("node_modules/.bin").join(name))
}
