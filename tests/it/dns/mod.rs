//! A pool deployment's names, in real PowerDNS and in the simulator's Dynadot.

mod dynadot;
mod failover;
mod powerdns;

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
async fn create(
    tenant: &Tenant,
    subdomain: &str,
    locations: &[&str],
    topology: &str,
) -> Deployment {
    let regions = locations
        .iter()
        .map(|it| json!({"cloudRegion": it, "workerCount": 0}));
    let request = json!({
        "sovereignSubdomain": subdomain, "region": null, "regions": Value::from_iter(regions),
        "bcpTopology": topology,
    });
    tenant.create("minimal", request).await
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
