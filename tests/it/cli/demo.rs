//! What the demo invites its user to try.

use std::process::Command;

use serde_json::json;

use super::{PROGRAM, Shell, assert_has};
use crate::support::process::{self, Process, Signal};
use crate::support::tenant::Tenant;
use crate::web::Visitor;

#[tokio::test]
async fn the_key_and_the_commands_that_the_demo_prints_work() {
    let mut command = Command::new(PROGRAM);
    let demo = Process::spawn(
        "demo",
        command.args(["demo", "--speed=100", "--listen=127.0.0.1:0"]),
    );
    demo.wait_for_line("Ctrl-C").await;
    let exports = demo.wait_for_line("export ").await;
    let mut values = exports
        .split(' ')
        .filter_map(|word| Some(word.split_once('=')?.1));
    let (url, key) = (values.next().unwrap(), values.next().unwrap());
    let tenant = Tenant::new(url, &json!({"id": "", "apiKey": key}));
    assert!(
        Visitor::sign_in(&tenant)
            .await
            .open("/")
            .await
            .text
            .contains("sample.pool.example")
    );

    let (shell, printed) = (Shell::of(&tenant), demo.stdout());
    for arguments in printed
        .lines()
        .filter_map(|line| line.trim().strip_prefix(PROGRAM))
    {
        shell.on_terminal(arguments, "sample\n").await.success();
    }
    assert!(shell.folder.path().join("sample.kubeconfig").exists());
    assert_eq!(shell.json("list").await, json!([]));

    let advice = demo.wait_for_line("LANDFALL_ADMIN_TOKEN=").await;
    let mut as_operator = shell.command("admin tenant list");
    as_operator.env(
        "LANDFALL_ADMIN_TOKEN",
        advice.split_once('=').unwrap().1.trim(),
    );
    assert_has(&process::run(&as_operator).await.success(), &["Demo"]);
    assert!(demo.stop(Signal::SIGINT).await.success());
}
