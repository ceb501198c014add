//! A whole region boots.

use serde_json::{Value, json};

use super::sandbox::Sandbox;
use super::{K3S_CONFIG, autoscaled, check_user_data, gate, machine, shellcheck};
use crate::platform::kubeconfig;
use crate::platform::real_cluster::RealCluster;
use crate::platform::{secret_path, secret_value};
use crate::support::peers::kube_apiserver::kubectl;
use crate::support::wait;

const MIRROR_PASSWORD: &str = r#"it's "${HOME}" $(touch /run/ran) `touch /run/ran` \ 東"#;

/// Installs k3s without starting it, waits for its turn, and is then switched off.
async fn is_kept_waiting(machine: &Sandbox) {
    let unit = machine.start();
    unit.wait_for_line("waiting for its turn to join").await;
    wait::until("a refusal", async || {
        (machine.traffic().refused_reports > 1).then_some(())
    })
    .await;
    assert!(machine.has("/usr/local/bin/k3s") && !machine.calls().contains("--no-block k3s"));
}

#[tokio::test]
async fn three_control_planes_join_in_turn_and_workers_follow() {
    let platform = format!(
        "{}[mirrors.'docker.io']\nendpoint = 'https://mirror.example'\n\
         auth = {{username = 'robot', password = '''{MIRROR_PASSWORD}'''}}",
        gate::PLATFORM
    );
    let request = json!({"regions": null, "bcpTopology": null, "workerCount": 1});
    let cluster = RealCluster::start(&platform, "wizard", request).await;
    check_user_data(&cluster.user_data(0).await).await;
    let (first, second) = (machine(&cluster, 0).await, machine(&cluster, 1).await);
    let (third, worker) = (machine(&cluster, 2).await, machine(&cluster, 3).await);

    is_kept_waiting(&second).await;
    first.traffic().lose_reports = vec!["install running"];
    first.traffic().lose_put_replies = 1;
    first.boot().await.success();
    let reports = first.traffic().reports.join(", ");
    assert_eq!(
        reports,
        "harden running, network running, start running, gateway-api running, kubeconfig running, finished done"
    );
    assert!(
        cluster
            .api
            .find("/apis/gateway.networking.k8s.io/v1/gateways")
            .await
            .is_some()
    );

    is_kept_waiting(&third).await;
    // Its private interface appears after two minutes, and without an address.
    let second = machine(&cluster, 1).await;
    second.write("/machine/attached-after-sleeps", "24");
    second.write("/machine/unconfigured", "");

    second.boot().await.success();
    assert!(second.calls().contains("netplan apply") && !first.calls().contains("netplan"));
    third.boot().await.success();
    worker.write("/machine/architecture", "aarch64");
    worker.boot().await.success();
    assert!(worker.calls().contains("/k3s-arm64\n"));

    let recovery = cluster
        .tenant
        .get(&format!("{}/recovery", cluster.deployment.path))
        .await;
    let recovery = &recovery.expect(200)["regions"][0];
    assert_eq!(
        cluster.tenant.list("/v1/audit").await[0]["action"],
        "recovery.download"
    );
    for (index, machine) in [&first, &second, &third, &worker].into_iter().enumerate() {
        let script = machine.traffic().script.clone();
        shellcheck(&script).await;
        let token = cluster.node_token(index).await;
        assert!(
            !machine.calls().contains(&token),
            "any user can read arguments"
        );
        check_settings(machine, index, &cluster, recovery);
    }
    let server_token = recovery["token"].as_str().unwrap();
    assert!(!worker.traffic().script.contains(server_token));

    cluster.become_ready().await;
    let secret = cluster
        .api
        .wait_for(&secret_path("kube-system/etcd-snapshots"))
        .await;
    assert_eq!(
        secret_value(&secret, "etcd-s3-folder"),
        format!("{}/primary", cluster.deployment.id)
    );
    for part in ["region", "bucket", "folder"] {
        assert_eq!(
            secret_value(&secret, &format!("etcd-s3-{part}")),
            recovery["snapshots"][part]
        );
    }
    let downloaded = kubeconfig(&cluster.deployment, "primary").await;
    let nodes = kubectl(&downloaded, &["get", "nodes", "-oname"]).await;
    assert_eq!(nodes.success().lines().count(), 4);
    // The token is spent, and this status tells systemd to stop.
    assert_eq!(first.boot().await.status.code(), Some(77));

    check_renewal(&worker).await;

    let extra = autoscaled(&cluster).await;
    assert!(extra.calls().contains("k3s agent\n"));
    assert_eq!(
        extra.yaml("/etc/rancher/k3s/config.yaml.d/00-machine.yaml"),
        json!({
            "server": "https://10.0.1.254:6443", "node-ip": "10.0.1.77",
            "kubelet-arg+": ["provider-id=hcloud://4711"],
        })
    );
    let config = extra.yaml(K3S_CONFIG);
    assert_eq!(config["token"], recovery["agentToken"]);
}

/// k3s is restarted only once a certificate has entered its last two months.
async fn check_renewal(machine: &Sandbox) {
    for (days_left, is_restarted) in [(70, false), (50, true)] {
        let mut params = rcgen::CertificateParams::default();
        params.not_after = time::OffsetDateTime::now_utc() + time::Duration::days(days_left);
        let certificate = params.self_signed(&rcgen::KeyPair::generate().unwrap());
        machine.write(
            "/var/lib/rancher/k3s/agent/client-kubelet.crt",
            certificate.unwrap().pem(),
        );
        let renew = [
            "env",
            "OPENSSL_CONF=/dev/null",
            "/usr/local/sbin/landfall-renew",
            "k3s-agent",
        ];
        machine.run(&renew).await.success();
        assert_eq!(
            machine.calls().contains("systemctl try-restart k3s-agent"),
            is_restarted
        );
    }
}

fn check_settings(machine: &Sandbox, index: usize, cluster: &RealCluster, recovery: &Value) {
    let (config, node) = (machine.yaml(K3S_CONFIG), &cluster.nodes()[index]);
    assert_eq!(config["node-name"], node["name"]);
    assert_eq!(config["node-ip"], node["privateIP"]);
    // A `node-role.kubernetes.io` label would stop the kubelet.
    let pool = format!("landfall/pool={}", node["pool"].as_str().unwrap());
    assert_eq!(
        config["node-label"],
        json!(["topology.kubernetes.io/region=fsn1", pool])
    );
    let reserved = machine.read("/etc/rancher/k3s/config.yaml.d/10-memory.yaml");
    assert!(reserved.contains("system-reserved=memory="), "{reserved}");
    let entry = json!([config["cluster-init"], config["server"]]);
    match index {
        0 => assert_eq!(entry, json!([true, null])),
        _ => assert_eq!(entry, json!([null, "https://10.0.1.2:6443"])),
    }
    if node["role"] == "worker" {
        assert_eq!(config["token"], recovery["agentToken"]);
        assert_eq!(config["etcd-s3"], Value::Null);
    } else {
        assert_eq!(config["token"], recovery["token"]);
        assert_eq!(
            config["tls-san"],
            json!([cluster.region["loadBalancerIP"], "10.0.1.254"])
        );
        assert_eq!(config["etcd-s3-config-secret"], "etcd-snapshots");
        assert_eq!(
            config["disable"],
            json!(["traefik", "servicelb", "gateway-api-crd"])
        );
    }
    let registries = machine.yaml("/etc/rancher/k3s/registries.yaml");
    assert_eq!(
        registries["configs"]["mirror.example"]["auth"]["password"],
        MIRROR_PASSWORD
    );
    assert_eq!(machine.mode(K3S_CONFIG), 0o600);
    assert!(machine.has("/var/lib/landfall/finished"));
    assert!(!machine.has("/var/lib/landfall/boot.sh") && !machine.has("/run/ran"));
}
