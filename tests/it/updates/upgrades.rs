//! k3s upgrades.

use serde_json::{Value, json};

use super::site::{Site, text, workers};
use crate::support::app::TestApp;

const OLD: &str = "v1.36.6+k3s1";
const NEW: &str = "v1.37.2+k3s1";
const PLANS: &str = "/apis/upgrade.cattle.io/v1/plans";

async fn versions(site: &Site<'_>, region: &str) -> Vec<String> {
    Vec::from_iter(site.cluster(region).await.versions().await)
}

async fn refusal(site: &Site<'_>, version: &str) -> String {
    let reply = site.patch(json!({"k3sVersion": version})).await;
    let fault = &reply.expect_problem(422, "invalid-request")["errors"][0];
    assert_eq!(fault["pointer"], "/k3sVersion");
    text(&fault["detail"]).into()
}

#[tokio::test]
async fn regions_upgrade_one_at_a_time_and_the_primary_last() {
    let app = TestApp::start().await;
    let regions = ["fsn1", "hel1"].map(|it| json!({"cloudRegion": it, "workerCount": 1}));
    let site = Site::start(
        &app,
        "minimal",
        json!({"region": null, "regions": regions, "k3sVersion": OLD}),
    )
    .await;
    assert!(refusal(&site, "v1.36.5+k3s1").await.contains("downgraded"));
    assert!(refusal(&site, "v1.9.9+k3s1").await.contains("downgraded"));
    assert!(
        refusal(&site, "v1.38.0+k3s1")
            .await
            .contains("upgrade to v1.37 first")
    );

    let withdrawal = site.hold("DELETE", "/kubernetes/*/plans/*").await;
    let one_at_a_time = async {
        withdrawal.wait_until_fired().await;
        assert_eq!(versions(&site, "hel1-1").await, [NEW]);
        assert_eq!(versions(&site, "primary").await, [OLD]);
        withdrawal.release().await;
    };
    site.change_while(json!({"k3sVersion": NEW}), one_at_a_time)
        .await;
    assert!(site.cluster("primary").await.list(PLANS).await.is_empty());

    site.change(workers(2)).await;
    assert_eq!(versions(&site, "primary").await, [NEW]);
}

#[tokio::test]
async fn a_stalled_upgrade_can_be_taken_back_until_a_node_runs_the_new_version() {
    let app = TestApp::start().await;
    let site = Site::start(
        &app,
        "minimal",
        json!({"workerCount": 1, "k3sVersion": OLD}),
    )
    .await;
    let stall = async |words: &str| {
        site.patch(json!({"k3sVersion": NEW})).await.expect(202);
        site.until_waiting_for(words).await;
        site.post("cancel", Value::Null).await.expect(202);
        site.update_ends("cancelled").await;
        assert!(site.cluster("primary").await.list(PLANS).await.is_empty());
    };

    let effect = json!({"type": "refuse", "status": 503});
    let rule = json!({"project": site.tenant.project, "method": "PATCH", "path": "/kubernetes/*/plans/*", "times": null, "effect": effect});
    let outage = app.simulator.fault(rule).await;
    stall("503").await;
    outage.release().await;
    site.patch(json!({"k3sVersion": OLD})).await.expect(202);
    site.update_ends("succeeded").await;

    // The control plane is upgraded, and the worker is down.
    let worker = site.server("w1").await;
    site.hetzner()
        .delete(&format!("/servers/{}", worker["id"]))
        .await;
    stall(&format!("{} to be Ready on k3s", text(&worker["name"]))).await;
    assert_eq!(versions(&site, "primary").await, [OLD, NEW]);
    assert!(refusal(&site, OLD).await.contains("downgraded"));
    assert!(refusal(&site, "v1.38.0+k3s1").await.contains("skips"));

    site.post("repair", Value::Null).await.expect(202);
    let shown = site.update_ends("succeeded").await;
    assert_eq!(versions(&site, "primary").await, [NEW]);
    site.assert_whole(&shown).await;
}

#[tokio::test]
async fn a_workers_job_outlasts_slow_control_planes_and_pods_that_fail() {
    let app = TestApp::start().await;
    let request = json!({"workerCount": 1, "haEnabled": true, "k3sVersion": OLD});
    let site = Site::start(&app, "minimal", request).await;
    let job = json!({"seconds": 300, "failures": 5});
    site.configure(json!({"upgradeJob": job})).await;
    site.change(json!({"k3sVersion": NEW})).await;
}

#[tokio::test]
async fn an_upgrade_that_waits_for_a_failing_job_quotes_it() {
    let app = TestApp::start().await;
    let request = json!({"workerCount": 0, "k3sVersion": OLD});
    let site = Site::start(&app, "minimal", request).await;
    let error = "Error: Current build date 2026-11-20 is more recent than 2026-09-30";
    let log = format!("+ echo '{error}'\n{error}\n+ exit 1\n");
    site.configure(json!({"upgradeJob": {"failures": 1000, "log": log}}))
        .await;
    site.patch(json!({"k3sVersion": NEW})).await.expect(202);
    let shown = site.until_waiting_for("build date").await;
    let words = text(&shown["regions"][0]["waitingFor"]);
    assert!(
        words.ends_with(&format!("on k3s {NEW}: {error}")),
        "{words}"
    );
}
