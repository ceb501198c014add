//! DELETE at every stage of a create.

use axum::http::StatusCode;
use serde_json::json;

use super::dns_relay::Strike;
use super::lane::Lane;
use super::{assert_gone, two_regions};
use crate::support::app::TestApp;
use crate::support::tenant::{Deployment, Tenant};
use crate::support::{books, wait};

/// Each kind of write, in the order of a create.
const WRITES: [&str; 11] = [
    "/hetzner/v1/networks",
    "/hetzner/v1/firewalls",
    "/hetzner/v1/placement_groups",
    "/hetzner/v1/ssh_keys",
    "/s3/*",
    "/hetzner/v1/load_balancers",
    "/hetzner/v1/servers",
    "/hetzner/v1/load_balancers/*/attach_to_network",
    "/hetzner/v1/servers/*/attach_to_network",
    "/hetzner/v1/servers/*/poweron",
    "/hetzner/v1/load_balancers/*/add_target",
];

async fn lane() -> Lane {
    Lane::start(TestApp::builder().speed(200))
        .await
        .without_late_sweeps()
        .await
}

async fn cancel(tenant: &Tenant, deployment: &Deployment) {
    let path = format!("{}?purgeBucket=true", deployment.path);
    assert_eq!(tenant.delete(&path).await.expect(202)["status"], "deleting");
}

async fn assert_cancelled(lane: &Lane, tenant: &Tenant, deployment: &Deployment) {
    let shown = deployment.ends_as("deleted").await;
    assert_gone(lane, tenant, &shown).await;
    lane.assert_dns_agrees(&shown).await;
    books::assert_agree(&lane.app, tenant, deployment).await;
    let operations = deployment.list("operations").await;
    let states: Vec<_> = operations
        .iter()
        .map(|it| (&it["kind"], &it["state"]))
        .collect();
    assert_eq!(
        json!(states),
        json!([["delete", "succeeded"], ["create", "cancelled"]])
    );
}

#[tokio::test]
async fn while_any_write_is_still_on_its_way() {
    let lane = lane().await;
    for path in WRITES {
        let tenant = lane.app.tenant().await;
        lane.app
            .simulator
            .configure(&tenant.project, json!({"boot": false}))
            .await;
        lane.pause_when_idle().await;
        let deployment = two_regions(&tenant).await;
        let rule = json!({"project": tenant.project, "method": "WRITE", "path": path, "effect": {"type": "holdRequest"}});
        let held = lane.app.simulator.fault(rule).await;
        lane.resume();
        held.wait_until_fired().await;
        cancel(&tenant, &deployment).await;
        held.release().await;
        assert_cancelled(&lane, &tenant, &deployment).await;
    }
}

#[tokio::test]
async fn before_any_work_during_publication_and_while_nodes_boot() {
    let lane = lane().await;
    let tenant = lane.app.tenant().await;
    lane.pause_when_idle().await;
    let queued = two_regions(&tenant).await;
    cancel(&tenant, &queued).await;
    lane.resume();
    assert_cancelled(&lane, &tenant, &queued).await;
    assert!(
        lane.app
            .simulator
            .journal(&tenant.project)
            .await
            .created
            .is_empty()
    );

    let lost_reply = Strike {
        acts: true,
        holds: true,
        status: StatusCode::BAD_GATEWAY,
    };
    let publication = lane.relay.strike("PATCH /zones", 0, lost_reply);
    let publishing = two_regions(&tenant).await;
    wait::until("the publication", async || {
        publication.fired.is_cancelled().then_some(())
    })
    .await;
    cancel(&tenant, &publishing).await;
    publication.release();
    assert_cancelled(&lane, &tenant, &publishing).await;

    lane.app
        .simulator
        .configure(&tenant.project, json!({"boot": false}))
        .await;
    let booting = two_regions(&tenant).await;
    booting
        .until("its resources", |it| it["status"] == "bootstrapping")
        .await;
    cancel(&tenant, &booting).await;
    assert_cancelled(&lane, &tenant, &booting).await;

    lane.app
        .simulator
        .configure(&tenant.project, json!({"boot": true}))
        .await;
    let rule = json!({"project": tenant.project, "path": "/kubernetes/*", "method": "PATCH", "effect": {"type": "holdReply"}});
    let held = lane.app.simulator.fault(rule).await;
    let installing = two_regions(&tenant).await;
    held.wait_until_fired().await;
    cancel(&tenant, &installing).await;
    held.release().await;
    assert_cancelled(&lane, &tenant, &installing).await;
}
