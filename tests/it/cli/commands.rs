//! Each command, over one deployment's life.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use super::{Shell, assert_has, refusal};
use crate::api::without_worker;
use crate::support::app::TestApp;
use crate::support::{books, process, tools};

#[tokio::test]
async fn a_deployment_is_planned_created_read_changed_and_deleted() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let shell = Shell::of(&tenant);
    let request = tenant.body("minimal", json!({
        "sovereignSubdomain": "acme",
        "hetznerToken": null,
        "region": null,
        "regions": [{"cloudRegion": "fsn1", "workerCount": 4}, {"cloudRegion": "hel1", "workerCount": 0}],
        "labels": {"team": "web"},
    }));
    shell.save("acme.yaml", serde_saphyr::to_string(&request).unwrap());

    let plan = shell.json("plan -f acme.yaml").await;
    let price = format!("{} EUR a month", plan["cost"]["monthly"].as_str().unwrap());
    let count = format!("{} to create", plan["resources"].as_array().unwrap().len());
    assert_has(
        &shell.text("plan -f acme.yaml").await,
        &["\nhel1-1\n", "  + server ", &count, &price],
    );
    books::assert_nothing_written(&app, &tenant).await;

    let created = shell
        .run("create -f acme.yaml --wait --idempotency-key once")
        .await;
    assert_has(&created.stderr, &["hel1-1   Region hel1-1 is ready"]);
    assert!(!format!("{}{}", created.stdout, created.stderr).contains('\x1b'));
    let tree = created.success();
    assert_has(
        &tree,
        &[
            "acme.pool.example  ready",
            &price,
            "├─ primary  ready",
            "├─ 4 nodes",
        ],
    );
    assert_eq!(
        shell
            .text("create -f acme.yaml --idempotency-key once")
            .await,
        tree
    );

    let deployment = tenant.deployment(&shell.json("status acme").await);
    for name in ["ACME", "Acme.pool.example.", &deployment.id] {
        assert_eq!(shell.text(&format!("status {name}")).await, tree);
    }
    assert_has(&shell.text("status acme --all").await, &["-primary-w4 "]);
    assert_has(
        &shell.text("list").await,
        &["acme.pool.example  ready   fsn1,hel1  6"],
    );
    assert_eq!(
        shell.json("list -l team=web").await,
        json!([deployment.get().await])
    );
    assert_eq!(shell.json("list -l team=data").await, json!([]));
    let log = shell.text("logs acme --json").await;
    let log: Vec<Value> = log.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(log, deployment.list("events").await);
    assert_eq!(
        shell.text("logs acme --follow").await,
        shell.text("logs acme").await
    );

    saves_the_kubeconfig_privately(&shell).await;

    assert_has(
        &shell.refusal("scale acme --workers 1").await,
        &["--region", "hel1-1 (in hel1)"],
    );
    let scale = "scale acme --region HEL1 --workers 1";
    assert_has(
        &shell.text(&format!("{scale} --dry-run")).await,
        &["+ server", "-hel1-1-w1", ", was "],
    );
    assert_eq!(deployment.get().await["version"], 1);
    let scaled = shell.json(&format!("{scale} --wait")).await;
    assert_eq!(scaled["regions"][1]["nodes"][1]["status"], "ready");
    shell.save("less.yaml", "regions:\n  primary: {workerCount: 0}\n");
    assert_has(
        &shell.text("update acme -f less.yaml --dry-run").await,
        &["- server", "-primary-w4"],
    );
    let version = scaled["spec"]["k3sVersion"]
        .as_str()
        .unwrap()
        .replace("+k3s1", "+k3s2");
    let upgraded = shell
        .json(&format!("upgrade acme --to {version} --wait"))
        .await;
    assert_eq!(upgraded["spec"]["k3sVersion"], version);

    assert_has(&shell.refusal("delete acme").await, &["--yes"]);
    let mistyped = shell.on_terminal("delete acme", "acne\n").await;
    assert_has(&mistyped.stdout, &["nothing was deleted"]);
    assert_eq!(deployment.get().await["status"], "ready");
    assert_has(
        &shell
            .on_terminal("delete acme --wait", "acme\n")
            .await
            .success(),
        &["deleted"],
    );
    books::assert_nothing_left(&app, &tenant).await;
    assert_has(
        &shell.refusal("status acme").await,
        &["no deployment is called `acme`"],
    );
}

async fn saves_the_kubeconfig_privately(shell: &Shell) {
    let path = shell.folder.path().join("acme.kubeconfig");
    shell.save("acme.kubeconfig", "precious");
    assert_has(&shell.refusal("kubeconfig acme").await, &["--force"]);
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");

    assert_eq!(
        shell.json("kubeconfig acme --force").await,
        json!({"path": path})
    );
    assert_eq!(
        fs::metadata(&path).unwrap().permissions().mode() & 0o777,
        0o600
    );
    let kubectl = async |arguments: &str| {
        let mut kubectl = shell.prepare(tools::command("kubectl"));
        kubectl.args(["--kubeconfig=acme.kubeconfig", "--cache-dir=cache"]);
        process::run(kubectl.args(arguments.split(' ')))
            .await
            .success()
    };
    assert_eq!(
        kubectl("config get-contexts -o name").await,
        "acme-hel1-1\nacme-primary\n"
    );
    assert_has(&kubectl("get nodes").await, &["-primary-w4 "]);
    assert_has(
        &kubectl("get helmcharts --all-namespaces").await,
        &["cilium"],
    );
    let one = shell.json("kubeconfig acme --region hel1 -o -").await;
    assert_eq!(one["current-context"], "acme-hel1-1");
}

#[tokio::test]
async fn what_goes_wrong_is_named() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let shell = Shell::of(&tenant);
    for (name, value, cause) in [
        ("LANDFALL_API_KEY", "", "set LANDFALL_API_KEY"),
        ("LANDFALL_API_KEY", "lfk_wrong", "(unauthorized)"),
        ("LANDFALL_API_KEY", "“lfk_quoted”", "LANDFALL_API_KEY has"),
        ("LANDFALL_URL", &app.simulator.url, "check LANDFALL_URL"),
        (
            "LANDFALL_URL",
            "http://127.0.0.1:1",
            "no answer from Landfall at http://127.0.0.1:1",
        ),
    ] {
        assert_has(
            &refusal(process::run(shell.command("list").env(name, value)).await),
            &[cause],
        );
    }

    let faulty = tenant.body("minimal", json!({"orgEmail": "nobody", "wokerCount": 1}));
    shell.save("faulty.json", faulty.to_string());
    let refused = shell.run("create -f faulty.json --json").await;
    assert_eq!(
        refused.stdout.parse::<Value>().unwrap()["code"],
        "invalid-request"
    );
    assert_has(
        &refusal(refused),
        &["\n  /orgEmail ", "\n  /wokerCount ", "`workerCount`"],
    );

    let pooled = tenant
        .create("minimal", json!({"sovereignSubdomain": "twin"}))
        .await;
    let own = json!({"sovereignSubdomain": null, "sovereignPoolDomain": null, "sovereignFQDN": "twin.acme.example"});
    let own = tenant.create("minimal", own).await;
    assert_has(
        &shell.refusal("delete twin --yes").await,
        &["several", &pooled.id, &own.id],
    );
    assert_eq!(shell.json("status twin.acme.example").await["id"], own.id);
    assert_has(
        &shell.refusal("kubeconfig twin.acme.example").await,
        &["(kubeconfig-pending)"],
    );
    assert!(!shell.folder.path().join("twin.kubeconfig").exists());

    shell.save("completions", shell.text("completions bash").await);
    let mut bash = shell.prepare(tools::command("bash"));
    let complete = "source completions; COMP_WORDS=(landfall kube); COMP_CWORD=1; \
        _landfall landfall kube landfall; echo $COMPREPLY";
    assert_eq!(
        process::run(bash.args(["-c", complete])).await.success(),
        "kubeconfig\n"
    );
}
