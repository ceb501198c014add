//! Sweeps updates on Proxmox and on existing hosts.

use reqwest::Method;
use serde_json::{Value, json};

use super::lane::Lane;
use super::sweep::{Scenario, sweep};
use crate::hardware::{column, enrolment_command, nodes, on_hosts, on_proxmox};
use crate::support::simulator::{Journal, Request};
use crate::support::tenant::{Deployment, Tenant};

use crate::updates::world::Kube;

/// A worker is added, the control plane grows, and one container takes another's place.
struct OnProxmox;

impl Scenario for OnProxmox {
    async fn lead_up(&self, lane: &Lane, tenant: &Tenant) -> Deployment {
        let containers = |name| json!([{"name": name, "template": "debian-13"}]);
        let region = json!({"workerCount": 0, "proxmox": {"containers": containers("bastion")}});
        let deployment = tenant
            .create_from(on_proxmox(&lane.app, tenant, region))
            .await;
        deployment.ready().await;
        lane.pause_when_idle().await;
        let block = json!({"controlPlane": {"diskGiB": 90}, "containers": containers("dns")});
        let patch = json!({"regions": {"primary": {"workerCount": 1, "proxmox": block}}});
        deployment.patch(patch).await.expect(202);
        deployment
    }

    fn outcome(&self) -> &str {
        "ready"
    }

    async fn check(&self, lane: &Lane, tenant: &Tenant, shown: &Value) {
        assert_updated(&tenant.deployment(shown)).await;
        let guests = lane.app.simulator.proxmox(&tenant.project).guests().await;
        assert_eq!(
            column(&guests, "name"),
            json!(["dns", "kub-dev-m01", "kub-dev-w01"])
        );
        assert_eq!(column(&guests, "status"), json!(vec!["running"; 3]));
    }
}

/// One host is drained and leaves, and another gets new labels.
struct OnHosts;

impl Scenario for OnHosts {
    async fn lead_up(&self, lane: &Lane, tenant: &Tenant) -> Deployment {
        let hosts = json!({"nodes": {"pi-a": null, "gpu-b": {"role": "worker", "labels": {"zone": "attic"}}}});
        let deployment = tenant.create_from(on_hosts(&lane.app, hosts).await).await;
        for node in nodes(&deployment.get().await) {
            let command = enrolment_command(&deployment, node["name"].as_str().unwrap()).await;
            let host =
                json!({"ip": node["privateIP"], "command": command, "project": tenant.project});
            lane.app
                .simulator
                .control(Method::POST, "/hosts", host)
                .await;
        }
        deployment.ready().await;
        lane.pause_when_idle().await;
        let nodes = json!({"gpu-a": null, "gpu-b": {"labels": {"zone": "cellar"}}});
        let patch = json!({"regions": {"primary": {"hosts": {"nodes": nodes}}}});
        deployment.patch(patch).await.expect(202);
        deployment
    }

    fn outcome(&self) -> &str {
        "ready"
    }

    /// On existing hosts, Landfall calls nothing but the cluster.
    fn calls(&self, journal: Journal) -> Vec<Request> {
        journal.cluster_requests
    }

    async fn check(&self, _: &Lane, tenant: &Tenant, shown: &Value) {
        let deployment = tenant.deployment(shown);
        assert_updated(&deployment).await;
        let cluster = Kube::of(&deployment, "primary").await;
        assert_eq!(Vec::from_iter(cluster.serving().await), ["cp-a", "gpu-b"]);
        let nodes = cluster.nodes().await;
        assert_eq!(
            (nodes.len(), &nodes[1]["metadata"]["labels"]["zone"]),
            (2, &json!("cellar"))
        );
    }
}

async fn assert_updated(deployment: &Deployment) {
    deployment.update_ends("succeeded").await;
    let drift = deployment
        .client
        .get(&format!("{}/drift", deployment.path))
        .await;
    assert_eq!(drift.expect(200)["items"], json!([]));
}

#[tokio::test]
async fn an_update_on_proxmox_ends_well_whichever_call_fails() {
    sweep("Proxmox update", &OnProxmox).await;
}

#[tokio::test]
async fn an_update_on_existing_hosts_ends_well_whichever_call_fails() {
    sweep("Update on existing hosts", &OnHosts).await;
}
