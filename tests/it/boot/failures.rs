//! One machine meets one fault after another, and its unit starts again each time.

use serde_json::json;

use super::sandbox::Sandbox;
use super::{K3S_CONFIG, autoscaled, gate, machine};
use crate::platform::real_cluster::RealCluster;

/// Boots, which must fail at `step`, and returns the log that Landfall shows for the node.
async fn fails_at(step: &str, machine: &Sandbox, cluster: &RealCluster) -> String {
    let output = machine.boot().await;
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    let shown = cluster.deployment.get().await;
    let failure = &shown["regions"][0]["nodes"][0]["failure"];
    assert_eq!(failure["step"], step, "{output:?}");
    failure["log"].as_str().unwrap().into()
}

#[tokio::test]
async fn each_failure_is_told_with_its_log_and_the_deployment_recovers() {
    let request = json!({"workerCount": 0, "clusterMeshName": "acme"});
    let cluster = RealCluster::start(gate::PLATFORM, "minimal", request).await;
    let (machine, node) = (machine(&cluster, 0).await, &cluster.nodes()[0]);

    let noise = "0123456789".repeat(1000);
    machine.write(
        "/machine/apt-error",
        [noise.as_bytes(), b"\nE: \"no\\space\"\t\xff\0\r\n"].concat(),
    );
    fails_at("harden", &machine, &cluster).await;
    let error = cluster.deployment.ends_as("failed").await["error"].take();
    assert_eq!(
        json!([error["code"], error["region"]]),
        json!(["boot-failed", "primary"])
    );
    let (detail, name) = (
        error["detail"].as_str().unwrap(),
        node["name"].as_str().unwrap(),
    );
    assert!(
        detail.starts_with(&format!("{name} failed at the step harden:\n")),
        "{detail}"
    );
    assert!(detail.ends_with("789\nE: \"no\\space\" ?"), "{detail}");
    machine.remove("/machine/apt-error");

    machine.write("/machine/attached-after-sleeps", "1000");
    let log = fails_at("network", &machine, &cluster).await;
    assert!(
        log.contains("eth0") && log.contains("in vain for the private address 10.0.1.2"),
        "{log}"
    );
    machine.remove("/machine/attached-after-sleeps");

    machine.traffic().corrupt_k3s = true;
    let log = fails_at("install", &machine, &cluster).await;
    assert!(
        log.contains("does not match its checksum") && !machine.has("/usr/local/bin/k3s"),
        "{log}"
    );
    machine.traffic().corrupt_k3s = false;

    let recovery = cluster
        .tenant
        .get(&format!("{}/recovery", cluster.deployment.path))
        .await;
    let recovery = &recovery.expect(200)["regions"][0];
    assert_eq!(recovery["snapshots"], json!(null));
    machine.write(
        "/machine/k3s-error",
        format!("bad {} or {}\n", recovery["token"], recovery["agentToken"]),
    );
    let log = fails_at("start", &machine, &cluster).await;
    assert!(
        log.starts_with("bad \"[redacted]\" or \"[redacted]\"\nWaited 15 minutes"),
        "{log}"
    );
    machine.remove("/machine/k3s-error");

    // The whole script succeeds but for its last report, and then the disk loses etcd's data.
    machine.traffic().lose_reports = vec!["finished done"];
    assert!(!machine.boot().await.status.success());
    machine.traffic().lose_reports.clear();
    let etcd = machine.path("/var/lib/rancher/k3s/server/db/etcd");
    std::fs::remove_dir(&etcd).unwrap();
    let log = fails_at("start", &machine, &cluster).await;
    assert!(log.contains("a second, empty cluster"), "{log}");
    std::fs::create_dir(&etcd).unwrap();

    machine.boot().await.success();
    assert_eq!(cluster.become_ready().await["error"], json!(null));
    // In a mesh, nodes are known by their public addresses.
    let config = machine.yaml(K3S_CONFIG);
    assert_eq!(
        json!([config["node-ip"], config["cluster-init"]]),
        json!([node["publicIP"], null])
    );
    let own = autoscaled(&cluster)
        .await
        .yaml("/etc/rancher/k3s/config.yaml.d/00-machine.yaml");
    assert_eq!(own["node-ip"], "192.0.2.77");
}
