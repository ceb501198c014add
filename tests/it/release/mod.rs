//! What a release offered and stored must keep working in every later one.
//!
//! Each folder of `tests/data/releases` was written by [`record`], with that release's program.

mod command_line;
mod openapi;
mod record;
mod stored;
mod takeover;

use std::fs;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

const THIS_PROGRAM: &str = env!("CARGO_BIN_EXE_landfall");

fn releases_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/releases")
}

/// The folder of each recorded release.
fn releases() -> Vec<PathBuf> {
    let entries = fs::read_dir(releases_folder()).unwrap();
    let folders: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    assert!(!folders.is_empty());
    folders
}

fn read_json<T: DeserializeOwned>(file: &Path) -> T {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

/// The commit and the program that `scripts/test-release` has built.
fn released_program() -> (String, PathBuf) {
    let setting = |name| std::env::var(name).expect("run this through scripts/test-release");
    let program = setting("LANDFALL_RELEASE_PROGRAM");
    (setting("LANDFALL_RELEASE_COMMIT"), program.into())
}
