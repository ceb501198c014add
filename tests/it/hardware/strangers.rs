//! Proxmox reuses ids, and people move and copy guests. Only the owner mark counts.

use serde_json::{Value, json};

use super::{column, on_proxmox};
use crate::support::app::TestApp;
use crate::support::tenant::Tenant;
use crate::support::{books, wait};

fn small(app: &TestApp, tenant: &Tenant) -> Value {
    let containers = json!([{"name": "bastion", "template": "debian-13"}]);
    on_proxmox(
        app,
        tenant,
        json!({"workerCount": 1, "proxmox": {"containers": containers}}),
    )
}

/// It reaches `ready` and `deleted`, and no write ever names the stranger that got its id.
async fn survives_a_stranger(switch: &str, fault: Option<Value>) {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    app.simulator
        .configure(&tenant.project, json!({switch: true}))
        .await;
    if let Some(effect) = fault {
        app.simulator
            .fault(json!({"project": tenant.project, "path": "*/clone", "effect": effect}))
            .await;
    }
    let deployment = tenant.create_from(small(&app, &tenant)).await;
    deployment.ready().await;
    deployment.delete("").await;

    let left = app.simulator.proxmox(&tenant.project).guests().await;
    assert_eq!(column(&left, "name"), json!(["stranger"]));
    let path = format!("{}/", left[0]["path"].as_str().unwrap());
    let journal = app.simulator.journal(&tenant.project).await;
    assert!(
        journal
            .writes()
            .iter()
            .all(|it| !format!("{}/", it.path).contains(&path))
    );
    books::assert_nothing_left(&app, &tenant).await;
}

#[tokio::test]
async fn a_vm_id_that_a_stranger_takes_first_is_left_to_it() {
    survives_a_stranger("strangerTakesFirstVmid", None).await;
}

#[tokio::test]
async fn a_failed_clones_id_that_goes_to_a_stranger_is_never_written_to() {
    survives_a_stranger(
        "strangerTakesFailedVmid",
        Some(json!({"type": "failAction"})),
    )
    .await;
}

#[tokio::test]
async fn a_rollback_spares_the_stranger_at_a_failed_clones_id() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    app.simulator
        .configure(&tenant.project, json!({"strangerTakesFailedVmid": true}))
        .await;
    let effect = json!({"type": "failAction", "message": "no space left"});
    app.simulator
        .fault(
            json!({"project": tenant.project, "path": "*/clone", "times": null, "effect": effect}),
        )
        .await;
    let body = on_proxmox(&app, &tenant, json!({"workerCount": 0}));
    let shown = tenant.create_from(body).await.ends_as("rolled-back").await;
    super::assert_says(
        &shown["error"],
        &["action-failed", "kub-dev-m01", "no space left"],
    );
    let left = app.simulator.proxmox(&tenant.project).guests().await;
    assert_eq!(column(&left, "name"), json!(vec!["stranger"; 4]));
}

#[tokio::test]
async fn deletion_finds_moved_guests_waits_for_an_offline_host_and_spares_look_alikes() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let pve = app.simulator.proxmox(&tenant.project);
    let deployment = tenant.create_from(small(&app, &tenant)).await;
    deployment.ready().await;

    pve.act(
        "bastion",
        "migrate",
        json!({"target": "pve1", "restart": 1}),
    )
    .await;
    pve.act(
        "kub-dev-m01",
        "migrate",
        json!({"target": "pve3", "online": 1, "with-local-disks": 1}),
    )
    .await;
    // A copy has the tags and the description of its source.
    pve.act(
        "kub-dev-w01",
        "clone",
        json!({"newid": 5000, "name": "kub-dev-w99"}),
    )
    .await;
    let worker = pve.guest("kub-dev-w01").await;
    pve.destroy("kub-dev-w01").await;
    let vmid = worker["path"].as_str().unwrap().rsplit('/').next().unwrap();
    assert_eq!(
        pve.post(
            "/nodes/pve2/qemu",
            json!({"vmid": vmid, "name": "kub-dev-w01"})
        )
        .await,
        "OK"
    );

    let hosts = |online: bool| json!({"hosts": [{"name": "pve1"}, {"name": "pve2"}, {"name": "pve3", "online": online}]});
    app.simulator.configure(&tenant.project, hosts(false)).await;
    tenant.delete(&deployment.path).await.expect(202);
    let has_noticed = async || {
        deployment
            .story()
            .await
            .contains("the host pve3 is offline")
            .then_some(())
    };
    wait::until("the offline host to be named", has_noticed).await;
    assert_eq!(deployment.get().await["status"], "deleting");
    app.simulator.configure(&tenant.project, hosts(true)).await;
    deployment.ends_as("deleted").await;
    assert_eq!(
        column(&pve.guests().await, "name"),
        json!(["kub-dev-w01", "kub-dev-w99"])
    );
}

#[tokio::test]
async fn an_id_whose_cloud_init_volume_was_left_behind_is_given_up() {
    let app = TestApp::start().await;
    for storage in ["local-lvm", "shared", "ceph"] {
        let tenant = app.tenant().await;
        let settings = json!({"leftoverVolumes": 2});
        app.simulator.configure(&tenant.project, settings).await;
        let region = json!({"workerCount": 0, "proxmox": {"storage": storage}});
        let body = on_proxmox(&app, &tenant, region);
        tenant.create_from(body).await.ready().await;
        let journal = app.simulator.journal(&tenant.project).await;
        let writes = journal.writes().into_iter();
        assert_eq!(writes.filter(|it| it.path.ends_with("/clone")).count(), 3);
    }
}
