//! The bucket and the schedule of the snapshots.

use serde_json::{Value, json};

use super::with_bucket;
use crate::api::assert_replies;
use crate::cli::Shell;
use crate::hardware::{assert_says, column};
use crate::platform::{read, secret_path, secret_value};
use crate::support::app::{Replica, TestApp};
use crate::support::client::Client;
use crate::support::peers::minio::{self, Minio};
use crate::updates::site::{Site, short_names, text};

async fn snapshot_setting(site: &Site<'_>, name: &str) -> String {
    secret_value(
        &read(site, "primary", &secret_path("kube-system/etcd-snapshots")).await,
        name,
    )
}

#[tokio::test]
async fn a_bucket_is_added_later_and_only_a_new_schedule_replaces_the_control_planes() {
    let app = TestApp::start().await;
    let site = Site::start(
        &app,
        "minimal",
        json!({"haEnabled": true, "workerCount": 0}),
    )
    .await;
    let list = format!("{}/regions/primary/snapshots", site.path);
    site.tenant
        .get(&list)
        .await
        .expect_problem(409, "invalid-state");
    let change = async |patch: Value| {
        site.patch(patch).await.expect(202);
        let shown = site.update_ends("succeeded").await;
        site.assert_whole(&shown).await;
        shown
    };

    let shown = change(with_bucket(&site.tenant, json!({}))).await;
    assert_eq!(short_names(&shown["regions"][0]), ["cp4", "cp5", "cp6"]);
    assert_eq!(
        shown["spec"]["backups"],
        json!({"schedule": "0 */12 * * *", "keepDays": 7})
    );
    assert_eq!(snapshot_setting(&site, "etcd-s3-retention").await, "42");
    let name = site.save_snapshot(0).await;
    assert_eq!(
        column(&site.tenant.list(&list).await, "name"),
        json!([name])
    );
    assert_says(
        Shell::of(&site.tenant)
            .text(&format!("region snapshots {}", site.id))
            .await,
        &[text(&name)],
    );

    let shown = change(json!({"backups": {"keepDays": 2}})).await;
    assert_eq!(short_names(&shown["regions"][0]), ["cp4", "cp5", "cp6"]);
    assert_eq!(snapshot_setting(&site, "etcd-s3-retention").await, "12");

    let plan = site
        .post("plan", json!({"backups": {"schedule": "@daily"}}))
        .await
        .expect(200);
    assert_says(&plan["resources"], &["cp4", "cp9"]);
    site.patch(json!({"objectStorageBucket": "another"}))
        .await
        .expect(422);
}

#[tokio::test]
async fn a_tenants_own_storage_service_is_reached_through_the_egress_policy() {
    let (minio, app) = tokio::join!(Minio::start(), TestApp::start());
    let request = json!({
        "workerCount": 0,
        "objectStorageEndpoint": minio.url() + "/",
        "objectStorageRegion": minio::REGION,
        "objectStorageBucket": "backups",
        "objectStorageAccessKey": minio::ACCESS_KEY,
        "objectStorageSecretKey": minio::SECRET_KEY,
    });
    let site = Site::start(&app, "minimal", request.clone()).await;
    assert_eq!(minio.buckets().await, ["backups"]);
    assert_eq!(
        format!(
            "http://{}",
            snapshot_setting(&site, "etcd-s3-endpoint").await
        ),
        minio.url()
    );
    let folder = snapshot_setting(&site, "etcd-s3-folder").await;
    for key in [
        "/etcd-snapshot-a-1",
        "/.metadata/etcd-snapshot-a-1",
        "/etcd-snapshot-a-2",
        "-other/etcd-snapshot-b-3",
    ] {
        let put = minio
            .client()
            .put_object()
            .bucket("backups")
            .key(format!("{folder}{key}"));
        put.body(b"snapshot".to_vec().into()).send().await.unwrap();
    }
    site.lose("servers", "").await;
    let list = format!("{}/regions/primary/snapshots", site.path);
    let first = site
        .tenant
        .get(&format!("{list}?limit=1"))
        .await
        .expect(200);
    assert_eq!(
        json!([first["items"][0]["name"], first["items"][0]["sizeBytes"]]),
        json!(["etcd-snapshot-a-2", 8])
    );
    let rest = site
        .tenant
        .get(&format!("{list}?cursor={}", text(&first["nextCursor"])))
        .await
        .expect(200);
    assert_eq!(
        column(rest["items"].as_array().unwrap(), "name"),
        json!(["etcd-snapshot-a-1"])
    );

    let mut strict = app.command();
    strict
        .arg("serve")
        .env("LANDFALL_ROLE", "api")
        .env_remove("LANDFALL_EGRESS_ALLOW");
    let strict = Replica::start(&strict).await;
    let client = Client::new(&strict.url, site.tenant.token.as_deref());
    for host in ["127.0.0.1", "localhost"] {
        let mut body = site.tenant.body("minimal", request.clone());
        body["objectStorageEndpoint"] = json!(minio.url().replace("127.0.0.1", host));
        let problem = client.post("/v1/deployments", body).await.expect(422);
        assert_says(problem, &["/objectStorageEndpoint", "loopback"]);
    }
    assert_says(client.get(&list).await.text, &["loopback"]);
}

#[tokio::test]
async fn bad_settings_are_refused_by_name() {
    let app = crate::api::without_worker().start().await;
    let tenant = app.tenant().await;
    let plain = |patch| tenant.body("minimal", patch);
    let backed = |patch| plain(with_bucket(&tenant, patch));
    let cases = [
        (
            plain(json!({"backups": {"keepDays": 3}})),
            "/backups needs a bucket",
        ),
        (
            backed(json!({"backups": {"keepDays": 0}})),
            "/backups/keepDays",
        ),
        (
            backed(json!({"backups": {"schedule": "@hourly", "keepDays": 365}})),
            "would keep 8760",
        ),
        (
            backed(json!({"backups": {"schedule": "daily"}})),
            "/backups/schedule must have five fields",
        ),
        (
            backed(json!({"objectStorageEndpoint": "https://s3.example/bucket"})),
            "k3s takes no path",
        ),
        (
            plain(json!({"activeRegion": "primary"})),
            "/activeRegion is only for active-hotstandby",
        ),
    ];
    assert_replies(&tenant, cases).await;
}
