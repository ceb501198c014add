//! What holds for every route: problems, request ids, CORS, logs, metrics and probes.

use reqwest::Method;
use serde_json::{Value, json};

use super::without_worker;
use crate::support::client::{Client, Reply};
use crate::support::peers::postgres::Postgres;
use crate::support::wait;

#[tokio::test]
async fn every_refusal_is_a_problem_with_the_requests_id() {
    let app = without_worker().start().await;
    let (tenant, nobody) = (app.tenant().await, app.client(None));
    for (reply, status, code, header) in [
        (nobody.get("/v2/nothing").await, 404, "not-found", None),
        (
            tenant.get("/v1/deployments/%FF").await,
            404,
            "not-found",
            None,
        ),
        (
            tenant.delete("/v1/plans").await,
            405,
            "method-not-allowed",
            Some("allow"),
        ),
        (
            nobody.get("/v1/pools").await,
            401,
            "unauthorized",
            Some("www-authenticate"),
        ),
        (
            tenant.post("/v1/plans", Value::Null).await,
            400,
            "malformed-request",
            None,
        ),
        (
            tenant.post("/v1/plans", json!({})).await,
            422,
            "invalid-request",
            None,
        ),
    ] {
        assert_eq!(
            reply.headers["content-type"], "application/problem+json",
            "{code}"
        );
        assert_eq!(
            reply.json["requestId"],
            reply.headers["x-request-id"].to_str().unwrap()
        );
        assert!(
            header.is_none_or(|name| reply.headers.contains_key(name)),
            "{code}"
        );
        assert_eq!(reply.expect_problem(status, code)["status"], status);
    }
    for (given, kept) in [
        ("proxy-7.a_b", true),
        ("two words", false),
        (&"a".repeat(65), false),
    ] {
        let reply = Reply::to(
            nobody
                .request(Method::GET, "/healthz")
                .header("x-request-id", given),
        );
        assert_eq!(
            reply.await.headers["x-request-id"] == given,
            kept,
            "{given}"
        );
    }
}

#[tokio::test]
async fn only_the_listed_origins_may_call_from_a_browser() {
    let app = without_worker().set("LANDFALL_CORS_ORIGINS", "https://Wizard.example:443/, ");
    let app = app.start().await;
    let from = async |method, origin: &str| {
        let request = app
            .client(None)
            .request(method, "/v1/deployments")
            .header("origin", origin);
        let request = request.header("access-control-request-method", "POST");
        Reply::to(request.header("access-control-request-headers", "authorization")).await
    };
    let preflight = from(Method::OPTIONS, "https://wizard.example").await;
    assert_eq!(preflight.status, 200);
    assert_eq!(
        preflight.headers["access-control-allow-headers"],
        "authorization"
    );
    let refusal = from(Method::POST, "https://wizard.example").await;
    assert_eq!(
        refusal.headers["access-control-allow-origin"],
        "https://wizard.example"
    );
    let stranger = from(Method::OPTIONS, "https://stranger.example").await;
    assert!(!stranger.headers.contains_key("access-control-allow-origin"));
}

#[tokio::test]
async fn logs_name_the_request_and_the_deployment_and_metrics_name_no_tenant() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let body = tenant.body("minimal", json!({"sovereignSubdomain": "hushed"}));
    let created = tenant.post("/v1/deployments", body).await;
    let deployment = tenant.deployment(&created.json);
    let deleted = tenant.delete(&deployment.path).await;
    tenant.get("/v1/hushed").await.expect(404);
    tenant
        .call(
            Method::from_bytes(b"hushed").unwrap(),
            "/v1/pools",
            Value::Null,
        )
        .await
        .expect(405);

    let log = app.process.stderr();
    let lines: Vec<Value> = log
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    for reply in [created, deleted] {
        let id = reply.headers["x-request-id"].to_str().unwrap();
        let line = lines
            .iter()
            .find(|line| line["span"]["request_id"] == id && line["status"] == reply.status);
        assert_eq!(line.unwrap()["span"]["deployment_id"], deployment.id);
    }

    let metrics = app.client(None).get("/metrics").await.text;
    let counted = r#"landfall_http_requests_total{method="DELETE",route="/v1/deployments/{id}",status="202"} 1"#;
    assert!(metrics.contains(counted), "{metrics}");
    for private in [
        &tenant.id,
        &tenant.project,
        &deployment.id,
        "hushed",
        "Acme",
    ] {
        assert!(!metrics.contains(private), "{private}");
    }
}

#[tokio::test]
async fn without_its_database_a_replica_is_alive_but_not_ready() {
    let mut postgres = Postgres::start().await;
    let app = without_worker()
        .set("DATABASE_URL", postgres.url())
        .start()
        .await;
    let (tenant, worker) = (app.tenant().await, app.replica("worker").await);
    let worker = Client::new(&worker.url, tenant.token.as_deref());
    let is_ready = async || (worker.get("/readyz").await.status == 200).then_some(());
    wait::until("the worker to be ready", is_ready).await;
    worker
        .get("/v1/pools")
        .await
        .expect_problem(404, "not-found");

    postgres.stop().await;
    let (alive, ready, list) = tokio::join!(
        tenant.get("/healthz"),
        tenant.get("/readyz"),
        tenant.get("/v1/pools")
    );
    alive.expect(200);
    ready.expect_problem(503, "unavailable");
    list.expect_problem(503, "unavailable");

    postgres.resume().await;
    let is_back = async || (tenant.get("/v1/pools").await.status == 200).then_some(());
    wait::until("the database to be back", is_back).await;
}
