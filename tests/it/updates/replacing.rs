//! Another size for a role's nodes, and a successor for one node.

use serde_json::{Value, json};

use super::site::{Site, items, short_names, text};
use crate::support::app::TestApp;
use crate::support::client::Reply;
use crate::support::wait;

async fn replace(site: &Site<'_>, ending: &str) -> Reply {
    let server = site.server(ending).await;
    let route = format!("nodes/{}/replace", text(&server["name"]));
    site.post(&route, Value::Null).await
}

async fn switch_off(site: &Site<'_>, ending: &str) {
    let server = site.server(ending).await;
    site.switch(ending, "poweroff").await;
    let cluster = site.cluster("primary").await;
    let is_down = async || (!cluster.serving().await.contains(text(&server["name"]))).then_some(());
    wait::until("the node to be down", is_down).await;
}

#[tokio::test]
async fn workers_are_replaced_one_at_a_time_new_before_old() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", json!({})).await;
    let earlier = site.journal().await.requests.len();
    let eviction = site.hold("POST", "/kubernetes/*/eviction").await;
    let successor_serves = async {
        eviction.wait_until_fired().await;
        let serving = site.cluster("primary").await.serving().await;
        let serving: Vec<_> = serving
            .iter()
            .filter_map(|it| it.rsplit('-').next())
            .collect();
        assert_eq!(serving, ["cp1", "w2", "w3"]);
        eviction.release().await;
    };
    let patch = json!({"regions": {" Primary ": {"workerSize": "CPX42"}}});
    let shown = site.change_while(patch, successor_serves).await;
    assert_eq!(site.server_turnover(earlier).await, "+-+-");
    assert_eq!(short_names(&shown["regions"][0]), ["cp1", "w3", "w4"]);
    assert_eq!(site.server("w4").await["server_type"]["name"], "cpx42");

    // A dead node's pods never confirm that they have gone, and another dead node is no obstacle.
    switch_off(&site, "w3").await;
    switch_off(&site, "w4").await;
    for dead in ["w3", "w4"] {
        replace(&site, dead).await.expect(202);
        site.update_ends("succeeded").await;
    }
    let shown = site.get().await;
    assert_eq!(short_names(&shown["regions"][0]), ["cp1", "w5", "w6"]);
    assert_eq!(shown["version"], 2, "a replacement leaves the spec alone");
    site.assert_whole(&shown).await;

    site.post("nodes/nobody/replace", Value::Null)
        .await
        .expect_problem(404, "not-found");
}

#[tokio::test]
async fn a_control_plane_leaves_etcd_before_its_successor_joins() {
    let app = TestApp::start().await;
    let gitops = "https://git.example/platform.git";
    let body = json!({"haEnabled": true, "workerCount": 0, "gitopsRepoURL": gitops});
    let site = Site::start(&app, "minimal", body).await;
    let earlier = site.journal().await.requests.len();

    // The simulator refuses a second `cluster-init`, so the founder's successor must join.
    let creation = site.hold("POST", "/hetzner/v1/servers").await;
    replace(&site, "cp1").await.expect(202);
    creation.wait_until_fired().await;
    assert_eq!(site.cluster("primary").await.nodes().await.len(), 2);
    creation.release().await;
    let shown = site.update_ends("succeeded").await;
    assert_eq!(short_names(&shown["regions"][0]), ["cp2", "cp3", "cp4"]);
    site.assert_whole(&shown).await;

    let patch = json!({"regions": {"primary": {"controlPlaneSize": "cpx32"}}});
    let shown = site.change(patch).await;
    assert_eq!(site.server_turnover(earlier).await, "-+-+-+-+");
    assert!(
        items(&shown["regions"][0]["nodes"])
            .iter()
            .all(|it| it["size"] == "cpx32")
    );
    let group = site.hetzner().list("placement_groups").await.remove(0);
    assert_eq!(items(&group["servers"]).len(), 3);

    let effect = json!({"type": "refuse", "status": 500});
    let rule = json!({"project": site.tenant.project, "path": "/kubernetes/*", "times": null, "effect": effect});
    let outage = app.simulator.fault(rule).await;
    let refusal = replace(&site, "cp6").await;
    assert!(refusal.headers.contains_key("retry-after"));
    refusal.expect_problem(503, "cluster-unreachable");
    outage.release().await;

    switch_off(&site, "cp5").await;
    let refusal = replace(&site, "cp6")
        .await
        .expect_problem(409, "invalid-state");
    assert!(text(&refusal["detail"]).contains("quorum"), "{refusal}");
    // A roll begins with the member that is down, the only one that etcd can spare.
    let deletion = site.hold("DELETE", "/hetzner/v1/servers/*").await;
    let dead = site.server("cp5").await["id"].to_string();
    let dead_first = async {
        assert!(text(&deletion.wait_until_fired().await["path"]).ends_with(&dead));
        deletion.release().await;
    };
    let patch = json!({"regions": {"primary": {"controlPlaneSize": "cpx22"}}});
    site.change_while(patch, dead_first).await;
}

#[tokio::test]
async fn a_control_plane_stays_if_another_goes_down_during_its_drain() {
    let app = TestApp::start().await;
    let site = Site::start(
        &app,
        "minimal",
        json!({"haEnabled": true, "workerCount": 0}),
    )
    .await;
    site.configure(json!({"blockEvictions": true})).await;
    replace(&site, "cp2").await.expect(202);
    site.until_waiting_for("disruption budget").await;
    switch_off(&site, "cp3").await;
    site.until_waiting_for("etcd would lose its quorum").await;
    site.configure(json!({"blockEvictions": false})).await;
    let requests = async || site.journal().await.cluster_requests.len();
    let earlier = requests().await;
    wait::until("a few more rounds", async || {
        (requests().await > earlier + 5).then_some(())
    })
    .await;
    site.post("cancel", Value::Null).await.expect(202);
    site.update_ends("cancelled").await;

    let keep = json!({"regions": {"primary": {"controlPlaneSize": "cpx22"}}});
    site.patch(keep).await.expect(202);
    let shown = site.update_ends("succeeded").await;
    assert_eq!(short_names(&shown["regions"][0]), ["cp1", "cp2", "cp3"]);
}
