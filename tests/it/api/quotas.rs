//! Quotas and the request rate.

use futures_util::future::join_all;
use serde_json::json;

use super::{tally, without_worker};
use crate::support::client::Client;
use crate::support::wait;

#[tokio::test]
async fn quotas_hold_under_requests_at_once_on_two_replicas() {
    let app = without_worker().start().await;
    let replica = app.replica("api").await;
    for (quota, path, winners) in [
        (json!({"deployments": 3}), "/v1/deployments", 3),
        (json!({"servers": 7}), "/v1/deployments", 2),
        (
            json!({"reservations": 4}),
            "/v1/pools/pool.example/reservations",
            4,
        ),
    ] {
        let tenant = app.tenant_with_quota(quota).await;
        let clients = [
            (*tenant).clone(),
            Client::new(&replica.url, tenant.token.as_deref()),
        ];
        let requests = (0..20).map(|n| {
            let body = match path {
                "/v1/deployments" => tenant.body("minimal", json!({"workerCount": 2})),
                _ => json!({"subdomain": format!("name{n}")}),
            };
            clients[n % 2].post(path, body)
        });
        let replies = join_all(requests).await;
        assert_eq!(tally(&replies), [(201, winners), (403, 20 - winners)]);
        assert!(
            replies
                .iter()
                .all(|it| it.status == 201 || it.json["code"] == "quota-exceeded")
        );
        assert_eq!(tenant.list(path).await.len(), winners);
    }
}

#[tokio::test]
async fn a_tenant_over_its_rate_waits_with_all_its_keys_and_delays_no_other() {
    let app = without_worker().set("LANDFALL_RATE_LIMIT", 2).start().await;
    let (busy, quiet) = (app.tenant().await, app.tenant().await);
    let keys = format!("/v1/admin/tenants/{}/api-keys", busy.id);

    let refusal = wait::until("a key's first request to be refused", async || {
        let key = app
            .admin()
            .post(&keys, json!({"name": "new", "role": "viewer"}))
            .await;
        let unused = app.client(key.json["apiKey"].as_str());
        join_all((0..10).map(|_| busy.get("/v1/pools"))).await;
        Some(unused.get("/v1/pools").await).filter(|reply| reply.status == 429)
    });
    let refusal = refusal.await;
    assert_eq!(refusal.headers["retry-after"], "1");
    refusal.expect_problem(429, "rate-limited");
    quiet.get("/v1/pools").await.expect(200);

    let is_admitted = async || (busy.get("/v1/pools").await.status == 200).then_some(());
    wait::until("the rate to recover", is_admitted).await;
}
