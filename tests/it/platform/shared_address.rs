//! Regions on a tenant's own network whose control planes share an address through kube-vip.

use serde_json::{Value, json};

use super::cilium_values;
use crate::hardware::{addresses, column, enrol, node, on_hosts, proxmox_region};
use crate::support::app::TestApp;
use crate::updates::site::items;

#[tokio::test]
async fn dns_points_at_the_shared_address_and_the_mesh_at_every_control_plane() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let (mut regions, mut shared) = (Vec::new(), Vec::new());
    for (location, names_ingress) in [("lab", false), ("attic", true)] {
        let address = app.simulator.address().await;
        let block = json!({
            "controlPlane": addresses(&app, 3).await, "env": null, "containers": null,
            "apiAddress": address, "ingressAddress": names_ingress.then_some(&address),
        });
        let region =
            json!({"cloudRegion": location, "haEnabled": true, "workerCount": 0, "proxmox": block});
        regions.push(proxmox_region(&app, &tenant, region));
        shared.push(address);
    }
    let request = json!({"regions": regions, "bcpTopology": "active-active"});
    let deployment = tenant.create("proxmox", request).await;
    let shown = deployment.ready().await;

    for (region, peer) in [("primary", 1), ("attic-1", 0)] {
        let mesh = &cilium_values(&deployment, region).await["clustermesh"];
        let control_planes = column(items(&shown["regions"][peer]["nodes"]), "privateIP");
        assert_eq!(mesh["config"]["clusters"][0]["ips"], control_planes);
        assert_eq!(mesh["apiserver"]["replicas"], 2);
    }
    assert_eq!(shown["dns"]["records"][0]["values"], json!(shared));
}

#[tokio::test]
async fn dns_of_enrolled_hosts_points_at_the_shared_address_unless_another_is_named() {
    let app = TestApp::start().await;
    let (role, shared) = (
        json!({"role": "control-plane"}),
        app.simulator.address().await,
    );
    let hosts = json!({"nodes": {"cp-b": role, "cp-c": role, "gpu-a": null}, "apiAddress": shared});
    let deployment = app
        .tenant()
        .await
        .create_from(on_hosts(&app, hosts).await)
        .await;
    enrol(&app, &deployment, &["cp-a", "cp-b", "cp-c"]).await;
    let shown = deployment.ready().await;
    let published = |shown: &Value| shown["dns"]["records"][0]["values"][0].clone();
    assert_eq!(published(&shown), json!(shared));

    let second = &node(&shown, "cp-b")["privateIP"];
    let patch = json!({"regions": {"primary": {"hosts": {"ingressAddress": second}}}});
    deployment.patch(patch).await.expect(202);
    assert_eq!(published(&deployment.ready().await), *second);
}
