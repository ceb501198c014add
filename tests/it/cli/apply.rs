//! `init`, `apply` and `export`.

use serde_json::json;

use super::{Shell, assert_has};
use crate::hardware::on_proxmox;
use crate::support::app::TestApp;
use crate::support::tenant::sample;
use crate::updates::site::text;

#[tokio::test]
async fn a_file_from_init_is_applied_changed_and_written_back() {
    let app = TestApp::start().await;
    let shell = Shell::of(&app.tenant().await);
    let status = async |line| shell.run(line).await.status.code().unwrap();
    shell.save(
        "key.pub",
        format!("{}\n", text(&sample("minimal")["sshPublicKey"])),
    );
    assert_has(&shell.refusal("init --org Acme").await, &["add --email"]);
    let answers = "No: #1 \"Ltd\"\nnobody\nops@acme.example\nshop\nkey.pub\n";
    let screen = shell
        .on_terminal("init --workers 0", answers)
        .await
        .success();
    assert_has(&screen, &["That ", "Wrote landfall.yaml"]);
    let again = "init --org A --email a@acme.example --domain a.example --ssh-key key.pub";
    assert_has(&shell.refusal(again).await, &["landfall.yaml", "exists"]);

    assert_eq!(status("apply -f landfall.yaml --dry-run").await, 3);
    let pool = r#"--set regions.0.nodePools.db={"count":1,"size":"cpx32"} --set labels.pr=42"#;
    let made = shell
        .text(&format!("apply -f landfall.yaml --wait {pool}"))
        .await;
    assert_has(
        &made,
        &["+ server", "cpx32", "Price:", "shop.pool.example  ready"],
    );

    let exported = shell.text("export shop").await;
    assert_has(&exported, &["k3sVersion:", "No: #1"]);
    shell.save("exported.yaml", exported);
    assert_eq!(
        shell.text("apply -f exported.yaml --dry-run").await,
        "Nothing differs.\n"
    );

    assert_has(
        &shell.refusal("apply -f landfall.yaml").await,
        &["add --yes to remove the pool db of primary"],
    );
    let declined = shell
        .on_terminal("apply -f landfall.yaml", "\n")
        .await
        .stdout;
    assert_has(&declined, &["/labels/pr", ", was ", "nothing was changed"]);
    let applied = shell.json("apply -f landfall.yaml --yes --wait").await;
    assert_eq!(
        [&applied["action"], &applied["deployment"]["status"]],
        ["updated", "ready"]
    );
    assert_eq!(status("apply -f landfall.yaml --dry-run").await, 0);
}

#[tokio::test]
async fn on_proxmox_the_plan_and_the_status_name_hosts_and_containers() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let shell = Shell::of(&tenant);
    let body = on_proxmox(
        &app,
        &tenant,
        json!({"workerCount": 1, "proxmox": {"defaultNode": "pve1", "containers": [{"name": "bastion", "template": "debian-13"}]}}),
    );
    shell.save("lab.json", body.to_string());
    let made = shell.text("apply -f lab.json --wait").await;
    assert_has(&made, &[" MiB, ", "GiB  on pve1", "bastion  container"]);

    let moved = shell
        .run("apply -f lab.json --dry-run --set regions.0.proxmox.defaultNode=pve2")
        .await;
    assert_has(
        &moved.stdout,
        &["Only new guests go to pve2", "kub-dev-w01 on pve1"],
    );
    let name = text(&body["sovereignSubdomain"]);
    let inventory = shell
        .json(&format!("show inventory {name}"))
        .await
        .to_string();
    assert_has(
        &inventory,
        &[
            r#""master":{"children""#,
            r#""pool_default":{"hosts":{"kub-dev-w01""#,
        ],
    );
}
