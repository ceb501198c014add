//! The founder of a rebuilt region restores its snapshot, once.

use serde_json::json;

use super::sandbox::Sandbox;
use super::{gate, shellcheck};
use crate::hardware::{assert_says, nodes};
use crate::platform::PlatformFile;
use crate::recovery::with_bucket;
use crate::support::peers::kube_apiserver::KubeApiserver;
use crate::updates::site::{Site, text};

#[tokio::test]
async fn k3s_gets_the_bucket_as_flags_and_the_keys_unseen_and_starts_only_after_a_restore() {
    let (app, _file) = PlatformFile::start_app(gate::PLATFORM).await;
    let tenant = app.tenant().await;
    let site = Site::of(
        &app,
        tenant.clone(),
        "minimal",
        with_bucket(&tenant, json!({"workerCount": 0})),
    )
    .await;
    let snapshot = site.save_snapshot(0).await;
    let shown = site.rebuild_without_booting(&snapshot).await;
    let node = nodes(&shown)[0];
    let address = text(&shown["regions"][0]["apiURL"])["https://".len()..]
        .parse()
        .unwrap();
    let api = KubeApiserver::start_at(address).await;
    let machine = Sandbox::new(
        &site.journal().await.user_data[text(&node["name"])],
        &app.url,
        address,
    );
    machine.write("/machine/public-ip", text(&node["publicIP"]));
    machine.write("/machine/private-ip", text(&node["privateIP"]));
    machine.write("/machine/k3s.yaml", api.k3s_kubeconfig());
    let failure = async || {
        assert!(!machine.boot().await.status.success());
        nodes(&site.get().await)[0]["failure"].clone()
    };

    machine.write("/machine/k3s-error", "bad key secret-key-of-the-tests");
    assert_says(failure().await, &["restore", "bad key [redacted]"]);
    machine.remove("/machine/k3s-error");
    machine.write("/machine/k3s-is-stopped", "");
    assert_says(failure().await, &["has not restored"]);
    machine.remove("/machine/k3s-is-stopped");
    assert!(
        !machine
            .calls()
            .contains("systemctl enable --now --no-block k3s")
    );

    machine.traffic().lose_reports = vec!["finished done"];
    assert!(!machine.boot().await.status.success());
    machine.traffic().lose_reports.clear();
    let token = machine.read("/etc/landfall/node.env");
    let token = token
        .lines()
        .find_map(|it| it.strip_prefix("LANDFALL_TOKEN="));
    shellcheck(
        &app.client(token)
            .get(&format!("{}/bootstrap", site.path))
            .await
            .text,
    )
    .await;
    machine.boot().await.success();

    let calls = machine.calls();
    let restores: Vec<_> = calls
        .lines()
        .filter(|it| it.contains("--cluster-reset "))
        .collect();
    assert_eq!(restores.len(), 3, "two that failed, and one");
    let bucket = format!(
        "--etcd-s3-bucket={}",
        text(&shown["spec"]["objectStorageBucket"])
    );
    let path = format!("--cluster-reset-restore-path={}", text(&snapshot));
    assert_says(
        restores[2],
        &[&path, &bucket, "--etcd-s3-folder=", "--etcd-s3-endpoint="],
    );
    assert!(!calls.contains("secret-key-of-the-tests"));
    assert_eq!(
        machine.read("/run/restore-keys"),
        format!("{} secret-key-of-the-tests\n", tenant.project)
    );
}
