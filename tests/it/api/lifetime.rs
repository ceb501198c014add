//! Asking for deletion, being protected from it, and expiring.

use chrono::{TimeDelta, Utc};
use reqwest::Method;
use serde_json::{Value, json};

use super::{each, pointers, without_worker};
use crate::support::app::TestApp;
use crate::support::peers::postgres::execute;
use crate::support::wait;

#[tokio::test]
async fn a_repeated_delete_starts_nothing_new_unless_it_asks_for_more() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let deployment = tenant.create("minimal", json!({})).await;
    let delete = async |query| tenant.delete(&format!("{}{query}", deployment.path)).await;

    let first = delete("").await.expect(202);
    assert_eq!(
        json!([first["status"], first["operation"]["kind"]]),
        json!(["deleting", "delete"])
    );
    assert_eq!(delete("?purgeBucket=False").await.expect(202), first);
    delete("?purgebucket=true")
        .await
        .expect_problem(400, "invalid-parameter");
    delete("?purgeBucket=true").await.expect(202);
    let operations = deployment.list("operations").await;
    assert_eq!(
        each(&operations, "state"),
        ["running", "cancelled", "cancelled"]
    );
}

#[tokio::test]
async fn protection_refuses_deletion_while_anything_is_left() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let protected = json!({"deleteProtection": true, "workerCount": 0});
    let deployment = tenant.create("minimal", protected.clone()).await;
    for query in ["", "?abandon=true"] {
        let refusal = tenant.delete(&format!("{}{query}", deployment.path)).await;
        refusal.expect_problem(409, "delete-protected");
    }
    assert_eq!(deployment.ready().await["spec"]["deleteProtection"], true);

    app.simulator
        .configure(&tenant.project, json!({"serverLimit": 1}))
        .await;
    let doomed = tenant.create("minimal", protected).await;
    doomed.ends_as("rolled-back").await;
    let retry = tenant
        .post(&format!("{}/retry", doomed.path), Value::Null)
        .await;
    retry.expect_problem(409, "invalid-state");
    assert_eq!(
        tenant.delete(&doomed.path).await.expect(202)["status"],
        "deleted"
    );
}

#[tokio::test]
async fn a_patch_lifts_protection_even_while_the_create_runs() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let deployment = tenant
        .create("minimal", json!({"deleteProtection": true}))
        .await;
    let refusal = tenant.delete(&deployment.path).await;
    refusal.expect_problem(409, "delete-protected");
    let lift = tenant.call(
        Method::PATCH,
        &deployment.path,
        json!({"deleteProtection": false}),
    );
    lift.await.expect(202);
    tenant.delete(&deployment.path).await.expect(202);
}

#[tokio::test]
async fn a_deployment_is_warned_of_once_and_deleted_at_its_time() {
    let app = TestApp::start().await;
    let _second_worker = app.replica("worker").await;
    let tenant = app.tenant().await;
    let in_hours =
        |hours| json!({"expiresAt": Utc::now() + TimeDelta::hours(hours), "workerCount": 0});
    let mut both = in_hours(1);
    both["deleteProtection"] = json!(true);
    for patch in [in_hours(-1), both] {
        let refusal = tenant
            .post("/v1/deployments", tenant.body("minimal", patch))
            .await;
        assert_eq!(pointers(refusal), ["/expiresAt"]);
    }

    let hook = tenant
        .post("/v1/webhooks", json!({"url": app.simulator.url}))
        .await
        .expect(201);
    let later = tenant.create("minimal", in_hours(25)).await;
    let soon = tenant.create("minimal", in_hours(1)).await;
    let is_warned = async || soon.story().await.contains("expires at").then_some(());
    wait::until("the warning", is_warned).await;
    soon.ready().await;

    let due = format!(
        "UPDATE deployments SET (expires_at, expiry_warned_of) = (now(), now()), \
        spec = jsonb_set(spec, '{{expiresAt}}', to_jsonb(now())) WHERE id = '{}'",
        soon.id
    );
    execute(&app.database_url, &due).await;
    soon.until("the deletion", |shown| shown["status"] == "deleted")
        .await;
    assert_eq!(soon.story().await.matches("expires at").count(), 1);
    assert_eq!(
        each(&soon.list("operations").await, "kind"),
        ["delete", "create"]
    );
    assert!(
        tenant
            .list("/v1/audit")
            .await
            .iter()
            .any(|entry| entry["actor"] == "expiry")
    );
    let messages = tenant
        .list(&format!(
            "/v1/webhooks/{}/deliveries",
            hook["id"].as_str().unwrap()
        ))
        .await;
    let warned = messages
        .iter()
        .filter(|it| it["message"]["type"] == "deployment.expiring");
    assert_eq!(
        warned
            .map(|it| &it["message"]["data"]["id"])
            .collect::<Vec<_>>(),
        [&soon.id]
    );

    later.ready().await;
    assert!(!later.story().await.contains("expire"));

    // Each new time gets a warning of its own.
    for hours in 1..=2 {
        let patch = json!({"expiresAt": in_hours(hours)["expiresAt"]});
        tenant
            .call(Method::PATCH, &later.path, patch)
            .await
            .expect(202);
        wait::until("another warning", async || {
            let warnings = later.story().await.matches("expires at").count();
            (i64::try_from(warnings) == Ok(hours)).then_some(())
        })
        .await;
    }
}

#[tokio::test]
async fn an_expiry_cuts_a_stuck_create_short() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    app.simulator
        .configure(&tenant.project, json!({"boot": false}))
        .await;
    // On a slow machine the time can pass before the request arrives.
    let created = wait::until("a create", async || {
        let patch = json!({"expiresAt": Utc::now() + TimeDelta::seconds(3), "workerCount": 0});
        let reply = tenant
            .post("/v1/deployments", tenant.body("minimal", patch))
            .await;
        (reply.status == 201).then_some(reply.json)
    });
    let deployment = tenant.deployment(&created.await);

    let gone = deployment
        .until("the deletion", |shown| shown["status"] == "deleted")
        .await;
    let time = |value: &Value| {
        value
            .as_str()
            .unwrap()
            .parse::<chrono::DateTime<Utc>>()
            .unwrap()
    };
    assert!(time(&gone["operation"]["createdAt"]) >= time(&gone["spec"]["expiresAt"]));
    assert_eq!(
        each(&deployment.list("operations").await, "state"),
        ["succeeded", "cancelled"]
    );
}
