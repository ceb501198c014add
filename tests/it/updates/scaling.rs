//! More workers, and fewer.

use serde_json::json;

use super::site::{Site, items, short_names, text, workers};
use super::world::targets;
use crate::support::app::TestApp;

#[tokio::test]
async fn workers_come_and_go_and_none_gets_a_used_name() {
    let app = TestApp::start().await;
    let meshed = json!({"clusterMeshId": 7, "gitopsRepoURL": "https://git.example/platform.git"});
    let site = Site::start(&app, "minimal", meshed).await;

    let grown = site.change(workers(4)).await;
    assert_eq!(
        short_names(&grown["regions"][0]),
        ["cp1", "w1", "w2", "w3", "w4"]
    );
    assert_eq!(grown["version"], 2);
    let twin = site.tenant.body("minimal", json!({"workerCount": 4}));
    let twin = site.tenant.post("/v1/plans", twin).await.expect(200);
    assert_eq!(grown["cost"], twin["cost"]);

    // An address is freed late, and the next worker is given that very one.
    site.configure(json!({"addressReleaseSeconds": 90})).await;
    let deletion = site.hold("DELETE", "/hetzner/v1/servers/*").await;
    let drained_first = async {
        deletion.wait_until_fired().await;
        let cluster = site.cluster("primary").await;
        assert_eq!(cluster.serving().await.len(), 2);
        let pods = cluster.list("/api/v1/pods").await;
        let count = |start| {
            pods.iter()
                .filter(|it| text(&it["metadata"]["name"]).starts_with(start))
                .count()
        };
        assert_eq!(count("app-"), 2);
        assert_eq!(count("cilium-"), 5, "a DaemonSet's pods are not evicted");
        deletion.release().await;
    };
    let shrunk = site.change_while(workers(1), drained_first).await;
    assert_eq!(short_names(&shrunk["regions"][0]), ["cp1", "w1"]);

    let regrown = site.change(workers(2)).await;
    assert_eq!(short_names(&regrown["regions"][0]), ["cp1", "w1", "w5"]);
    assert_eq!(regrown["regions"][0]["nodes"][2]["privateIP"], "10.0.1.11");
    let operation = &regrown["operation"];
    assert_eq!(operation["stepsDone"], operation["stepsTotal"]);
}

#[tokio::test]
async fn a_successor_waits_for_its_address_to_be_freed() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", json!({"workerCount": 1})).await;
    site.change(workers(0)).await;
    let effect = json!({"type": "refuse", "status": 422, "code": "ip_not_available"});
    let rule = json!({"project": site.tenant.project, "path": "*/attach_to_network", "times": 5, "effect": effect});
    let busy = app.simulator.fault(rule).await;
    let shown = site.change(workers(1)).await;
    assert_eq!(busy.fired().await.len(), 5);
    assert_eq!(shown["regions"][0]["nodes"][1]["privateIP"], "10.0.1.10");
}

#[tokio::test]
async fn the_load_balancer_grows_and_never_drops_its_targets() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let blind = json!({"selectorFindsLateServers": false});
    app.simulator.configure(&tenant.project, blind).await;
    let site = Site::of(&app, tenant, "minimal", json!({"workerCount": 23})).await;
    let balancer = async || site.hetzner().list("load_balancers").await.remove(0);

    site.change(workers(24)).await;
    assert_eq!(balancer().await["load_balancer_type"]["name"], "lb11");
    site.change(workers(25)).await;
    let grown = balancer().await;
    assert_eq!(grown["load_balancer_type"]["name"], "lb21");
    assert_eq!(targets(&grown).len(), 26);
    let requests = site.journal().await.requests;
    assert!(
        requests
            .iter()
            .all(|it| !it.path.ends_with("remove_target"))
    );
}

#[tokio::test]
async fn the_quota_of_servers_applies_to_growth_only() {
    let app = TestApp::start().await;
    let tenant = app.tenant_with_quota(json!({"servers": 3})).await;
    let site = Site::of(&app, tenant, "minimal", json!({})).await;
    let resize = json!({"regions": {"primary": {"workerSize": "cpx42"}}});
    for patch in [workers(3), resize.clone()] {
        let plan = site.post("plan", patch.clone()).await.expect(200);
        assert!(
            text(&items(&plan["warnings"])[0]).contains("quota of servers is 3"),
            "{plan}"
        );
        site.patch(patch)
            .await
            .expect_problem(403, "quota-exceeded");
    }
    site.change(workers(1)).await;
    site.change(resize).await;
    site.change(workers(2)).await;
}
