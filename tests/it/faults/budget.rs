//! One request budget for all replicas, and no tenant in another's way.

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use serde_json::json;

use crate::hardware::assert_says;
use crate::support::app::TestApp;
use crate::support::client::Client;
use crate::support::process::Signal;
use crate::support::{long, wait};

#[tokio::test]
async fn three_replicas_together_never_meet_the_rate_limit() {
    const LIMIT: usize = 120;
    let app = TestApp::builder()
        .speed(1000)
        .set("LANDFALL_ROLE", "api")
        .set("LANDFALL_CONCURRENCY", 3)
        .start()
        .await;
    let tenant = app.tenant().await;
    app.simulator
        .configure(&tenant.project, json!({"rateLimit": LIMIT, "boot": false}))
        .await;
    // They begin together, or the first one up could do the share of the last.
    let workers = join_all([(); 3].map(|()| app.replica("worker"))).await;
    join_all(workers.iter().map(|it| it.process.pause())).await;
    let deployments =
        join_all([(); 9].map(|()| tenant.create("minimal", json!({"workerCount": 6})))).await;
    for worker in &workers {
        worker.process.signal(Signal::SIGCONT);
    }
    for deployment in &deployments {
        deployment
            .until("its resources", |it| it["status"] == "bootstrapping")
            .await;
    }

    let requests = app.simulator.journal(&tenant.project).await.requests;
    assert!(requests.len() > 2 * LIMIT);
    assert!(requests.iter().all(|it| it.status != 429));
    for worker in workers {
        let metrics = Client::new(&worker.url, None).get("/metrics").await.text;
        for name in [
            "landfall_provider_requests_total",
            "landfall_provider_budget_wait_seconds",
            "landfall_queue_waiting",
        ] {
            assert!(metrics.contains(name), "{name} is not in\n{metrics}");
        }
    }
}

#[tokio::test]
async fn a_tenant_with_a_long_queue_and_no_budget_holds_up_no_other() {
    let (queued, share) = long::pick((60, 4), (500, 32));
    let app = TestApp::builder()
        .set("LANDFALL_ROLE", "api")
        .set("LANDFALL_TENANT_CONCURRENCY", share);
    let app = app.set("LANDFALL_CONCURRENCY", share + 1).start().await;
    let (busy, other) = (app.tenant().await, app.tenant().await);
    let creates =
        stream::iter(0..queued).map(|_| busy.create("minimal", json!({"workerCount": 0})));
    assert_eq!(creates.buffer_unordered(4).count().await, queued);
    app.simulator
        .configure(&busy.project, json!({"rateLimit": 1}))
        .await;
    let worker = app.replica("worker").await;
    let refused = async || {
        app.simulator
            .journal(&busy.project)
            .await
            .requests
            .iter()
            .any(|it| it.status == 429)
            .then_some(())
    };
    wait::until("the busy tenant's budget to run out", refused).await;

    other.create("minimal", json!({})).await.ready().await;
    assert_eq!(
        busy.list("/v1/deployments?status=provisioning").await.len(),
        queued
    );
    // The worker counts an operation after it has committed its end.
    let line = r#"landfall_operation_duration_seconds_count{kind="create",state="succeeded"} 1"#;
    wait::until(line, async || {
        let metrics = Client::new(&worker.url, None).get("/metrics").await.text;
        metrics.contains(line).then_some(())
    })
    .await;
}

#[tokio::test]
async fn work_goes_on_and_says_so_while_the_clusters_keep_the_budget_low() {
    let app = TestApp::builder().set("LANDFALL_ROLE", "api").start().await;
    let tenant = app.tenant().await;
    let deployment = tenant.create("minimal", json!({"workerCount": 1})).await;
    app.simulator
        .configure(&tenant.project, json!({"mostRequestsLeft": 20}))
        .await;
    let _worker = app.replica("worker").await;

    deployment.ready().await;
    assert_says(deployment.story().await, &["Waiting between requests"]);
    deployment.delete("").await;
    let requests = app.simulator.journal(&tenant.project).await.requests;
    assert!(requests.iter().all(|it| it.status != 429));
}
