//! Sweeps updates: a rolling replacement, one region taking another's place, and new add-ons.

use serde_json::{Value, json};

use super::lane::Lane;
use super::sweep::{Scenario, sweep};
use crate::addons::all_addons;
use crate::support::app::TestApp;
use crate::support::tenant::{Deployment, Tenant};
use crate::updates::site::{Site, items, short_names};

struct Roll;
struct Move;
struct AddOns;

pub async fn patch_paused(lane: &Lane, tenant: &Tenant, body: Value, patch: Value) -> Deployment {
    let deployment = tenant.create("minimal", body).await;
    deployment.ready().await;
    lane.pause_when_idle().await;
    deployment.patch(patch).await.expect(202);
    deployment
}

pub async fn assert_updated(lane: &Lane, tenant: &Tenant, shown: &Value) {
    let site = Site {
        app: &lane.app,
        tenant: tenant.clone(),
        deployment: tenant.deployment(shown),
        powerdns: None,
    };
    site.assert_whole(&site.update_ends("succeeded").await)
        .await;
}

impl Scenario for Roll {
    async fn lead_up(&self, lane: &Lane, tenant: &Tenant) -> Deployment {
        let body = json!({"workerCount": 1, "clusterMeshId": 1});
        let patch =
            json!({"regions": {"primary": {"workerSize": "cpx42"}}, "k3sVersion": "v1.37.2+k3s1"});
        patch_paused(lane, tenant, body, patch).await
    }

    fn outcome(&self) -> &str {
        "ready"
    }

    async fn check(&self, lane: &Lane, tenant: &Tenant, shown: &Value) {
        assert_updated(lane, tenant, shown).await;
        assert_eq!(short_names(&shown["regions"][0]), ["cp1", "w2"]);
    }
}

impl Scenario for Move {
    async fn lead_up(&self, lane: &Lane, tenant: &Tenant) -> Deployment {
        let region = |location| json!({"cloudRegion": location, "workerCount": 0});
        let body = json!({"region": null, "regions": [region("fsn1"), region("nbg1")]});
        let patch = json!({"removeRegions": ["nbg1-1"], "addRegions": [region("hel1")]});
        patch_paused(lane, tenant, body, patch).await
    }

    fn outcome(&self) -> &str {
        "ready"
    }

    async fn check(&self, lane: &Lane, tenant: &Tenant, shown: &Value) {
        assert_updated(lane, tenant, shown).await;
        assert_eq!(shown["regions"][1]["key"], "hel1-2");
    }
}

impl Scenario for AddOns {
    async fn lead_up(&self, lane: &Lane, tenant: &Tenant) -> Deployment {
        let patch = json!({"addons": all_addons(true)});
        patch_paused(lane, tenant, json!({"workerCount": 0}), patch).await
    }

    fn outcome(&self) -> &str {
        "ready"
    }

    async fn check(&self, lane: &Lane, tenant: &Tenant, shown: &Value) {
        // The drift report in here covers the subnet and the PROXY protocol.
        assert_updated(lane, tenant, shown).await;
        assert_eq!(items(&shown["regions"][0]["components"]).len(), 6);
    }
}

#[tokio::test]
async fn new_add_ons_are_installed_whichever_call_fails() {
    sweep("Add-ons turned on", &AddOns).await;
}

#[tokio::test]
async fn a_roll_ends_well_whichever_call_fails() {
    sweep("Rolling replacement", &Roll).await;
}

#[tokio::test]
async fn a_move_to_another_region_ends_well_whichever_call_fails() {
    sweep("Region added and removed", &Move).await;
}

#[tokio::test]
async fn a_roll_ends_well_whichever_write_to_the_cluster_the_worker_dies_after() {
    let mut lane = Lane::start(TestApp::builder().speed(400)).await;
    for (method, path) in [
        ("PATCH", "nodes/*"),
        ("POST", "eviction"),
        ("DELETE", "nodes/*"),
        ("PATCH", "serviceaccounts/*"),
        ("PATCH", "deployments/*"),
        ("PATCH", "plans/landfall-workers"),
        ("DELETE", "plans/*"),
    ] {
        let tenant = lane.app.tenant().await;
        let deployment = Roll.lead_up(&lane, &tenant).await;
        let path = format!("/kubernetes/*/{path}");
        let rule = json!({"project": tenant.project, "method": method, "path": path, "effect": {"type": "holdReply"}});
        let held = lane.app.simulator.fault(rule).await;
        lane.resume();
        held.wait_until_fired().await;
        lane.replace_worker().await;
        Roll.check(&lane, &tenant, &deployment.ready().await).await;
    }
}
