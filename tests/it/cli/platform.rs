//! The flags for Git credentials, for data on nodes and for the platform's versions.

use serde_json::json;

use super::{Shell, assert_has};
use crate::addons::bind_claim;
use crate::git::KeyPair;
use crate::platform::PlatformFile;
use crate::support::app::TestApp;
use crate::support::process;
use crate::updates::site::Site;

#[tokio::test]
async fn git_credentials_come_from_outside_the_file() {
    let app = TestApp::start().await;
    let (tenant, key) = (app.tenant().await, KeyPair::ed25519().await);
    let ask_for = async |secret: &str| {
        let settings = json!({"gitSecret": secret});
        app.simulator.configure(&tenant.project, settings).await;
    };
    let shell = Shell::of(&tenant);
    let request = json!({
        "sovereignSubdomain": "acme", "workerCount": 0,
        "gitopsRepoURL": "https://git.example/platform", "gitopsAuth": {"username": "bot"},
    });
    shell.save("acme.json", tenant.body("minimal", request).to_string());
    let refusal = shell.refusal("create -f acme.json").await;
    assert_has(&refusal, &["password", "is required"]);

    ask_for("a-token").await;
    let mut create = shell.command("create -f acme.json --wait");
    process::run(create.env("LANDFALL_GIT_PASSWORD", "a-token"))
        .await
        .success();

    ask_for(&key.private).await;
    let auth = json!({"knownHosts": format!("git.example {}", key.public)});
    let patch = json!({"gitopsRepoURL": "git@git.example:platform", "gitopsAuth": auth});
    shell.save("ssh.json", patch.to_string());
    let update = "update acme -f ssh.json --git-ssh-key deploy-key --wait";
    assert_has(&shell.refusal(update).await, &["cannot read deploy-key"]);
    shell.save("deploy-key", key.private.replace('\n', "\r\n"));
    let shown = shell.json(update).await;
    assert_eq!(shown["spec"]["gitopsAuthMethod"], "ssh-key");
}

#[tokio::test]
async fn a_scale_that_deletes_data_needs_its_flag() {
    let app = TestApp::start().await;
    let request = json!({"sovereignSubdomain": "acme", "workerCount": 1});
    let site = Site::start(&app, "minimal", request).await;
    let worker = site.get().await["regions"][0]["nodes"][1].take();
    bind_claim(&site.cluster("primary").await, "db", &worker).await;

    let (shell, scale) = (Shell::of(&site.tenant), "scale acme --workers 0");
    let plan = shell.run(&format!("{scale} --dry-run")).await;
    assert_has(&(plan.stdout + &plan.stderr), &["default/db"]);
    let refusal = shell.refusal(scale).await;
    assert_has(&refusal, &["default/db", "--accept-data-loss"]);
    let accepted = format!("{scale} --accept-data-loss --wait");
    let shown = shell.json(&accepted).await;
    assert_eq!(shown["spec"]["regions"][0]["workerCount"], 0);
}

#[tokio::test]
async fn an_upgrade_of_the_platform_shows_in_the_status() {
    let (mut app, file) = PlatformFile::start_app("cilium.chart_version = '1.20.1'").await;
    let tenant = app.tenant().await;
    let request = json!({"sovereignSubdomain": "acme", "workerCount": 0});
    tenant.create("minimal", request).await.ready().await;
    file.write("cilium.chart_version = '1.20.2'");
    app.restart().await;

    let shell = Shell::of(&tenant);
    assert_has(&shell.text("status acme --all").await, &["1.20.1"]);
    shell.text("upgrade acme --platform --wait").await;
    assert_has(&shell.text("status acme --all").await, &["1.20.2"]);
    assert_eq!(shell.run("upgrade acme").await.status.code(), Some(2));
}
