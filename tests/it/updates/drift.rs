//! What people change behind Landfall's back is reported, and put right where that is safe.

use reqwest::Method;
use serde_json::{Value, json};

use super::site::{Site, items, short_names, text, workers};
use crate::hardware::assert_says;
use crate::support::app::TestApp;
use crate::support::peers::postgres::execute;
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

/// A firewall's rules as a request takes them.
fn writable_rules(firewall: &Value) -> Vec<Value> {
    let mut rules = items(&firewall["rules"]).to_vec();
    for rule in rules.iter_mut().filter(|rule| rule["port"].is_null()) {
        rule.as_object_mut().unwrap().remove("port");
    }
    rules
}

async fn act(site: &Site<'_>, kind: &str, object: &Value, command: &str, body: Value) {
    let path = format!("/{kind}s/{}/actions/{command}", object["id"]);
    site.hetzner().post(&path, body).await;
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
        act(&site, "load_balancer", &balancer, command, body).await;
    }
    let worker = site.server("w1").await;
    act(&site, "server", &worker, "poweroff", json!({})).await;
    let firewalls = hetzner.list("firewalls").await;
    let (shared, mesh) = (&firewalls[0], &firewalls[1]);
    let own_rule = json!({"direction": "in", "protocol": "tcp", "port": "9100", "source_ips": ["203.0.113.0/24"], "description": "SSH"});
    let mut rules = writable_rules(shared);
    rules[0]["source_ips"] = json!(["203.0.113.0/24"]);
    rules.push(own_rule);
    act(
        &site,
        "firewall",
        shared,
        "set_rules",
        json!({"rules": rules}),
    )
    .await;
    let on_worker = json!([{"type": "server", "server": {"id": worker["id"]}}]);
    act(
        &site,
        "firewall",
        shared,
        "remove_from_resources",
        json!({"remove_from": on_worker}),
    )
    .await;
    let by_label = json!([{"type": "label_selector", "label_selector": mesh["applied_to"][0]["label_selector"]}]);
    act(
        &site,
        "firewall",
        mesh,
        "remove_from_resources",
        json!({"remove_from": by_label}),
    )
    .await;
    hetzner.delete(&format!("/firewalls/{}", mesh["id"])).await;
    let name = text(&shown["sovereignFQDN"]);
    let record = json!({"name": format!("api.{name}."), "type": "A", "changetype": "DELETE"});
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
        &format!("dns: differs: the A record of api.{name} is missing"),
    ];
    assert_eq!(report(&site).await, expected);
    repair(&site).await;
    assert_eq!(report(&site).await, [foreign]);
    assert_eq!(site.server("w1").await["id"], worker["id"]);
    let api = powerdns.dig(&format!("api.{name}"), "A").await;
    assert_eq!(api, [text(&shown["regions"][0]["loadBalancerIP"])]);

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
    let lost = "!server: is missing, and etcd's quorum with it; rebuild the region";
    assert_eq!(report(&site).await, [lost; 2]);
    let refusal = site
        .post("repair", Value::Null)
        .await
        .expect_problem(409, "invalid-state");
    assert!(
        text(&refusal["detail"]).contains("regions/primary/rebuild"),
        "{refusal}"
    );
}

#[tokio::test]
async fn someone_elses_rules_of_every_protocol_and_direction_survive_a_patch() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", json!({"workerCount": 0})).await;
    let firewall = async || site.hetzner().list("firewalls").await.remove(0);
    let mut rules = writable_rules(&firewall().await);
    for (direction, ranges) in [("in", "source_ips"), ("out", "destination_ips")] {
        for protocol in ["icmp", "esp", "gre"] {
            rules.push(
                json!({"direction": direction, "protocol": protocol, ranges: ["2001:db8::/32"]}),
            );
        }
        rules.push(json!({"direction": direction, "protocol": "udp", "port": "any", ranges: ["203.0.113.0/24"], "description": "VPN"}));
    }
    act(
        &site,
        "firewall",
        &firewall().await,
        "set_rules",
        json!({"rules": rules}),
    )
    .await;
    let before = firewall().await["rules"].take();

    for ranges in [json!(["198.51.100.0/24"]), json!([])] {
        site.patch(json!({"sshAllowedCidrs": ranges}))
            .await
            .expect(202);
        site.update_ends("succeeded").await;
    }
    assert_eq!(firewall().await["rules"], before);
}

#[tokio::test]
async fn a_patch_of_the_ssh_ranges_leaves_the_other_rules_to_a_repair() {
    let mut app = TestApp::start().await;
    let site = Site::start(&app, "minimal", json!({"workerCount": 0})).await;
    let firewall = site.hetzner().list("firewalls").await.remove(0);
    let mut rules = writable_rules(&firewall);
    rules.retain(|rule| rule["port"] != "53");
    let api = rules.iter_mut().find(|rule| rule["port"] == "6443");
    api.unwrap()["source_ips"] = json!(["203.0.113.0/24"]);
    act(
        &site,
        "firewall",
        &firewall,
        "set_rules",
        json!({"rules": rules}),
    )
    .await;
    let by_hand = report(&site).await;
    assert_eq!(by_hand.len(), 3);

    let patch = json!({"sshAllowedCidrs": ["198.51.100.0/24"]});
    assert_eq!(site.patch(patch).await.expect(202)["warnings"], json!([]));
    site.update_ends("succeeded").await;
    assert_eq!(report(&site).await, by_hand);

    // The worker dies before it has read the firewall, and its successor still repairs it.
    let held = site.hold("GET", "*/firewalls/*").await;
    site.post("repair", Value::Null).await.expect(202);
    held.wait_until_fired().await;
    let Site {
        tenant, deployment, ..
    } = site;
    app.restart().await;
    let expire = "UPDATE queue SET lease_until = now() WHERE lease_until IS NOT NULL";
    execute(&app.database_url, expire).await;
    deployment.update_ends("succeeded").await;
    let drift = tenant.get(&format!("{}/drift", deployment.path)).await;
    assert_eq!(drift.expect(200)["items"], json!([]));
}

#[tokio::test]
async fn a_load_balancer_that_must_grow_keeps_its_services_and_a_larger_type() {
    let app = TestApp::start().await;
    for (by_hand, expected) in [(None, "lb21"), (Some("lb31"), "lb31")] {
        let site = Site::start(&app, "minimal", json!({"workerCount": 0})).await;
        let balancer = async || site.hetzner().list("load_balancers").await.remove(0);
        let mut changes = vec![
            ("delete_service", json!({"listen_port": 53})),
            (
                "update_service",
                json!({"listen_port": 443, "proxyprotocol": true}),
            ),
        ];
        changes.extend(by_hand.map(|it| ("change_type", json!({"load_balancer_type": it}))));
        for (command, body) in changes {
            act(&site, "load_balancer", &balancer().await, command, body).await;
        }
        let services = balancer().await["services"].take();

        site.patch(workers(25)).await.expect(202);
        site.update_ends("succeeded").await;
        let after = balancer().await;
        assert_eq!(after["load_balancer_type"]["name"], expected);
        assert_eq!(after["services"], services);
    }
}

#[tokio::test]
async fn a_plan_and_its_patch_name_each_change_by_hand_that_they_undo() {
    let powerdns = PowerDns::start().await;
    let app = TestApp::builder().set_all(powerdns.settings());
    let app = app.start().await;
    let meshed = json!({"workerCount": 1, "clusterMeshId": 3});
    let site = Site::start(&app, "minimal", meshed).await;
    let hetzner = site.hetzner();

    let mesh = hetzner.list("firewalls").await.remove(1);
    let mut rules = writable_rules(&mesh);
    rules[0]["source_ips"] = json!(["203.0.113.0/24"]);
    act(
        &site,
        "firewall",
        &mesh,
        "set_rules",
        json!({"rules": rules}),
    )
    .await;
    let mut worker = site.server("w1").await;
    worker["labels"]["landfall/region"] = json!("out-of-service");
    let (path, labels) = (
        format!("/servers/{}", worker["id"]),
        json!({"labels": worker["labels"]}),
    );
    hetzner.complete(Method::PUT, &path, labels).await;
    let name = text(&site.get().await["sovereignFQDN"]).to_owned();
    let record = json!({"name": format!("api.{name}."), "type": "A", "changetype": "DELETE"});
    let zone = format!("zones/{name}.");
    powerdns
        .write(Method::PATCH, &zone, json!({"rrsets": [record]}))
        .await;

    let ssh = json!({"sshAllowedCidrs": ["198.51.100.0/24"]});
    assert_eq!(
        site.post("plan", ssh).await.expect(200)["warnings"],
        json!([])
    );
    for (patch, undone) in [
        (
            workers(2),
            &[
                "has another rule for tcp 2379-2380",
                "lacks 1 of the region's servers",
            ][..],
        ),
        (
            json!({"addRegions": [{"cloudRegion": "nbg1", "workerCount": 0}]}),
            &["the A record of api."],
        ),
    ] {
        let plan = site.post("plan", patch.clone()).await.expect(200);
        assert_eq!(items(&plan["warnings"]).len(), undone.len(), "{plan}");
        assert_says(&plan["warnings"], undone);
        assert_says(&site.patch(patch).await.expect(202)["warnings"], undone);
        site.update_ends("succeeded").await;
    }
    assert_eq!(report(&site).await, [""; 0]);
}
