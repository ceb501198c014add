//! Pools, taints and more control planes on Proxmox and on existing hosts.

use serde_json::{Value, json};

use super::{in_primary, names_in, pools, refusal, taint};
use crate::hardware::{addresses, assert_says, enrol, on_hosts, on_proxmox};
use crate::support::app::TestApp;
use crate::support::books;
use crate::support::tenant::Deployment;
use crate::updates::world::Kube;

async fn change(deployment: &Deployment, patch: Value) -> Value {
    deployment.patch(patch).await.expect(202);
    deployment.update_ends("succeeded").await
}

async fn taints_of(deployment: &Deployment, name: &str) -> Value {
    let cluster = Kube::of(deployment, "primary").await;
    cluster.node(name).await["spec"]["taints"].take()
}

#[tokio::test]
async fn a_pool_on_proxmox_has_its_own_hardware() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let db = json!({"count": 1, "cores": 6, "memoryMiB": 4096, "taints": taint("db")});
    let region = json!({"workerCount": 1, "nodePools": {"db": db}});
    let deployment = tenant.create_from(on_proxmox(&app, &tenant, region)).await;
    assert_eq!(names_in(&deployment.ready().await, "db"), ["kub-dev-db-01"]);
    let pve = app.simulator.proxmox(&tenant.project);
    let worker = pve.guest("kub-dev-w01").await;
    assert_eq!(pve.guest("kub-dev-db-01").await["cores"], 6);
    assert_eq!(taints_of(&deployment, "kub-dev-db-01").await, taint("db"));

    let shown = change(
        &deployment,
        pools(json!({"db": {"count": 2, "taints": taint("new")}})),
    )
    .await;
    for name in names_in(&shown, "db") {
        assert_eq!(pve.guest(name).await["cores"], 6);
        assert_eq!(taints_of(&deployment, name).await, taint("new"));
    }
    let growing = pools(json!({"db": {"maxCount": 5}}));
    assert_says(
        refusal(&deployment, growing).await,
        &["needs an autoscaler"],
    );

    change(&deployment, pools(json!({"db": null}))).await;
    assert_eq!(pve.guests().await.len(), 2);
    assert_eq!(pve.guest("kub-dev-w01").await["vmid"], worker["vmid"]);
    books::assert_agree(&app, &tenant, &deployment).await;
}

#[tokio::test]
async fn a_lone_control_plane_on_proxmox_is_replaced_and_grows_behind_a_shared_address() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let region = json!({"workerCount": 0, "proxmox": {"controlPlane": addresses(&app, 3).await}});
    let deployment = tenant.create_from(on_proxmox(&app, &tenant, region)).await;
    deployment.ready().await;
    deployment
        .post("nodes/kub-dev-m01/replace", json!({}))
        .await
        .expect(202);
    let shown = deployment.update_ends("succeeded").await;
    assert_eq!(names_in(&shown, "control-plane"), ["kub-dev-m02"]);
    assert_eq!(
        Kube::of(&deployment, "primary").await.nodes().await.len(),
        1
    );

    let mut growth = in_primary(json!({"haEnabled": true}));
    assert_says(refusal(&deployment, growth.clone()).await, &["apiAddress"]);
    let shared = app.simulator.address().await;
    growth["regions"]["primary"]["proxmox"] = json!({"apiAddress": shared});
    let shown = change(&deployment, growth).await;
    assert_eq!(
        shown["regions"][0]["apiURL"],
        format!("https://{shared}:6443")
    );
    assert_eq!(
        Kube::of(&deployment, "primary").await.serving().await.len(),
        3
    );
    books::assert_agree(&app, &tenant, &deployment).await;
}

#[tokio::test]
async fn hosts_take_taints_and_two_more_control_planes() {
    let app = TestApp::start().await;
    let nodes = json!({"nodes": {"pi-a": null, "gpu-a": {"taints": taint("gpu")}}});
    let deployment = app
        .tenant()
        .await
        .create_from(on_hosts(&app, nodes).await)
        .await;
    enrol(&app, &deployment, &["cp-a", "gpu-a"]).await;
    deployment.ready().await;
    assert_eq!(taints_of(&deployment, "gpu-a").await, taint("gpu"));
    let hosts = |block| in_primary(json!({"hosts": block}));
    change(
        &deployment,
        hosts(json!({"nodes": {"gpu-a": {"taints": []}}})),
    )
    .await;
    assert_eq!(taints_of(&deployment, "gpu-a").await, json!([]));

    let shared = app.simulator.address().await;
    let mut block = json!({"apiAddress": shared});
    for name in ["cp-b", "cp-c"] {
        block["nodes"][name] =
            json!({"ip": app.simulator.address().await, "role": "control-plane"});
    }
    deployment.patch(hosts(block)).await.expect(202);
    enrol(&app, &deployment, &["cp-b", "cp-c"]).await;
    let shown = deployment.update_ends("succeeded").await;
    assert_eq!(
        shown["regions"][0]["apiURL"],
        format!("https://{shared}:6443")
    );
    assert_eq!(
        Kube::of(&deployment, "primary").await.serving().await.len(),
        4
    );
}
