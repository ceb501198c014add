//! Keys that reach only some deployments, and what ends with a key.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};

use super::apply;
use crate::api::{document, pointers, without_worker};
use crate::hardware::column;
use crate::support::app::TestApp;
use crate::support::client::Client;
use crate::support::tenant::Tenant;
use crate::support::wait;
use crate::updates::site::{Site, text};

/// The key's path, and a client with it.
async fn operator_key(tenant: &Tenant, labels: Value) -> (String, Client) {
    let request = json!({"name": "ci", "role": "operator", "labels": labels});
    let key = tenant.post("/v1/api-keys", request).await.expect(201);
    (
        format!("/v1/api-keys/{}", text(&key["id"])),
        Client::new(&tenant.url, key["apiKey"].as_str()),
    )
}

#[tokio::test]
async fn a_limited_key_reaches_only_what_has_its_labels_by_any_route() {
    let app = TestApp::start().await;
    let production = Site::start(
        &app,
        "minimal",
        json!({"workerCount": 0, "sovereignSubdomain": "production"}),
    )
    .await;
    let (tenant, labels) = (&production.tenant, json!({"env": "preview"}));
    let (_, limited) = operator_key(tenant, labels.clone()).await;

    let document = serde_json::from_str(&document::generated().await).unwrap();
    let mut walked = 0;
    for (method, template, operation) in document::operations(&document) {
        let role = &operation["security"][0]["tenant"][0];
        if template.starts_with("/v1/deployments/{id}") && (role == "viewer" || role == "operator")
        {
            let parts = [
                ("{id}", &*production.id),
                ("{grant}", &production.id),
                ("{name}", "cp1"),
                ("{key}", "primary"),
            ];
            let path = parts
                .iter()
                .fold(template.to_owned(), |path, (place, value)| {
                    path.replace(place, value)
                });
            let body = operation
                .get("requestBody")
                .map_or(Value::Null, |_| json!({}));
            let reply = limited
                .call(method.to_uppercase().parse().unwrap(), &path, body)
                .await;
            assert_eq!(reply.status, 404, "{method} {template}: {}", reply.text);
            walked += 1;
        }
    }
    assert!(walked > 20);
    for list in ["/v1/deployments", "/v1/usage"] {
        assert_eq!(
            (
                limited.list(list).await.len(),
                tenant.list(list).await.len()
            ),
            (0, 1)
        );
    }
    let takeover = tenant.body(
        "minimal",
        json!({"sovereignSubdomain": "production", "labels": labels}),
    );
    apply(&limited, "", &takeover)
        .await
        .expect_problem(409, "subdomain-conflict");

    assert_eq!(
        pointers(apply(&limited, "", &tenant.body("minimal", json!({}))).await),
        ["/labels/env"]
    );
    let body = tenant.body("minimal", json!({"workerCount": 0, "labels": labels}));
    let own = tenant.deployment(&apply(&limited, "", &body).await.expect(200)["deployment"]);
    own.ready().await;
    limited.get(&own.path).await.expect(200);
    let escape = limited
        .call(Method::PATCH, &own.path, json!({"labels": {"env": null}}))
        .await;
    assert_eq!(pointers(escape), ["/labels/env"]);

    let admin = json!({"name": "wide", "role": "admin", "labels": labels});
    assert_eq!(
        pointers(tenant.post("/v1/api-keys", admin).await),
        ["/labels"]
    );
}

#[tokio::test]
async fn a_key_shows_its_last_use_and_its_streams_end_with_it() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let deployment = tenant.create("minimal", json!({})).await;
    let (path, client) = operator_key(&tenant, json!({})).await;
    let last_use = async || {
        let keys = tenant.list("/v1/api-keys").await;
        keys.iter().find(|it| it["name"] == "ci").unwrap()["lastUsedAt"].clone()
    };
    assert!(last_use().await.is_null());
    let request = client.request(Method::GET, &format!("{}/logs", deployment.path));
    let stream = request.send().await.unwrap();
    assert!(last_use().await.is_string());

    tenant.delete(&path).await.expect(204);
    deployment
        .patch(json!({"deleteProtection": true}))
        .await
        .expect(202);
    let heard = tokio::time::timeout(Duration::from_mins(2), stream.text()).await;
    let heard = heard.unwrap().unwrap();
    assert!(
        heard.contains("id: 1\n") && !heard.contains("id: 2\n") && !heard.contains("event: done"),
        "{heard}"
    );
}

#[tokio::test]
async fn a_revocation_can_take_the_keys_own_grants_with_it() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", json!({"workerCount": 0})).await;
    let (path, client) = operator_key(&site.tenant, json!({})).await;
    for client in [&*site.tenant, &client] {
        client
            .post(&format!("{}/access", site.path), json!({"role": "view"}))
            .await
            .expect(201);
    }
    site.tenant
        .delete(&format!("{path}?revokeGrants=true"))
        .await
        .expect(204);
    wait::until("the newer grant to be revoked", async || {
        (column(&site.list("access").await, "state") == json!(["revoked", "active"])).then_some(())
    })
    .await;
}
