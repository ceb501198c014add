//! `--wait`: progress, failure, and a service that restarts meanwhile.

use serde_json::{Value, json};

use super::{Shell, assert_has, refusal};
use crate::support::app::TestApp;
use crate::support::process::Process;

#[tokio::test]
async fn a_failed_create_fails_the_command_and_shows_the_log_as_plain_text() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let shell = Shell::of(&tenant);
    let log = "\x1b[2Jno space\x07 left";
    app.simulator
        .configure(
            &tenant.project,
            json!({"failStep": {"step": "install", "log": log}}),
        )
        .await;
    let request = tenant.body(
        "minimal",
        json!({"sovereignSubdomain": "acme", "workerCount": 0}),
    );
    shell.save("acme.json", request.to_string());

    let failed = shell.run("create -f acme.json --wait").await;
    assert_has(
        &failed.stdout,
        &[
            "acme.pool.example  failed",
            "failed at `install`",
            "no space left",
        ],
    );
    assert!(!format!("{}{}", failed.stdout, failed.stderr).contains(['\x1b', '\x07']));
    assert_has(
        &refusal(failed),
        &["error: the create failed", "`landfall retry acme`"],
    );

    app.simulator
        .configure(&tenant.project, json!({"failStep": null}))
        .await;
    let screen = shell.on_terminal("retry acme --wait", "").await.success();
    assert_has(&screen, &["primary (fsn1)", " steps ", "\x1b[32mready"]);
}

#[tokio::test]
async fn a_cancelled_update_is_shown_until_it_is_resumed() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let shell = Shell::of(&tenant);
    let own =
        json!({"sovereignSubdomain": null, "sovereignFQDN": "acme.example", "workerCount": 0});
    let deployment = tenant.create("minimal", own).await;
    deployment.ready().await;
    let configure = async |settings| app.simulator.configure(&tenant.project, settings).await;

    configure(json!({"boot": false})).await;
    shell.text("scale acme --workers 1").await;
    let cancel = format!("{}/cancel", deployment.path);
    tenant.post(&cancel, Value::Null).await.expect(202);
    deployment.settled().await;
    assert_has(
        &shell.text("status acme").await,
        &["was cancelled", "`landfall retry acme`", "DNS records"],
    );
    configure(json!({"boot": true})).await;
    assert!(!shell.text("retry acme --wait").await.contains("cancelled"));

    configure(json!({"revoked": [tenant.project]})).await;
    let failed = shell.run("delete acme --yes --wait").await;
    assert!(!failed.stdout.contains("DNS records"), "{failed:?}");
    assert_has(&refusal(failed), &["the delete failed"]);
    let abandoned = shell.text("delete acme --yes --abandon --wait").await;
    assert_has(&abandoned, &["deleted", "-primary-w1 was abandoned"]);
}

#[tokio::test]
async fn waiting_outlasts_a_restart_and_tells_each_event_once() {
    let mut app = TestApp::builder()
        .set("LANDFALL_LEASE_SECONDS", 3)
        .start()
        .await;
    let tenant = app.tenant().await;
    let shell = Shell::of(&tenant);
    app.simulator
        .configure(&tenant.project, json!({"boot": false}))
        .await;
    shell.save("site.json", tenant.body("minimal", json!({})).to_string());

    let create = Process::spawn(
        "create",
        &shell.command("create -f site.json --wait --json"),
    );
    let has_server = async || create.stderr().contains("Created server").then_some(());
    create.wait_until("a server", has_server).await;
    app.restart().await;
    app.simulator
        .configure(&tenant.project, json!({"boot": true}))
        .await;
    assert!(create.wait().await.success(), "{}", create.log());

    let deployment = tenant.deployment(&create.stdout().parse().unwrap());
    let (told, story) = (create.stderr(), deployment.story().await);
    assert_eq!(told.lines().count(), story.lines().count(), "{told}");
    assert_has(&told, &Vec::from_iter(story.lines()));
}

#[tokio::test]
async fn a_repeated_create_fails_once_its_deployment_has_been_deleted() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let shell = Shell::of(&tenant);
    let request = tenant.body("minimal", json!({"workerCount": 0}));
    shell.save("acme.json", request.to_string());
    let create = "create -f acme.json --idempotency-key nightly --wait";
    shell.run(create).await.success();
    shell.run(create).await.success();

    tenant
        .deployment(&tenant.list("/v1/deployments").await[0])
        .delete("")
        .await;
    assert_has(
        &refusal(shell.run(create).await),
        &["which is now deleted", "another key"],
    );
}
