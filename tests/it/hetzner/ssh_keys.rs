//! A project holds each SSH key once, whoever uses it.

use serde_json::json;

use crate::support::app::TestApp;
use crate::support::tenant::sample;
use crate::support::{books, wait};

#[tokio::test]
async fn a_key_that_landfall_made_goes_with_its_last_user() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let hetzner = app.simulator.hetzner(&tenant.project);
    let maker = tenant.create("minimal", json!({"workerCount": 0})).await;
    maker.ready().await;
    let heir = tenant.create("minimal", json!({"workerCount": 0})).await;
    heir.ready().await;

    maker.delete("").await;
    let keys = hetzner.list("ssh_keys").await;
    assert_eq!(
        (keys.len(), &keys[0]["labels"]["landfall/deployment"]),
        (1, &json!(heir.id))
    );
    heir.delete("").await;
    books::assert_nothing_left(&app, &tenant).await;
}

#[tokio::test]
async fn deployments_made_and_deleted_at_once_share_one_key_and_leave_none() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let life = async |()| {
        let deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
        deployment.ready().await;
        deployment.delete("").await;
    };
    futures_util::future::join_all([(); 4].map(life)).await;
    // A key that is handed to a deployment in its last moment is found by that one's next sweep.
    wait::until("the key to go", async || {
        books::standing(&app, &tenant)
            .await
            .is_empty()
            .then_some(())
    })
    .await;
}

#[tokio::test]
async fn the_owners_key_is_used_and_stays_and_one_that_vanishes_midway_is_added_again() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let hetzner = app.simulator.hetzner(&tenant.project);
    let key = json!({"name": "laptop", "public_key": sample("minimal")["sshPublicKey"]});
    let id = hetzner.post("/ssh_keys", key).await["ssh_key"]["id"].clone();
    let deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
    deployment.ready().await;
    deployment.delete("").await;
    assert_eq!(
        Vec::from_iter(books::standing(&app, &tenant).await),
        ["ssh-key laptop"]
    );

    let rule = json!({"project": tenant.project, "method": "POST", "path": "*/servers", "effect": {"type": "holdRequest"}});
    let creation = app.simulator.fault(rule).await;
    let deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
    creation.wait_until_fired().await;
    hetzner.delete(&format!("/ssh_keys/{id}")).await;
    creation.release().await;
    deployment.ready().await;
    deployment.delete("").await;
    books::assert_nothing_left(&app, &tenant).await;
}
