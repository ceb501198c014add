//! Sweeps the create, the rollback and the deletion of a Proxmox region with a container.

use serde_json::{Value, json};

use super::lane::Lane;
use super::lifecycle::{Create, Delete, Rollback, Subject};
use super::sweep::sweep;
use crate::hardware::{column, on_proxmox};
use crate::support::tenant::{Deployment, Tenant};
use crate::support::wait;

struct Proxmox;

impl Subject for Proxmox {
    const LEAST_POLLS: usize = 1;
    const DOOM: &str = "credentials-refused";

    /// The template is on the first host, so the worker is cloned there and then moved.
    async fn create(&self, lane: &Lane, tenant: &Tenant) -> Deployment {
        let settings =
            json!({"sharedTemplate": true, "hosts": [{"name": "pve1"}, {"name": "pve2"}]});
        lane.app
            .simulator
            .configure(&tenant.project, settings)
            .await;
        let containers = json!([{"name": "bastion", "template": "debian-13"}]);
        let patch = json!({"workerCount": 1, "proxmox": {"containers": containers}});
        tenant
            .create_from(on_proxmox(&lane.app, tenant, patch))
            .await
    }

    async fn create_doomed(&self, lane: &Lane, tenant: &Tenant) -> Deployment {
        let simulator = &lane.app.simulator;
        let rule = |effect: Value| json!({"project": tenant.project, "path": "*/pve2/qemu/*/start", "effect": effect});
        let refusal = simulator
            .fault(rule(
                json!({"type": "refuse", "status": 403, "code": "Permission check failed"}),
            ))
            .await;
        let listing = json!({"project": tenant.project, "path": "*/json/nodes", "skip": 1, "effect": {"type": "holdRequest"}});
        let listing = simulator.fault(listing).await;
        let deployment = self.create(lane, tenant).await;
        refusal.wait_until_fired().await;
        listing.wait_until_fired().await;
        lane.worker.process.pause().await;
        listing.release().await;
        let has_answered = async || {
            let requests = simulator.journal(&tenant.project).await.requests;
            (requests
                .iter()
                .filter(|it| it.path.ends_with("/json/nodes"))
                .count()
                == 2)
                .then_some(())
        };
        wait::until("the rollback's first call", has_answered).await;
        deployment
    }

    async fn assert_made(&self, lane: &Lane, tenant: &Tenant) {
        let guests = lane.app.simulator.proxmox(&tenant.project).guests().await;
        assert_eq!(column(&guests, "node"), json!(["pve1", "pve1", "pve2"]));
        assert_eq!(column(&guests, "status"), json!(vec!["running"; 3]));
        assert_eq!(column(&guests, "memory"), json!([512, "4096", "8192"]));
    }
}

#[tokio::test]
async fn a_create_ends_ready_whichever_call_fails() {
    sweep("Proxmox create", &Create(Proxmox)).await;
}

#[tokio::test]
async fn a_rollback_leaves_nothing_whichever_call_fails() {
    sweep("Proxmox rollback", &Rollback(Proxmox)).await;
}

#[tokio::test]
async fn a_deletion_leaves_nothing_whichever_call_fails() {
    sweep("Proxmox deletion", &Delete(Proxmox)).await;
}
