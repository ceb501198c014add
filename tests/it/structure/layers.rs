//! Which module of `src` may name what.

use std::fs;
use std::path::{Path, PathBuf};

/// A layer may use only itself and those before it.
const LAYERS: [&str; 19] = [
    "model",
    "input",
    "secrets",
    "platform_file",
    "postgres",
    "integrations",
    "boot",
    "platform",
    "providers",
    "wire",
    "plan",
    "store",
    "backends",
    "engine",
    "service",
    "monitor",
    "api",
    "web",
    "cli",
];
const PROVIDER_NAMES: [&str; 4] = ["hetzner", "hcloud", "proxmox", "providers::hosts"];
const FRAMEWORKS: [&str; 8] = [
    "axum", "askama", "clap", "kube::", "reqwest", "sqlx", "tokio", "utoipa",
];

fn source_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// The files below `path` with their text, leaving out unit tests.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.ends_with("tests.rs") || path.ends_with("test_provider") {
        return Vec::new();
    }
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    vec![(path.to_owned(), code.to_owned())]
}

fn layer(name: &str) -> Vec<(PathBuf, String)> {
    let files = sources(&source_root().join(name));
    assert!(!files.is_empty(), "there is no layer {name}");
    files
}

/// The top-level modules that a file names by a path from the crate's root.
fn modules_used<'a>(file: &Path, code: &'a str) -> Vec<&'a str> {
    let inner = file.strip_prefix(source_root()).unwrap();
    let depth = inner.iter().count() - usize::from(file.ends_with("mod.rs"));
    let way_to_root = "super::".repeat(depth);
    let mut used = Vec::new();
    for path in code
        .split("crate::")
        .skip(1)
        .chain(code.split(&way_to_root).skip(1))
    {
        // Of a group, every word counts, which errs on the strict side.
        let group = path
            .strip_prefix('{')
            .map(|group| group.split(';').next().unwrap());
        let words = group
            .unwrap_or(path)
            .split(|c: char| !c.is_alphanumeric() && c != '_');
        used.extend(words.take(if group.is_some() { usize::MAX } else { 1 }));
    }
    used
}

#[test]
fn every_module_is_a_layer() {
    for entry in fs::read_dir(source_root()).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let others = ["lib.rs", "main.rs", "testing.rs", "simulator"];
        assert!(
            LAYERS.contains(&&*name) || others.contains(&&*name),
            "give {name} its place"
        );
    }
}

#[test]
fn no_layer_imports_upwards() {
    for (rank, name) in LAYERS.iter().enumerate() {
        for (file, code) in layer(name) {
            for used in modules_used(&file, &code) {
                let is_above =
                    LAYERS[rank + 1..].contains(&used) || (used == "simulator" && *name != "cli");
                assert!(!is_above, "{} uses {used}", file.display());
            }
        }
    }
}

#[test]
fn the_simulator_shares_no_code_with_the_service() {
    for (file, code) in layer("simulator") {
        for used in modules_used(&file, &code) {
            assert!(!LAYERS.contains(&used), "{} uses {used}", file.display());
        }
    }
}

#[test]
fn an_import_is_found_however_it_is_written() {
    let file = source_root().join("model/node.rs");
    for code in [
        "use crate::store::Store;",
        "use crate::{boot, store};",
        "super::super::store::migrate()",
    ] {
        assert!(modules_used(&file, code).contains(&"store"), "{code}");
    }
}

#[track_caller]
fn assert_names_none(layer_name: &str, words: &[&str]) {
    for (file, code) in layer(layer_name) {
        for word in words {
            assert!(
                !code.to_lowercase().contains(word),
                "{} names {word}",
                file.display()
            );
        }
    }
}

#[test]
fn the_model_names_no_provider_and_no_framework() {
    assert_names_none("model", &PROVIDER_NAMES);
    assert_names_none("model", &FRAMEWORKS);
}

#[test]
fn the_planner_and_the_engine_name_no_provider() {
    assert_names_none("plan", &PROVIDER_NAMES);
    assert_names_none("engine", &PROVIDER_NAMES);
}

/// The field is private, so the compiler keeps all other files from assigning it. What is left is
/// to build a whole lifecycle, which only the reading of a stored one may do.
#[test]
fn a_deployments_status_is_assigned_in_one_place() {
    let lifecycle = fs::read_to_string(source_root().join("model/lifecycle.rs")).unwrap();
    assert_eq!(lifecycle.matches(".status = ").count(), 1);
    let restoring = sources(&source_root())
        .into_iter()
        .filter(|(_, code)| code.contains("Lifecycle::restore"));
    let files: Vec<_> = restoring.map(|(file, _)| file).collect();
    assert_eq!(files, [source_root().join("store/format/deployment.rs")]);
}

#[test]
fn all_sql_is_checked_at_compile_time() {
    assert_names_none(
        "store",
        &[
            "::query(",
            "query_as(",
            "query_scalar(",
            "raw_sql(",
            "querybuilder",
        ],
    );
}
