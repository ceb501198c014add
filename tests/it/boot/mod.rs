//! The real boot scripts, in sandboxes, against the service and a real kube-apiserver.

mod failures;
mod gate;
mod own_hardware;
mod restoring;
mod roles;
mod sandbox;

use serde_json::Value;

use crate::platform::real_cluster::RealCluster;
use crate::platform::{decoded, secret_path, secret_value};
use crate::support::{process, python, scratch, tools};
use sandbox::Sandbox;

const K3S_CONFIG: &str = "/etc/rancher/k3s/config.yaml";

/// The machine of one of the cluster's nodes, before its unit starts.
async fn machine(cluster: &RealCluster, index: usize) -> Sandbox {
    let machine = Sandbox::new(
        &cluster.user_data(index).await,
        &cluster.app.url,
        cluster.address,
    );
    let node = &cluster.nodes()[index];
    machine.write("/machine/public-ip", node["publicIP"].as_str().unwrap());
    machine.write("/machine/private-ip", node["privateIP"].as_str().unwrap());
    machine.write("/machine/k3s.yaml", cluster.api.k3s_kubeconfig());
    machine
}

/// A server of the cluster autoscaler's, booted from the user data in the cluster's Secret.
async fn autoscaled(cluster: &RealCluster) -> Sandbox {
    let secret = cluster
        .api
        .wait_for(&secret_path("flux-system/cloud-credentials"))
        .await;
    let user_data = decoded(&secret_value(&secret, "hcloud-cloud-init"));
    check_user_data(&user_data).await;
    let machine = Sandbox::new(&user_data, &cluster.app.url, cluster.address);
    machine.write("/machine/public-ip", "192.0.2.77");
    machine.write("/machine/private-ip", "10.0.1.77");
    machine.write("/var/lib/cloud/data/instance-id", "4711\n");
    machine.boot().await.success();
    assert!(machine.has("/var/lib/landfall/finished") && !machine.calls().contains("/v1/"));
    machine
}

/// With cloud-init's schema and YAML parser, and its script with shellcheck.
async fn check_user_data(user_data: &str) {
    let folder = scratch::dir();
    let file = folder.path().join("user-data");
    std::fs::write(&file, user_data).unwrap();
    let config = python::run("check_user_data.py", [file]).await;
    assert_eq!(config, serde_saphyr::from_str::<Value>(user_data).unwrap());
    let files = config["write_files"].as_array().unwrap();
    let program = files.iter().find(|file| file["permissions"] == "0700");
    shellcheck(program.unwrap()["content"].as_str().unwrap()).await;
}

async fn shellcheck(script: &str) {
    assert!(script.starts_with("#!/bin/bash\n"));
    process::run_with_input(tools::command("shellcheck").arg("-"), script)
        .await
        .success();
}
