//! Whatever fails and whenever, a deployment ends complete or cleanly gone.

mod budget;
mod cancellation;
mod dead_ends;
mod deadlines;
mod dns_relay;
mod fair_shares;
mod hetzner_sweep;
pub mod history;
pub mod lane;
mod late_writes;
mod lifecycle;
mod outages;
mod own_hardware_sweep;
mod pool_sweep;
mod postgres_relay;
mod processes;
mod proxmox_sweep;
mod rebuild_sweep;
mod rotation_sweep;
mod soak;
pub mod sweep;
mod update_sweep;

use serde_json::{Value, json};

use crate::support::books;
use crate::support::tenant::{Deployment, Tenant};
use lane::Lane;

async fn two_regions(tenant: &Tenant) -> Deployment {
    let regions = json!([
        {"cloudRegion": "fsn1", "workerCount": 1, "haEnabled": true},
        {"cloudRegion": "hel1", "workerCount": 0},
    ]);
    tenant
        .create("demo", json!({"regions": regions, "gitopsRepoURL": null}))
        .await
}

async fn assert_gone(lane: &Lane, tenant: &Tenant, shown: &Value) {
    books::assert_nothing_left(&lane.app, tenant).await;
    assert!(
        tenant
            .is_name_free(&shown["spec"]["sovereignSubdomain"])
            .await
    );
}
