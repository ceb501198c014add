//! A simulated region is rebuilt from its snapshot, and a guest is its new control plane.

use serde_json::{Value, json};

use super::checks;
use super::hetzner::{boot, private_address};
use super::rig::{self, ROUTER, Rig, public_address};
use crate::hardware::{assert_says, nodes};
use crate::recovery::with_bucket;
use crate::support::tenant::Deployment;
use crate::updates::site::{Site, text};

#[tokio::test]
#[ignore = "boots guests for minutes; scripts/test-guests runs it"]
async fn the_founder_restores_before_k3s_starts() {
    rig::isolated(
        "guests::restore::the_founder_restores_before_k3s_starts",
        scenario(),
    )
    .await;
}

async fn scenario() {
    let mut rig = Rig::start().await;
    let (deployment, snapshot) = simulated_cluster_with_snapshot(&mut rig).await;
    let site = Site {
        app: &rig.app,
        tenant: rig.tenant.clone(),
        deployment,
        powerdns: None,
    };
    let shown = site.rebuild_without_booting(&snapshot).await;

    let node = nodes(&shown)[0];
    let (balancer, target) = (
        text(&shown["regions"][0]["loadBalancerIP"]),
        private_address(node),
    );
    let _balancer = rig::relay(&format!("{balancer}:6443"), &format!("{target}:6443"));
    let mut guest = boot(&rig, node, public_address(10)).await;
    rig::until(&site, "the wait for the private network", |it| {
        nodes(it)[0]["step"] == "network"
    })
    .await;
    guest.hot_plug(rig.network.private_card(target).await).await;
    rig::until_ready(&site, &[&guest]).await;
    site.update_ends("succeeded").await;

    let restores = guest
        .run("cat /var/lib/rancher/k3s/server/db/reset-flag")
        .await;
    assert_eq!(restores.lines().count(), 1);
    assert_says(restores, &[text(&snapshot)]);
    let logs = guest
        .run("journalctl --all; grep -ah EXECVE /var/log/audit/*")
        .await;
    assert!(!logs.contains("secret-key-of-the-tests"));
    checks::assert_no_token_was_shown(&guest).await;
}

/// Simulated nodes call only loopback, so Landfall goes by such an address until they are up.
async fn simulated_cluster_with_snapshot(rig: &mut Rig) -> (Deployment, Value) {
    let _relay = rig::relay("127.0.0.1:8080", &format!("{ROUTER}:8080"));
    rig.app.set("LANDFALL_PUBLIC_URL", "http://127.0.0.1:8080");
    rig.app.restart().await;

    let (app, tenant) = (&rig.app, &rig.tenant);
    app.simulator
        .configure(&tenant.project, json!({"boot": true}))
        .await;
    let request = json!({"workerCount": 0, "sshPublicKey": rig.ssh_public_key});
    let site = Site::of(app, tenant.clone(), "minimal", with_bucket(tenant, request)).await;
    let snapshot = site.save_snapshot(0).await;
    let deployment = site.deployment;

    rig.app.set("LANDFALL_PUBLIC_URL", rig::PUBLIC_URL);
    rig.app.restart().await;
    (deployment, snapshot)
}
