//! A control plane and a worker boot from the user data that Hetzner was given.

use std::net::Ipv4Addr;

use serde_json::{Value, json};

use super::checks;
use super::rig::{self, Guest, Rig, public_address};
use crate::hardware::{assert_says, nodes};

#[tokio::test]
#[ignore = "boots guests for minutes; scripts/test-guests runs it"]
async fn servers_outlast_a_late_private_network_and_a_download_that_fails() {
    let name = "guests::hetzner::servers_outlast_a_late_private_network_and_a_download_that_fails";
    rig::isolated(name, scenario()).await;
}

async fn scenario() {
    let rig = Rig::start().await;
    let request = json!({"workerCount": 1, "sshPublicKey": rig.ssh_public_key});
    let deployment = rig.tenant.create("minimal", request).await;
    let shown = rig::until(&deployment, "servers", |it| it["status"] == "bootstrapping").await;
    let [first, second] = nodes(&shown)[..] else {
        panic!("{shown}");
    };

    // The load balancer reaches the API only through the private network.
    let balancer = shown["regions"][0]["loadBalancerIP"].as_str().unwrap();
    let target = private_address(first);
    let _balancer = rig::relay(&format!("{balancer}:6443"), &format!("{target}:6443"));

    rig.sites.set_k3s_down(true);
    let mut control_plane = boot(&rig, first, public_address(10)).await;
    let mut worker = boot(&rig, second, public_address(11)).await;
    for (index, guest) in [&mut control_plane, &mut worker].into_iter().enumerate() {
        rig::until(&deployment, "the wait for the private network", |it| {
            nodes(it)[index]["step"] == "network"
        })
        .await;
        let address = private_address(nodes(&shown)[index]);
        guest
            .hot_plug(rig.network.private_card(address).await)
            .await;
    }

    let failed = rig::until(&deployment, "the download to fail", |it| {
        nodes(it)
            .iter()
            .any(|node| node["failure"]["step"] == "install")
    });
    failed.await;
    let failed = deployment.ends_as("failed").await;
    assert_says(
        &failed["error"],
        &["boot-failed", "503", "Could not download"],
    );
    rig.sites.set_k3s_down(false);

    rig::until_ready(&deployment, &[&control_plane, &worker]).await;
    let names = [control_plane.name.clone(), worker.name.clone()];
    assert_eq!(rig::kubectl_get_nodes(&deployment).await, names);
    let sshd = worker.run("sshd -T").await;
    assert_says(
        sshd,
        &[
            "passwordauthentication no",
            "permitrootlogin without-password",
        ],
    );
    checks::assert_fail2ban_can_ban(&worker).await;
    checks::assert_no_token_was_shown(&worker).await;
    worker.cut_power().await;

    control_plane.shut_down().await;
    control_plane.power_on().await;
    assert_eq!(rig::kubectl_get_nodes(&deployment).await, names);
    checks::assert_boot_was_not_repeated(&control_plane).await;
    checks::assert_no_token_was_shown(&control_plane).await;
}

pub async fn boot(rig: &Rig, node: &Value, address: Ipv4Addr) -> Guest {
    let name = node["name"].as_str().unwrap();
    let journal = rig.app.simulator.journal(&rig.tenant.project).await;
    rig.cloud_machine(name, address, &journal.user_data[name])
        .await
}

pub fn private_address(node: &Value) -> Ipv4Addr {
    node["privateIP"].as_str().unwrap().parse().unwrap()
}
