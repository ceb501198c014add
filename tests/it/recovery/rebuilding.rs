//! A region gets new machines under its old key.

use serde_json::{Value, json};

use super::{MEMO, memo, with_bucket};
use crate::addons::{all_addons, bind_claim};
use crate::cli::Shell;
use crate::hardware::{assert_says, column, nodes, on_proxmox};
use crate::support::app::TestApp;
use crate::support::books;
use crate::support::client::Reply;
use crate::updates::site::{Site, short_names, text};

async fn backed_up(app: &TestApp, request: Value) -> Site<'_> {
    let tenant = app.tenant().await;
    let site = Site::of(
        app,
        tenant.clone(),
        "minimal",
        with_bucket(&tenant, request),
    )
    .await;
    site.cluster("primary")
        .await
        .apply(MEMO, memo("saved"))
        .await;
    site
}

async fn rebuild(site: &Site<'_>, request: Value) -> Reply {
    site.post("regions/primary/rebuild", request).await
}

async fn memo_text(site: &Site<'_>) -> Value {
    site.cluster("primary").await.get(MEMO).await["data"]["text"].take()
}

#[tokio::test]
async fn the_old_machines_go_first_and_the_snapshot_comes_back_without_its_nodes_and_grants() {
    let app = TestApp::start().await;
    let site = backed_up(&app, json!({"haEnabled": true, "workerCount": 1})).await;
    site.post("access", json!({"role": "admin"}))
        .await
        .expect(201);
    site.save_snapshot(0).await;
    let cluster = site.cluster("primary").await;
    cluster.apply(MEMO, memo("spoilt")).await;
    bind_claim(&cluster, "db", nodes(&site.get().await)[3]).await;
    site.patch(json!({"addons": {"certificates": true}}))
        .await
        .expect(202);
    site.update_ends("succeeded").await;
    let earlier = site.journal().await.requests.len();

    let (shell, command) = (
        Shell::of(&site.tenant),
        format!("region rebuild {} --snapshot latest", site.id),
    );
    assert_says(shell.refusal(&command).await, &["default/db"]);
    let shown = shell
        .json(&format!("{command} --accept-data-loss --wait"))
        .await;
    assert_eq!(site.server_turnover(earlier).await, "----++++");
    assert_eq!(
        short_names(&shown["regions"][0]),
        ["cp4", "cp5", "cp6", "w2"]
    );
    site.assert_whole(&shown).await;
    assert_eq!(memo_text(&site).await, "saved");
    let cluster = site.cluster("primary").await;
    // What was changed after the snapshot is applied again.
    assert_says(
        json!(cluster.list("/apis/helm.cattle.io/v1/helmcharts").await),
        &["cert-manager"],
    );
    let grant = site.list("access").await.remove(0);
    assert_eq!(grant["state"], "revoked");
    assert!(
        !json!(cluster.list("/api/v1/serviceaccounts").await)
            .to_string()
            .contains(text(&grant["id"]))
    );

    // A later successor joins, and restores nothing.
    cluster.apply(MEMO, memo("later")).await;
    site.post(
        &format!("nodes/{}/replace", text(&nodes(&shown)[0]["name"])),
        Value::Null,
    )
    .await
    .expect(202);
    site.update_ends("succeeded").await;
    assert_eq!(memo_text(&site).await, "later");
    site.delete("?purgeBucket=true").await;
    books::assert_nothing_left(&app, &site.tenant).await;
}

#[tokio::test]
async fn a_region_of_which_nothing_is_left_comes_back_empty_and_flux_fills_it() {
    let app = TestApp::start().await;
    let request = json!({"workerCount": 1, "addons": all_addons(true), "gitopsRepoURL": "https://git.example/platform.git", "deleteProtection": true});
    let site = backed_up(&app, request).await;
    let before = site.get().await;
    rebuild(&site, json!({"acceptDataLoss": true}))
        .await
        .expect_problem(409, "delete-protected");
    for collection in ["servers", "load_balancers", "networks"] {
        site.lose(collection, "").await;
    }

    rebuild(&site, json!({})).await.expect(202);
    let shown = site.update_ends("succeeded").await;
    site.assert_whole(&shown).await;
    assert_eq!(memo_text(&site).await, Value::Null);
    let (old, new) = (&before["regions"][0], &shown["regions"][0]);
    assert_eq!(new["components"], old["components"]);
    assert_ne!(new["loadBalancerIP"], old["loadBalancerIP"]);
    assert_eq!(
        shown["dns"]["records"][0]["values"],
        json!([new["loadBalancerIP"]])
    );
}

#[tokio::test]
async fn a_restore_that_fails_says_why_and_another_rebuild_takes_its_place() {
    let app = TestApp::start().await;
    let site = backed_up(&app, json!({"workerCount": 0})).await;
    let snapshot = site.save_snapshot(0).await;
    assert_says(
        rebuild(&site, json!({"snapshot": "etcd-snapshot-x"}))
            .await
            .expect(422),
        &["/snapshot", text(&snapshot)],
    );
    assert_says(
        rebuild(&site, json!({"snapshot": "../other/x"}))
            .await
            .expect(422),
        &["/snapshot"],
    );
    site.post("regions/hel1-1/rebuild", json!({}))
        .await
        .expect(404);

    site.switch("cp1", "poweroff").await;
    let refusal = rebuild(&site, json!({"snapshot": snapshot})).await;
    assert_says(refusal.text, &["acceptDataLoss"]);
    site.configure(json!({"failStep": {"step": "restore", "log": "snapshot is corrupt"}}))
        .await;
    rebuild(&site, json!({"snapshot": snapshot, "acceptDataLoss": true}))
        .await
        .expect(202);
    assert_says(
        &site.update_ends("failed").await["error"],
        &["restore", "snapshot is corrupt"],
    );

    rebuild(&site, json!({"acceptDataLoss": true}))
        .await
        .expect(202);
    let shown = site.update_ends("succeeded").await;
    assert_eq!(short_names(&shown["regions"][0]), ["cp3"]);
    site.assert_whole(&shown).await;
}

#[tokio::test]
async fn a_proxmox_region_is_restored_and_keeps_its_containers() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let region = json!({"workerCount": 1, "proxmox": {"containers": [{"name": "bastion", "template": "debian-13"}]}});
    let deployment = tenant
        .create_from(with_bucket(&tenant, on_proxmox(&app, &tenant, region)))
        .await;
    deployment.ready().await;
    let site = Site {
        app: &app,
        tenant,
        deployment,
        powerdns: None,
    };
    let pve = app.simulator.proxmox(&site.tenant.project);
    site.cluster("primary")
        .await
        .apply(MEMO, memo("saved"))
        .await;
    let (snapshot, bastion) = (site.save_snapshot(0).await, pve.guest("bastion").await);

    pve.destroy("kub-dev-m01").await;
    rebuild(&site, json!({"snapshot": snapshot, "acceptDataLoss": true}))
        .await
        .expect(202);
    let shown = site.update_ends("succeeded").await;
    site.assert_whole(&shown).await;
    assert_eq!(
        column(nodes(&shown), "name"),
        json!(["kub-dev-m02", "kub-dev-w02"])
    );
    assert_eq!(memo_text(&site).await, "saved");
    assert_eq!(pve.guest("bastion").await["path"], bastion["path"]);
}
