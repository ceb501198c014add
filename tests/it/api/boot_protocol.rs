//! The three routes that nodes call, with the test speaking for the nodes.

use base64::prelude::{BASE64_STANDARD, Engine};
use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{Silent, each, pointers, tally};
use crate::support::app::TestApp;
use crate::support::client::Client;
use crate::support::peers::postgres::execute;

/// Its `server` is never used. Were it, the simulator is all that would be dialled.
fn kubeconfig(app: &TestApp, token: &str) -> Value {
    let authority = rcgen::generate_simple_self_signed([]).unwrap().cert.pem();
    let cluster = json!({
        "server": app.simulator.url,
        "certificate-authority-data": BASE64_STANDARD.encode(authority),
    });
    json!({
        "current-context": "default",
        "contexts": [{"name": "default", "context": {"cluster": "default", "user": "default"}}],
        "clusters": [{"name": "default", "cluster": cluster}],
        "users": [{"name": "default", "user": {"token": token}}],
    })
}

#[tokio::test]
async fn every_row_of_the_kubeconfig_table_holds() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let regions = json!([{"cloudRegion": "fsn1", "workerCount": 1}, {"cloudRegion": "hel1", "workerCount": 0}]);
    let patch = json!({"sovereignSubdomain": "acme", "regions": regions});
    let site = Silent::start(&app, &tenant, patch).await;
    let elsewhere = Silent::start(&app, &tenant, json!({"workerCount": 0})).await;
    let (founder, worker, second) = (&site.nodes[0][0], &site.nodes[0][1], &site.nodes[1][0]);
    let sound = kubeconfig(&app, "first-token");
    let (file, other_file) = (
        sound.to_string(),
        kubeconfig(&app, "second-token").to_string(),
    );
    let download = async |query: &str| tenant.get(&site.path(&format!("kubeconfig{query}"))).await;

    let (nobody, wrong) = (app.client(None), app.client(Some("lfn_wrong")));
    for stranger in [&nobody, &wrong, &*tenant, &elsewhere.nodes[0][0]] {
        site.put(stranger, "", &file)
            .await
            .expect_problem(401, "unauthorized");
    }
    for id in [uuid::Uuid::now_v7().to_string(), "no-id".into()] {
        let path = format!("/v1/deployments/{id}/kubeconfig");
        founder
            .call(reqwest::Method::PUT, &path, sound.clone())
            .await
            .expect(401);
    }
    for (node, query) in [
        (worker, ""),
        (second, ""),
        (founder, "?region=hel1-1"),
        (founder, "?region=no"),
    ] {
        site.put(node, query, &file)
            .await
            .expect_problem(403, "forbidden");
    }
    for (place, key, value) in [
        ("/users/0/user", "exec", json!({"command": "id"})),
        ("/users/0/user", "auth-provider", json!({"name": "gcp"})),
        ("/users/0/user", "client-key", json!("key.pem")),
        ("/users/0/user", "token", json!(null)),
        ("/clusters/0/cluster", "proxy-url", json!(app.simulator.url)),
        (
            "/clusters/0/cluster",
            "certificate-authority",
            json!("ca.pem"),
        ),
        (
            "/clusters/0/cluster",
            "insecure-skip-tls-verify",
            json!(true),
        ),
    ] {
        let mut unsound = sound.clone();
        unsound.pointer_mut(place).unwrap()[key] = value;
        let reply = site.put(founder, "", &unsound.to_string()).await;
        assert!(reply.text.contains(key), "{}", reply.text);
        reply.expect_problem(422, "invalid-request");
    }
    site.put(founder, "", "just text").await.expect(422);
    download("").await.expect_problem(409, "kubeconfig-pending");

    let repeats = join_all((0..5).map(|_| site.put(founder, "", &file))).await;
    assert_eq!(tally(&repeats), [(204, 5)]);
    (site.put(founder, "?region=primary", &other_file).await)
        .expect_problem(409, "kubeconfig-conflict");
    download("?region=hel1-1")
        .await
        .expect_problem(409, "kubeconfig-pending");
    download("?region=nowhere")
        .await
        .expect_problem(404, "not-found");
    site.put(second, "?region=hel1-1", &other_file)
        .await
        .expect(204);

    let shown = site.deployment.get().await;
    let merged = download("").await;
    assert_eq!(merged.headers["cache-control"], "no-store");
    let merged: Value = serde_saphyr::from_str(&merged.text).unwrap();
    assert_eq!(
        each(merged["contexts"].as_array().unwrap(), "name"),
        ["acme-primary", "acme-hel1-1"]
    );
    for index in 0..2 {
        assert_eq!(
            merged["clusters"][index]["cluster"]["server"],
            shown["regions"][index]["apiURL"]
        );
        assert_eq!(shown["regions"][index]["kubeconfigReceived"], true);
    }
    let one = download("?region=HEL1-1").await.text;
    assert!(one.contains("second-token") && !one.contains("first-token"));

    // A spent token may repeat its last two calls, and nothing else.
    for _ in 0..2 {
        site.report(founder, "finished", "done", "")
            .await
            .expect(204);
    }
    site.put(founder, "", &file).await.expect(204);
    site.put(founder, "", &other_file).await.expect(401);
    site.report(founder, "start", "failed", "")
        .await
        .expect(401);
    founder.get(&site.path("bootstrap")).await.expect(401);

    tenant.delete(&site.deployment.path).await.expect(202);
    worker.get(&site.path("bootstrap")).await.expect(401);
    site.deployment.ends_as("deleted").await;
    download("").await.expect_problem(404, "not-found");
}

#[tokio::test]
async fn control_planes_take_turns_and_only_a_polling_node_keeps_its_token() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let site = Silent::start(&app, &tenant, json!({"haEnabled": true, "workerCount": 1})).await;
    let [first, second, third, worker] = &site.nodes[0][..] else {
        panic!("four nodes")
    };
    let script = site.path("bootstrap?address=10.0.1.99");
    let sql = async |sql: &str| execute(&app.database_url, sql).await;

    // All get their scripts at once, so that they harden and download side by side.
    for node in [third, second, worker] {
        assert!(node.get(&script).await.text.contains("CLUSTER_INIT=false"));
    }
    assert!(first.get(&script).await.text.contains("CLUSTER_INIT=true"));
    let start = async |node: &Client| {
        let report = json!({"step": "start", "state": "running", "after": "install"});
        node.post(&site.path("bootstrap/progress"), report).await
    };

    sql("CREATE TABLE before AS SELECT hash, expires_at FROM node_tokens").await;
    for _ in 0..2 {
        let waiting = start(second).await;
        assert!(waiting.headers.contains_key("retry-after"));
        waiting.expect_problem(503, "boot-pending");
    }
    assert_eq!(
        sql("SELECT hash, expires_at FROM node_tokens EXCEPT TABLE before").await,
        0
    );
    start(worker).await.expect(204);

    let founded = json!({"step": "gateway-api", "state": "running", "after": "start"});
    first
        .post(&site.path("bootstrap/progress"), founded)
        .await
        .expect(204);
    for _ in 0..2 {
        start(second).await.expect(204);
    }
    assert_eq!(
        site.deployment
            .story()
            .await
            .matches("cp2: `install` is done")
            .count(),
        1
    );
    let nodes = site.deployment.get().await["regions"][0]["nodes"].take();
    assert_eq!(each(nodes.as_array().unwrap(), "status"), ["booting"; 4]);
    assert_eq!(nodes[0]["privateIP"], "10.0.1.2");

    let ninety_minutes_pass = "UPDATE node_tokens SET expires_at = expires_at - interval '90 min'";
    sql(ninety_minutes_pass).await;
    start(third).await.expect(503);
    sql(ninety_minutes_pass).await;
    start(third).await.expect(503);
    worker.get(&script).await.expect(401);
}

#[tokio::test]
async fn a_failed_step_fails_the_deployment_and_a_retry_renews_the_tokens() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let site = Silent::start(&app, &tenant, json!({"workerCount": 0})).await;
    let (node, deployment) = (&site.nodes[0][0], &site.deployment);
    assert_eq!(node.get(&site.path("bootstrap")).await.status, 200);
    (tenant.post(&site.path("retry"), Value::Null).await).expect_problem(409, "invalid-state");

    for (state, times) in [("running", 2), ("done", 3)] {
        for _ in 0..times {
            site.report(node, "harden", state, "").await.expect(204);
        }
    }
    assert_eq!(deployment.story().await.matches("`harden`").count(), 1);
    assert_eq!(
        pointers(site.report(node, "Rm -rf", "done", "").await),
        ["/step"]
    );

    let token = node.token.as_ref().unwrap();
    let log = format!("{}\nwith {token}\nno space left", "é".repeat(9000));
    site.report(node, "install", "failed", &log)
        .await
        .expect(204);
    let failed = deployment.ends_as("failed").await;
    assert!(
        failed["error"]["detail"]
            .as_str()
            .unwrap()
            .contains("no space left")
    );
    let failure = &failed["regions"][0]["nodes"][0]["failure"];
    let kept = failure["log"].as_str().unwrap();
    assert!(kept.len() <= 4096 && kept.ends_with("with [redacted]\nno space left"));
    assert_eq!(failure["step"], "install");

    execute(
        &app.database_url,
        "UPDATE node_tokens SET expires_at = now()",
    )
    .await;
    site.report(node, "install", "done", "").await.expect(401);
    let retried = deployment.retry().await;
    let node_shown = &retried["regions"][0]["nodes"][0];
    assert_eq!(
        json!([
            retried["status"],
            retried["error"],
            node_shown["status"],
            node_shown["failure"]
        ]),
        json!(["bootstrapping", null, "booting", null])
    );
    app.simulator
        .configure(&tenant.project, json!({"boot": true}))
        .await;
    deployment.ready().await;
    assert_eq!(
        each(&deployment.list("operations").await, "state"),
        ["succeeded", "failed"]
    );
}
