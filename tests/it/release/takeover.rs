//! The last release and this one on one database, as in the middle of an upgrade.

use serde_json::json;

use super::{THIS_PROGRAM, released_program};
use crate::hardware::nodes;
use crate::support::app::TestApp;
use crate::support::books;
use crate::support::peers::postgres;
use crate::support::process::Signal;
use crate::support::simulator::{Fault, Simulator};
use crate::support::tenant::{Deployment, Tenant};
use crate::updates::site::workers;

#[tokio::test]
#[ignore = "needs the last release's program; scripts/test-release builds it"]
async fn this_release_finishes_the_last_ones_create_update_and_deletion() {
    let mut app = TestApp::builder()
        .program(&released_program().1)
        .set("LANDFALL_LEASE_SECONDS", 3)
        .start()
        .await;
    let (updater, updated) = ready_deployment(&app).await;
    let (deleter, deleted) = ready_deployment(&app).await;
    let creator = app.tenant().await;

    // The provider acts on each of these calls, and the old worker never learns of it.
    let simulator = &app.simulator;
    let lost_replies = [
        hold_reply(simulator, &creator, "POST").await,
        hold_reply(simulator, &updater, "POST").await,
        hold_reply(simulator, &deleter, "DELETE").await,
    ];
    let created = creator.create("minimal", json!({"workerCount": 1})).await;
    updated.patch(workers(3)).await.expect(202);
    deleter.delete(&deleted.path).await.expect(202);
    for reply in &lost_replies {
        reply.wait_until_fired().await;
    }
    app.process.stop(Signal::SIGKILL).await;

    app.program = THIS_PROGRAM.into();
    app.restart().await;
    for (tenant, deployment, count) in [(&creator, &created, 2), (&updater, &updated, 4)] {
        assert_has_nodes(&app, tenant, deployment, count).await;
    }
    deleted.ends_as("deleted").await;
    books::assert_nothing_left(&app, &deleter).await;
}

#[tokio::test]
#[ignore = "needs the last release's program; scripts/test-release builds it"]
async fn the_last_release_damages_nothing_that_this_one_has_stored() {
    let mut app = TestApp::start().await;
    let (tenant, deployment) = ready_deployment(&app).await;
    let before = deployment.get().await;
    app.process.stop(Signal::SIGTERM).await;
    // The deployment is due, so the old worker would take it if it could.
    postgres::execute(&app.database_url, "UPDATE queue SET run_at = now()").await;
    let rows = "SELECT d::text FROM deployments d UNION ALL SELECT n::text FROM nodes n
        UNION ALL SELECT o::text FROM operations o UNION ALL SELECT r::text FROM resources r
        UNION ALL SELECT s::text FROM secrets s UNION ALL SELECT q::text FROM queue q";
    postgres::execute(
        &app.database_url,
        &format!("CREATE TABLE rows_before AS {rows}"),
    )
    .await;

    app.program = released_program().1;
    app.restart().await;
    let create = tenant.body("minimal", json!({}));
    for reply in [
        tenant.get(&deployment.path).await,
        deployment.patch(workers(2)).await,
        tenant.delete(&deployment.path).await,
        tenant.post("/v1/deployments", create).await,
    ] {
        reply.expect_problem(503, "unavailable");
    }
    let is_worker_refused = async || {
        app.process
            .log()
            .contains("cannot claim work")
            .then_some(())
    };
    app.process
        .wait_until("the worker's refusal", is_worker_refused)
        .await;
    let changed =
        format!("(({rows}) EXCEPT TABLE rows_before) UNION (TABLE rows_before EXCEPT ({rows}))");
    assert_eq!(postgres::execute(&app.database_url, &changed).await, 0);

    app.program = THIS_PROGRAM.into();
    app.restart().await;
    assert_eq!(deployment.get().await, before);
    deployment.patch(workers(2)).await.expect(202);
    assert_has_nodes(&app, &tenant, &deployment, 3).await;
    deployment.delete("").await;
    books::assert_nothing_left(&app, &tenant).await;
}

#[tokio::test]
#[ignore = "needs the last release's program; scripts/test-release builds it"]
async fn a_worker_of_the_last_release_that_still_runs_loses_its_work_to_this_one() {
    let mut app = TestApp::builder()
        .program(&released_program().1)
        .set("LANDFALL_LEASE_SECONDS", 3)
        .start()
        .await;
    let tenant = app.tenant().await;
    let lost_reply = hold_reply(&app.simulator, &tenant, "POST").await;
    let deployment = tenant.create("minimal", json!({"workerCount": 1})).await;
    lost_reply.wait_until_fired().await;

    app.program = THIS_PROGRAM.into();
    let _new_worker = app.replica("worker").await;
    let has_made_all = async || {
        let sql = "SELECT FROM deployments WHERE status = 'bootstrapping'";
        (postgres::execute(&app.database_url, sql).await == 1).then_some(())
    };
    app.process
        .wait_until("the new worker to provision", has_made_all)
        .await;
    assert!(app.process.log().contains("this replica is older"));

    // The nodes have been answered 503, and go on once the API is the new release's too.
    app.restart().await;
    assert_has_nodes(&app, &tenant, &deployment, 2).await;
}

async fn ready_deployment(app: &TestApp) -> (Tenant, Deployment) {
    let tenant = app.tenant().await;
    let deployment = tenant.create("minimal", json!({"workerCount": 1})).await;
    deployment.ready().await;
    deployment.booted().await;
    (tenant, deployment)
}

async fn hold_reply<'a>(simulator: &'a Simulator, tenant: &Tenant, method: &str) -> Fault<'a> {
    let rule = json!({
        "project": tenant.project, "method": method, "path": "*/servers*",
        "effect": {"type": "holdReply"},
    });
    simulator.fault(rule).await
}

async fn assert_has_nodes(app: &TestApp, tenant: &Tenant, deployment: &Deployment, count: usize) {
    let shown = deployment.ready().await;
    assert_eq!(shown["operation"]["state"], "succeeded");
    assert_eq!(nodes(&shown).len(), count);
    books::assert_agree(app, tenant, deployment).await;
    books::assert_nothing_doubled(app, tenant).await;
}
