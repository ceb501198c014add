//! Building a cluster on hosts that their owner enrols.

use reqwest::Method;
use serde_json::{Value, json};

use super::{assert_says, column, enrol, enrolment_command, node, nodes, on_hosts};
use crate::platform::read;
use crate::support::app::TestApp;
use crate::support::wait;

#[tokio::test]
async fn the_sample_is_ready_without_its_optional_host_which_may_come_later() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let body = on_hosts(
        &app,
        json!({"nodes": {"pi-a": {"labels": {"hardware": "pi"}}}}),
    )
    .await;
    let deployment = tenant.create_from(body).await;
    let first = enrolment_command(&deployment, "cp-a").await;
    assert_eq!(first, enrolment_command(&deployment, "CP-A").await);
    assert_eq!(first.lines().count(), 1);
    enrol(&app, &deployment, &["gpu-a", "cp-a"]).await;
    let shown = deployment.ready().await;
    assert_eq!(
        column(nodes(&shown), "name"),
        json!(["cp-a", "gpu-a", "pi-a"])
    );
    assert_eq!(
        column(nodes(&shown), "status"),
        json!(["ready", "ready", "pending"])
    );
    let labels = async |name| {
        read(&deployment, "primary", &format!("/api/v1/nodes/{name}")).await["metadata"]["labels"]
            .take()
    };
    assert_says(
        labels("gpu-a").await,
        &[
            r#""hardware":"gpu""#,
            r#""node-role.kubernetes.io/worker":"true""#,
        ],
    );

    enrol(&app, &deployment, &["pi-a"]).await;
    deployment
        .until("the late host", |it| node(it, "pi-a")["status"] == "ready")
        .await;
    wait::until("its label", async || {
        (labels("pi-a").await["hardware"] == "pi").then_some(())
    })
    .await;

    deployment
        .until("the end of its boot", |it| {
            node(it, "cp-a")["step"] == "finished"
        })
        .await;
    for (name, status, why) in [
        ("cp-a", 409, "has finished"),
        ("rescue", 409, "only listed"),
        ("nobody", 404, "no such node"),
    ] {
        let path = format!("{}/nodes/{name}/enrolment", deployment.path);
        assert_says(tenant.post(&path, Value::Null).await.expect(status), &[why]);
    }

    // A cluster that has been switched off does not hold up its deletion.
    let first = node(&shown, "cp-a")["privateIP"].as_str().unwrap();
    app.simulator
        .control(Method::DELETE, &format!("/hosts/{first}"), Value::Null)
        .await;
    deployment.delete("").await;
    assert_says(deployment.story().await, &["Kept node-labels gpu-a"]);
}

#[tokio::test]
async fn the_first_control_plane_to_enrol_starts_the_cluster_and_quorum_beats_ignoring() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let optional = json!({"role": "control-plane", "ignoreUnavailable": true});
    let nodes =
        json!({"cp-a": optional, "cp-b": optional, "cp-c": optional, "gpu-a": null, "pi-a": null});
    let body = on_hosts(
        &app,
        json!({"nodes": nodes, "apiAddress": app.simulator.address().await}),
    )
    .await;
    let deployment = tenant.create_from(body).await;
    enrol(&app, &deployment, &["cp-c"]).await;
    let shown = deployment
        .until("its founder", |it| node(it, "cp-c")["status"] == "ready")
        .await;
    assert_eq!(shown["status"], "bootstrapping");
    enrol(&app, &deployment, &["cp-b"]).await;
    assert_eq!(node(&deployment.ready().await, "cp-a")["status"], "pending");
}

#[tokio::test]
async fn a_region_that_a_patch_adds_waits_for_its_quorum_too() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
    deployment.ready().await;
    let optional = json!({"role": "control-plane", "ignoreUnavailable": true});
    let nodes =
        json!({"cp-a": optional, "cp-b": optional, "cp-c": optional, "gpu-a": null, "pi-a": null});
    let block = json!({"nodes": nodes, "apiAddress": app.simulator.address().await});
    let added = on_hosts(&app, block).await["regions"].take();
    deployment
        .patch(json!({"addRegions": added}))
        .await
        .expect(202);

    enrol(&app, &deployment, &["cp-c"]).await;
    let is_founder_ready = |shown: &Value| shown["regions"][1]["nodes"][2]["status"] == "ready";
    let shown = deployment.until("its founder", is_founder_ready).await;
    assert_eq!(shown["regions"][1]["passage"], "arriving");
    enrol(&app, &deployment, &["cp-b"]).await;
    deployment.update_ends("succeeded").await;
}

#[tokio::test]
async fn hosts_that_come_after_the_deadline_and_all_at_once_still_make_it_ready() {
    let app = TestApp::builder()
        .set("LANDFALL_BOOTSTRAP_SECONDS", 1)
        .start()
        .await;
    let tenant = app.tenant().await;
    let role = json!({"role": "control-plane"});
    let patch =
        json!({"nodes": {"cp-b": role, "cp-c": role}, "apiAddress": app.simulator.address().await});
    let deployment = tenant.create_from(on_hosts(&app, patch).await).await;
    assert_says(
        &deployment.ends_as("failed").await["error"],
        &["a control plane to be enrolled"],
    );
    enrol(&app, &deployment, &["cp-c", "cp-b", "cp-a", "gpu-a"]).await;
    deployment
        .until("its recovery", |it| it["status"] == "ready")
        .await;
    assert!(!deployment.story().await.contains("failed at"));
}
