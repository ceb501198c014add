use reqwest::Method;
use serde_json::{Value, json};

use super::hetzner::server;
use crate::support::{simulator::Simulator, wait};

fn on_create(effect: Value) -> Value {
    json!({"project": "p", "method": "POST", "path": "*/servers", "effect": effect})
}

#[tokio::test]
async fn a_rule_strikes_only_its_own_matches() {
    let simulator = Simulator::start(200).await;
    let mut rule = on_create(json!({"type": "refuse", "status": 503, "code": "unavailable"}));
    (rule["skip"], rule["times"]) = (json!(1), json!(2));
    let fault = simulator.fault(rule).await;
    let mut statuses = Vec::new();
    for name in ["a", "b", "c", "d"] {
        simulator
            .hetzner("other")
            .post("/servers", server(name))
            .await;
        let cloud = simulator.hetzner("p");
        cloud.list("servers").await;
        statuses.push(cloud.call(Method::POST, "/servers", server(name)).await.0);
    }
    assert_eq!(statuses, [201, 503, 503, 201]);
    assert_eq!(fault.fired().await.len(), 2);
    assert_eq!(simulator.journal("p").await.created.len(), 2);
}

#[tokio::test]
async fn a_dropped_reply_hides_a_write_that_happened() {
    let simulator = Simulator::start(200).await;
    let cloud = simulator.hetzner("p");
    simulator
        .fault(on_create(json!({"type": "dropReply"})))
        .await;
    simulator
        .fault(on_create(json!({"type": "dropReply", "status": 504})))
        .await;
    let closed = cloud
        .request(Method::POST, "/servers")
        .json(&server("a"))
        .send()
        .await;
    assert!(closed.is_err());
    let (status, body) = cloud.call(Method::POST, "/servers", server("b")).await;
    assert!(status == 504 && body.is_string(), "{status} {body}");
    assert_eq!(cloud.list("servers").await.len(), 2);
}

#[tokio::test]
async fn a_held_reply_has_acted_and_a_held_request_acts_after_its_client_has_gone() {
    let simulator = Simulator::start(200).await;
    let cloud = simulator.hetzner("p");
    let count = async || cloud.list("servers").await.len();
    let send = |name| {
        tokio::spawn(
            cloud
                .request(Method::POST, "/servers")
                .json(&server(name))
                .send(),
        )
    };

    let fault = simulator
        .fault(on_create(json!({"type": "holdReply"})))
        .await;
    let client = send("a");
    assert_eq!(
        fault.wait_until_fired().await["path"],
        "/hetzner/v1/servers"
    );
    assert_eq!((count().await, client.is_finished()), (1, false));
    fault.release().await;
    assert_eq!(client.await.unwrap().unwrap().status(), 201);

    let fault = simulator
        .fault(on_create(json!({"type": "holdRequest"})))
        .await;
    let client = send("b");
    fault.wait_until_fired().await;
    client.abort();
    assert_eq!(count().await, 1);
    fault.release().await;
    wait::until("the late write", async || {
        (count().await == 2).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_failed_action_has_no_effect() {
    let simulator = Simulator::start(200).await;
    let cloud = simulator.hetzner("p");
    simulator
        .fault(on_create(
            json!({"type": "failAction", "code": "server_error"}),
        ))
        .await;
    let (status, reply) = cloud.call(Method::POST, "/servers", server("a")).await;
    assert_eq!(status, 201);
    assert_eq!(
        cloud.ended(&reply["action"]).await["error"]["code"],
        "server_error"
    );
    assert!(simulator.journal("p").await.remaining().is_empty());
    cloud.post("/servers", server("a")).await;
}
