//! Faults in an order that could leave a deployment with no way forward, or a server behind.

use serde_json::{Value, json};

use super::lane::Lane;
use crate::hardware::assert_says;
use crate::support::app::TestApp;
use crate::support::peers::postgres;
use crate::support::{books, wait};
use crate::updates::site::{Site, workers};

async fn small_site(app: &TestApp) -> Site<'_> {
    Site::start(app, "minimal", json!({"workerCount": 0})).await
}

async fn cancel(site: &Site<'_>) {
    site.post("cancel", Value::Null).await.expect(202);
    site.update_ends("cancelled").await;
}

#[tokio::test]
async fn a_late_server_is_swept_even_after_another_update_was_cancelled() {
    let app = TestApp::start().await;
    let site = small_site(&app).await;
    let creation = site.hold("POST", "*/servers").await;
    site.patch(workers(1)).await.expect(202);
    creation.wait_until_fired().await;
    cancel(&site).await;
    site.patch(workers(0)).await.expect(202);
    site.update_ends("succeeded").await;

    site.configure(json!({"boot": false})).await;
    site.patch(workers(1)).await.expect(202);
    site.until_waiting_for("to be Ready").await;
    cancel(&site).await;

    creation.release().await;
    let is_swept = async || {
        let mut created = site.journal().await.created.into_iter();
        created.find(|server| server.name.ends_with("-w1") && !server.exists)
    };
    wait::until("the late server to come and go", is_swept).await;
    site.server("-w2").await;
}

#[tokio::test]
async fn lost_credentials_fail_a_deletion_with_the_cause_and_do_not_stop_an_abandon() {
    let app = TestApp::start().await;
    let site = small_site(&app).await;
    postgres::execute(
        &app.database_url,
        "DELETE FROM secrets WHERE name = 'credentials'",
    )
    .await;
    site.client.delete(&site.path).await.expect(202);
    let shown = site.ends_as("failed").await;
    assert_says(&shown["error"], &["`credentials` is missing"]);
    assert_says(
        &site.delete("?abandon=true").await["warnings"],
        &["-cp1 was abandoned"],
    );
}

#[tokio::test]
async fn a_deletion_that_waits_out_an_outage_takes_new_credentials_at_once() {
    let app = TestApp::start().await;
    let site = small_site(&app).await;
    let project = &site.tenant.project;
    let refuse = json!({"type": "refuse", "status": 503});
    let rule = json!({"project": project, "method": "DELETE", "times": null, "effect": refuse});
    let outage = app.simulator.fault(rule).await;
    site.client.delete(&site.path).await.expect(202);
    outage.wait_until_fired().await;

    let patched = site
        .patch(json!({"hetznerToken": format!("{project}~new")}))
        .await;
    assert_eq!(patched.expect(202)["status"], "deleting");
    site.patch(workers(1))
        .await
        .expect_problem(409, "operation-in-progress");
    site.configure(json!({"revoked": [project]})).await;
    outage.release().await;
    site.ends_as("deleted").await;
    site.configure(json!({"revoked": []})).await;
    books::assert_nothing_left(&app, &site.tenant).await;
}

#[tokio::test]
async fn a_deletion_that_fails_keeps_the_wake_up_for_its_certificates() {
    let app = TestApp::start().await;
    let site = small_site(&app).await;
    site.configure(json!({"revoked": [site.tenant.project]}))
        .await;
    site.client.delete(&site.path).await.expect(202);
    site.ends_as("failed").await;
    let renewal = "SELECT FROM queue WHERE due_at > now() + '1 day'";
    let is_planned =
        async || (postgres::execute(&app.database_url, renewal).await == 1).then_some(());
    wait::until("the renewal to be planned", is_planned).await;
}

#[tokio::test]
async fn a_read_only_database_is_an_outage_and_not_an_internal_error() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let read_only = "DO $$ BEGIN
        EXECUTE format('ALTER DATABASE %I SET default_transaction_read_only = on', current_database());
        COMMIT;
        PERFORM pg_terminate_backend(pid, 5000) FROM pg_stat_activity
        WHERE datname = current_database() AND pid <> pg_backend_pid();
    END $$";
    postgres::execute(&app.database_url, read_only).await;
    let can_read = async || (tenant.get("/v1/deployments").await.status == 200).then_some(());
    wait::until("new connections", can_read).await;

    // A plan writes only to the provider's request budget.
    let plan = tenant
        .post("/v1/plans", tenant.body("minimal", json!({})))
        .await;
    plan.expect_problem(503, "unavailable");
    let key = tenant
        .post("/v1/api-keys", json!({"name": "ci", "role": "viewer"}))
        .await;
    key.expect_problem(503, "unavailable");
}

#[tokio::test]
async fn a_damaged_row_of_the_ledger_fails_a_deletion_with_the_cause_and_leaves_a_way_out() {
    let lane = Lane::start(TestApp::builder()).await;
    let (app, site) = (&lane.app, small_site(&lane.app).await);
    postgres::execute(
        &app.database_url,
        "UPDATE resources SET shape = '{}' WHERE kind = 'server'",
    )
    .await;
    site.client.delete(&site.path).await.expect(202);
    assert_says(
        &site.ends_as("failed").await["error"],
        &["a stored record is unreadable"],
    );

    postgres::execute(
        &app.database_url,
        "DELETE FROM secrets WHERE name = 'credentials'",
    )
    .await;
    for is_protected in [true, false] {
        site.patch(json!({"deleteProtection": is_protected}))
            .await
            .expect(202);
    }
    lane.assert_dns_agrees(&site.delete("?abandon=true").await)
        .await;
}
