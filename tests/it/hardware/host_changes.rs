//! Changes to a region of existing hosts.

use reqwest::Method;
use serde_json::{Value, json};

use super::adoption::Rack;
use super::{assert_says, column, enrol, enrolment_command, lines, node, nodes, on_hosts};
use crate::addons::bind_claim;
use crate::platform::read;
use crate::support::app::TestApp;
use crate::support::peers::kube_apiserver::kubectl;
use crate::support::peers::postgres::execute;
use crate::support::tenant::Deployment;
use crate::updates::world::Kube;

fn hosts(block: Value) -> Value {
    json!({"regions": {"primary": {"hosts": block}}})
}

fn gpu_labels(labels: Value) -> Value {
    hosts(json!({"nodes": {"gpu-a": {"labels": labels}}}))
}

async fn change(deployment: &Deployment, patch: Value, outcome: &str) -> Value {
    deployment.patch(patch).await.expect(202);
    deployment.update_ends(outcome).await
}

#[tokio::test]
async fn a_removed_label_goes_and_another_managers_is_a_conflict_until_forced() {
    let rack = Rack::start().await;
    let body = rack
        .body(json!({"nodes": {"pi-a": {"labels": {"a": "b"}}}}))
        .await;
    let deployment = rack.tenant.create_from(body).await;
    deployment.ready().await;
    rack.label("gpu-a", "zone=cellar").await;
    let role = "node-role.kubernetes.io/worker";

    change(
        &deployment,
        gpu_labels(json!({"hardware": null, "empty": ""})),
        "succeeded",
    )
    .await;
    assert_eq!(
        rack.labels("gpu-a").await,
        json!({role: "true", "empty": "", "zone": "cellar"})
    );

    let shown = change(
        &deployment,
        gpu_labels(json!({"zone": "attic", "empty": null})),
        "failed",
    )
    .await;
    assert_says(&shown["error"], &["label-conflict", "gpu-operator", "zone"]);
    assert_eq!(rack.labels("gpu-a").await["zone"], "cellar");
    change(
        &deployment,
        hosts(json!({"forceNodeLabelConflicts": true})),
        "succeeded",
    )
    .await;
    assert_eq!(
        rack.labels("gpu-a").await,
        json!({role: "true", "zone": "attic"})
    );

    rack.label("gpu-a", "zone-").await;
    let drift = rack
        .tenant
        .get(&format!("{}/drift", deployment.path))
        .await
        .expect(200);
    assert_eq!(
        column(drift["items"].as_array().unwrap(), "problem"),
        json!(["lacks zone=attic"])
    );
    deployment.post("repair", Value::Null).await.expect(202);
    deployment.update_ends("succeeded").await;
    assert_eq!(rack.labels("gpu-a").await["zone"], "attic");

    // New credentials: a service account's token.
    let admin = rack.api.kubeconfig();
    let run = async |line: &str| {
        kubectl(&admin, &line.split(' ').collect::<Vec<_>>())
            .await
            .success()
    };
    run("create serviceaccount labeller").await;
    run("create clusterrolebinding labeller --clusterrole=cluster-admin --serviceaccount=default:labeller").await;
    rack.api
        .wait_until_allowed("default:labeller", "patch", "nodes")
        .await;
    let token = run("create token labeller").await;
    let with_token = |token: &str| {
        let mut file: Value = serde_saphyr::from_str(&admin).unwrap();
        file["users"][0]["user"] = json!({"token": token});
        hosts(json!({"kubeconfig": file.to_string()}))
    };
    assert_says(
        deployment.patch(with_token("stale")).await.expect(422),
        &["401"],
    );
    deployment.patch(with_token(&token)).await.expect(202);
    deployment.ready().await;
    let download = rack
        .tenant
        .get(&format!("{}/kubeconfig", deployment.path))
        .await
        .text;
    assert!(download.contains(token.trim()));

    // The node is its owner's, and only loses Landfall's labels.
    change(
        &deployment,
        hosts(json!({"nodes": {"gpu-a": null}})),
        "succeeded",
    )
    .await;
    assert_eq!(rack.labels("gpu-a").await, Value::Null);
}

#[tokio::test]
async fn enrolled_hosts_are_added_and_drained_and_what_cannot_change_is_refused() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let deployment = tenant.create_from(on_hosts(&app, json!({})).await).await;
    enrol(&app, &deployment, &["cp-a", "gpu-a"]).await;
    deployment.ready().await;
    let ip = app.simulator.address().await;
    for (block, why) in [
        (
            json!({"nodes": {"gpu-a": {"ip": ip}}}),
            "/nodes/gpu-a cannot get another ip",
        ),
        (
            json!({"nodes": {"cp-a": null}}),
            "must have a managed control plane",
        ),
        (
            json!({"nodes": {"cp-a": null, "cp-b": {"ip": ip, "role": "control-plane"}}}),
            "holds all of etcd",
        ),
        (
            json!({"nodes": {"gpu-b": {"role": "worker"}}}),
            "/nodes/gpu-b/ip is required",
        ),
        (
            json!({"nodeLabelFieldManager": "other"}),
            "it owns the labels",
        ),
    ] {
        assert_says(
            lines(&deployment.patch(hosts(block)).await.expect(422)),
            &[why],
        );
    }
    for route in ["replace", "migrate"] {
        let reply = deployment
            .post(&format!("nodes/gpu-a/{route}"), json!({"target": "pve1"}))
            .await;
        reply.expect_problem(409, "invalid-state");
    }

    let swap = json!({"nodes": {"gpu-a": null, "gpu-b": {"ip": ip, "role": "worker", "labels": {"hardware": "gpu"}}}});
    assert_says(
        &deployment.patch(hosts(swap)).await.expect(202)["warnings"],
        &["Disable k3s on gpu-a"],
    );
    deployment.until_waiting_for("gpu-b").await;
    enrol(&app, &deployment, &["gpu-b"]).await;
    let shown = deployment.update_ends("succeeded").await;
    assert_eq!(
        column(nodes(&shown), "name"),
        json!(["cp-a", "pi-a", "gpu-b"])
    );
    assert_says(deployment.story().await, &["Drained gpu-a"]);
    assert_eq!(
        read(&deployment, "primary", "/api/v1/nodes/gpu-b").await["metadata"]["labels"]["hardware"],
        "gpu"
    );

    let mut shed = on_hosts(&app, json!({"nodes": {"cp-a": null, "gpu-a": null, "rescue": null, "pi-a": null, "box": {"role": "control-plane"}}})).await;
    deployment
        .patch(json!({"addRegions": shed["regions"].take()}))
        .await
        .expect(202);
    enrol(&app, &deployment, &["box"]).await;
    assert_eq!(
        deployment.update_ends("succeeded").await["regions"][1]["status"],
        "ready"
    );
    let shown = change(
        &deployment,
        json!({"removeRegions": ["rack-1"]}),
        "succeeded",
    )
    .await;
    assert_eq!(shown["regions"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn a_host_that_holds_a_claim_leaves_only_with_consent() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let deployment = tenant.create_from(on_hosts(&app, json!({})).await).await;
    enrol(&app, &deployment, &["cp-a", "gpu-a"]).await;
    let shown = deployment.ready().await;
    let cluster = Kube::of(&deployment, "primary").await;
    bind_claim(&cluster, "db", node(&shown, "gpu-a")).await;

    let mut removal = hosts(json!({"nodes": {"gpu-a": null}}));
    let refusal = deployment.patch(removal.clone()).await;
    assert_says(&refusal.text, &["default/db on gpu-a"]);
    refusal.expect_problem(409, "data-loss");
    removal["acceptDataLoss"] = json!(true);
    change(&deployment, removal, "succeeded").await;
}

#[tokio::test]
async fn an_update_does_not_revive_the_expired_token_of_a_host_that_never_came() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let deployment = tenant.create_from(on_hosts(&app, json!({})).await).await;
    enrol(&app, &deployment, &["cp-a", "gpu-a"]).await;
    deployment.ready().await;
    let command = enrolment_command(&deployment, "pi-a").await;
    let host = app.client(Some(&command[command.find("lfn_").unwrap()..][..68]));
    let script = format!("{}/bootstrap", deployment.path);
    let expire = "UPDATE node_tokens SET expires_at = now() WHERE node = 'pi-a'";
    execute(&app.database_url, expire).await;

    change(
        &deployment,
        gpu_labels(json!({"zone": "attic"})),
        "succeeded",
    )
    .await;
    host.get(&script).await.expect(401);
    // Only asking for the command again does.
    enrolment_command(&deployment, "pi-a").await;
    host.get(&script).await.expect(200);
}

#[tokio::test]
async fn a_removed_control_plane_leaves_etcd_only_once_its_k3s_has_stopped() {
    let app = TestApp::start().await;
    let control_plane = json!({"role": "control-plane"});
    let block = json!({
        "apiAddress": app.simulator.address().await,
        "nodes": {"cp-b": control_plane, "cp-c": control_plane, "gpu-a": null},
    });
    let tenant = app.tenant().await;
    let deployment = tenant.create_from(on_hosts(&app, block).await).await;
    enrol(&app, &deployment, &["cp-a", "cp-b", "cp-c"]).await;
    let ip = node(&deployment.ready().await, "cp-c")["privateIP"].clone();
    let members = async || read(&deployment, "primary", "/api/v1/nodes").await["items"].take();
    let remove = async || {
        let patch = hosts(json!({"nodes": {"cp-c": null}}));
        deployment.patch(patch).await.expect(202);
        let has_decided = |it: &Value| {
            it["status"] == "ready" || it["regions"][0]["waitingFor"].to_string().contains("k3s")
        };
        let shown = deployment.until("the end of the drain", has_decided).await;
        assert_says(
            &shown["regions"][0]["waitingFor"],
            &["cp-c", "systemctl disable --now k3s"],
        );
        assert_eq!(members().await.as_array().unwrap().len(), 3);
    };

    // Until then, it can still be taken back.
    remove().await;
    deployment.post("cancel", Value::Null).await.expect(202);
    deployment.update_ends("cancelled").await;
    let back = hosts(json!({"nodes": {"cp-c": {"ip": ip, "role": "control-plane"}}}));
    deployment.patch(back).await.expect(202);
    deployment.ready().await;
    assert_eq!(members().await[2]["spec"]["unschedulable"], Value::Null);

    remove().await;
    let host = format!("/hosts/{}", ip.as_str().unwrap());
    app.simulator
        .control(Method::DELETE, &host, Value::Null)
        .await;
    deployment.update_ends("succeeded").await;
    let left = column(members().await.as_array().unwrap(), "metadata");
    assert_eq!(
        column(left.as_array().unwrap(), "name"),
        json!(["cp-a", "cp-b"])
    );
}
