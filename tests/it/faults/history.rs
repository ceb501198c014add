//! History is kept for a stated time, and running work does not read it.

use serde_json::json;

use crate::hardware::column;
use crate::support::app::TestApp;
use crate::support::peers::postgres::execute;
use crate::support::wait;
use crate::updates::site::{Site, short_names, workers};

/// Lets the last sweeps come at once, and waits until `done` gives a row.
pub async fn hasten_sweeps(app: &TestApp, done: &str) {
    let hasten = "UPDATE operations SET finished_at = finished_at - interval '1 hour';
                  UPDATE deployments SET ended_at = ended_at - interval '1 hour';
                  UPDATE queue SET run_at = now()";
    execute(&app.database_url, hasten).await;
    let is_done = async || (execute(&app.database_url, done).await > 0).then_some(());
    wait::until("the last sweep", is_done).await;
}

#[tokio::test]
async fn a_deleted_server_is_listed_until_its_retention_ends_and_no_worker_reads_it() {
    let mut app = TestApp::builder()
        .set("LANDFALL_HISTORY_RETENTION_DAYS", 30)
        .start()
        .await;
    let Site { deployment, .. } = Site::start(&app, "minimal", json!({"workerCount": 1})).await;
    let scale = async |count| {
        deployment.patch(workers(count)).await.expect(202);
        deployment.update_ends("succeeded").await
    };
    let deleted = async || {
        let resources = deployment.list("resources").await;
        resources
            .iter()
            .filter(|it| it["state"] == "deleted")
            .count()
    };
    scale(0).await;
    hasten_sweeps(&app, "SELECT FROM resources WHERE swept_at IS NOT NULL").await;
    assert!(deleted().await > 0);
    assert_eq!(short_names(&scale(1).await["regions"][0]), ["cp1", "w2"]);

    let a_month_on = "UPDATE resources SET swept_at = swept_at - interval '31 days';
                      UPDATE operations SET finished_at = finished_at - interval '31 days'";
    execute(&app.database_url, a_month_on).await;
    // A run that read these rows would fail on them.
    execute(
        &app.database_url,
        "UPDATE resources SET shape = '0' WHERE swept_at IS NOT NULL",
    )
    .await;
    execute(&app.database_url, "UPDATE queue SET run_at = now()").await;
    let has_run = "SELECT FROM queue WHERE lease_until IS NULL AND run_at > now() + '1 day'";
    wait::until("a run to end well", async || {
        (execute(&app.database_url, has_run).await == 1).then_some(())
    })
    .await;

    app.restart().await;
    let swept = "SELECT FROM resources WHERE swept_at IS NOT NULL";
    wait::until("the pruning", async || {
        (execute(&app.database_url, swept).await == 0).then_some(())
    })
    .await;
    assert_eq!(deleted().await, 0);
    assert_eq!(
        column(&deployment.list("operations").await, "kind"),
        json!(["update"])
    );
}

#[tokio::test]
async fn a_deployment_is_forgotten_once_it_has_ended_long_enough_ago() {
    let mut app = TestApp::builder()
        .set("LANDFALL_HISTORY_RETENTION_DAYS", 30)
        .start()
        .await;
    let tenant = app.tenant().await;
    let (old, recent) = (
        tenant.create("minimal", json!({})).await,
        tenant.create("minimal", json!({})).await,
    );
    tokio::join!(old.delete(""), recent.delete(""));
    hasten_sweeps(&app, "SELECT WHERE NOT EXISTS (SELECT FROM secrets)").await;

    let ends = format!(
        "UPDATE deployments SET ended_at = now() - interval '1 day' * CASE id WHEN '{}' THEN 31 ELSE 29 END",
        old.id
    );
    execute(&app.database_url, &ends).await;
    app.restart().await;
    wait::until("the pruning", async || {
        (tenant.get(&old.path).await.status == 404).then_some(())
    })
    .await;
    assert_eq!(recent.get().await["status"], "deleted");
}
