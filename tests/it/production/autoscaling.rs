//! The simulator plays the cluster autoscaler, from nothing but what Landfall has given it.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{app_with_known_source, names_in, one_region, pools, taint};
use crate::addons::{bind_claim, chart_path};
use crate::hardware::{assert_says, nodes};
use crate::support::app::TestApp;
use crate::support::{books, wait};
use crate::updates::site::{Site, items, text};
use crate::updates::world::{Kube, targets};

fn pod_path(name: &str) -> String {
    format!("/api/v1/namespaces/default/pods/{name}")
}

/// Each takes a whole node of the pool `batch`.
async fn add_pods(cluster: &Kube, names: &[&str]) {
    let spec = json!({
        "nodeSelector": {"work": "batch"},
        "tolerations": [{"key": "batch", "operator": "Exists"}],
        "containers": [{"name": "job", "resources": {"requests": {"cpu": "3"}}}],
    });
    let pod = json!({"apiVersion": "v1", "kind": "Pod", "spec": spec});
    for name in names {
        cluster.apply(&pod_path(name), pod.clone()).await;
    }
}

fn autoscaled(shown: &Value) -> Vec<&Value> {
    let all = nodes(shown).into_iter();
    all.filter(|it| it["autoscaled"] == true).collect()
}

async fn until_autoscaled(site: &Site<'_>, count: usize) -> Value {
    site.until("the autoscaler's nodes", |shown| {
        let nodes = autoscaled(shown);
        nodes.len() == count && nodes.iter().all(|it| it["status"] == "ready")
    })
    .await
}

async fn start(app: &TestApp, count: u32, most: u32, mut body: Value) -> Site<'_> {
    let batch = json!({"count": count, "maxCount": most, "size": "cax21", "labels": {"work": "batch"}, "taints": taint("batch")});
    json_patch::merge(
        &mut body,
        &one_region(json!({"nodePools": {"batch": batch}})),
    );
    body["region"] = Value::Null;
    Site::start(app, "minimal", body).await
}

fn monthly(cost: &Value) -> f64 {
    text(&cost["monthly"]).parse().unwrap()
}

#[tokio::test]
async fn its_servers_are_shown_priced_guarded_upgraded_and_deleted() {
    let app = TestApp::start().await;
    let site = start(&app, 1, 3, json!({"clusterMeshId": 1})).await;
    let (before, cluster) = (site.get().await, site.cluster("primary").await);
    assert_eq!(before["runningCost"], before["cost"]);
    assert!(monthly(&before["maxCost"]) > monthly(&before["cost"]));

    add_pods(&cluster, &["a", "b", "c", "too-many"]).await;
    let shown = until_autoscaled(&site, 2).await;
    assert_eq!(names_in(&shown, "batch").len(), 3);
    assert_eq!(shown["runningCost"], before["maxCost"]);
    let balancer = site.hetzner().list("load_balancers").await.remove(0);
    assert_eq!(targets(&balancer).len(), 4);
    for node in autoscaled(&shown) {
        assert!(text(&node["privateIP"]).starts_with("10.0.3."), "{node}");
        let server = site.server(text(&node["name"])).await;
        assert_eq!(items(&server["public_net"]["firewalls"]).len(), 2);
        let registered = cluster.node(text(&node["name"])).await;
        assert_eq!(registered["spec"]["taints"], taint("batch"));
        assert_eq!(registered["metadata"]["labels"]["landfall/pool"], "batch");
    }
    let public = text(&autoscaled(&shown)[0]["publicIP"]);
    wait::until("the mesh's firewall to admit it", async || {
        let firewalls = site.hetzner().list("firewalls").await;
        json!(firewalls)
            .to_string()
            .contains(&format!("{public}/32"))
            .then_some(())
    })
    .await;

    let version = "v1.37.2+k3s1";
    site.patch(json!({"k3sVersion": version})).await.expect(202);
    site.update_ends("succeeded").await;
    assert_eq!(cluster.versions().await, BTreeSet::from([version.into()]));
    let more = pools(json!({"batch": {"maxCount": 4}}));
    site.patch(more).await.expect(202);
    site.update_ends("succeeded").await;
    site.assert_whole(&until_autoscaled(&site, 3).await).await;
    assert_eq!(cluster.versions().await, BTreeSet::from([version.into()]));

    site.delete("").await;
    books::assert_nothing_left(&app, &site.tenant).await;
}

#[tokio::test]
async fn an_idle_server_goes_with_its_node_unless_it_holds_data() {
    let app = TestApp::start().await;
    let site = start(&app, 0, 2, json!({})).await;
    let cluster = site.cluster("primary").await;
    add_pods(&cluster, &["a", "b"]).await;
    let shown = until_autoscaled(&site, 2).await;
    let keeper = autoscaled(&shown)[0];
    bind_claim(&cluster, "cache", keeper).await;
    wait::until("the node to be spared", async || {
        let node = cluster.node(text(&keeper["name"])).await;
        node["metadata"]["annotations"]
            .get("landfall/holds-data")
            .cloned()
    })
    .await;

    for name in ["a", "b"] {
        cluster.delete(&pod_path(name)).await;
    }
    let shown = until_autoscaled(&site, 1).await;
    assert_eq!(names_in(&shown, "batch"), [text(&keeper["name"])]);
    let has_two = async || (cluster.nodes().await.len() == 2).then_some(());
    wait::until("the other Node to go", has_two).await;
    site.assert_whole(&shown).await;
    assert_says(
        site.story().await,
        &["The autoscaler has added", "The autoscaler has deleted"],
    );

    let refused = site.patch(pools(json!({"batch": null}))).await;
    assert_says(refused.expect(409), &["default/cache"]);
}

#[tokio::test]
async fn they_join_a_closed_api_follow_their_pool_and_go_with_its_max_count() {
    let app = app_with_known_source().await;
    let site = start(&app, 0, 2, json!({"apiAllowedCidrs": []})).await;
    let cluster = site.cluster("primary").await;
    add_pods(&cluster, &["a", "b"]).await;
    until_autoscaled(&site, 2).await;

    let shown = site
        .change(pools(json!({"batch": {"labels": {"new": "yes"}}})))
        .await;
    for name in names_in(&shown, "batch") {
        assert_eq!(cluster.node(name).await["metadata"]["labels"]["new"], "yes");
    }

    let shown = site.change(pools(json!({"batch": {"maxCount": 1}}))).await;
    assert_eq!(autoscaled(&shown).len(), 1);
    let shown = site
        .change(pools(json!({"batch": {"maxCount": null}})))
        .await;
    assert_eq!(nodes(&shown).len(), 1);
    assert_eq!(
        cluster.get(&chart_path("cluster-autoscaler")).await["code"],
        404
    );
}

#[tokio::test]
async fn the_quota_counts_the_max_count() {
    let app = TestApp::start().await;
    let tenant = app.tenant_with_quota(json!({"servers": 4})).await;
    let body = |most| {
        tenant.body(
            "minimal",
            one_region(json!({"nodePools": {"a": {"count": 1, "maxCount": most}}})),
        )
    };
    let refused = tenant.post("/v1/deployments", body(4)).await;
    assert_eq!(refused.json["code"], "quota-exceeded");
    tenant.create_from(body(3)).await;
}
