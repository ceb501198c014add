//! `apiAllowedCidrs` and `firewallRules`.

use std::net::IpAddr;

use reqwest::Method;
use serde_json::{Value, json};

use super::{LANDFALL, app_with_known_source, refusal};
use crate::api::assert_replies;
use crate::hardware::{assert_says, nodes, refused_alike};
use crate::platform::kubeconfig;
use crate::support::app::{Replica, TestApp};
use crate::support::peers::{self, kube_apiserver::kubectl};
use crate::support::process::Signal;
use crate::support::wait;
use crate::updates::site::{Site, items, text, workers};

const OFFICE: &str = "127.0.0.7";
const STRANGER: &str = "127.0.0.8";

/// How many of the load balancer's and the nodes' addresses let `source` through to the API.
async fn ways_in(site: &Site<'_>, source: &str) -> usize {
    let client = peers::http().local_address(source.parse::<IpAddr>().unwrap());
    let client = client
        .tls_danger_accept_invalid_certs(true)
        .build()
        .unwrap();
    let shown = site.get().await;
    let addresses = nodes(&shown).into_iter().map(|it| &it["publicIP"]);
    let mut count = 0;
    for address in addresses.chain([&shown["regions"][0]["loadBalancerIP"]]) {
        let ping = client.get(format!("https://{}:6443/ping", text(address)));
        count += usize::from(ping.send().await.is_ok());
    }
    count
}

async fn change(site: &Site<'_>, patch: Value) -> Value {
    site.patch(patch).await.expect(202);
    let shown = site.update_ends("succeeded").await;
    site.assert_whole(&shown).await;
    shown
}

#[tokio::test]
async fn a_patch_closes_the_api_to_all_but_the_list_and_landfall_and_opens_it_again() {
    let app = app_with_known_source().await;
    let site = Site::start(&app, "minimal", json!({"workerCount": 1})).await;
    assert_eq!(ways_in(&site, STRANGER).await, 2);

    let rule = json!({"port": 5432, "sources": ["192.0.2.0/24"]});
    change(
        &site,
        json!({"apiAllowedCidrs": [OFFICE], "firewallRules": [rule]}),
    )
    .await;
    assert_eq!(ways_in(&site, STRANGER).await, 0);
    assert_eq!(ways_in(&site, OFFICE).await, 1);
    let firewall = site.hetzner().list("firewalls").await.remove(0);
    let own = items(&firewall["rules"])
        .iter()
        .find(|it| it["port"] == "5432");
    assert_eq!(own.unwrap()["source_ips"], rule["sources"]);
    let file = kubeconfig(&site, "primary").await;
    assert_eq!(
        kubectl(&file, &["get", "--raw", "/readyz"]).await.success(),
        "ok"
    );

    let around = json!({"firewallRules": [{"port": "6000-7000", "sources": ["0.0.0.0/0"]}]});
    assert_says(refusal(&site, around).await, &["must leave out port 6443"]);

    let shown = change(&site, json!({"apiAllowedCidrs": ["0.0.0.0/0"]})).await;
    assert_eq!(ways_in(&site, STRANGER).await, 2);
    let region = &shown["regions"][0];
    assert_says(&region["apiURL"], &[text(&region["loadBalancerIP"])]);
}

#[tokio::test]
async fn landfall_works_with_any_one_control_plane_down() {
    let app = app_with_known_source().await;
    let body = json!({"haEnabled": true, "workerCount": 0, "apiAllowedCidrs": [OFFICE]});
    let site = Site::start(&app, "minimal", body).await;
    let file: Value = serde_saphyr::from_str(&kubeconfig(&site, "primary").await).unwrap();
    assert_eq!(items(&file["contexts"]).len(), 3);
    for (name, count) in [("cp1", 1), ("cp2", 2), ("cp3", 0)] {
        let actions = format!("/servers/{}/actions", site.server(name).await["id"]);
        let hetzner = site.hetzner();
        hetzner
            .complete(Method::POST, &format!("{actions}/poweroff"), json!({}))
            .await;
        site.post("access", json!({"role": "view"}))
            .await
            .expect(201);
        // A new node is told which control plane to join, so it boots once Landfall has looked.
        site.configure(json!({"boot": false})).await;
        site.patch(workers(count)).await.expect(202);
        let is_down = |it: &&Value| text(&it["name"]).ends_with(name) && it["status"] != "ready";
        site.until("the outage to show", |it| nodes(it).iter().any(is_down))
            .await;
        site.configure(json!({"boot": true})).await;
        site.update_ends("succeeded").await;
        hetzner
            .complete(Method::POST, &format!("{actions}/poweron"), json!({}))
            .await;
        let is_back = async || (ways_in(&site, OFFICE).await == 3).then_some(());
        wait::until("its return", is_back).await;
    }
}

#[tokio::test]
async fn a_repair_admits_landfalls_new_addresses() {
    let app = TestApp::builder().set("LANDFALL_ROLE", "api");
    let app = app.set("LANDFALL_SOURCE_CIDRS", LANDFALL).start().await;
    let old = app.replica("worker").await;
    let site = Site::start(
        &app,
        "minimal",
        json!({"workerCount": 0, "apiAllowedCidrs": []}),
    )
    .await;
    assert_eq!(ways_in(&site, OFFICE).await, 0);
    old.process.stop(Signal::SIGTERM).await;

    let mut moved = app.command();
    moved.arg("serve").env("LANDFALL_ROLE", "worker");
    let _new =
        Replica::start(moved.env("LANDFALL_SOURCE_CIDRS", format!("{LANDFALL},{OFFICE}"))).await;
    site.post("repair", Value::Null).await.expect(202);
    site.update_ends("succeeded").await;
    assert_eq!(ways_in(&site, OFFICE).await, 1);
}

#[tokio::test]
async fn a_list_that_would_lock_landfall_out_is_refused() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", json!({"workerCount": 0})).await;
    let (list, tenant) = (
        json!({"apiAllowedCidrs": ["198.51.100.0/24"]}),
        &site.tenant,
    );
    let words = [
        "/apiAllowedCidrs would lock Landfall out",
        "LANDFALL_SOURCE_CIDRS",
    ];
    assert_says(
        refused_alike(tenant, tenant.body("minimal", list.clone())).await,
        &words,
    );
    assert_says(refusal(&site, list).await, &words);

    let cases = [
        (
            json!({"sources": ["192.0.2.1"]}),
            "/firewallRules/0/port is required",
        ),
        (
            json!({"port": 70000, "sources": ["192.0.2.1"]}),
            "/firewallRules/0/port",
        ),
        (json!({"port": 80}), "/firewallRules/0/sources"),
        (
            json!({"protocol": "icmp", "port": 1, "sources": ["::/0"]}),
            "only for tcp and udp",
        ),
    ];
    let body = |rule| tenant.body("minimal", json!({"firewallRules": [rule]}));
    assert_replies(tenant, cases.map(|(rule, words)| (body(rule), words))).await;
}
