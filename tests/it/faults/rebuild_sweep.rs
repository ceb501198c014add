//! Sweeps the rebuild of a region from a snapshot.

use serde_json::{Value, json};

use super::lane::Lane;
use super::sweep::{Scenario, sweep};
use super::update_sweep::assert_updated;
use crate::recovery::{MEMO, memo, with_bucket};
use crate::support::tenant::{Deployment, Tenant};
use crate::updates::site::{Site, short_names};
use crate::updates::world::Kube;

struct Rebuild;

impl Scenario for Rebuild {
    /// The old cluster still runs, which is when two could come to run at once.
    async fn lead_up(&self, lane: &Lane, tenant: &Tenant) -> Deployment {
        let request = with_bucket(tenant, json!({"workerCount": 0}));
        let site = Site::of(&lane.app, tenant.clone(), "minimal", request).await;
        site.cluster("primary")
            .await
            .apply(MEMO, memo("saved"))
            .await;
        let snapshot = site.save_snapshot(0).await;
        site.cluster("primary")
            .await
            .apply(MEMO, memo("spoilt"))
            .await;
        lane.pause_when_idle().await;
        site.post("regions/primary/rebuild", json!({"snapshot": snapshot}))
            .await
            .expect(202);
        site.deployment
    }

    fn outcome(&self) -> &str {
        "ready"
    }

    async fn check(&self, lane: &Lane, tenant: &Tenant, shown: &Value) {
        assert_updated(lane, tenant, shown).await;
        assert_eq!(short_names(&shown["regions"][0]), ["cp2"]);
        let cluster = Kube::of(&tenant.deployment(shown), "primary").await;
        assert_eq!(cluster.get(MEMO).await["data"]["text"], "saved");
        // The simulated k3s says so if it is started beside the old cluster.
        let console = lane.app.simulator.journal(&tenant.project).await.console;
        assert!(!console.concat().contains("second cluster"), "{console:?}");
    }
}

#[tokio::test]
async fn a_rebuild_restores_the_snapshot_whichever_call_fails() {
    sweep("Rebuild from a snapshot", &Rebuild).await;
}
