//! Pools come, change and go on Hetzner. `Site::change` checks that only what is planned changes.

use reqwest::Method;
use serde_json::{Value, json};

use super::{in_primary, names_in, one_region, pools, refusal, taint};
use crate::api::assert_replies;
use crate::hardware::assert_says;
use crate::support::app::TestApp;
use crate::support::wait;
use crate::updates::site::{Site, items, text};

/// Makes the change, and returns its plan's lines with the region's part of each name cut off.
async fn change(site: &Site<'_>, patch: Value) -> Vec<String> {
    let plan = site.post("plan", patch.clone()).await.expect(200);
    site.change(patch).await;
    let line = |it: &Value| {
        let name = text(&it["name"]).rsplit("primary").next().unwrap();
        format!("{} {}{name}", text(&it["action"]), text(&it["kind"]))
    };
    let mut lines: Vec<_> = items(&plan["resources"]).iter().map(line).collect();
    lines.retain(|line| line != "update load-balancer-targets");
    lines.sort();
    lines
}

#[tokio::test]
async fn a_pool_is_added_relabelled_resized_and_removed_without_touching_another() {
    let app = TestApp::start().await;
    let region =
        json!({"workerCount": 1, "nodePools": {"web": {"count": 1, "labels": {"tier": "web"}}}});
    let site = Site::start(&app, "minimal", one_region(region)).await;
    let cluster = site.cluster("primary").await;
    let db = async || {
        let node = cluster.node(names_in(&site.get().await, "db")[0]).await;
        let labels = &node["metadata"]["labels"];
        json!([
            labels["disk"],
            labels["node-role.kubernetes.io/db"],
            labels["own"],
            node["spec"]["taints"]
        ])
    };

    // A kubelet may not give itself the role label.
    let labels = json!({"disk": "fast", "node-role.kubernetes.io/db": "true"});
    let added =
        json!({"DB": {"count": 1, "size": "cpx22", "labels": labels, "taints": taint("db")}});
    let planned = change(&site, pools(added)).await;
    assert_eq!(
        planned,
        ["create placement-group-db-group1", "create server-db-1"]
    );
    assert_eq!(db().await, json!(["fast", "true", null, taint("db")]));

    let name = text(&site.server("db-1").await["name"]).to_owned();
    let own = json!({"apiVersion": "v1", "kind": "Node", "metadata": {"labels": {"own": "kept"}}});
    cluster.apply(&format!("/api/v1/nodes/{name}"), own).await;
    let labels = json!({"disk": "slow", "node-role.kubernetes.io/db": null});
    let relabelled = pools(json!({"db": {"labels": labels, "taints": taint("other")}}));
    assert_eq!(change(&site, relabelled).await, ["update node-db-1"]);
    let expected = json!(["slow", null, "kept", taint("other")]);
    assert_eq!(db().await, expected);

    // k3s must not bring the first labels back when it starts again.
    let reset = format!("/servers/{}/actions/reset", site.server("db-1").await["id"]);
    site.hetzner()
        .complete(Method::POST, &reset, json!({}))
        .await;
    wait::until("its return", async || cluster.serving().await.take(&name)).await;
    assert_eq!(db().await, expected);

    let planned = change(&site, pools(json!({"db": {"size": "cax21"}}))).await;
    assert_eq!(planned, ["create server-db-2", "delete server-db-1"]);
    assert_eq!(db().await, json!(["slow", null, null, taint("other")]));

    let planned = change(&site, pools(json!({"db": null}))).await;
    assert_eq!(
        planned,
        ["delete placement-group-db-group1", "delete server-db-2"]
    );

    let dedicated = in_primary(json!({"dedicatedControlPlanes": true}));
    assert_eq!(change(&site, dedicated).await, ["update node-cp1"]);
    let no_room = in_primary(json!({"workerCount": 0, "nodePools": {"web": null}}));
    assert_says(
        refusal(&site, no_room).await,
        &["needs a worker without a taint"],
    );
}

#[tokio::test]
async fn a_pool_larger_than_a_placement_group_takes_several() {
    let app = TestApp::start().await;
    let region = json!({"nodePools": {"web": {"count": 11}}});
    let site = Site::start(&app, "minimal", one_region(region)).await;
    let groups = site.hetzner().list("placement_groups").await;
    let sizes: Vec<_> = groups
        .iter()
        .map(|it| items(&it["servers"]).len())
        .collect();
    assert!(sizes == [10, 1] || sizes == [1, 10], "{sizes:?}");
    assert!(names_in(&site.get().await, "default").is_empty());
}

#[tokio::test]
async fn a_faulty_pool_is_refused_at_its_field() {
    let app = TestApp::builder().set("LANDFALL_ROLE", "api").start().await;
    let tenant = app.tenant().await;
    let cases = [
        (json!({"db": {}}), "/nodePools/db/count is required"),
        (json!({"a_b!": {"count": 1}}), "a pool's name"),
        (json!({"control-plane": {"count": 1}}), "use haEnabled"),
        (
            json!({"db": {"count": 1}, "DB": {"count": 1}}),
            "is listed twice",
        ),
        (
            json!({"db": {"count": 1, "size": "cpx99"}}),
            "/nodePools/db/size",
        ),
        (
            json!({"db": {"count": 1, "cores": 2}}),
            "where a pool has a size",
        ),
        (
            json!({"db": {"count": 3, "maxCount": 2}}),
            "at least the pool's count, 3",
        ),
        (
            json!({"a": {"count": 50}, "b": {"count": 1, "maxCount": 50}}),
            "come to 100 workers",
        ),
        (
            json!({"db": {"count": 1, "labels": {"a b": "c"}}}),
            "a label's name must be",
        ),
        (
            json!({"db": {"count": 1, "labels": {"landfall/pool": "c"}}}),
            "that Landfall or Kubernetes sets",
        ),
        (
            json!({"db": {"count": 1, "taints": [{"key": "a", "effect": "Never"}]}}),
            "/taints/0/effect",
        ),
    ];
    let body = |list| tenant.body("minimal", one_region(json!({"nodePools": list})));
    assert_replies(&tenant, cases.map(|(list, words)| (body(list), words))).await;
}
