//! Dynadot, where every write replaces a whole domain.

use std::sync::LazyLock;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};
use std::time::Duration;

use super::{
    add_region, create, create_one, idle_tenant, published, refused_create, refused_patch, request,
};
use crate::hardware::assert_says;
use crate::platform::PlatformFile;
use crate::support::app::{Builder, POOL, TestApp};
use crate::support::peers::postgres::execute;
use crate::support::{simulator, wait};

const KEY: &str = "dynadot-secret-key";
const LABELS: [&str; 6] = ["", "*.", "console.", "api.", "gitea.", "harbor."];
const OPERATORS: &str = "ttl=3600&main_record_type0=mx&main_record0=mail.example&main_recordx0=10\
    &subdomain0=db.site1&sub_record_type0=a&sub_record0=192.0.2.1\
    &subdomain1=_dmarc&sub_record_type1=txt&sub_record1=v%3DDMARC1%3B+a%26b+%22%C3%A9%22\
    &subdomain2=old&sub_record_type2=forward&sub_record2=https://x.example/%3Fq&sub_recordx2=2\
    &subdomain3=site0&sub_record_type3=txt&sub_record3=at+a+deployments+name";

/// With this platform, a deployment has all of [`LABELS`].
static PLATFORM: LazyLock<PlatformFile> = LazyLock::new(|| {
    PlatformFile::with(
        "gitops = {url = 'https://git.example/platform', hosts = ['console', 'gitea', 'harbor']}",
    )
});

fn with_dynadot() -> Builder {
    (PLATFORM.app())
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

    // Six records are left, and several creates ask for them before any has written one.
    let hold = json!({"project": tenant.project, "method": "POST", "path": "*/networks", "times": null, "effect": {"type": "holdRequest"}});
    let held = app.simulator.fault(hold).await;
    let rival = |n| {
        request(
            &tenant,
            &format!("rival{n}"),
            &["fsn1", "nbg1"],
            "active-hotstandby",
        )
    };
    let mut replies = join_all((0..4).map(|n| tenant.post("/v1/deployments", rival(n)))).await;
    replies.sort_by_key(|reply| reply.status);
    let winner = tenant.deployment(&replies.remove(0).expect(201));
    for reply in replies {
        reply.expect_problem(409, "pool-full");
    }
    held.release().await;
    published(&winner).await;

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

#[tokio::test]
async fn a_patch_cannot_take_the_room_that_a_create_was_promised() {
    let app = with_dynadot().start().await;
    let records = (0..87).map(|n| a_record(n, &format!("own{n}"), "192.0.2.1"));
    call(&app, &format!("set_dns2{}", String::from_iter(records))).await;
    let tenant = app.tenant().await;
    let growing = create(&tenant, "growing", &["fsn1", "nbg1"], "active-hotstandby").await;
    growing.ready().await;

    let hold = json!({"project": tenant.project, "method": "POST", "path": "*/networks", "effect": {"type": "holdRequest"}});
    let _held = app.simulator.fault(hold).await;
    create_one(&tenant, "promised").await;
    refused_patch(
        &growing,
        json!({"bcpTopology": "active-active"}),
        409,
        "pool-full",
    )
    .await;
}

/// Stands for a change that takes as long as the test likes.
async fn take_lock(app: &TestApp) {
    let take = "INSERT INTO locks VALUES ('dns', gen_random_uuid(), now() + '1 hour') ON CONFLICT DO NOTHING";
    wait::until("the lock", async || {
        (execute(&app.database_url, take).await == 1).then_some(())
    })
    .await;
}

async fn release_lock(app: &TestApp) {
    execute(&app.database_url, "DELETE FROM locks WHERE name = 'dns'").await;
}

#[tokio::test]
async fn tenants_take_turns_however_many_changes_one_has_waiting() {
    let app = with_dynadot().start().await;
    let (busy, other) = (idle_tenant(&app).await, idle_tenant(&app).await);
    take_lock(&app).await;
    let until_waiting = async |count| {
        let at_dns = "SELECT FROM resources WHERE kind = 'dns'";
        let are_waiting =
            async || (execute(&app.database_url, at_dns).await == count).then_some(());
        wait::until("the creates to reach DNS", are_waiting).await;
    };
    let early = create_one(&idle_tenant(&app).await, "early").await;
    until_waiting(1).await;
    join_all((0..12).map(async |n| create_one(&busy, &format!("busy{n}")).await)).await;
    until_waiting(13).await;
    let late = create_one(&other, "late").await;
    until_waiting(14).await;

    release_lock(&app).await;
    tokio::join!(published(&early), published(&late));
    let requests = app.simulator.journal(KEY).await.requests;
    let mut writes = requests.iter().filter(|it| it.query.contains("set_dns2"));
    let has_both = writes.position(|it| it.query.contains("=early") && it.query.contains("=late"));
    // The busy tenant has a second turn if the late one is not quite in the line yet.
    assert!(has_both.unwrap() <= 3);
}

#[tokio::test]
async fn a_late_sweep_that_has_waited_for_the_lock_spares_the_names_next_holder() {
    let app = with_dynadot().start().await;
    let tenant = idle_tenant(&app).await;
    let first = create_one(&tenant, "acme").await;
    published(&first).await;
    first.delete("").await;
    take_lock(&app).await;
    let sweeping = format!(
        "SELECT FROM queue WHERE deployment_id = '{}' AND lease_until IS NOT NULL",
        first.id
    );
    let until_sweeps = async |count| {
        let is_so = async || (execute(&app.database_url, &sweeping).await == count).then_some(());
        wait::until("the sweep to begin or end", is_so).await;
    };
    until_sweeps(1).await;
    // Time in which to get as far as the lock.
    tokio::time::sleep(Duration::from_secs(2)).await;

    let hold = json!({"project": tenant.project, "method": "POST", "path": "*/networks", "effect": {"type": "holdRequest"}});
    let _held = app.simulator.fault(hold).await;
    create_one(&tenant, "acme").await;
    let calls = app.simulator.journal(KEY).await.requests.len();
    release_lock(&app).await;
    until_sweeps(0).await;
    assert_eq!(app.simulator.journal(KEY).await.requests.len(), calls);
}
