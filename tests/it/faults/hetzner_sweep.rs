//! Sweeps the create, the rollback and the deletion of two Hetzner regions with a bucket.

use axum::http::StatusCode;
use serde_json::{Value, json};

use super::dns_relay::Strike;
use super::lane::Lane;
use super::lifecycle::{Create, Delete, Rollback, Subject};
use super::sweep::{Scenario, sweep};
use super::{assert_gone, two_regions};
use crate::addons::{add_service, address_of_service, all_addons, bind_claim};
use crate::support::app::POOL;
use crate::support::tenant::{Deployment, Tenant};
use crate::support::wait;
use crate::updates::world::Kube;

struct Hetzner;

impl Subject for Hetzner {
    /// Create, attach and power on.
    const LEAST_POLLS: usize = 3;
    const DOOM: &str = "dns-failed";

    async fn create(&self, _: &Lane, tenant: &Tenant) -> Deployment {
        two_regions(tenant).await
    }

    async fn create_doomed(&self, lane: &Lane, tenant: &Tenant) -> Deployment {
        let refusal = Strike {
            acts: false,
            holds: true,
            status: StatusCode::FORBIDDEN,
        };
        let delegation = lane
            .relay
            .strike(&format!("PATCH /zones/{POOL}."), 0, refusal);
        let deployment = two_regions(tenant).await;
        wait::until("the delegation", async || {
            delegation.fired.is_cancelled().then_some(())
        })
        .await;
        lane.worker.process.pause().await;
        delegation.release();
        deployment
    }

    async fn assert_made(&self, lane: &Lane, tenant: &Tenant) {
        let hetzner = lane.app.simulator.hetzner(&tenant.project);
        let count = |list: &Value| list.as_array().unwrap().len();
        let mut targets: Vec<_> = (hetzner.list("load_balancers").await.iter())
            .map(|it| count(&it["targets"][0]["targets"]))
            .collect();
        targets.sort();
        assert_eq!(targets, [1, 4]);
        let firewalls = hetzner.list("firewalls").await;
        assert!(
            firewalls.iter().all(|it| count(&it["applied_to"]) > 0),
            "{firewalls:?}"
        );
    }
}

/// The deletion of a cluster whose add-ons have made a volume and a load balancer.
struct DeleteWithData;

impl Scenario for DeleteWithData {
    async fn lead_up(&self, lane: &Lane, tenant: &Tenant) -> Deployment {
        let request = json!({"workerCount": 0, "addons": all_addons(true)});
        let deployment = tenant.create("minimal", request).await;
        let shown = deployment.ready().await;
        let cluster = Kube::of(&deployment, "primary").await;
        let service = add_service(&cluster, "db").await;
        bind_claim(&cluster, "data", &shown["regions"][0]["nodes"][0]).await;
        address_of_service(&cluster, &service).await;
        lane.pause_when_idle().await;
        let path = format!("{}?purgeVolumes=true", deployment.path);
        tenant.delete(&path).await.expect(202);
        deployment
    }

    fn outcome(&self) -> &str {
        "deleted"
    }

    async fn check(&self, lane: &Lane, tenant: &Tenant, shown: &Value) {
        assert_gone(lane, tenant, shown).await;
    }
}

#[tokio::test]
async fn a_deletion_leaves_nothing_of_the_add_ons_whichever_call_fails() {
    sweep("Hetzner deletion with add-ons", &DeleteWithData).await;
}

#[tokio::test]
async fn a_create_ends_ready_whichever_call_fails() {
    sweep("Hetzner create", &Create(Hetzner)).await;
}

#[tokio::test]
async fn a_rollback_leaves_nothing_whichever_call_fails() {
    sweep("Hetzner rollback", &Rollback(Hetzner)).await;
}

#[tokio::test]
async fn a_deletion_leaves_nothing_whichever_call_fails() {
    sweep("Hetzner deletion", &Delete(Hetzner)).await;
}
