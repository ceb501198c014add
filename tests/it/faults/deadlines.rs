//! What counts towards an update's deadlines.

use serde_json::json;

use super::lane::Lane;
use crate::hardware::assert_says;
use crate::support::app::TestApp;
use crate::updates::site::{Site, workers};

const BEGUN_LONG_AGO: &str = "UPDATE operations SET phase_started_at = phase_started_at - interval '3 hours' WHERE state = 'running'";

#[tokio::test]
async fn time_in_the_queue_does_not_count() {
    let lane = Lane::start(TestApp::builder()).await;
    let site = Site::start(&lane.app, "minimal", json!({"workerCount": 0})).await;
    lane.pause_when_idle().await;
    site.patch(json!({"k3sVersion": "v1.37.2+k3s1"}))
        .await
        .expect(202);
    lane.sql(BEGUN_LONG_AGO).await;
    lane.sql("UPDATE queue SET run_at = now() - interval '3 hours'")
        .await;
    lane.resume();
    site.update_ends("succeeded").await;
}

#[tokio::test]
async fn the_time_for_resources_does_not_start_again_with_each_worker() {
    let mut lane = Lane::start(TestApp::builder()).await;
    let tenant = lane.app.tenant().await;
    let deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
    deployment.ready().await;
    let rule = json!({"project": tenant.project, "method": "POST", "path": "*/servers", "effect": {"type": "holdRequest"}});
    let creation = lane.app.simulator.fault(rule).await;
    deployment.patch(workers(1)).await.expect(202);
    creation.wait_until_fired().await;

    lane.sql(BEGUN_LONG_AGO).await;
    lane.replace_worker().await;
    assert_says(
        &deployment.update_ends("failed").await["error"],
        &["timed-out", "-w1"],
    );
}
