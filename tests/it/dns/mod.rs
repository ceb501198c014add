//! A pool deployment's names, in real PowerDNS and in the simulator's Dynadot.

mod dynadot;
mod failover;
mod listed;
mod powerdns;
mod powerdns_5_1;
mod preconditions;

use serde_json::{Value, json};

use crate::support::app::TestApp;
use crate::support::tenant::{Deployment, Tenant};

/// Its servers never boot, which names do not need.
async fn idle_tenant(app: &TestApp) -> Tenant {
    let tenant = app.tenant().await;
    app.simulator
        .configure(&tenant.project, json!({"boot": false}))
        .await;
    tenant
}

/// One server for each location.
fn request(tenant: &Tenant, subdomain: &str, locations: &[&str], topology: &str) -> Value {
    let regions = locations
        .iter()
        .map(|it| json!({"cloudRegion": it, "workerCount": 0}));
    let request = json!({
        "sovereignSubdomain": subdomain, "region": null, "regions": Value::from_iter(regions),
        "bcpTopology": topology,
    });
    tenant.body("minimal", request)
}

async fn create(
    tenant: &Tenant,
    subdomain: &str,
    locations: &[&str],
    topology: &str,
) -> Deployment {
    let body = request(tenant, subdomain, locations, topology);
    tenant.create_from(body).await
}

/// The plan must warn of what the create then refuses. Returns the refusal's words.
async fn refused_create(tenant: &Tenant, body: Value, status: u16, code: &str) -> String {
    let reply = tenant.post("/v1/deployments", body.clone()).await;
    let problem = reply.expect_problem(status, code);
    let plan = tenant.post("/v1/plans", body).await.expect(200);
    assert_foreseen(&plan, "A create", &problem)
}

/// The same for a patch, which must leave the deployment as it was.
async fn refused_patch(deployment: &Deployment, patch: Value, status: u16, code: &str) -> String {
    let version = deployment.get().await["version"].take();
    let reply = deployment.patch(patch.clone()).await;
    let problem = reply.expect_problem(status, code);
    assert_eq!(deployment.get().await["version"], version);
    let plan = deployment.post("plan", patch).await.expect(200);
    assert_foreseen(&plan, "The patch", &problem)
}

fn assert_foreseen(plan: &Value, subject: &str, problem: &Value) -> String {
    let detail = problem["detail"].as_str().unwrap();
    let warning = json!(format!("{subject} would be refused: {detail}"));
    let warnings = plan["warnings"].as_array().unwrap();
    assert!(warnings.contains(&warning), "{warning} in {warnings:?}");
    detail.to_owned()
}

fn add_region(location: &str) -> Value {
    json!({"addRegions": [{"cloudRegion": location, "workerCount": 0}]})
}

async fn create_one(tenant: &Tenant, subdomain: &str) -> Deployment {
    create(tenant, subdomain, &["fsn1"], "single-region").await
}

/// Its regions' addresses, once its names are published.
async fn published(deployment: &Deployment) -> Vec<String> {
    let shown = deployment
        .until("its names", |it| it["status"] != "provisioning")
        .await;
    assert_eq!(shown["dns"]["state"], "committed", "{}", shown["error"]);
    let regions = shown["regions"].as_array().unwrap().iter();
    regions
        .map(|it| it["loadBalancerIP"].as_str().unwrap().into())
        .collect()
}
