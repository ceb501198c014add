//! `serve` with nothing set up, and with settings that cannot work.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::json;

use crate::support::app::{ENCRYPTION_KEY, Replica};
use crate::support::client::Client;
use crate::support::peers::kube_apiserver::{KubeApiserver, kubectl};
use crate::support::peers::postgres;
use crate::support::process::{self, Signal};
use crate::support::{ports, scratch};

fn serve() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_landfall"));
    command.args(["serve", "--listen=127.0.0.1:0"]);
    // Nothing listens there, and nothing here should call.
    let nowhere = format!("http://127.0.0.1:{}", ports::free());
    command
        .env("LANDFALL_HETZNER_URL", &nowhere)
        .env("LANDFALL_S3_URL", &nowhere);
    command
}

#[tokio::test]
async fn without_a_database_it_makes_one_and_its_secrets_and_keeps_them() {
    let folder = scratch::dir();
    let mut command = serve();
    command
        .current_dir(&folder)
        .env("DATABASE_URL", "")
        .env("LANDFALL_PUBLIC_URL", " ");
    let first = Replica::start(&command).await;
    let data = folder.path().join("landfall-data");
    for secret in ["admin-token", "encryption-keys"] {
        assert_eq!(
            data.join(secret).metadata().unwrap().permissions().mode() & 0o777,
            0o600
        );
    }
    let token = std::fs::read_to_string(data.join("admin-token")).unwrap();
    let admin = |replica: &Replica| Client::new(&replica.url, Some(token.trim()));
    let tenant = admin(&first)
        .post("/v1/admin/tenants", json!({"name": "Acme"}))
        .await
        .expect(201);
    assert!(first.process.stop(Signal::SIGTERM).await.success());
    assert!(!first.process.log().contains(token.trim()));

    let second = Replica::start(&command).await;
    assert_eq!(
        admin(&second).list("/v1/admin/tenants").await[0]["id"],
        tenant["id"]
    );
    assert!(second.process.stop(Signal::SIGINT).await.success());
}

#[tokio::test]
async fn a_setting_that_cannot_work_is_named_before_anything_is_served() {
    let database = postgres::fresh_database().await;
    let cases = [
        ("LANDFALL_ENCRYPTION_KEYS", "", "landfall keys generate"),
        (
            "LANDFALL_ENCRYPTION_KEYS",
            "hunter2",
            "LANDFALL_ENCRYPTION_KEYS",
        ),
        (
            "LANDFALL_PUBLIC_URL",
            "http://landfall.example",
            "must be HTTPS",
        ),
        ("LANDFALL_PUBLIC_URL", "landfall.example", "https://"),
        ("LANDFALL_DNS", "powerdns", "LANDFALL_POWERDNS_URL"),
        ("LANDFALL_PLATFORM_FILE", "missing.toml", "missing.toml"),
        ("LANDFALL_EGRESS_ALLOW", "10.0.0.0/8, intranet", "intranet"),
        ("LANDFALL_LEASE_SECONDS", "0", "--lease-seconds"),
        (
            "DATABASE_URL",
            "postgres://landfall:hunter2@127.0.0.1:1/landfall",
            "database",
        ),
    ];
    for (name, value, words) in cases {
        let mut command = serve();
        command
            .env("DATABASE_URL", &database)
            .env("LANDFALL_ENCRYPTION_KEYS", ENCRYPTION_KEY);
        let refusal = process::run(command.env(name, value)).await;
        assert!(
            !refusal.status.success() && refusal.stdout.is_empty(),
            "{name}: {refusal:?}"
        );
        assert!(
            refusal.stderr.contains(words) && !refusal.stderr.contains("hunter2"),
            "{name}: {refusal:?}"
        );
    }
}

#[tokio::test]
async fn the_demo_reaches_ready_whatever_the_environment_names() {
    let folder = scratch::dir();
    let mut demo = Command::new(env!("CARGO_BIN_EXE_landfall"));
    demo.args(["demo", "--exit", "--speed=100", "--listen=127.0.0.1:0"])
        .current_dir(&folder);
    for name in [
        "DATABASE_URL",
        "LANDFALL_HETZNER_URL",
        "LANDFALL_DNS",
        "LANDFALL_PUBLIC_URL",
    ] {
        demo.env(name, "not for the demo");
    }
    let shown = process::run(&demo).await.success();
    for words in ["sample.pool.example  ready", "hel1-1", "11 of 11 installed"] {
        assert!(shown.contains(words), "{words} is not in\n{shown}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[tokio::test]
async fn kubernetes_accepts_the_example_manifests() {
    let server = KubeApiserver::start_at(([127, 0, 0, 1], ports::free()).into()).await;
    let file = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/examples/kubernetes/landfall.yaml"
    );
    let applied = kubectl(
        &server.kubeconfig(),
        &["apply", "--validate=strict", "-f", file],
    )
    .await;
    assert_eq!(applied.success().matches(" created").count(), 4);
}
