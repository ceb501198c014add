//! Writes that land, or would be sent, after their worker has lost the deployment.

use std::time::Duration;

use serde_json::{Value, json};

use super::lane::Lane;
use crate::hardware::{assert_says, on_proxmox, proxmox_region};
use crate::support::app::TestApp;
use crate::support::books;
use crate::support::peers::postgres::execute;
use crate::support::process::Signal;
use crate::support::wait;
use crate::updates::site::{Site, workers};

#[tokio::test]
async fn a_clone_that_lands_in_a_removed_region_is_swept_even_if_another_has_its_key() {
    let app = TestApp::builder().speed(60).start().await;
    let tenant = app.tenant().await;
    let deployment = tenant
        .create_from(on_proxmox(&app, &tenant, json!({"workerCount": 0})))
        .await;
    deployment.ready().await;
    let add_annex = async |cluster: &str| {
        let block = json!({"env": "annex", "tokenSecret": cluster});
        let region = json!({"cloudRegion": "annex", "workerCount": 0, "proxmox": block});
        let patch = json!({"addRegions": [proxmox_region(&app, &tenant, region)]});
        deployment.patch(patch).await.expect(202);
    };

    let rule = json!({"project": "first", "path": "*/clone", "effect": {"type": "holdRequest"}});
    let clone = app.simulator.fault(rule).await;
    add_annex("first").await;
    clone.wait_until_fired().await;
    deployment.post("cancel", Value::Null).await.expect(202);
    deployment.update_ends("cancelled").await;
    deployment
        .patch(json!({"removeRegions": ["annex-1"]}))
        .await
        .expect(202);
    deployment.update_ends("succeeded").await;
    add_annex("second").await;
    assert_eq!(
        deployment.update_ends("succeeded").await["regions"][1]["key"],
        "annex-1"
    );

    clone.release().await;
    let is_swept = async || {
        let mut created = app.simulator.journal("first").await.created.into_iter();
        created.find(|it| it.kind == "vm" && !it.exists)
    };
    wait::until("the late VM to come and go", is_swept).await;
    assert_says(
        deployment.story().await,
        &["vm kub-annex-m01, which has appeared late"],
    );
    assert_eq!(app.simulator.journal("second").await.remaining().len(), 1);
}

#[tokio::test]
async fn a_worker_paused_between_two_writes_to_a_cluster_does_not_send_the_second() {
    let lane = Lane::start(TestApp::builder().set("LANDFALL_LEASE_SECONDS", 2)).await;
    let (tenant, simulator) = (lane.app.tenant().await, &lane.app.simulator);
    let rule = json!({"project": tenant.project, "method": "PATCH", "path": "/kubernetes/*", "effect": {"type": "holdReply"}});
    let first_write = simulator.fault(rule).await;
    let deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
    first_write.wait_until_fired().await;
    lane.worker.process.pause().await;
    first_write.release().await;

    let _successor = lane.app.replica("worker").await;
    deployment.ready().await;
    let writes = async || {
        let requests = simulator.journal(&tenant.project).await.cluster_requests;
        requests.iter().filter(|it| it.method != "GET").count()
    };
    let before = writes().await;
    lane.resume();
    // Time in which to make the call. Nothing tells of one that is not made.
    tokio::time::sleep(Duration::from_millis(500)).await;
    assert!(lane.worker.process.stop(Signal::SIGTERM).await.success());
    assert_eq!(writes().await, before);
}

#[tokio::test]
async fn a_late_load_balancer_of_a_removed_region_is_swept_with_its_addresses() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", json!({"workerCount": 0})).await;
    site.configure(json!({"balancerPrimaryIps": "linger"}))
        .await;
    let before = books::standing(&app, &site.tenant).await;
    let creation = site.hold("POST", "*/load_balancers").await;
    site.patch(json!({"addRegions": [{"cloudRegion": "nbg1", "workerCount": 0}]}))
        .await
        .expect(202);
    creation.wait_until_fired().await;
    site.post("cancel", Value::Null).await.expect(202);
    site.update_ends("cancelled").await;
    site.patch(json!({"removeRegions": ["nbg1-1"]}))
        .await
        .expect(202);
    site.update_ends("succeeded").await;

    creation.release().await;
    let is_swept = async || {
        let has_appeared = site.story().await.contains("Deleting primary-ip");
        (has_appeared && books::standing(&app, &site.tenant).await == before).then_some(())
    };
    wait::until("the load balancer to come and go", is_swept).await;
}

#[tokio::test]
async fn a_late_sweep_leaves_the_image_that_is_still_in_a_vms_drive() {
    let app = TestApp::builder().speed(400).start().await;
    let tenant = app.tenant().await;
    let deployment = tenant
        .create_from(on_proxmox(&app, &tenant, json!({"workerCount": 1})))
        .await;
    deployment.ready().await;
    let boot = async |may: bool| {
        app.simulator
            .configure(&tenant.project, json!({"boot": may}))
            .await
    };
    deployment.patch(workers(0)).await.expect(202);
    deployment.update_ends("succeeded").await;
    boot(false).await;
    deployment.patch(workers(1)).await.expect(202);
    deployment.until_waiting_for("kub-dev-w02").await;
    deployment.post("cancel", Value::Null).await.expect(202);
    deployment.update_ends("cancelled").await;
    boot(true).await;
    deployment.booted().await;

    let swept = "SELECT FROM resources WHERE swept_at IS NOT NULL";
    let is_over = async || (execute(&app.database_url, swept).await > 0).then_some(());
    wait::until("the last sweep", is_over).await;
    assert!(
        books::standing(&app, &tenant)
            .await
            .iter()
            .any(|it| it.starts_with("iso "))
    );
}
