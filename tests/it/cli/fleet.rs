//! `upgrade --label`.

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{Shell, assert_has};
use crate::hardware::column;
use crate::health::watching;
use crate::support::app::TestApp;
use crate::support::tenant::{Deployment, Tenant};
use crate::updates::site::{items, text};

const OLD: &str = "v1.36.6+k3s1";
const NEW: &str = "v1.37.2+k3s1";

/// Each is in a project of its own, which has its name.
async fn fleet(tenant: &Tenant, names: &[&str]) -> Vec<Deployment> {
    let create = async |name: &&str| {
        let labels = json!({"ring": if *name == "apart" { "2" } else { "1" }});
        let request = json!({"sovereignSubdomain": name, "hetznerToken": name, "workerCount": 0, "k3sVersion": OLD, "labels": labels});
        let deployment = tenant.create("minimal", request).await;
        deployment.ready().await;
        deployment
    };
    join_all(names.iter().map(create)).await
}

/// The exit status, and each deployment's outcome.
async fn upgrade(shell: &Shell, options: &str) -> (i32, Value) {
    let output = shell
        .run(&format!(
            "upgrade --label ring=1 --to {NEW} --json {options}"
        ))
        .await;
    let rows = serde_json::from_str(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    (
        output.status.code().unwrap(),
        column(items(&rows), "outcome"),
    )
}

#[tokio::test]
async fn the_waves_stop_at_a_failure_and_go_on_from_there() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let shell = Shell::of(&tenant);
    let all = fleet(
        &tenant,
        &["site-a", "site-b", "site-c", "site-d", "site-e", "apart"],
    )
    .await;
    let versions = async || {
        column(
            join_all(all.iter().map(Deployment::get))
                .await
                .iter()
                .map(|it| &it["spec"]),
            "k3sVersion",
        )
    };
    assert_eq!(
        upgrade(&shell, "--dry-run").await,
        (0, json!(vec!["pending"; 5]))
    );
    assert_eq!(versions().await, json!(vec![OLD; 6]));

    let failing = json!({"upgradeJob": {"failures": 1000, "log": "Error: no space"}});
    app.simulator.configure("site-c", failing).await;
    let give_up = async {
        all[2].until_waiting_for("no space").await;
        shell.text("cancel site-c --wait").await;
    };
    let (outcome, ()) = tokio::join!(upgrade(&shell, "--parallel 2"), give_up);
    assert_eq!(
        outcome,
        (
            1,
            json!(["upgraded", "upgraded", "failed", "upgraded", "pending"])
        )
    );
    assert_eq!(versions().await, json!([NEW, NEW, NEW, NEW, OLD, OLD]));

    app.simulator
        .configure("site-c", json!({"upgradeJob": null}))
        .await;
    assert_eq!(
        upgrade(&shell, "--parallel 5").await,
        (0, json!(vec!["upgraded"; 5]))
    );
    assert_eq!(versions().await, json!([NEW, NEW, NEW, NEW, NEW, OLD]));
    assert_has(
        &shell.text(&format!("list --k3s-version {OLD}")).await,
        &["VERSION", "apart.pool.example", OLD],
    );
}

#[tokio::test]
async fn the_waves_stop_at_a_cluster_that_turns_unhealthy() {
    let app = watching().start().await;
    let tenant = app.tenant().await;
    let all = fleet(&tenant, &["site-a", "site-b"]).await;
    join_all(all.iter().map(|it| it.until_health("healthy"))).await;

    // The first is switched off once it has passed, while the second is held back.
    app.simulator
        .configure(
            "site-b",
            json!({"upgradeJob": {"failures": 1000, "log": "Error: held"}}),
        )
        .await;
    let break_first = async {
        all[1].until_waiting_for("held").await;
        let hetzner = app.simulator.hetzner("site-a");
        let server = &hetzner.list("servers").await[0]["id"];
        hetzner
            .post(&format!("/servers/{server}/actions/poweroff"), json!({}))
            .await;
        all[0].until_health("unreachable").await;
        app.simulator
            .configure("site-b", json!({"upgradeJob": null}))
            .await;
    };
    let (shell, last) = (Shell::of(&tenant), fleet(&tenant, &["site-c"]).await);
    let (outcome, ()) = tokio::join!(upgrade(&shell, "--parallel 1"), break_first);
    assert_eq!(outcome, (1, json!(["failed", "upgraded", "pending"])));
    assert_eq!(text(&last[0].get().await["spec"]["k3sVersion"]), OLD);
}
