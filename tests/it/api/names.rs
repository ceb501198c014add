//! Pool subdomains: checking, holding and racing for them.

use futures_util::future::join_all;
use serde_json::json;

use super::{each, pointers, tally, without_worker};
use crate::support::{books, wait};

const HOLDS: &str = "/v1/pools/pool.example/reservations";

#[tokio::test]
async fn of_fifty_requests_at_once_for_one_subdomain_exactly_one_wins() {
    let app = without_worker().start().await;
    let tenants = join_all((0..10).map(|_| app.tenant())).await;
    let fifty = || tenants.iter().cycle().take(50);

    let creates = fifty().map(|tenant| {
        let body = tenant.body("minimal", json!({"sovereignSubdomain": "prize"}));
        tenant.post("/v1/deployments", body)
    });
    let holds = fifty().map(|tenant| tenant.post(HOLDS, json!({"subdomain": "held"})));
    for replies in [join_all(creates).await, join_all(holds).await] {
        assert_eq!(tally(&replies), [(201, 1), (409, 49)]);
        for loser in replies.into_iter().filter(|reply| reply.status == 409) {
            loser.expect_problem(409, "subdomain-conflict");
        }
    }
    assert_eq!(app.admin().list("/v1/admin/deployments").await.len(), 1);
}

#[tokio::test]
async fn a_check_says_why_a_name_cannot_be_had() {
    let app = without_worker()
        .set("LANDFALL_POOL_DOMAINS", "Pool.Example., eu.pool.example,")
        .set("LANDFALL_RESERVED_SUBDOMAINS", "billing");
    let app = app.start().await;
    let tenant = app.tenant().await;
    let pools = tenant.list("/v1/pools").await;
    assert_eq!(each(&pools, "domain"), ["eu.pool.example", "pool.example"]);
    app.tenant()
        .await
        .post(HOLDS, json!({"subdomain": "theirs"}))
        .await
        .expect(201);

    for (subdomain, pool, reason, fqdn) in [
        (" Acme ", "POOL.example.", None, Some("acme.pool.example")),
        ("9lives", "pool.example", Some("invalid-format"), None),
        ("", "pool.example", Some("invalid-format"), None),
        ("acme", "elsewhere.example", Some("unsupported-pool"), None),
        ("acme", "", Some("unsupported-pool"), None),
        (
            "www",
            "pool.example",
            Some("reserved"),
            Some("www.pool.example"),
        ),
        (
            "billing",
            "pool.example",
            Some("reserved"),
            Some("billing.pool.example"),
        ),
        (
            "eu",
            "pool.example",
            Some("reserved"),
            Some("eu.pool.example"),
        ),
        (
            "theirs",
            "pool.example",
            Some("taken"),
            Some("theirs.pool.example"),
        ),
    ] {
        let question = json!({"subdomain": subdomain, "poolDomain": pool});
        let answer = tenant
            .post("/v1/subdomains/check", question)
            .await
            .expect(200);
        assert_eq!(
            json!([answer["available"], answer["reason"], answer["fqdn"]]),
            json!([reason.is_none(), reason, fqdn]),
        );
    }
}

#[tokio::test]
async fn a_hold_is_for_the_create_that_brings_its_id() {
    let app = without_worker().start().await;
    let (tenant, other) = (app.tenant().await, app.tenant().await);
    let hold = tenant
        .post(HOLDS, json!({"subdomain": "Acme"}))
        .await
        .expect(201);
    assert_eq!(
        json!([hold["fqdn"], hold["state"]]),
        json!(["acme.pool.example", "reserved"])
    );
    assert_eq!(
        pointers(tenant.post(HOLDS, json!({"subdomain": "www"})).await),
        ["/subdomain"]
    );
    let elsewhere = tenant.post(
        "/v1/pools/no.example/reservations",
        json!({"subdomain": "a"}),
    );
    elsewhere.await.expect_problem(404, "not-found");

    let named = |id| json!({"sovereignSubdomain": "acme", "reservationId": id});
    for (who, id) in [(&tenant, None), (&other, Some(&hold["id"]))] {
        let refusal = who
            .post("/v1/deployments", who.body("minimal", named(id)))
            .await;
        refusal.expect_problem(409, "subdomain-conflict");
        books::assert_nothing_written(&app, who).await;
    }
    tenant.create("minimal", named(Some(&hold["id"]))).await;
    let held = tenant.list(HOLDS).await;
    assert_eq!(
        json!([held.len(), held[0]["id"], held[0]["expiresAt"]]),
        json!([1, hold["id"], null])
    );
    (tenant.delete(&format!("{HOLDS}/acme")).await).expect_problem(409, "invalid-state");
    assert!(!other.is_name_free(&json!("acme")).await);

    tenant
        .post(HOLDS, json!({"subdomain": "spare"}))
        .await
        .expect(201);
    tenant.delete(&format!("{HOLDS}/spare")).await.expect(204);
    assert!(other.is_name_free(&json!("spare")).await);
}

#[tokio::test]
async fn a_bare_hold_expires_and_a_deployments_does_not() {
    let app = without_worker()
        .set("LANDFALL_RESERVATION_SECONDS", 1)
        .start()
        .await;
    let (tenant, other) = (app.tenant().await, app.tenant().await);
    tenant
        .create("minimal", json!({"sovereignSubdomain": "kept"}))
        .await;
    tenant
        .post(HOLDS, json!({"subdomain": "brief"}))
        .await
        .expect(201);

    let is_free = async || other.is_name_free(&json!("brief")).await.then_some(());
    wait::until("the hold to expire", is_free).await;
    assert_eq!(
        each(&tenant.list(HOLDS).await, "fqdn"),
        ["kept.pool.example"]
    );
    other
        .create("minimal", json!({"sovereignSubdomain": "brief"}))
        .await;
}
