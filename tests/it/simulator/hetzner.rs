use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{
    python,
    simulator::{Hetzner, Simulator},
    wait,
};

/// A wait that outlasts any test, whatever the speed.
pub const FOR_EVER: u32 = 100_000_000;

pub fn server(name: &str) -> Value {
    json!({
        "name": name, "server_type": "cpx22", "image": "ubuntu-24.04", "location": "fsn1",
        "start_after_create": false, "labels": {"pool": "a"},
    })
}

pub fn with(mut body: Value, changes: Value) -> Value {
    json_patch::merge(&mut body, &changes);
    body
}

pub async fn network(cloud: &Hetzner<'_>) -> Value {
    let subnet = json!({"type": "cloud", "ip_range": "10.0.1.0/24", "network_zone": "eu-central"});
    let body = json!({"name": "net", "ip_range": "10.0.0.0/16", "subnets": [subnet]});
    cloud.post("/networks", body).await["network"]["id"].clone()
}

/// Creates a server and gives its path.
async fn create(cloud: &Hetzner<'_>, body: Value) -> String {
    format!(
        "/servers/{}",
        cloud.post("/servers", body).await["server"]["id"]
    )
}

/// A refusal as `<status> <code>`.
async fn refusal(cloud: &Hetzner<'_>, method: Method, path: &str, body: Value) -> String {
    let (status, reply) = cloud.call(method, path, body).await;
    format!(
        "{status} {}",
        reply["error"]["code"].as_str().unwrap_or_default()
    )
}

async fn post(cloud: &Hetzner<'_>, path: &str, body: Value) -> String {
    refusal(cloud, Method::POST, path, body).await
}

async fn delete(cloud: &Hetzner<'_>, path: &str) -> String {
    refusal(cloud, Method::DELETE, path, Value::Null).await
}

#[tokio::test]
async fn the_official_client_builds_and_removes_a_region() {
    let simulator = Simulator::start(200).await;
    let seen = python::run("simulator_hcloud.py", [simulator.hetzner_url()]).await;
    let expected = json!({
        "privateIp": "10.0.1.2", "status": "running", "targets": 1, "balancerType": "lb21",
        "ports": [443], "volumes": 1, "rules": ["80"], "duplicate": "uniqueness_error",
        "cpx22": ["fsn1", "nbg1", "hel1", "sin"],
    });
    assert_eq!(seen, expected);
    let journal = simulator.journal("python").await;
    assert_eq!((journal.created.len(), journal.remaining().len()), (7, 0));
}

#[tokio::test]
async fn tokens_are_judged_before_bodies() {
    let simulator = Simulator::start(200).await;
    for (token, answer) in [
        ("invalid-1", "401 unauthorized"),
        ("readonly-1", "403 forbidden"),
        ("writer", "422 invalid_input"),
    ] {
        assert_eq!(
            post(&simulator.hetzner(token), "/ssh_keys", json!({})).await,
            answer
        );
    }
    assert_eq!(
        simulator
            .hetzner("readonly-1")
            .list("locations")
            .await
            .len(),
        6
    );
}

#[tokio::test]
async fn a_refused_server_leaves_nothing() {
    let simulator = Simulator::start(200).await;
    let cloud = simulator.hetzner("p");
    simulator
        .configure("p", json!({"serverLimit": 2, "outOfStock": ["cpx32@fsn1"]}))
        .await;
    create(
        &cloud,
        with(server("taken"), json!({"user_data": "x".repeat(32_768)})),
    )
    .await;
    for (change, answer) in [
        (json!({"name": "taken"}), "409 uniqueness_error"),
        (json!({"name": "under_score"}), "422 invalid_input"),
        (json!({"name": "a".repeat(64)}), "422 invalid_input"),
        (
            json!({"labels": {"fqdn": "acme.example."}}),
            "422 invalid_input",
        ),
        (
            json!({"labels": {"hetzner.cloud/x": "y"}}),
            "422 invalid_input",
        ),
        (
            json!({"user_data": "x".repeat(32_769)}),
            "422 invalid_input",
        ),
        (json!({"location": "ash"}), "422 invalid_input"),
        (json!({"server_type": "cx22"}), "422 invalid_input"),
        (
            json!({"server_type": "cax11", "image": 161_547_269}),
            "422 invalid_input",
        ),
        (json!({"ssh_keys": [1]}), "422 invalid_input"),
        (json!({"server_type": "cpx32"}), "412 resource_unavailable"),
    ] {
        assert_eq!(
            post(&cloud, "/servers", with(server("new"), change)).await,
            answer
        );
    }
    create(
        &cloud,
        with(
            server("us"),
            json!({"location": "ash", "server_type": "cpx21"}),
        ),
    )
    .await;
    assert_eq!(
        post(&cloud, "/servers", server("third")).await,
        "403 resource_limit_exceeded"
    );
    assert_eq!(simulator.journal("p").await.created.len(), 2);
    assert_eq!(cloud.list("primary_ips").await.len(), 4);
}

#[tokio::test]
async fn a_server_is_locked_while_an_action_runs_and_perhaps_after() {
    let simulator = Simulator::start(200).await;
    for switch in ["serverCreateSeconds", "lockAfterCreateSeconds"] {
        let cloud = simulator.hetzner(switch);
        simulator.configure(switch, json!({switch: FOR_EVER})).await;
        let (_, reply) = cloud.call(Method::POST, "/servers", server("a")).await;
        if switch == "lockAfterCreateSeconds" {
            cloud.ended(&reply["action"]).await;
        }
        let path = format!("/servers/{}", reply["server"]["id"]);
        assert_eq!(
            post(&cloud, &format!("{path}/actions/poweron"), json!({})).await,
            "423 locked"
        );
        assert_eq!(delete(&cloud, &path).await, "423 locked");
    }
}

#[tokio::test]
async fn an_address_and_a_firewall_stay_in_use_after_their_server() {
    let simulator = Simulator::start(200).await;
    for (linger, attach_answer, firewall_answer) in [
        (FOR_EVER, "422 ip_not_available", "422 resource_in_use"),
        (0, "201 ", "204 "),
    ] {
        let project = linger.to_string();
        let cloud = simulator.hetzner(&project);
        let settings = json!({"addressReleaseSeconds": linger, "firewallLingerSeconds": linger});
        simulator.configure(&project, settings).await;
        let place = json!({"network": network(&cloud).await, "ip": "10.0.1.2"});
        let firewall =
            cloud.post("/firewalls", json!({"name": "f"})).await["firewall"]["id"].clone();
        let old = create(
            &cloud,
            with(
                server("old"),
                json!({"firewalls": [{"firewall": firewall}]}),
            ),
        )
        .await;
        let attach_old = format!("{old}/actions/attach_to_network");
        let attach_new = format!(
            "{}/actions/attach_to_network",
            create(&cloud, server("new")).await
        );
        cloud.post(&attach_old, place.clone()).await;
        assert_eq!(
            post(&cloud, &attach_old, place.clone()).await,
            "422 server_already_attached"
        );
        assert_eq!(
            post(&cloud, &attach_new, place.clone()).await,
            "422 ip_not_available"
        );
        cloud.delete(&old).await;
        // Even without a delay, they come free a moment after the deletion has ended.
        wait::until(attach_answer, async || {
            (post(&cloud, &attach_new, place.clone()).await == attach_answer).then_some(())
        })
        .await;
        let firewall = format!("/firewalls/{firewall}");
        wait::until(firewall_answer, async || {
            (delete(&cloud, &firewall).await == firewall_answer).then_some(())
        })
        .await;
    }
}

#[tokio::test]
async fn a_load_balancer_enforces_its_order_and_limits() {
    let simulator = Simulator::start(200).await;
    let cloud = simulator.hetzner("p");
    simulator
        .configure("p", json!({"selectorFindsLateServers": false}))
        .await;
    let network = network(&cloud).await;
    let body = json!({"name": "lb", "load_balancer_type": "lb11", "location": "fsn1"});
    let created = cloud.post("/load_balancers", body).await["load_balancer"].clone();
    assert_eq!(created["public_net"]["ipv4"]["ip"], Value::Null);
    let path = format!("/load_balancers/{}", created["id"]);
    let action = |command: &str| format!("{path}/actions/{command}");
    let selector = json!({"type": "label_selector", "label_selector": {"selector": "pool=a"}, "use_private_ip": true});
    let add_target = async || post(&cloud, &action("add_target"), selector.clone()).await;
    assert_eq!(
        add_target().await,
        "422 load_balancer_not_attached_to_network"
    );
    cloud
        .post(
            &action("attach_to_network"),
            json!({"network": network, "ip": "10.0.1.254"}),
        )
        .await;

    // Hetzner's cloud controller sends a health check with no interval, timeout or retries.
    let service = |port: u16| {
        let check = json!({"protocol": "tcp", "port": port});
        json!({"protocol": "tcp", "listen_port": port, "destination_port": port, "health_check": check})
    };
    for port in 1..=5 {
        cloud.post(&action("add_service"), service(port)).await;
    }
    assert_eq!(
        post(&cloud, &action("add_service"), service(1)).await,
        "412 source_port_already_used"
    );
    assert_eq!(
        post(&cloud, &action("add_service"), service(6)).await,
        "403 resource_limit_exceeded"
    );

    let member = |n: u32| {
        create(
            &cloud,
            with(server(&format!("s{n}")), json!({"networks": [network]})),
        )
    };
    futures_util::future::join_all((0..26).map(member)).await;
    assert_eq!(add_target().await, "403 resource_limit_exceeded");
    cloud
        .post(
            &action("change_type"),
            json!({"load_balancer_type": "lb21"}),
        )
        .await;
    cloud.post(&action("add_target"), selector.clone()).await;
    assert_eq!(add_target().await, "422 target_already_defined");
    member(26).await;
    let balancer = &cloud.get(&path).await["load_balancer"];
    assert_eq!(
        balancer["targets"][0]["targets"].as_array().unwrap().len(),
        26
    );
    assert!(
        balancer["public_net"]["ipv4"]["ip"]
            .as_str()
            .unwrap()
            .starts_with("127.")
    );

    let first_page = cloud.get("/servers?label_selector=pool").await;
    assert_eq!(first_page["servers"].as_array().unwrap().len(), 25);
    assert_eq!(first_page["meta"]["pagination"]["next_page"], 2);
    assert_eq!(
        cloud.get("/servers?label_selector=pool!=a").await["servers"],
        json!([])
    );
}

#[tokio::test]
async fn actions_are_fetched_by_id_and_only_so_many() {
    let simulator = Simulator::start(200).await;
    let cloud = simulator.hetzner("p");
    for (count, answer) in [
        (0, "410 deprecated_api_endpoint"),
        (25, "200 "),
        (26, "422 invalid_input"),
    ] {
        let path = format!("/actions?{}", "id=1&".repeat(count));
        assert_eq!(
            refusal(&cloud, Method::GET, &path, Value::Null).await,
            answer
        );
    }
}

#[tokio::test]
async fn the_rate_limit_is_a_bucket_that_refills() {
    let simulator = Simulator::start(1).await;
    let cloud = simulator.hetzner("p");
    simulator.configure("p", json!({"rateLimit": 2})).await;
    let get = async || cloud.request(Method::GET, "/servers").send().await.unwrap();
    for (status, remaining) in [(200, "1"), (200, "0"), (429, "0")] {
        let response = get().await;
        assert_eq!(response.status(), status);
        assert_eq!(response.headers()["ratelimit-limit"], "2");
        assert_eq!(response.headers()["ratelimit-remaining"], remaining);
    }
    simulator.configure("p", json!({"rateLimit": 3600})).await;
    let effect = json!({"type": "refuse", "status": 429, "code": "rate_limit_exceeded"});
    simulator
        .fault(json!({"project": "p", "effect": effect}))
        .await;
    assert_eq!(get().await.headers()["ratelimit-remaining"], "0");
    wait::until("a refill", async || get().await.error_for_status().ok()).await;
}
