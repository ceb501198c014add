//! The last release and this one on one database, as in the middle of an upgrade.

use serde_json::json;

use super::{THIS_PROGRAM, released_program};
use crate::hardware::nodes;
use crate::support::app::TestApp;
use crate::support::books;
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

    app.program = released_program().1;
    app.restart().await;
    deployment.patch(workers(2)).await.expect(202);
    assert_has_nodes(&app, &tenant, &deployment, 3).await;

    app.program = THIS_PROGRAM.into();
    app.restart().await;
    deployment.patch(workers(1)).await.expect(202);
    assert_has_nodes(&app, &tenant, &deployment, 2).await;
    let after = deployment.get().await;
    assert_eq!(after["spec"], before["spec"]);
    assert_eq!(after["regions"], before["regions"]);
    deployment.delete("").await;
    books::assert_nothing_left(&app, &tenant).await;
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
