//! Repairs, and successors for nodes.

use serde_json::{Value, json};

use super::Lab;
use crate::hardware::{addresses, assert_says, node};
use crate::support::app::TestApp;

#[tokio::test]
async fn drift_is_repaired_and_nodes_are_replaced_under_fresh_names() {
    let app = TestApp::start().await;
    let block = json!({"controlPlane": addresses(&app, 3).await, "worker": addresses(&app, 1).await, "apiAddress": app.simulator.address().await});
    let lab = Lab::start(app, json!({"haEnabled": true, "proxmox": block})).await;
    let (pve, deployment) = (lab.pve(), &lab.deployment);
    let before = deployment.get().await;
    pve.destroy("bastion").await;
    pve.destroy("kub-dev-w01").await;
    pve.act(
        "kub-dev-m02",
        "config",
        json!({"memory": 2048, "net0": "virtio,bridge=vmbr0,tag=10"}),
    )
    .await;
    pve.act("kub-dev-m03", "status/stop", json!({})).await;
    let expected = "kub-dev-m02 should have memory 4096\nkub-dev-m03 is switched off\nkub-dev-w01 is missing\nbastion is missing\n";
    assert_eq!(lab.drift().await, expected);
    deployment.post("repair", Value::Null).await.expect(202);
    let shown = lab.settle().await;
    assert_eq!(
        node(&shown, "kub-dev-w02")["privateIP"],
        node(&before, "kub-dev-w01")["privateIP"]
    );

    let no_spare = deployment
        .post("nodes/kub-dev-w02/replace", Value::Null)
        .await;
    assert_says(
        no_spare.expect_problem(409, "invalid-state"),
        &["needs an address"],
    );
    deployment
        .post("nodes/kub-dev-m01/replace", Value::Null)
        .await
        .expect(202);
    let shown = lab.settle().await;
    let (old, new) = (node(&before, "kub-dev-m01"), node(&shown, "kub-dev-m04"));
    assert_eq!(
        (&new["privateIP"], &new["host"]),
        (&old["privateIP"], &old["host"])
    );
    assert_eq!(shown["dns"], before["dns"]);
    assert_eq!(
        lab.members().await,
        json!(["kub-dev-m02", "kub-dev-m03", "kub-dev-m04", "kub-dev-w02"])
    );

    pve.act("kub-dev-w02", "config", json!({"description": "mine now"}))
        .await;
    assert_says(lab.drift().await, &["kub-dev-w02 has lost the mark"]);
}
