//! The scenarios of `tests/js/browser`, in headless Chromium.

use std::time::Duration;

use axum::response::Html;
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::addons::{all_addons, bind_claim};
use crate::api::without_worker;
use crate::health::watching;
use crate::platform::PlatformFile;
use crate::production::{names_in, one_region};
use crate::recovery::{MEMO, memo, with_bucket};
use crate::support::app::{ADMIN_TOKEN, TestApp};
use crate::support::process::Process;
use crate::support::tenant::{Tenant, sample};
use crate::support::{books, node, ports, scratch, tools, wait};
use crate::updates::site::Site;

/// A scenario has many waits of its own, each with a deadline.
const DEADLINE: Duration = Duration::from_secs(600);

async fn play(scenario: &str, app: &TestApp, tenant: &Tenant, more: Value) {
    let mut given = json!({
        "chromium": tools::find("chromium"),
        "screenshots": std::env::var("LANDFALL_SCREENSHOTS").ok(),
        "url": app.url,
        "key": tenant.token,
        "simulator": app.simulator.url,
        "project": tenant.project,
        "sshPublicKey": sample("minimal")["sshPublicKey"],
    });
    json_patch::merge(&mut given, &more);
    let (script, profile) = (
        node::folder().join("browser").join(scenario),
        scratch::dir(),
    );
    let mut command = tools::command("node");
    command
        .arg(script)
        .arg(given.to_string())
        .env("TMPDIR", profile.path());
    let process = Process::spawn(scenario, &command);
    let status = wait::within(DEADLINE, scenario, async || process.status()).await;
    assert!(status.success(), "{}", process.log());
}

#[tokio::test]
async fn from_sign_in_through_the_wizard_to_ready_scaled_and_deleted() {
    let platform = "gitops = {url = 'https://git.example/platform', hosts = ['console']}";
    let (app, _file) = PlatformFile::start_app(platform).await;
    let tenant = app.tenant().await;
    let org_name = r#"<img src=x onerror="alert(1)"> & 'Sons'"#;
    play("journey.js", &app, &tenant, json!({"orgName": org_name})).await;

    let made = tenant.list("/v1/deployments?status=deleted").await;
    assert_eq!(made.len() + tenant.list("/v1/deployments").await.len(), 1);
    assert_eq!(made[0]["spec"]["orgName"], org_name);
    assert_eq!(made[0]["spec"]["regions"][1]["workerCount"], 1);
    assert_eq!(made[0]["spec"]["addons"], all_addons(true));
    let audit = tenant.list("/v1/audit").await;
    assert_eq!(
        audit
            .iter()
            .filter(|it| it["action"] == "reservation.create")
            .count(),
        1
    );
    books::assert_nothing_left(&app, &tenant).await;
}

#[tokio::test]
async fn mistakes_and_failures_are_shown_where_they_can_be_mended() {
    let app = TestApp::start().await;
    play("trouble.js", &app, &app.tenant().await, json!({})).await;
}

#[tokio::test]
async fn the_wizard_keeps_entries_tells_the_truth_and_launches_once() {
    let pools = "pool.example,the-clusters-of-our-own-customers.example";
    let app = TestApp::builder()
        .set("LANDFALL_POOL_DOMAINS", pools)
        .start()
        .await;
    let tenant = app
        .tenant_with_quota(json!({"deployments": 1, "servers": 6}))
        .await;
    let rival = app.tenant().await;
    play(
        "off-the-path.js",
        &app,
        &tenant,
        json!({"rivalKey": rival.token}),
    )
    .await;

    let made = tenant.list("/v1/deployments").await;
    let spec = &made[0]["spec"];
    assert_eq!((made.len(), &spec["credentials"]), (1, &json!("main")));
    let pool = &spec["regions"][0]["nodePools"]["db"];
    assert_eq!(
        json!([pool["count"], pool["labels"], pool["taints"]]),
        json!([1, {"tier": "db"}, [{"key": "tier", "value": "db", "effect": "NoSchedule"}]])
    );
}

#[tokio::test]
async fn a_deployment_is_edited_upgraded_and_mended_with_previews_of_how_things_are() {
    let app = TestApp::start().await;
    let request = json!({"workerCount": 1, "k3sVersion": "v1.35.1+k3s1", "labels": {"old": "yes", "team": "db"}});
    let tenant = app.tenant_with_quota(json!({"servers": 10})).await;
    let site = Site::of(&app, tenant, "minimal", request).await;
    play("changing.js", &app, &site.tenant, json!({"id": site.id})).await;
    let spec = site.get().await["spec"].take();
    assert_eq!(
        json!([spec["labels"], spec["k3sVersion"]]),
        json!([{"env": "prod", "team": "web"}, "v1.35.2+k3s1"])
    );
}

#[tokio::test]
async fn no_page_shows_stale_news_or_leaves_its_reader_stuck() {
    let app = watching().start().await;
    let tenant = app.tenant().await;
    let at = |domain: &str| {
        let request = json!({
            "sovereignSubdomain": null, "sovereignPoolDomain": null, "sovereignFQDN": domain,
            "workerCount": 0, "deleteProtection": true,
        });
        tenant.body("minimal", with_bucket(&tenant, request))
    };
    let requests =
        json!({"production": at("k8s.prod.example"), "staging": at("k8s.staging.example")});
    play("living.js", &app, &tenant, requests).await;
}

#[tokio::test]
async fn people_sign_in_through_a_real_issuer_in_the_roles_of_their_groups() {
    let issuer = format!("http://127.0.0.1:{}", ports::free());
    let app = without_worker()
        .set("LANDFALL_OIDC_ISSUER", &issuer)
        .set("LANDFALL_OIDC_CLIENT_ID", "landfall pages")
        .set("LANDFALL_OIDC_CLIENT_SECRET", "a+secret:with%signs")
        .set("LANDFALL_OIDC_SCOPES", "email groups")
        .start()
        .await;
    let (tenant, other) = (app.tenant().await, app.tenant().await);
    let given =
        json!({"issuer": issuer, "adminToken": ADMIN_TOKEN, "tenants": [tenant.id, other.id]});
    play("sign-on.js", &app, &tenant, given).await;
}

#[tokio::test]
async fn scaling_away_a_node_with_data_needs_consent() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", json!({"workerCount": 2})).await;
    let worker = site.get().await["regions"][0]["nodes"][1].take();
    bind_claim(&site.cluster("primary").await, "db", &worker).await;
    play("data-loss.js", &app, &site.tenant, json!({"id": site.id})).await;
}

#[tokio::test]
async fn a_lost_region_shows_and_is_rebuilt_from_its_snapshot() {
    let app = watching().start().await;
    let tenant = app.tenant().await;
    let site = Site::of(
        &app,
        tenant.clone(),
        "minimal",
        with_bucket(&tenant, json!({"workerCount": 0})),
    )
    .await;
    site.cluster("primary")
        .await
        .apply(MEMO, memo("saved"))
        .await;
    site.save_snapshot(0).await;
    site.switch("cp1", "poweroff").await;
    let domain = site.until_health("unreachable").await["sovereignFQDN"].take();
    play(
        "rebuild.js",
        &app,
        &tenant,
        json!({"id": site.id, "domain": domain}),
    )
    .await;
    assert_eq!(
        site.cluster("primary").await.get(MEMO).await["data"]["text"],
        "saved"
    );
}

#[tokio::test]
async fn each_pool_is_shown_and_scaled_by_itself() {
    let app = TestApp::start().await;
    let pools = json!({"db": {"count": 1}, "web": {"count": 1, "maxCount": 3}});
    let site = Site::start(&app, "minimal", one_region(json!({"nodePools": pools}))).await;
    play("pools.js", &app, &site.tenant, json!({"id": site.id})).await;
    assert_eq!(names_in(&site.ready().await, "web").len(), 1);
}

#[tokio::test]
async fn the_wizard_builds_on_proxmox_and_on_existing_hosts_and_adopts_a_cluster() {
    let app = TestApp::start().await;
    let tenant = app.tenant_with_quota(json!({"servers": 4})).await;
    play("own-hardware.js", &app, &tenant, json!({})).await;
}

#[tokio::test]
async fn a_wizard_at_a_listed_origin_creates_and_follows() {
    let (listed, unlisted) = (blank_site().await, blank_site().await);
    let app = TestApp::builder()
        .set("LANDFALL_CORS_ORIGINS", &listed)
        .start()
        .await;
    let tenant = app.tenant().await;
    let request = tenant.body("wizard", json!({}));
    let given = json!({"listed": listed, "unlisted": unlisted, "request": request});
    play("elsewhere.js", &app, &tenant, given).await;
}

async fn blank_site() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let site = axum::Router::new().fallback(Html("<title>Elsewhere</title>"));
    tokio::spawn(axum::serve(listener, site).into_future());
    url
}
