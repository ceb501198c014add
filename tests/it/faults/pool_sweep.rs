//! Sweeps changes to pools and control planes. A simulated cluster answers only while etcd has its
//! quorum, so an update that succeeds has not lost that.

use serde_json::{Value, json};

use super::lane::Lane;
use super::sweep::{Scenario, sweep};
use super::update_sweep::{assert_updated, patch_paused};
use crate::hardware::nodes;
use crate::production::{in_primary, one_region, pools, taint};
use crate::support::simulator::{Journal, Request};
use crate::support::tenant::{Deployment, Tenant};
use crate::updates::site::text;

struct Change {
    region: Value,
    patch: Value,
    /// Sorted. A node that was replaced without need would have another number.
    nodes: &'static [&'static str],
}

impl Scenario for Change {
    async fn lead_up(&self, lane: &Lane, tenant: &Tenant) -> Deployment {
        patch_paused(
            lane,
            tenant,
            one_region(self.region.clone()),
            self.patch.clone(),
        )
        .await
    }

    fn outcome(&self) -> &str {
        "ready"
    }

    fn calls(&self, journal: Journal) -> Vec<Request> {
        let inside = journal.cluster_requests.into_iter();
        let to_nodes = inside.filter(|it| it.method != "GET" && it.path.contains("/nodes/"));
        journal.requests.into_iter().chain(to_nodes).collect()
    }

    async fn check(&self, lane: &Lane, tenant: &Tenant, shown: &Value) {
        assert_updated(lane, tenant, shown).await;
        let all = nodes(shown).into_iter();
        let mut names =
            Vec::from_iter(all.filter_map(|it| text(&it["name"]).rsplit("primary-").next()));
        names.sort();
        assert_eq!(names, self.nodes);
    }
}

#[tokio::test]
async fn pools_change_and_spare_each_other_whichever_call_fails() {
    let one = json!({"count": 1});
    let change = Change {
        region: json!({"nodePools": {"kept": one, "old": one, "sized": one, "tainted": one}}),
        patch: pools(json!({
            "new": {"count": 1, "maxCount": 2}, "old": null, "sized": {"size": "cpx42"},
            "tainted": {"taints": taint("db")},
        })),
        nodes: &["cp1", "kept-1", "new-1", "sized-2", "tainted-1"],
    };
    sweep("Pools changed", &change).await;
}

#[tokio::test]
async fn one_control_plane_becomes_three_whichever_call_fails() {
    let change = Change {
        region: json!({"workerCount": 0}),
        patch: in_primary(json!({"haEnabled": true})),
        nodes: &["cp1", "cp2", "cp3"],
    };
    sweep("One control plane to three", &change).await;
}

#[tokio::test]
async fn a_lone_control_plane_is_replaced_whichever_call_fails() {
    let change = Change {
        region: json!({"workerCount": 0}),
        patch: in_primary(json!({"controlPlaneSize": "cpx32"})),
        nodes: &["cp2"],
    };
    sweep("Lone control plane replaced", &change).await;
}
