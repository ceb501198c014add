//! API keys and the audit log.

use chrono::{TimeDelta, Utc};
use futures_util::future::join_all;
use serde_json::json;

use super::{each, pointers, without_worker};
use crate::support::app::TestApp;
use crate::support::client::Client;
use crate::support::peers::postgres::execute;

#[tokio::test]
async fn a_key_works_until_it_expires_or_is_revoked_on_every_replica() {
    let app = without_worker().start().await;
    let (tenant, replica) = (app.tenant().await, app.replica("api").await);
    let issue = async |expires_at| {
        let body = json!({"name": "ci", "role": "viewer", "expiresAt": expires_at});
        tenant.post("/v1/api-keys", body).await
    };
    let in_an_hour = json!(Utc::now() + TimeDelta::hours(1));
    let (brief, lasting) = (
        issue(in_an_hour).await.expect(201),
        issue(json!("")).await.expect(201),
    );
    let [expiring, revoked] =
        [&brief, &lasting].map(|key| Client::new(&replica.url, key["apiKey"].as_str()));
    for client in [&expiring, &revoked] {
        client.get("/v1/deployments").await.expect(200);
    }

    execute(
        &app.database_url,
        "UPDATE api_keys SET expires_at = expires_at - interval '1 hour'",
    )
    .await;
    let path = format!("/v1/api-keys/{}", lasting["id"].as_str().unwrap());
    // Requests that are under way share lookups, and none that comes later may.
    let flood = async {
        loop {
            join_all((0..8).map(|_| revoked.get("/v1/pools"))).await;
        }
    };
    let revoke = async {
        tenant.delete(&path).await.expect(204);
        revoked.get("/v1/pools").await.expect(401);
    };
    tokio::select! {
        () = flood => {}
        () = revoke => {}
    }
    for (client, cause) in [(&expiring, "expired"), (&revoked, "revoked")] {
        let reply = client.get("/v1/deployments").await;
        assert!(reply.text.contains(cause), "{}", reply.text);
        reply.expect_problem(401, "unauthorized");
    }
    let listed = tenant.get("/v1/api-keys").await;
    assert!(listed.json["items"][0]["revokedAt"].is_string() && !listed.text.contains("lfk_"));

    for time in [
        "2001-01-01T00:00:00Z",
        "2099-01-01",
        "+20000-01-01T00:00:00Z",
    ] {
        assert_eq!(pointers(issue(json!(time)).await), ["/expiresAt"]);
    }
    assert_eq!(
        pointers(tenant.post("/v1/api-keys", json!({"role": "root"})).await),
        ["/name", "/role"]
    );
}

#[tokio::test]
async fn the_audit_log_has_every_change_and_download_and_nothing_that_was_refused() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let key = tenant
        .post("/v1/api-keys", json!({"name": "ci", "role": "operator"}))
        .await
        .expect(201);
    let (key_id, operator) = (
        key["id"].as_str().unwrap(),
        app.client(key["apiKey"].as_str()),
    );
    let holds = "/v1/pools/pool.example/reservations";
    operator
        .post(holds, json!({"subdomain": "held"}))
        .await
        .expect(201);
    operator
        .post(holds, json!({"subdomain": "held"}))
        .await
        .expect(409);
    operator.delete(&format!("{holds}/held")).await.expect(204);
    let deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
    deployment.ready().await;
    let download = operator
        .get(&format!("{}/kubeconfig", deployment.path))
        .await;
    deployment.delete("").await;
    tenant
        .delete(&format!("/v1/api-keys/{key_id}"))
        .await
        .expect(204);

    let mut entries = tenant.list("/v1/audit").await;
    entries.reverse();
    assert_eq!(
        each(&entries, "action"),
        [
            "tenant.create",
            "api-key.create",
            "api-key.create",
            "reservation.create",
            "reservation.delete",
            "deployment.create",
            "boot-script.download",
            "kubeconfig.upload",
            "kubeconfig.download",
            "deployment.delete",
            "api-key.revoke",
        ]
    );
    assert_eq!(entries[0]["actor"], "admin");
    assert_eq!(
        json!([
            entries[8]["actor"],
            entries[8]["target"],
            entries[8]["requestId"]
        ]),
        json!([
            format!("key:{key_id}"),
            deployment.id,
            download.headers["x-request-id"].to_str().unwrap()
        ])
    );
}
