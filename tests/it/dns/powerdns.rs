//! Signed zones, and what a deployment's update key can and cannot do.

use reqwest::Method;
use serde_json::{Value, json};

use super::{create_one, idle_tenant, published, refused_create, request};
use crate::platform::{read, secret_path, secret_value};
use crate::support::app::{POOL, TestApp};
use crate::support::peers::powerdns::PowerDns;
use crate::support::tenant::Deployment;
use crate::support::wait;

const ACME: &str = "acme.pool.example";
const OTHER: &str = "other.pool.example";
/// A LUA record of type A whose code is `'127.0.0.9'`.
const LUA: &str = r"TYPE65402 \# 14 00010b273132372e302e302e3927";

/// Every record but the SOAs, whose serials move.
async fn records(dns: &PowerDns, zones: &[&str]) -> Vec<Value> {
    let mut all = Vec::new();
    for zone in zones {
        let zone = dns.get(&format!("zones/{zone}.")).await.expect(zone);
        all.extend_from_slice(zone["rrsets"].as_array().unwrap());
    }
    all.retain(|set| set["type"] != "SOA");
    all.sort_by_key(Value::to_string);
    all
}

/// The name and secret that the deployment's cluster was given.
async fn update_key(deployment: &Deployment) -> [String; 2] {
    deployment.ready().await;
    let secret = read(
        deployment,
        "primary",
        &secret_path("cert-manager/dns-update"),
    )
    .await;
    assert_eq!(secret_value(&secret, "tsig-algorithm"), "HMACSHA256");
    ["tsig-key-name", "tsig-secret"].map(|key| secret_value(&secret, key))
}

async fn has_record(dns: &PowerDns, zone: &str, name: &str) -> bool {
    records(dns, &[zone])
        .await
        .iter()
        .any(|set| set["name"] == format!("{name}."))
}

#[tokio::test]
async fn names_validate_and_a_key_writes_only_its_own_challenges_until_deletion() {
    let dns = PowerDns::start().await;
    let app = TestApp::builder().set_all(dns.settings()).start().await;
    let tenant = app.tenant().await;
    let (acme, other) = (
        create_one(&tenant, "acme").await,
        create_one(&tenant, "other").await,
    );
    let address = published(&acme).await;
    published(&other).await;
    for label in ["", "console.", "api.", "gitea.", "harbor.", "any.other."] {
        assert_eq!(dns.dig(&format!("{label}{ACME}"), "A").await, address);
    }
    for name in [ACME, "any.acme.pool.example"] {
        let verdict = dns.delv(POOL, name).await;
        assert!(
            verdict.contains("; fully validated") && verdict.contains(&address[0]),
            "{verdict}"
        );
    }

    let [name, secret] = update_key(&acme).await;
    let key = Some((&*name, &*secret));
    let before = records(&dns, &[POOL, ACME, OTHER]).await;
    for (key, zone, update) in [
        (key, OTHER, format!("add _acme-challenge.{OTHER} 60 TXT x")),
        (key, ACME, format!("add _acme-challenge.{OTHER} 60 TXT x")),
        (key, POOL, format!("add _acme-challenge.{POOL} 60 TXT x")),
        (key, POOL, format!("delete {OTHER} DS")),
        (key, ACME, format!("add code.{ACME} 60 {LUA}")),
        (key, ACME, format!("add _acme-challenge.{ACME} 60 {LUA}")),
        (key, ACME, format!("add {ACME} 60 TXT x")),
        (key, ACME, format!("delete console.{ACME}")),
        (None, ACME, format!("add _acme-challenge.{ACME} 60 TXT x")),
    ] {
        let said = dns.nsupdate(key, zone, &update).await.stderr;
        assert!(
            said.is_empty() || said.contains("update failed: "),
            "{update} was not sent: {said}"
        );
        assert_eq!(
            records(&dns, &[POOL, ACME, OTHER]).await,
            before,
            "{update}"
        );
    }
    let challenge = format!("_acme-challenge.{ACME}");
    let add = format!("add {challenge} 60 TXT proof");
    dns.nsupdate(key, ACME, &add).await.success();
    assert_eq!(dns.dig(&challenge, "TXT").await, ["\"proof\""]);
    dns.nsupdate(key, ACME, &format!("delete {challenge} TXT"))
        .await
        .success();
    assert!(!has_record(&dns, ACME, &challenge).await);

    acme.delete("").await;
    assert_eq!(dns.get(&format!("zones/{ACME}.")).await, None);
    assert!(!has_record(&dns, POOL, ACME).await && has_record(&dns, POOL, OTHER).await);
    // The name's next holder gets another key.
    let [_, next_secret] = update_key(&create_one(&app.tenant().await, "acme").await).await;
    dns.nsupdate(key, ACME, &add).await;
    assert!(!has_record(&dns, ACME, &challenge).await);
    dns.nsupdate(Some((&name, &next_secret)), ACME, &add)
        .await
        .success();
    assert!(has_record(&dns, ACME, &challenge).await);
}

#[tokio::test]
async fn the_operators_records_stay_and_an_outage_keeps_the_name_held() {
    let mut dns = PowerDns::start_without_update_policy().await;
    let record = json!({"name": "db.shop.pool.example.", "type": "A", "ttl": 60, "records": [{"content": "127.0.0.9"}]});
    for (zone, sets) in [(POOL, json!([record])), ("wiki.pool.example", json!([]))] {
        let zone = json!({"name": format!("{zone}."), "kind": "Native", "nameservers": ["ns.landfall.test."], "rrsets": sets});
        dns.write(Method::POST, "zones", zone).await;
    }
    let operators = [POOL, "wiki.pool.example"];
    let before = records(&dns, &operators).await;
    let app = TestApp::builder().set_all(dns.settings()).start().await;
    let tenant = idle_tenant(&app).await;
    for subdomain in ["shop", "wiki"] {
        let body = request(&tenant, subdomain, &["fsn1"], "single-region");
        refused_create(&tenant, body, 409, "subdomain-conflict").await;
    }

    let acme = create_one(&tenant, "acme").await;
    published(&acme).await;
    assert_eq!(
        dns.get("tsigkeys").await,
        Some(json!([])),
        "no key is safe without the policy"
    );
    dns.stop().await;
    tenant.delete(&acme.path).await.expect(202);
    let noticed = async || {
        acme.story()
            .await
            .contains("PowerDNS does not answer")
            .then_some(())
    };
    wait::until("the outage", noticed).await;
    assert!(!tenant.is_name_free(&json!("acme")).await);
    dns.resume().await;
    acme.ends_as("deleted").await;
    assert!(tenant.is_name_free(&json!("acme")).await);
    assert_eq!(records(&dns, &operators).await, before);
}

#[tokio::test]
async fn a_zone_that_the_operator_makes_during_a_create_is_not_replaced() {
    let dns = PowerDns::start().await;
    let app = TestApp::builder().set_all(dns.settings()).start().await;
    let tenant = idle_tenant(&app).await;
    let hold = json!({"project": tenant.project, "method": "POST", "path": "*/networks", "effect": {"type": "holdRequest"}});
    let held = app.simulator.fault(hold).await;
    let acme = create_one(&tenant, "acme").await;
    let zone =
        json!({"name": format!("{ACME}."), "kind": "Native", "nameservers": ["ns.landfall.test."]});
    dns.write(Method::POST, "zones", zone).await;
    let before = records(&dns, &[ACME]).await;
    held.release().await;
    let shown = acme.ends_as("rolled-back").await;
    assert_eq!(shown["error"]["code"], "name-taken");
    assert_eq!(records(&dns, &[ACME]).await, before);
}
