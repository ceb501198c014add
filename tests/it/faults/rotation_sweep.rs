//! Sweeps the update that takes rotated credentials to a cluster, while the old ones are revoked.

use reqwest::Method;
use serde_json::{Value, json};

use super::lane::Lane;
use super::sweep::{Scenario, sweep};
use super::update_sweep::assert_updated;
use crate::platform::{secret_path, secret_value};
use crate::support::simulator::{Journal, Request};
use crate::support::tenant::{Deployment, Tenant};
use crate::updates::world::Kube;

struct Rotation;

fn token(tenant: &Tenant, generation: u8) -> String {
    format!("{}~{generation}", tenant.project)
}

impl Scenario for Rotation {
    async fn lead_up(&self, lane: &Lane, tenant: &Tenant) -> Deployment {
        let saved = json!({"name": "main", "hetznerToken": token(tenant, 1)});
        tenant
            .post("/v1/saved-credentials", saved)
            .await
            .expect(201);
        let request = json!({
            "workerCount": 0, "hetznerToken": null, "credentials": "main", "addons": {"storage": true},
        });
        let deployment = tenant.create("minimal", request).await;
        deployment.ready().await;
        lane.pause_when_idle().await;

        let new = json!({"hetznerToken": token(tenant, 2)});
        let rotation = tenant.call(Method::PUT, "/v1/saved-credentials/main", new);
        rotation.await.expect(200);
        let revoked = json!({"revoked": [token(tenant, 1)]});
        lane.app.simulator.configure(&tenant.project, revoked).await;
        deployment
    }

    fn outcome(&self) -> &str {
        "ready"
    }

    fn calls(&self, journal: Journal) -> Vec<Request> {
        let inside = journal.cluster_requests.into_iter();
        inside.filter(|it| it.method != "GET").collect()
    }

    async fn check(&self, lane: &Lane, tenant: &Tenant, shown: &Value) {
        assert_updated(lane, tenant, shown).await;
        let cluster = Kube::of(&tenant.deployment(shown), "primary").await;
        let secret = cluster
            .get(&secret_path("kube-system/landfall-hcloud"))
            .await;
        assert_eq!(secret_value(&secret, "token"), token(tenant, 2));
    }
}

#[tokio::test]
async fn a_rotated_token_reaches_the_cluster_whichever_call_fails() {
    sweep("Credentials rotated", &Rotation).await;
}
