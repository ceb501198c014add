//! What the service's operator does, and giving up on a provider.

use reqwest::Method;
use serde_json::{Value, json};

use super::{each, key, pointers, without_worker};
use crate::support::app::TestApp;
use crate::support::peers::postgres::{dump, execute};
use crate::support::wait;

#[tokio::test]
async fn a_tenant_can_be_limited_suspended_and_given_a_new_key() {
    let app = without_worker().start().await;
    let (admin, other) = (app.admin(), app.tenant().await);
    let tenant = app
        .tenant_with_quota(json!({"deployments": 0, "servers": 9}))
        .await;
    let path = format!("/v1/admin/tenants/{}", tenant.id);
    let patch = async |body| admin.call(Method::PATCH, &path, body).await;
    assert_eq!(
        each(&admin.list("/v1/admin/tenants").await, "id"),
        [&tenant.id, &other.id]
    );
    let create = tenant.post("/v1/deployments", tenant.body("minimal", json!({})));
    create.await.expect_problem(403, "quota-exceeded");

    let changed = patch(json!({"quota": {"deployments": null, "reservations": 2}})).await;
    assert_eq!(
        changed.expect(200)["quota"],
        json!({"deployments": null, "servers": 9, "reservations": 2})
    );
    assert_eq!(
        pointers(patch(json!({"quota": {"server": 1}})).await),
        ["/quota/server"]
    );
    tenant.create("minimal", json!({})).await;

    patch(json!({"suspended": true})).await.expect(200);
    tenant
        .get("/v1/deployments")
        .await
        .expect_problem(403, "tenant-suspended");
    other.get("/v1/deployments").await.expect(200);
    assert_eq!(admin.get(&path).await.expect(200)["suspended"], true);
    patch(json!({"suspended": false})).await.expect(200);

    let body = json!({"name": "replacement", "role": "admin"});
    let key = admin
        .post(&format!("{path}/api-keys"), body)
        .await
        .expect(201);
    let audit = app.client(key["apiKey"].as_str()).list("/v1/audit").await;
    assert_eq!(
        each(&audit, "action")[..5],
        [
            "api-key.create",
            "tenant.resume",
            "tenant.suspend",
            "deployment.create",
            "tenant.set-quota"
        ]
    );
}

#[tokio::test]
async fn without_an_admin_token_nobody_is_admin() {
    let app = without_worker()
        .set("LANDFALL_ADMIN_TOKEN", " ")
        .start()
        .await;
    for token in [None, Some(""), Some(" ")] {
        app.client(token).get("/v1/admin/tenants").await.expect(401);
    }
}

#[tokio::test]
async fn secrets_are_erased_after_the_last_sweep_and_only_then_can_the_tenant_go() {
    let app = TestApp::start().await;
    let (tenant, admin) = (app.tenant().await, app.admin());
    let path = format!("/v1/admin/tenants/{}", tenant.id);
    let sql = async |sql: &str| execute(&app.database_url, sql).await;
    let deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
    deployment.ready().await;
    admin
        .delete(&path)
        .await
        .expect_problem(409, "tenant-not-empty");

    deployment.delete("").await;
    sql("UPDATE deployments SET ended_at = now()").await;
    assert!(sql("SELECT FROM secrets").await > 0);
    admin
        .delete(&path)
        .await
        .expect_problem(409, "tenant-not-empty");
    sql("UPDATE deployments SET ended_at = now() - interval '1 hour'").await;
    sql("UPDATE queue SET run_at = now()").await;
    wait::until("the secrets to be erased", async || {
        (sql("SELECT FROM secrets UNION ALL SELECT FROM node_tokens").await == 0).then_some(())
    })
    .await;

    let is_deleted = async || (admin.delete(&path).await.status == 204).then_some(());
    wait::until("the tenant's deletion", is_deleted).await;
    tenant.get("/v1/deployments").await.expect(401);
    admin.get(&path).await.expect(404);
    assert!(!dump(&app.database_url).await.contains(&tenant.id));
}

#[tokio::test]
async fn abandoning_frees_name_and_quota_and_lists_what_remains() {
    let app = TestApp::start().await;
    let tenant = app.tenant_with_quota(json!({"deployments": 1})).await;
    let patch = json!({"sovereignSubdomain": "lost", "workerCount": 0});
    let deployment = tenant.create("minimal", patch.clone()).await;
    deployment.ready().await;
    let revoked = json!({"type": "refuse", "status": 401, "code": "unauthorized"});
    let rule = json!({"project": tenant.project, "times": null, "effect": revoked});
    let fault = app.simulator.fault(rule).await;

    tenant.delete(&deployment.path).await.expect(202);
    deployment.ends_as("failed").await;
    let failed = app
        .admin()
        .list("/v1/admin/deployments?status=failed")
        .await;
    assert_eq!(
        json!([
            failed[0]["tenantId"],
            failed[0]["error"]["code"],
            failed[0]["spec"]
        ]),
        json!([tenant.id, "credentials-refused", null])
    );
    let retried = deployment.retry().await;
    assert_eq!(
        json!([retried["status"], retried["operation"]["kind"]]),
        json!(["deleting", "delete"])
    );
    deployment.ends_as("failed").await;

    let abandon = format!("{}?abandon=true", deployment.path);
    key(&tenant, "operator")
        .await
        .delete(&abandon)
        .await
        .expect_problem(403, "forbidden");
    let contrary = tenant.delete(&format!("{abandon}&purgeBucket=true")).await;
    contrary.expect_problem(400, "invalid-parameter");
    let warnings = deployment.delete("?abandon=true").await["warnings"].to_string();
    let journal = app.simulator.journal(&tenant.project).await;
    assert!(journal.remaining().len() >= 5);
    for left in journal.remaining() {
        assert!(
            warnings.contains(&left.name),
            "{} is not in {warnings}",
            left.name
        );
    }
    assert_eq!(
        tenant.list("/v1/audit").await[0]["action"],
        "deployment.abandon"
    );

    fault.release().await;
    tenant.create("minimal", patch).await;
    let path = format!("{}/retry", deployment.path);
    tenant
        .post(&path, Value::Null)
        .await
        .expect_problem(409, "invalid-state");
}
