//! Creates that Hetzner refuses or delays, as users of similar tools have met them.

use serde_json::{Value, json};

use crate::support::app::TestApp;
use crate::support::tenant::Tenant;
use crate::support::{books, wait};

async fn calls(app: &TestApp, tenant: &Tenant, method: &str, ending: &str) -> Vec<u16> {
    let requests = app.simulator.journal(&tenant.project).await.requests;
    let matching = requests
        .iter()
        .filter(|it| it.method == method && it.path.ends_with(ending));
    matching.map(|it| it.status).collect()
}

#[track_caller]
fn assert_error(shown: &Value, code: &str, words: &[&str]) {
    let error = &shown["error"];
    assert_eq!(error["code"], code, "{error}");
    assert!(
        words
            .iter()
            .all(|word| error["detail"].as_str().unwrap().contains(word)),
        "{error}"
    );
}

#[tokio::test]
async fn a_strangers_server_with_the_wanted_name_is_named_and_never_adopted_or_asked_for_again() {
    let app = TestApp::builder().set("LANDFALL_ROLE", "api").start().await;
    let tenant = app.tenant().await;
    let deployment = tenant
        .create("minimal", json!({"workerCount": 0, "onFailure": "keep"}))
        .await;
    let name = deployment.get().await["regions"][0]["nodes"][0]["name"]
        .as_str()
        .unwrap()
        .to_owned();
    let body = json!({"name": name, "server_type": "cpx22", "image": "ubuntu-24.04"});
    app.simulator
        .hetzner(&tenant.project)
        .post("/servers", body)
        .await;
    let _worker = app.replica("worker").await;

    assert_error(
        &deployment.ends_as("failed").await,
        "name-taken",
        &[&name, "not this deployment's"],
    );
    deployment.retry().await;
    deployment.ends_as("failed").await;
    assert_eq!(calls(&app, &tenant, "POST", "/servers").await, [201, 409]);
    deployment.delete("").await;
    assert_eq!(
        Vec::from_iter(books::standing(&app, &tenant).await),
        [format!("server {name}")]
    );
}

#[tokio::test]
async fn a_quota_met_midway_is_named_and_rolled_back_or_kept_and_resumed() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    app.simulator
        .configure(&tenant.project, json!({"serverLimit": 2}))
        .await;
    let deployment = tenant.create("demo", json!({})).await;
    let shown = deployment.ends_as("rolled-back").await;
    assert_error(&shown, "provider-quota", &["server_limit"]);
    assert_eq!(
        (&shown["error"]["retryable"], &shown["dns"]["state"]),
        (&json!(false), &json!("released"))
    );
    // Its 403 is not taken for a rate limit: none of the seven servers is asked for twice.
    assert!(calls(&app, &tenant, "POST", "/servers").await.len() <= 7);
    books::assert_nothing_left(&app, &tenant).await;
    assert!(
        tenant
            .is_name_free(&shown["spec"]["sovereignSubdomain"])
            .await
    );
    assert_eq!(
        tenant
            .post(&format!("{}/retry", deployment.path), Value::Null)
            .await
            .status,
        409
    );

    let kept = tenant.create("minimal", json!({"onFailure": "keep"})).await;
    let shown = kept.ends_as("failed").await;
    assert_eq!(shown["error"]["retryable"], true);
    assert!(
        !tenant
            .is_name_free(&shown["spec"]["sovereignSubdomain"])
            .await
    );
    app.simulator
        .configure(&tenant.project, json!({"serverLimit": null}))
        .await;
    assert_eq!(kept.retry().await["status"], "provisioning");
    assert_eq!(kept.ready().await["error"], Value::Null);
    books::assert_agree(&app, &tenant, &kept).await;
    books::assert_nothing_doubled(&app, &tenant).await;
}

#[tokio::test]
async fn a_size_out_of_stock_gets_a_few_tries_and_is_named_with_its_location() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    app.simulator
        .configure(&tenant.project, json!({"outOfStock": ["cpx32@fsn1"]}))
        .await;
    let shown = tenant
        .create("minimal", json!({"workerCount": 1}))
        .await
        .ends_as("rolled-back")
        .await;
    assert_error(&shown, "out-of-stock", &["cpx32", "fsn1"]);
    assert_eq!(shown["error"]["region"], "primary");
    assert_eq!(
        calls(&app, &tenant, "POST", "/servers")
            .await
            .iter()
            .filter(|it| **it == 412)
            .count(),
        4
    );
    books::assert_nothing_left(&app, &tenant).await;
}

#[tokio::test]
async fn what_a_failed_create_action_leaves_behind_is_replaced() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    app.simulator
        .configure(&tenant.project, json!({"failedCreateLeavesServer": true}))
        .await;
    let rule = json!({"project": tenant.project, "method": "POST", "path": "*/servers", "effect": {"type": "failAction"}});
    app.simulator.fault(rule).await;
    let deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
    deployment.ready().await;
    let journal = app.simulator.journal(&tenant.project).await;
    let servers: Vec<_> = journal
        .created
        .iter()
        .filter(|it| it.kind == "server")
        .map(|it| it.exists)
        .collect();
    assert_eq!(servers, [false, true]);
    books::assert_agree(&app, &tenant, &deployment).await;
}

#[tokio::test]
async fn nodes_boot_while_the_load_balancer_is_still_being_attached() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let rule = json!({"project": tenant.project, "path": "*/load_balancers/*/attach_to_network", "effect": {"type": "holdReply"}});
    let attach = app.simulator.fault(rule).await;
    let deployment = tenant.create("minimal", json!({})).await;
    let shown = deployment
        .until("the kubeconfig", |it| {
            it["regions"][0]["kubeconfigReceived"] == true
        })
        .await;
    assert_eq!(shown["status"], "provisioning");
    attach.release().await;
    deployment.ready().await;
}

#[tokio::test]
async fn thirty_slow_servers_are_polled_in_batches_and_ever_less_often() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    app.simulator
        .configure(
            &tenant.project,
            json!({"serverCreateSeconds": 300, "boot": false}),
        )
        .await;
    let deployment = tenant.create("minimal", json!({"workerCount": 29})).await;
    deployment
        .until("its resources", |it| it["status"] == "bootstrapping")
        .await;
    // Later steps are polled for as long as the machine takes over them, so they do not count.
    let requests = app.simulator.journal(&tenant.project).await.requests;
    let last_create =
        (requests.iter()).rposition(|it| it.method == "POST" && it.path.ends_with("/servers"));
    let while_slow = requests[last_create.unwrap()..]
        .iter()
        .take_while(|it| it.method == "GET" || !it.path.contains("/servers/"));
    // One request a server every second would be 9,000, and one batch every second 300.
    let polls = while_slow
        .filter(|it| it.path.ends_with("/actions"))
        .count();
    assert!(polls < 200, "{polls} polls");
    let largest_batch = requests
        .iter()
        .map(|it| it.query.matches("id=").count())
        .max();
    assert!(largest_batch > Some(5), "{largest_batch:?}");
    let balancers = app
        .simulator
        .hetzner(&tenant.project)
        .list("load_balancers")
        .await;
    assert_eq!(balancers[0]["load_balancer_type"]["name"], "lb21");
}

#[tokio::test]
async fn a_rollback_that_cannot_finish_keeps_the_first_cause_and_can_be_retried() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    app.simulator
        .configure(&tenant.project, json!({"serverLimit": 1}))
        .await;
    let refusal = json!({"type": "refuse", "status": 423, "code": "protected"});
    let rule = json!({"project": tenant.project, "method": "DELETE", "path": "*/servers/*", "times": null, "effect": refusal});
    let protection = app.simulator.fault(rule).await;
    let deployment = tenant.create("minimal", json!({})).await;
    assert_error(
        &deployment.ends_as("failed").await,
        "provider-quota",
        &["server_limit", "rollback", "protected"],
    );

    protection.release().await;
    assert_eq!(deployment.retry().await["status"], "rolling-back");
    assert_error(
        &deployment.ends_as("rolled-back").await,
        "provider-quota",
        &["server_limit"],
    );
    books::assert_nothing_left(&app, &tenant).await;
}

#[tokio::test]
async fn nodes_that_never_call_end_in_an_error_that_says_so_and_a_late_start_still_counts() {
    let app = TestApp::builder()
        .set("LANDFALL_BOOTSTRAP_SECONDS", 1)
        .start()
        .await;
    let tenant = app.tenant().await;
    app.simulator
        .configure(&tenant.project, json!({"boot": false}))
        .await;
    let deployment = tenant.create("minimal", json!({})).await;
    let shown = deployment.ends_as("failed").await;
    assert_error(
        &shown,
        "timed-out",
        &["-cp1 to call Landfall", "cloud-init status"],
    );
    assert_eq!(shown["regions"][0]["status"], "failed");

    app.simulator
        .configure(&tenant.project, json!({"boot": true}))
        .await;
    let recovered = async || Some(deployment.get().await).filter(|it| it["status"] == "ready");
    let shown = wait::until("the recovery", recovered).await;
    assert_eq!(
        (&shown["error"], &shown["operation"]["state"]),
        (&Value::Null, &json!("succeeded"))
    );
}

#[tokio::test]
async fn a_deletion_whose_action_keeps_failing_quotes_the_action() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
    deployment.ready().await;
    let effect =
        json!({"type": "failAction", "code": "host_error", "message": "the host is stuck"});
    let rule = json!({"project": tenant.project, "method": "DELETE", "path": "*/servers/*", "times": null, "effect": effect});
    let stuck = app.simulator.fault(rule).await;
    tenant.delete(&deployment.path).await.expect(202);
    let story = wait::until("a warning", async || {
        Some(deployment.story().await).filter(|story| story.contains("Going on in a minute"))
    })
    .await;
    assert!(story.contains("the host is stuck"), "{story}");
    stuck.release().await;
    deployment.ends_as("deleted").await;
}

#[tokio::test]
async fn a_token_that_is_refused_while_actions_are_listed_is_not_tried_again() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
    deployment.ready().await;
    let effect = json!({"type": "refuse", "status": 401, "code": "unauthorized"});
    let rule = json!({"project": tenant.project, "method": "GET", "path": "*/load_balancers/*/actions", "times": null, "effect": effect});
    let refusal = app.simulator.fault(rule).await;
    let patch = json!({"regions": {"primary": {"workerCount": 1}}});
    deployment.patch(patch).await.expect(202);
    assert_error(
        &deployment.update_ends("failed").await,
        "credentials-refused",
        &[],
    );
    assert_eq!(refusal.fired().await.len(), 1);
}
