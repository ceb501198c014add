//! Sweeps the create, the rollback and the deletion of two Hetzner regions with a bucket.

use axum::http::StatusCode;
use serde_json::Value;

use super::dns_relay::Strike;
use super::lane::Lane;
use super::lifecycle::{Create, Delete, Rollback, Subject};
use super::sweep::sweep;
use super::two_regions;
use crate::support::app::POOL;
use crate::support::tenant::{Deployment, Tenant};
use crate::support::wait;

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
