//! An existing host, from its enrolment command to a control plane with kube-vip.

use serde_json::json;

use super::sandbox::Sandbox;
use super::{K3S_CONFIG, shellcheck};
use crate::hardware::{assert_says, enrolment_command, node, on_hosts};
use crate::platform::decoded;
use crate::support::app::TestApp;
use crate::support::peers::kube_apiserver::KubeApiserver;
use crate::support::scratch;

#[tokio::test]
async fn an_enrolled_host_keeps_its_ssh_settings_and_gets_port_forwarding_and_kube_vip() {
    let folder = scratch::dir();
    let platform = folder.path().join("platform.toml");
    std::fs::write(&platform, super::gate::PLATFORM).unwrap();
    let app = TestApp::builder()
        .set("LANDFALL_PLATFORM_FILE", platform.display())
        .start()
        .await;
    let (tenant, shared) = (app.tenant().await, app.simulator.address().await);
    let address = format!("{shared}:6443").parse().unwrap();
    let api = KubeApiserver::start_at(address).await;
    let role = json!({"role": "control-plane"});
    let patch = json!({"nodes": {"cp-b": role, "cp-c": role}, "apiAddress": shared});
    let deployment = tenant.create_from(on_hosts(&app, patch).await).await;
    let shown = deployment
        .until("its turn", |it| it["status"] == "bootstrapping")
        .await;
    let host = |name| {
        let host = Sandbox::new("write_files: []", &app.url, address);
        for side in ["public", "private"] {
            host.write(
                &format!("/machine/{side}-ip"),
                node(&shown, name)["privateIP"].as_str().unwrap(),
            );
        }
        host.write("/machine/k3s.yaml", api.k3s_kubeconfig());
        host.write("/etc/systemd/system/.keep", "");
        host.write("/usr/local/sbin/.keep", "");
        host
    };
    let enrol = async |host: &Sandbox, name| {
        host.run(&["sh", "-c", &enrolment_command(&deployment, name).await])
            .await
    };

    let command = enrolment_command(&deployment, "cp-a").await;
    let installer = decoded(command.rsplit(' ').nth(3).unwrap());
    shellcheck(&installer).await;

    let used = host("cp-a");
    used.write("/var/lib/rancher/k3s/server/token", "another cluster's");
    let refusal = enrol(&used, "cp-a").await;
    assert!(!refusal.status.success() && !used.has("/etc/landfall"));
    assert_says(refusal.stderr, &["another cluster's data"]);

    let founder = host("cp-b");
    enrol(&founder, "cp-b").await.success();
    assert_eq!(founder.mode("/etc/landfall/node.env"), 0o600);
    founder.boot().await.success();
    let config = founder.yaml(K3S_CONFIG);
    assert_eq!(
        (&config["cluster-init"], &config["node-name"]),
        (&json!(true), &json!("cp-b"))
    );
    assert_eq!(config["tls-san"], json!([shared]));
    assert!(!founder.has("/etc/ssh") && !founder.calls().contains("restart ssh"));
    assert_says(
        founder.read("/etc/landfall/ports.nft"),
        &[
            "dport 80 dnat to ip daddr : 30080",
            "dport 443 dnat to ip daddr : 30443",
            "hook output",
        ],
    );
    let pod = founder.yaml("/var/lib/rancher/k3s/agent/pod-manifests/kube-vip.yaml");
    assert_eq!(
        pod["spec"]["containers"][0]["env"][0],
        json!({"name": "address", "value": shared})
    );
    api.apply("/api/v1/namespaces/kube-system/pods/kube-vip", pod)
        .await;
    assert_eq!(
        deployment.get().await["regions"][0]["kubeconfigReceived"],
        true
    );

    let worker = host("gpu-a");
    enrol(&worker, "gpu-a").await.success();
    let token = worker
        .read("/etc/landfall/node.env")
        .split_once("TOKEN=")
        .unwrap()
        .1
        .trim()
        .to_owned();
    shellcheck(
        &app.client(Some(&token))
            .get(&format!("{}/bootstrap", deployment.path))
            .await
            .text,
    )
    .await;
    worker.boot().await.success();
    let founders = node(&shown, "cp-b")["privateIP"].as_str().unwrap();
    assert_eq!(
        worker.yaml(K3S_CONFIG)["server"],
        format!("https://{founders}:6443")
    );
    assert!(
        worker.has("/etc/landfall/ports.nft")
            && !worker.has("/var/lib/rancher/k3s/agent/pod-manifests")
    );
}
