//! Dynadot, where every write replaces a whole domain.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use super::{
    add_region, create, create_one, idle_tenant, published, refused_create, refused_patch, request,
};
use crate::hardware::assert_says;
use crate::support::app::{Builder, POOL, TestApp};
use crate::support::{simulator, wait};

const KEY: &str = "dynadot-secret-key";
const LABELS: [&str; 6] = ["", "*.", "console.", "api.", "gitea.", "harbor."];
const OPERATORS: &str = "ttl=3600&main_record_type0=mx&main_record0=mail.example&main_recordx0=10\
    &subdomain0=db.site1&sub_record_type0=a&sub_record0=192.0.2.1\
    &subdomain1=_dmarc&sub_record_type1=txt&sub_record1=v%3DDMARC1%3B+a%26b+%22%C3%A9%22\
    &subdomain2=old&sub_record_type2=forward&sub_record2=https://x.example/%3Fq&sub_recordx2=2\
    &subdomain3=site0&sub_record_type3=txt&sub_record3=at+a+deployments+name";

fn with_dynadot() -> Builder {
    TestApp::builder()
        .set("LANDFALL_DNS", "dynadot")
        .set("LANDFALL_DYNADOT_API_KEY", KEY)
}

/// Waits out Landfall's own requests.
async fn call(app: &TestApp, command: &str) -> Value {
    let path = format!("/dynadot/api3.json?key={KEY}&domain={POOL}&command={command}");
    wait::until("Dynadot", async || {
        let (_, reply) =
            simulator::send(app.simulator.request(Method::GET, &path), Value::Null).await;
        let content = reply.as_object()?.values().next()?;
        (content["Status"] == "success").then(|| content["GetDns"]["NameServerSettings"].clone())
    })
    .await
}

fn a_record(n: u8, host: &str, address: &str) -> String {
    format!("&subdomain{n}={host}&sub_record_type{n}=a&sub_record{n}={address}")
}

fn addresses(domain: &Value, host: &str) -> Vec<String> {
    let records = domain["SubDomains"].as_array().unwrap().iter();
    let found = records.filter(|it| it["Subhost"] == host && it["RecordType"] == "A");
    let mut addresses: Vec<_> = found
        .map(|it| it["Value"].as_str().unwrap().to_owned())
        .collect();
    addresses.sort();
    addresses
}

#[tokio::test]
async fn two_replicas_publish_and_withdraw_at_once_and_lose_no_record() {
    // Neither replica can take all six.
    let app = with_dynadot().set("LANDFALL_CONCURRENCY", 3).start().await;
    let second = app.replica("worker").await;
    // Another tool has published `shop` just as Landfall would.
    let shop = (4..)
        .zip(LABELS)
        .map(|(n, label)| a_record(n, &format!("{label}shop"), "192.0.2.2"));
    call(
        &app,
        &format!("set_dns2&{OPERATORS}{}", String::from_iter(shop)),
    )
    .await;
    let before = call(&app, "get_dns").await;
    let lose_replies = json!({"project": KEY, "contains": "set_dns2", "skip": 1, "times": 2, "effect": {"type": "dropReply"}});
    let lost = app.simulator.fault(lose_replies).await;

    let tenant = idle_tenant(&app).await;
    let hold = json!({"project": tenant.project, "method": "POST", "path": "*/networks", "times": 6, "effect": {"type": "holdRequest"}});
    let held = app.simulator.fault(hold).await;
    let mut deployments = Vec::new();
    for n in 0..6 {
        deployments.push(create_one(&tenant, &format!("site{n}")).await);
    }
    wait::until("six runs", async || {
        (held.fired().await.len() == 6).then_some(())
    })
    .await;
    held.release().await;
    let expected = join_all(deployments.iter().map(published)).await;
    let domain = call(&app, "get_dns").await;
    assert_eq!(
        domain["SubDomains"].as_array().unwrap().len(),
        10 + 6 * 6 + 1
    );
    for (n, address) in expected.iter().enumerate() {
        for label in LABELS {
            assert_eq!(addresses(&domain, &format!("{label}site{n}")), *address);
        }
    }
    assert_eq!(lost.fired().await.len(), 2);

    let shop = request(&tenant, "shop", &["fsn1"], "single-region");
    refused_create(&tenant, shop, 409, "subdomain-conflict").await;
    join_all(deployments.iter().map(|it| it.delete(""))).await;
    assert_eq!(call(&app, "get_dns").await, before);
    let told = join_all(deployments.iter().map(|it| it.story()))
        .await
        .concat();
    assert!(!(told + &app.process.log() + &second.process.log()).contains(KEY));
}

#[tokio::test]
async fn a_full_pool_says_so_and_counts_only_the_records_that_a_topology_needs() {
    let app = with_dynadot().start().await;
    let switches = json!({
        "dynadotAllowsEmptySet": false, "dynadotAnswers429": true, "dynadotNumbersAsText": true,
        "dynadotPlainErrors": true,
    });
    app.simulator.configure(KEY, switches).await;
    let record = |n| a_record(n, &format!("own{n}"), &format!("192.0.2.{n}"));
    call(
        &app,
        &format!("set_dns2{}", (0..81).map(record).collect::<String>()),
    )
    .await;
    let tenant = idle_tenant(&app).await;

    let both = create(&tenant, "both", &["fsn1", "nbg1"], "active-active").await;
    let mut expected = published(&both).await;
    expected.sort();
    assert_eq!(addresses(&call(&app, "get_dns").await, "both"), expected);

    // Six records are left, and two creates are accepted before either has written any.
    let hold = json!({"project": tenant.project, "method": "POST", "path": "*/networks", "times": null, "effect": {"type": "holdRequest"}});
    let held = app.simulator.fault(hold).await;
    let standby = create(&tenant, "standby", &["fsn1", "nbg1"], "active-hotstandby").await;
    let rivals = [standby, create_one(&tenant, "rival").await];
    held.release().await;
    let decided = |it: &Value| it["status"] == "bootstrapping" || it["status"] == "rolled-back";
    let mut ends = join_all(rivals.iter().map(|it| it.until("a verdict", decided))).await;
    ends.sort_by_key(|it| it["status"].to_string());
    assert_eq!(
        json!([ends[0]["error"], ends[1]["error"]["code"]]),
        json!([null, "provider-quota"])
    );

    let late = tenant
        .post("/v1/deployments", tenant.body("minimal", json!({})))
        .await;
    let detail = late.expect_problem(409, "pool-full")["detail"].to_string();
    assert!(detail.contains("100 are in use"), "{detail}");
    let domain = call(&app, "get_dns").await;
    assert!((0..81).all(|n| addresses(&domain, &format!("own{n}")) == [format!("192.0.2.{n}")]));
}

#[tokio::test]
async fn a_domain_that_is_served_elsewhere_is_never_written() {
    let pool = "delegated.example";
    let app = with_dynadot()
        .set("LANDFALL_POOL_DOMAINS", pool)
        .start()
        .await;
    let tenant = app.tenant().await;
    let body = tenant.body("minimal", json!({"sovereignPoolDomain": pool}));
    let problem = tenant
        .post("/v1/deployments", body)
        .await
        .expect_problem(503, "provider-unavailable");
    assert!(
        problem["detail"]
            .to_string()
            .contains("is not `Dynadot DNS`"),
        "{problem}"
    );
    let calls = app.simulator.journal(KEY).await.requests;
    assert!(!calls.is_empty() && calls.iter().all(|it| it.query.contains("get_dns")));
}

#[tokio::test]
async fn a_patch_or_a_plan_that_needs_more_records_than_are_left_says_so() {
    let app = with_dynadot().start().await;
    let records = (0..90).map(|n| a_record(n, &format!("own{n}"), "192.0.2.1"));
    call(&app, &format!("set_dns2{}", String::from_iter(records))).await;
    let tenant = app.tenant().await;
    let standby = create(&tenant, "acme", &["fsn1", "nbg1"], "active-hotstandby").await;
    assert_says(&standby.ready().await["warnings"], &["does not fail over"]);

    let both = json!({"bcpTopology": "active-active"});
    refused_patch(&standby, both, 409, "pool-full").await;
    let another = request(&tenant, "another", &["fsn1"], "single-region");
    refused_create(&tenant, another, 409, "pool-full").await;
    // A standby needs no record.
    standby.patch(add_region("hel1")).await.expect(202);
    standby.update_ends("succeeded").await;
}

#[tokio::test]
async fn a_refusal_in_plain_text_is_not_taken_for_an_outage() {
    let pool = "unknown.example";
    let app = with_dynadot().set("LANDFALL_POOL_DOMAINS", pool);
    let app = app.start().await;
    let plain = json!({"dynadotPlainErrors": true});
    app.simulator.configure(KEY, plain).await;
    let tenant = app.tenant().await;
    let body = tenant.body("minimal", json!({"sovereignPoolDomain": pool}));
    let detail = refused_create(&tenant, body, 503, "provider-unavailable").await;
    assert_says(&detail, &["could not find domain", "operator"]);
    assert!(!detail.contains("try again shortly"), "{detail}");
}
