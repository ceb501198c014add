//! No change deletes data that is pinned to a node unless it is told to.

use serde_json::{Value, json};

use super::site::{Site, items, text, workers};
use crate::addons::bind_claim;
use crate::hardware::assert_says;
use crate::platform::real_cluster::RealCluster;
use crate::support::app::TestApp;
use crate::support::client::Reply;
use crate::support::peers::kube_apiserver::{KubeApiserver, kubectl};
use crate::support::simulator::Hetzner;

/// A volume as k3s's `local-path` makes it, or another provisioner with its own `key`.
async fn add_volume(api: &KubeApiserver, claim: &str, (key, value): (&str, &Value), phase: &str) {
    let term = json!({"matchExpressions": [{"key": key, "operator": "In", "values": [value]}]});
    let mut volume = json!({
        "apiVersion": "v1", "kind": "PersistentVolume",
        "spec": {
            "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "1Gi"},
            "local": {"path": "/var/lib/rancher/k3s/storage/data"},
            "claimRef": {"namespace": "shop", "name": claim},
            "nodeAffinity": {"required": {"nodeSelectorTerms": [term]}},
        },
    });
    let path = format!("/api/v1/persistentvolumes/{claim}");
    api.apply(&path, volume.clone()).await;
    volume["status"] = json!({"phase": phase});
    api.apply(&format!("{path}/status"), volume).await;
}

async fn pin(api: &KubeApiserver, claim: &str, node: &Value) {
    add_volume(
        api,
        claim,
        ("kubernetes.io/hostname", &node["name"]),
        "Bound",
    )
    .await;
}

async fn ready_cluster(request: Value) -> RealCluster {
    let cluster = RealCluster::start("", "minimal", request).await;
    cluster.put_kubeconfig().await;
    cluster.become_ready().await;
    cluster
}

fn hetzner(cluster: &RealCluster) -> Hetzner<'_> {
    cluster.app.simulator.hetzner(&cluster.tenant.project)
}

async fn delete_server(hetzner: &Hetzner<'_>, node: &Value) {
    let found = hetzner
        .get(&format!("/servers?name={}", text(&node["name"])))
        .await;
    hetzner
        .delete(&format!("/servers/{}", found["servers"][0]["id"]))
        .await;
}

async fn has_server(hetzner: &Hetzner<'_>, node: &Value) -> bool {
    let servers = hetzner.list("servers").await;
    servers.iter().any(|server| server["name"] == node["name"])
}

#[track_caller]
fn assert_refused(reply: Reply, words: &[&str]) {
    assert_says(&reply.text, words);
    reply.expect_problem(409, "data-loss");
}

fn accepting(mut patch: Value) -> Value {
    patch["acceptDataLoss"] = json!(true);
    patch
}

#[tokio::test]
async fn a_scale_a_resize_and_a_replacement_name_the_claims_and_are_refused() {
    let cluster = ready_cluster(json!({"workerCount": 2, "haEnabled": true})).await;
    let (api, deployment) = (&cluster.api, &cluster.deployment);
    let [_, _, control_plane, first, second] = cluster.nodes() else {
        panic!("{}", cluster.region);
    };
    pin(api, "etcd-neighbour", control_plane).await;
    pin(api, "db", second).await;
    add_volume(
        api,
        "lvm",
        ("openebs.io/nodename", &second["name"]),
        "Bound",
    )
    .await;
    add_volume(
        api,
        "old",
        ("kubernetes.io/hostname", &second["name"]),
        "Released",
    )
    .await;
    add_volume(
        api,
        "cloud",
        ("csi.hetzner.cloud/location", &json!("fsn1")),
        "Bound",
    )
    .await;

    let plan = deployment.post("plan", workers(1)).await.expect(200);
    let lost = |claim| json!({"region": "primary", "node": second["name"], "claim": claim});
    assert_eq!(
        plan["lostClaims"],
        json!([lost("shop/db"), lost("shop/lvm")])
    );
    assert_says(&plan["warnings"], &["would be refused", "shop/db"]);

    let before = deployment.get().await;
    let resize = |field: &str| json!({"regions": {"primary": {field: "cpx42"}}});
    let replacement = |node: &Value| format!("nodes/{}/replace", text(&node["name"]));
    for (refusal, claim) in [
        (deployment.patch(workers(1)).await, "shop/db"),
        (deployment.patch(resize("workerSize")).await, "shop/db"),
        (
            deployment.patch(resize("controlPlaneSize")).await,
            "shop/etcd-neighbour",
        ),
        (
            deployment.post(&replacement(second), Value::Null).await,
            "shop/db",
        ),
        (
            deployment
                .post(&replacement(control_plane), Value::Null)
                .await,
            "shop/etcd-neighbour",
        ),
    ] {
        assert_refused(refusal, &[claim, "acceptDataLoss"]);
    }
    assert_eq!(deployment.get().await, before);

    deployment.patch(accepting(workers(1))).await.expect(202);
    deployment.update_ends("succeeded").await;
    assert!(!has_server(&hetzner(&cluster), second).await);
    // Nothing is pinned to the other worker, so it goes unasked.
    deployment.patch(workers(0)).await.expect(202);
    deployment.update_ends("succeeded").await;
    assert!(!has_server(&hetzner(&cluster), first).await);

    let path = replacement(control_plane) + "?acceptDataLoss=true";
    deployment.post(&path, Value::Null).await.expect(202);
    let is_gone = async || (!has_server(&hetzner(&cluster), control_plane).await).then_some(());
    crate::support::wait::until("the control plane to go", is_gone).await;
}

#[tokio::test]
async fn data_that_the_request_could_not_see_stops_the_update_and_every_later_one() {
    let mut cluster = ready_cluster(json!({"workerCount": 1})).await;
    let worker = cluster.nodes()[1].clone();
    pin(&cluster.api, "db", &worker).await;
    cluster.api.stop().await;
    cluster.deployment.patch(workers(0)).await.expect(202);
    cluster.api.resume().await;

    let (api, deployment) = (&cluster.api, &cluster.deployment);
    let stops_at_the_data = async || {
        let error = deployment.update_ends("failed").await["error"].take();
        assert_says(&error, &["data-loss", "shop/db", text(&worker["name"])]);
        assert!(has_server(&hetzner(&cluster), &worker).await);
        let node = api
            .wait_for(&format!("/api/v1/nodes/{}", text(&worker["name"])))
            .await;
        assert_eq!(node["spec"]["unschedulable"], Value::Null);
    };
    stops_at_the_data().await;
    for route in ["retry", "repair"] {
        deployment.post(route, Value::Null).await.expect(202);
        stops_at_the_data().await;
    }
    assert_refused(
        deployment.patch(json!({"orgName": "Other"})).await,
        &["shop/db"],
    );

    deployment.patch(accepting(json!({}))).await.expect(202);
    deployment.update_ends("succeeded").await;
    assert!(!has_server(&hetzner(&cluster), &worker).await);
}

#[tokio::test]
async fn a_claim_that_is_bound_during_the_drain_stops_it_until_the_data_has_moved() {
    let cluster = ready_cluster(json!({"workerCount": 1})).await;
    let (api, deployment, worker) = (&cluster.api, &cluster.deployment, &cluster.nodes()[1]);
    let spec =
        json!({"nodeName": worker["name"], "containers": [{"name": "main", "image": "none"}]});
    let pod = json!({"apiVersion": "v1", "kind": "Pod", "spec": spec});
    api.apply("/api/v1/namespaces/default/pods/slow", pod).await;
    deployment.patch(workers(0)).await.expect(202);
    deployment.until_waiting_for("pod default/slow").await;
    pin(api, "db", worker).await;
    let confirm = ["delete", "pod", "slow", "--force", "--wait=false"];
    kubectl(&api.kubeconfig(), &confirm).await.success();
    assert_eq!(
        deployment.update_ends("failed").await["error"]["code"],
        "data-loss"
    );
    assert!(has_server(&hetzner(&cluster), worker).await);

    add_volume(
        api,
        "db",
        ("kubernetes.io/hostname", &worker["name"]),
        "Released",
    )
    .await;
    deployment.retry().await;
    deployment.update_ends("succeeded").await;
}

#[tokio::test]
async fn a_node_whose_machine_is_gone_needs_no_consent() {
    let cluster = ready_cluster(json!({"workerCount": 2})).await;
    let (deployment, nodes) = (&cluster.deployment, cluster.nodes());
    for (claim, node) in [("a", &nodes[1]), ("b", &nodes[2])] {
        pin(&cluster.api, claim, node).await;
    }
    delete_server(&hetzner(&cluster), &nodes[2]).await;
    let plan = deployment.post("plan", workers(0)).await.expect(200);
    assert_eq!(items(&plan["lostClaims"]).len(), 1, "{plan}");
    deployment.patch(workers(1)).await.expect(202);
    deployment.update_ends("succeeded").await;

    delete_server(&hetzner(&cluster), &nodes[1]).await;
    deployment.post("repair", Value::Null).await.expect(202);
    let successor = deployment
        .until("a successor", |it| {
            it["regions"][0]["nodes"][1]["name"] != nodes[1]["name"]
        })
        .await;
    let name = text(&successor["regions"][0]["nodes"][1]["name"]);
    cluster.api.set_node_ready(name).await;
    deployment.update_ends("succeeded").await;
}

/// Two regions, each with a real API server. Returns the second one's, and its one node.
async fn two_real_regions() -> (RealCluster, KubeApiserver, Value) {
    let region = |location| json!({"cloudRegion": location, "workerCount": 0});
    let request = json!({"region": null, "regions": [region("fsn1"), region("nbg1")]});
    let cluster = RealCluster::start("", "minimal", request).await;
    let second = cluster.deployment.get().await["regions"][1].take();
    let api = cluster.start_other_region(&second).await;
    cluster.put_kubeconfig().await;
    cluster.become_ready().await;
    (cluster, api, second["nodes"][0].clone())
}

#[tokio::test]
async fn a_region_with_pinned_data_or_a_silent_cluster_is_removed_only_with_consent() {
    let (cluster, mut api, node) = two_real_regions().await;
    let (deployment, removal) = (&cluster.deployment, json!({"removeRegions": ["nbg1-1"]}));
    api.stop().await;
    assert_refused(
        deployment.patch(removal.clone()).await,
        &["nbg1-1 does not answer"],
    );
    api.resume().await;

    // The autoscaler's nodes go with the region too.
    api.set_node_ready("autoscaled").await;
    let autoscaled = json!({"name": "autoscaled"});
    pin(&api, "cache", &autoscaled).await;
    assert_refused(
        deployment.patch(removal.clone()).await,
        &["shop/cache on autoscaled"],
    );
    add_volume(
        &api,
        "cache",
        ("kubernetes.io/hostname", &autoscaled["name"]),
        "Released",
    )
    .await;

    // The region waits for a new one, and gets a claim meanwhile.
    let mut exchange = removal;
    exchange["addRegions"] = json!([{"cloudRegion": "hel1", "workerCount": 0}]);
    deployment.patch(exchange).await.expect(202);
    deployment
        .until_waiting_for("the new regions to be ready")
        .await;
    pin(&api, "db", &node).await;
    let simulator = &cluster.app.simulator;
    simulator
        .configure(&cluster.tenant.project, json!({"boot": true}))
        .await;
    let error = deployment.update_ends("failed").await["error"].take();
    assert_says(&error, &["data-loss", "shop/db", "nbg1-1"]);
    assert!(has_server(&hetzner(&cluster), &node).await);

    deployment.patch(accepting(json!({}))).await.expect(202);
    deployment.update_ends("succeeded").await;
    assert!(!has_server(&hetzner(&cluster), &node).await);
}

#[tokio::test]
async fn a_region_whose_machines_are_all_gone_needs_no_consent_and_nor_does_a_deletion() {
    let app = TestApp::start().await;
    let region = |location| json!({"cloudRegion": location, "workerCount": 0});
    let request = json!({"region": null, "regions": [region("fsn1"), region("nbg1")]});
    let site = Site::start(&app, "minimal", request).await;
    let shown = site.get().await;
    for region in items(&shown["regions"]) {
        let cluster = site.cluster(text(&region["key"])).await;
        let claim = bind_claim(&cluster, "db", &region["nodes"][0]).await;
        assert_eq!(claim["spec"]["storageClassName"], "local-path");
    }
    let removal = json!({"removeRegions": ["nbg1-1"]});
    assert_refused(site.patch(removal.clone()).await, &["default/db"]);
    delete_server(&site.hetzner(), &shown["regions"][1]["nodes"][0]).await;
    site.patch(removal).await.expect(202);
    site.update_ends("succeeded").await;
    site.delete("").await;
}
