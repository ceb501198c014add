//! Schemathesis against the OpenAPI document: no 5xx, and no reply that departs from it.

use std::time::Duration;

use serde_json::json;

use super::{Silent, without_worker};
use crate::support::app::ADMIN_TOKEN;
use crate::support::process::{Process, Signal};
use crate::support::{long, scratch, tools, wait};

const CHECKS: &str = "not_a_server_error,status_code_conformance,content_type_conformance,\
    response_headers_conformance,response_schema_conformance";

#[tokio::test]
async fn generated_requests_get_only_documented_replies() {
    let (phases, examples) = long::pick(
        ("examples,fuzzing", "10"),
        ("examples,coverage,fuzzing", "200"),
    );
    let app = without_worker().start().await;
    let (tenant, neighbour) = (app.tenant().await, app.tenant().await);
    let hook = tenant
        .post("/v1/webhooks", json!({"url": app.simulator.url}))
        .await
        .expect(201);
    let worker = app.replica("worker").await;
    let ready = tenant.create("wizard", json!({})).await;
    let booting = Silent::start(&app, &neighbour, json!({"workerCount": 0})).await;
    ready.ready().await;
    // Nothing that a generated request gets accepted is ever acted on.
    worker.process.stop(Signal::SIGTERM).await;
    let queued = tenant.create("minimal", json!({})).await;

    let world = json!({
        "tokens": {"tenant": tenant.token, "admin": ADMIN_TOKEN, "node": booting.nodes[0][0].token},
        "ready": ready.id, "booting": booting.deployment.id, "queued": queued.id,
        "tenant": app.tenant().await.id, "webhook": hook["id"], "url": app.simulator.url,
    });
    let folder = scratch::dir();
    let mut command = tools::command("schemathesis");
    command
        .current_dir(&folder)
        .env(
            "SCHEMATHESIS_HOOKS",
            concat!(env!("CARGO_MANIFEST_DIR"), "/tests/python/fuzz_hooks.py"),
        )
        .env("PYTHONDONTWRITEBYTECODE", "1")
        .env("WORLD", world.to_string())
        .args([
            "run",
            &format!("{}/openapi.json", app.url),
            "--checks",
            CHECKS,
        ])
        .args([
            "--phases",
            phases,
            "--max-examples",
            examples,
            "--seed",
            "1",
        ])
        .args([
            "--generation-with-security-parameters",
            "false",
            "--max-redirects",
            "0",
        ])
        .args([
            "--suppress-health-check",
            "all",
            "--request-timeout",
            "60",
            "--no-shrink",
        ]);
    let run = Process::spawn("schemathesis", &command);
    let status = wait::within(Duration::from_secs(3600), "schemathesis", async || {
        run.status()
    })
    .await;
    assert!(status.success(), "{}", run.log());

    // It got past authentication, and never lost its key.
    let metrics = tenant.get("/metrics").await.text;
    assert!(
        metrics.contains(r#"route="/v1/plans",status="200""#),
        "{metrics}"
    );
    assert!(
        metrics.contains(r#"route="/v1/deployments/{id}/logs",status="200""#),
        "{metrics}"
    );
    ready.ready().await;
}
