//! Clients that the usual generators make from `openapi/openapi.json`.

use std::process::Command;
use std::{env, fs};

use serde_json::{Value, json};

use crate::support::app::TestApp;
use crate::support::{books, node, process, python, scratch, tools};

const DOCUMENT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi/openapi.json");

async fn run_without_warnings(command: &Command) {
    let output = process::run(command).await;
    let said = format!("{}{}", output.stdout, output.stderr).to_lowercase();
    output.success();
    assert!(!said.contains("warn") && !said.contains('⚠'), "{said}");
}

/// `client` gets the service's URL, a key and a request, and reports what it saw.
async fn creates_polls_and_deletes(client: impl AsyncFnOnce([String; 3]) -> Value) {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let request = tenant.body("wizard", json!({})).to_string();
    let report = client([app.url.clone(), tenant.token.clone().unwrap(), request]).await;
    let expected = json!({
        "faults": ["/orgEmail"],
        "statuses": ["provisioning", "ready", "deleted"],
        "nodes": [5, 2, 1],
        "actions": ["unchanged", "updated"],
        "rotated": [true],
        "billed": 19,
        "inUse": 1,
        "hasCharts": true,
        "saved": [1, 0],
    });
    assert_eq!(report, expected);
    books::assert_nothing_left(&app, &tenant).await;
}

#[tokio::test]
async fn a_typescript_client_creates_polls_and_deletes() {
    let folder = scratch::dir();
    for name in ["client.ts", "package.json"] {
        fs::copy(node::folder().join(name), folder.path().join(name)).unwrap();
    }
    std::os::unix::fs::symlink(
        node::folder().join("node_modules"),
        folder.path().join("node_modules"),
    )
    .unwrap();
    let mut generate = node::tool("openapi-typescript");
    generate.args([DOCUMENT, "--output", "generated/landfall.d.ts"]);
    run_without_warnings(generate.current_dir(&folder)).await;
    let mut compile = node::tool("tsc");
    compile.args([
        "client.ts",
        "--strict",
        "--module",
        "nodenext",
        "--target",
        "es2022",
        "--skipDefaultLibCheck",
    ]);
    run_without_warnings(compile.current_dir(&folder)).await;

    creates_polls_and_deletes(async |arguments| {
        let mut client = tools::command("node");
        let report =
            process::run(client.arg(folder.path().join("client.js")).args(arguments)).await;
        serde_json::from_str(&report.success()).unwrap()
    })
    .await;
}

#[tokio::test]
async fn a_python_client_creates_polls_and_deletes() {
    let folder = scratch::dir();
    let mut generate = tools::command("openapi-python-client");
    generate.args(["generate", "--path", DOCUMENT, "--fail-on-warning"]);
    // It formats what it has written with the `ruff` that it finds there.
    let path = format!(
        "{}:{}",
        tools::file("venv/bin").display(),
        env::var("PATH").unwrap()
    );
    run_without_warnings(generate.current_dir(&folder).env("PATH", path)).await;

    let package = folder.path().join("landfall-client").display().to_string();
    creates_polls_and_deletes(async |arguments| {
        python::run("generated_client.py", [package].iter().chain(&arguments)).await
    })
    .await;
}
