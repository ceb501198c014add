//! Sweeps the create, the rollback and the deletion of two Hetzner regions with a bucket.

use axum::http::StatusCode;
use serde_json::{Value, json};

use super::dns_relay::Strike;
use super::lane::Lane;
use super::sweep::{Scenario, sweep};
use crate::support::app::POOL;
use crate::support::tenant::{Deployment, Tenant};
use crate::support::{books, wait};

pub async fn two_regions(tenant: &Tenant) -> Deployment {
    let regions = json!([
        {"cloudRegion": "fsn1", "workerCount": 1, "haEnabled": true},
        {"cloudRegion": "hel1", "workerCount": 0},
    ]);
    tenant
        .create("demo", json!({"regions": regions, "gitopsRepoURL": null}))
        .await
}

pub async fn assert_gone(lane: &Lane, tenant: &Tenant, shown: &Value) {
    books::assert_nothing_left(&lane.app, tenant).await;
    assert!(
        tenant
            .is_name_free(&shown["spec"]["sovereignSubdomain"])
            .await
    );
}

struct Create;
struct Rollback;
struct Delete;

impl Scenario for Create {
    async fn lead_up(&self, lane: &Lane, tenant: &Tenant) -> Deployment {
        lane.pause_when_idle().await;
        two_regions(tenant).await
    }

    fn outcome(&self) -> &str {
        "ready"
    }

    /// Create, attach and power on.
    fn least_polls(&self) -> usize {
        3
    }

    async fn check(&self, lane: &Lane, tenant: &Tenant, _: &Value) {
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

impl Scenario for Rollback {
    /// The create's last write is refused for good, so there is as much as can be to take back.
    async fn lead_up(&self, lane: &Lane, tenant: &Tenant) -> Deployment {
        lane.app
            .simulator
            .configure(&tenant.project, json!({"boot": false}))
            .await;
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

    fn outcome(&self) -> &str {
        "rolled-back"
    }

    async fn check(&self, lane: &Lane, tenant: &Tenant, shown: &Value) {
        assert_eq!(shown["error"]["code"], "dns-failed");
        assert_gone(lane, tenant, shown).await;
    }
}

impl Scenario for Delete {
    async fn lead_up(&self, lane: &Lane, tenant: &Tenant) -> Deployment {
        lane.app
            .simulator
            .configure(&tenant.project, json!({"boot": false}))
            .await;
        let deployment = two_regions(tenant).await;
        deployment
            .until("its resources", |it| it["status"] == "bootstrapping")
            .await;
        lane.pause_when_idle().await;
        tenant
            .delete(&format!("{}?purgeBucket=true", deployment.path))
            .await
            .expect(202);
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
async fn a_create_ends_ready_whichever_call_fails() {
    sweep("Hetzner create", &Create).await;
}

#[tokio::test]
async fn a_rollback_leaves_nothing_whichever_call_fails() {
    sweep("Hetzner rollback", &Rollback).await;
}

#[tokio::test]
async fn a_deletion_leaves_nothing_whichever_call_fails() {
    sweep("Hetzner deletion", &Delete).await;
}
