//! The primary is lost, and the deployment goes on.

use serde_json::{Value, json};

use super::{MEMO, memo, with_bucket};
use crate::hardware::{assert_says, column};
use crate::health::watching;
use crate::support::app::TestApp;
use crate::support::peers::powerdns::PowerDns;
use crate::support::wait;
use crate::updates::site::{Site, items, short_names};

fn two_regions() -> Value {
    let regions = ["fsn1", "nbg1"].map(|it| json!({"cloudRegion": it, "workerCount": 0}));
    json!({"region": null, "regions": regions})
}

#[tokio::test]
async fn the_standby_takes_the_names_and_is_changed_and_one_call_brings_the_primary_back() {
    let dns = PowerDns::start().await;
    let app = watching().set_all(dns.settings()).start().await;
    let tenant = app.tenant().await;
    let site = Site::of(
        &app,
        tenant.clone(),
        "minimal",
        with_bucket(&tenant, two_regions()),
    )
    .await;
    site.cluster("primary")
        .await
        .apply(MEMO, memo("saved"))
        .await;
    let snapshot = site.save_snapshot(0).await;
    let until_served_by = async |shown: &Value, region: usize| {
        let address = json!([shown["regions"][region]["loadBalancerIP"]]);
        assert_eq!(shown["dns"]["records"][0]["values"], address);
        let answers = async || {
            (json!(dns.dig(shown["sovereignFQDN"].as_str()?, "A").await) == address).then_some(())
        };
        wait::until("the name to follow", answers).await;
    };

    site.lose("servers", "primary").await;
    site.lose("load_balancers", "primary").await;
    site.until("the loss", |it| {
        it["regions"][0]["health"]["state"] == "unreachable"
    })
    .await;
    site.patch(json!({"activeRegion": "nbg1-1"}))
        .await
        .expect(202);
    until_served_by(&site.update_ends("succeeded").await, 1).await;
    site.patch(json!({"regions": {"nbg1-1": {"workerCount": 1}}}))
        .await
        .expect(202);
    assert_eq!(
        short_names(&site.update_ends("succeeded").await["regions"][1]),
        ["cp1", "w1"]
    );
    let refusal = site
        .post("repair", Value::Null)
        .await
        .expect_problem(409, "invalid-state");
    assert_says(refusal, &["regions/primary/rebuild"]);

    site.post("regions/primary/rebuild", json!({"snapshot": snapshot}))
        .await
        .expect(202);
    site.update_ends("succeeded").await;
    let shown = site.until_health("healthy").await;
    site.assert_whole(&shown).await;
    assert_eq!(
        site.cluster("primary").await.get(MEMO).await["data"]["text"],
        "saved"
    );
    until_served_by(&shown, 1).await;
    site.patch(json!({"activeRegion": "primary"}))
        .await
        .expect(202);
    until_served_by(&site.update_ends("succeeded").await, 0).await;
}

#[tokio::test]
async fn a_region_that_does_not_answer_gets_its_share_of_a_change_when_it_does() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", two_regions()).await;
    site.switch("primary-cp1", "poweroff").await;
    let earlier = site.get().await["spec"]["k3sVersion"].take();

    // With no health checks, the update finds out by itself.
    let version = "v1.37.2+k3s1";
    site.patch(json!({"k3sVersion": version})).await.expect(202);
    let shown = site.update_ends("succeeded").await;
    assert_eq!(
        column(items(&shown["regions"]), "changesOwed"),
        json!([true, false])
    );
    assert_eq!(
        json!(site.cluster("nbg1-1").await.versions().await),
        json!([version])
    );
    assert_eq!(shown["regions"][0]["nodes"][0]["k3sVersion"], earlier);

    let _watcher = app.worker_with(&[("LANDFALL_HEALTH_SECONDS", 1)]).await;
    site.until_health("degraded").await;
    site.switch("primary-cp1", "poweron").await;
    site.until("the region to catch up", |it| {
        it["regions"][0]["nodes"][0]["k3sVersion"] == version
    })
    .await;
    site.update_ends("succeeded").await;
    let shown = site.until_health("healthy").await;
    assert_eq!(
        column(items(&shown["regions"]), "changesOwed"),
        json!([false, false])
    );
    site.assert_whole(&shown).await;
}

#[tokio::test]
async fn listed_records_follow_the_active_region_until_it_is_removed() {
    let app = TestApp::start().await;
    let mut request = two_regions();
    request["activeRegion"] = json!("nbg1-1");
    let site = Site::start(&app, "minimal", request).await;
    let shown = site.get().await;
    let addresses = column(items(&shown["regions"]), "loadBalancerIP");
    assert_eq!(
        json!([
            shown["dns"]["standby"][0],
            shown["dns"]["records"][0]["values"][0]
        ]),
        addresses
    );

    assert_says(
        site.patch(json!({"activeRegion": "hel1"}))
            .await
            .expect(422),
        &["primary, nbg1-1"],
    );
    site.patch(json!({"removeRegions": ["nbg1-1"]}))
        .await
        .expect(202);
    let shown = site.update_ends("succeeded").await;
    assert_eq!(shown["dns"]["records"][0]["values"], json!([addresses[0]]));
}
