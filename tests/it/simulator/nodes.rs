use axum::http::Request;
use serde_json::json;

use super::{
    hetzner::{network, server, with},
    landfall_stub::{Role, Stub},
};
use crate::support::{simulator::Simulator, wait};

#[tokio::test]
async fn a_server_boots_from_its_user_data_and_its_cluster_ends_with_it() {
    let simulator = Simulator::start(200).await;
    let (stub, cloud) = (Stub::start(&simulator).await, simulator.hetzner("p"));
    let extra = json!({
        "start_after_create": true, "networks": [network(&cloud).await],
        "user_data": stub.user_data("first"),
    });
    let id = cloud.post("/servers", with(server("first"), extra)).await["server"]["id"].clone();
    stub.offer("first", "first", Role::First);
    assert_eq!(stub.outcome("first").await, "finished");
    let reports = stub.reports("first");
    let done: Vec<_> = reports[1..].iter().map(|report| &report["after"]).collect();
    assert_eq!(
        done,
        [
            "harden",
            "network",
            "install",
            "start",
            "gateway-api",
            "kubeconfig"
        ]
    );

    let client = kube::Client::try_from(stub.config().await).unwrap();
    let version = async || client.apiserver_version().await;
    assert_eq!(version().await.unwrap().git_version, "v1.36.6+k3s1");
    cloud
        .post(&format!("/servers/{id}/actions/poweroff"), json!({}))
        .await;
    wait::until("the API to stop", async || version().await.err()).await;
    cloud
        .post(&format!("/servers/{id}/actions/poweron"), json!({}))
        .await;
    wait::until("the API to return", async || version().await.ok()).await;
    cloud.delete(&format!("/servers/{id}")).await;
    wait::until("the API to stop", async || version().await.err()).await;
}

#[tokio::test]
async fn a_server_without_a_private_address_fails_its_network_step() {
    let simulator = Simulator::start(1000).await;
    let stub = Stub::start(&simulator).await;
    let extra = json!({"start_after_create": true, "user_data": stub.user_data("lone")});
    simulator
        .hetzner("p")
        .post("/servers", with(server("lone"), extra))
        .await;
    stub.offer("lone", "lone", Role::First);
    assert!(stub.outcome("lone").await.starts_with("network: "));
}

#[tokio::test]
async fn k3s_refuses_a_second_init_a_reused_name_and_a_crowded_etcd() {
    let simulator = Simulator::start(20).await;
    let stub = Stub::start(&simulator).await;
    // Joiners that wait for the cluster all find it within one poll, and a join takes five.
    for name in ["second", "third"] {
        stub.offer(name, name, Role::ControlPlane);
    }
    for token in ["first", "second", "third", "rival", "namesake"] {
        stub.enrol(&simulator, token).await;
    }
    for name in ["second", "third"] {
        let waiting = async || {
            stub.reports(name)
                .into_iter()
                .find(|it| it["step"] == "start")
        };
        wait::until("a joiner to wait", waiting).await;
    }
    stub.offer("first", "first", Role::First);
    assert_eq!(stub.outcome("first").await, "finished");
    stub.offer("rival", "rival", Role::First);
    stub.offer("namesake", "first", Role::Worker);
    assert!(stub.outcome("rival").await.contains("second cluster"));
    assert!(
        stub.outcome("namesake")
            .await
            .contains("Node password rejected")
    );
    let mut joins = [stub.outcome("second").await, stub.outcome("third").await];
    joins.sort();
    assert!(
        joins[0] == "finished" && joins[1].contains("too many learner"),
        "{joins:?}"
    );
}

#[tokio::test]
async fn a_step_fails_on_request_and_the_node_recovers_once_that_is_cleared() {
    let simulator = Simulator::start(200).await;
    let stub = Stub::start(&simulator).await;
    let failure = json!({"step": "install", "server": "fir", "log": "no space left"});
    simulator
        .configure("hosts", json!({"failStep": failure}))
        .await;
    stub.offer("first", "first", Role::First);
    stub.enrol(&simulator, "first").await;
    assert_eq!(stub.outcome("first").await, "install: no space left");
    simulator
        .configure("hosts", json!({"failStep": null}))
        .await;
    let finished = async || (stub.outcome("first").await == "finished").then_some(());
    wait::until("the second try", finished).await;
}

#[tokio::test]
async fn a_deleted_node_comes_back_by_itself_only_if_it_is_a_control_plane_that_runs() {
    let simulator = Simulator::start(200).await;
    let stub = Stub::start(&simulator).await;
    for (name, role) in [
        ("first", Role::First),
        ("second", Role::ControlPlane),
        ("worker", Role::Worker),
    ] {
        stub.offer(name, name, role);
        stub.enrol(&simulator, name).await;
        assert_eq!(stub.outcome(name).await, "finished");
    }
    let client = kube::Client::try_from(stub.config().await).unwrap();
    let call = async |method: &str, name: &str| {
        let request = Request::builder().method(method);
        let request = request.uri(format!("/api/v1/nodes/{name}"));
        client
            .request_text(request.body(Vec::new()).unwrap())
            .await
            .ok()
    };
    for name in ["worker", "second"] {
        call("DELETE", name).await.unwrap();
    }
    wait::until("the control plane", async || call("GET", "second").await).await;
    assert_eq!(call("GET", "worker").await, None);
}
