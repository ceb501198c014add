//! What people change behind Landfall's back is reported, and put right where that is safe.

use reqwest::Method;
use serde_json::{Value, json};

use super::site::{Site, items, short_names, text, workers};
use crate::support::app::TestApp;
use crate::support::peers::powerdns::PowerDns;
use crate::support::python;

/// As `kind: problem`, with a `!` in front if a repair cannot help.
async fn report(site: &Site<'_>) -> Vec<String> {
    let line = |it: &Value| {
        let mark = if it["repairable"] == true { "" } else { "!" };
        format!("{mark}{}: {}", text(&it["kind"]), text(&it["problem"]))
    };
    site.drift().await.iter().map(line).collect()
}

async fn repair(site: &Site<'_>) -> Value {
    site.post("repair", Value::Null).await.expect(202);
    site.update_ends("succeeded").await
}

#[tokio::test]
async fn a_server_and_a_rule_removed_with_the_official_client_are_reported_and_repaired() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", json!({})).await;
    let worker = site.server("w1").await;
    let arguments = [
        &app.simulator.hetzner_url(),
        &site.tenant.project,
        text(&worker["name"]),
        "443",
    ];
    let rules_before = python::run("hetzner_tamper.py", arguments).await;

    let writes = site.writes().await;
    assert_eq!(
        report(&site).await,
        ["firewall: lacks the rule for tcp 443", "server: is missing"]
    );
    assert_eq!(site.drift().await[1]["name"], worker["name"]);
    assert_eq!(site.writes().await, writes);
    // Other changes do not wait for a repair, and make no server in the lost one's place.
    site.patch(workers(3)).await.expect(202);
    site.update_ends("succeeded").await;
    assert_eq!(report(&site).await.len(), 2);

    let shown = repair(&site).await;
    assert_eq!(short_names(&shown["regions"][0]), ["cp1", "w2", "w3", "w4"]);
    let firewall = site.hetzner().list("firewalls").await.remove(0);
    let rules = items(&firewall["rules"])
        .iter()
        .map(|it| json!([it["protocol"], it["port"]]));
    assert_eq!(rules.collect::<Value>(), rules_before);
    site.assert_whole(&shown).await;
}

#[tokio::test]
async fn a_repair_restores_services_targets_and_records_and_keeps_what_others_added() {
    let powerdns = PowerDns::start().await;
    let app = TestApp::builder()
        .set_all(powerdns.settings())
        .start()
        .await;
    let site = Site::start(
        &app,
        "minimal",
        json!({"workerCount": 1, "clusterMeshId": 3}),
    )
    .await;
    let (hetzner, shown) = (site.hetzner(), site.get().await);
    let act = async |kind: &str, object: &Value, command: &str, body| {
        hetzner
            .post(
                &format!("/{kind}s/{}/actions/{command}", object["id"]),
                body,
            )
            .await;
    };

    let balancer = hetzner.list("load_balancers").await.remove(0);
    let selector = json!({"type": "label_selector", "label_selector": balancer["targets"][0]["label_selector"]});
    for (command, body) in [
        ("change_type", json!({"load_balancer_type": "lb21"})),
        ("delete_service", json!({"listen_port": 80})),
        (
            "update_service",
            json!({"listen_port": 443, "destination_port": 1}),
        ),
        ("remove_target", selector),
    ] {
        act("load_balancer", &balancer, command, body).await;
    }
    let worker = site.server("w1").await;
    act("server", &worker, "poweroff", json!({})).await;
    let firewalls = hetzner.list("firewalls").await;
    let (shared, mesh) = (&firewalls[0], &firewalls[1]);
    let own_rule = json!({"direction": "in", "protocol": "tcp", "port": "9100", "source_ips": ["203.0.113.0/24"], "description": "SSH"});
    let mut rules = items(&shared["rules"]).to_vec();
    rules[0]["source_ips"] = json!(["203.0.113.0/24"]);
    rules.push(own_rule);
    act("firewall", shared, "set_rules", json!({"rules": rules})).await;
    let on_worker = json!([{"type": "server", "server": {"id": worker["id"]}}]);
    act(
        "firewall",
        shared,
        "remove_from_resources",
        json!({"remove_from": on_worker}),
    )
    .await;
    let by_label = json!([{"type": "label_selector", "label_selector": mesh["applied_to"][0]["label_selector"]}]);
    act(
        "firewall",
        mesh,
        "remove_from_resources",
        json!({"remove_from": by_label}),
    )
    .await;
    hetzner.delete(&format!("/firewalls/{}", mesh["id"])).await;
    let name = text(&shown["sovereignFQDN"]);
    let record = json!({"name": format!("console.{name}."), "type": "A", "changetype": "DELETE"});
    powerdns
        .write(
            Method::PATCH,
            &format!("zones/{name}."),
            json!({"rrsets": [record]}),
        )
        .await;

    let foreign = "!firewall: has a rule for tcp 9100 that is not Landfall's";
    let expected = [
        "firewall: has another rule for tcp 80",
        foreign,
        "firewall: does not cover all of its servers",
        "firewall: is missing",
        "server: is switched off",
        "load-balancer: is an lb21, not an lb11",
        "load-balancer: lacks the service on port 80",
        "load-balancer: has another service on port 443",
        "load-balancer-targets: is missing",
        &format!("dns: differs: the A record of console.{name} is missing"),
    ];
    assert_eq!(report(&site).await, expected);
    repair(&site).await;
    assert_eq!(report(&site).await, [foreign]);
    assert_eq!(site.server("w1").await["id"], worker["id"]);
    let console = powerdns.dig(&format!("console.{name}"), "A").await;
    assert_eq!(console, [text(&shown["regions"][0]["loadBalancerIP"])]);

    site.patch(json!({"sshAllowedCidrs": ["198.51.100.0/24"]}))
        .await
        .expect(202);
    site.update_ends("succeeded").await;
    assert_eq!(report(&site).await, [foreign]);
}

#[tokio::test]
async fn nothing_without_the_owner_mark_is_deleted_and_no_cluster_is_started_anew() {
    let app = TestApp::start().await;
    let site = Site::start(
        &app,
        "minimal",
        json!({"haEnabled": true, "workerCount": 1}),
    )
    .await;
    let hetzner = site.hetzner();
    let path = async |ending| format!("/servers/{}", site.server(ending).await["id"]);
    hetzner
        .complete(Method::PUT, &path("w1").await, json!({"labels": {}}))
        .await;
    hetzner.delete(&path("cp1").await).await;
    let lines = report(&site).await;
    assert_eq!(lines[0], "server: is missing");
    assert!(
        lines[1].starts_with("!server: has lost the label"),
        "{lines:?}"
    );
    assert_eq!(
        short_names(&repair(&site).await["regions"][0]),
        ["cp2", "cp3", "w1", "cp4"]
    );

    site.patch(workers(0)).await.expect(202);
    let shown = site.update_ends("succeeded").await;
    assert!(
        shown["warnings"]
            .to_string()
            .contains("-w1 was in the deployment's network"),
        "{shown}"
    );
    assert_eq!(site.server("w1").await["status"], "running");

    for ending in ["cp2", "cp3"] {
        hetzner.delete(&path(ending).await).await;
    }
    let lost = "!server: is missing, and etcd's quorum with it; restore the region from a snapshot";
    assert_eq!(report(&site).await, [lost; 2]);
    let writes = site.writes().await;
    repair(&site).await;
    assert_eq!(site.writes().await, writes);
}
