//! Node pools, autoscaling, a closed API, address ranges and the nodes' own settings.

mod autoscaling;
mod closed_api;
mod control_planes;
mod example;
mod node_settings;
mod oidc;
mod own_hardware;
mod pools;
mod ranges;

use serde_json::{Value, json};

use crate::hardware::{lines, nodes};
use crate::support::app::TestApp;
use crate::support::tenant::Deployment;
use crate::updates::site::text;

/// Landfall's connections to the simulator come from here.
const LANDFALL: &str = "127.0.0.1/32";

async fn app_with_known_source() -> TestApp {
    let app = TestApp::builder().set("LANDFALL_SOURCE_CIDRS", LANDFALL);
    app.start().await
}

/// What makes the minimal sample's one region so.
pub fn one_region(mut region: Value) -> Value {
    region["cloudRegion"] = json!("fsn1");
    json!({"region": null, "regions": [region]})
}

pub fn in_primary(changes: Value) -> Value {
    json!({"regions": {"primary": changes}})
}

pub fn pools(changes: Value) -> Value {
    in_primary(json!({"nodePools": changes}))
}

pub fn taint(key: &str) -> Value {
    json!([{"key": key, "value": "yes", "effect": "NoSchedule"}])
}

pub fn names_in<'a>(shown: &'a Value, pool: &str) -> Vec<&'a str> {
    let members = nodes(shown).into_iter().filter(|it| it["pool"] == pool);
    members.map(|it| text(&it["name"])).collect()
}

/// The faults of a patch that must be refused, as `pointer detail` lines.
async fn refusal(deployment: &Deployment, patch: Value) -> String {
    let reply = deployment.patch(patch).await;
    lines(&reply.expect_problem(422, "invalid-request"))
}
