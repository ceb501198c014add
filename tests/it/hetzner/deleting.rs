//! Deletion goes by proof of ownership, misses nothing, and touches nothing else.

use serde_json::{Value, json};

use crate::support::app::TestApp;
use crate::support::books;
use crate::support::simulator::Hetzner;

async fn add_server(hetzner: &Hetzner<'_>, name: &str, network: &Value, labels: Value) -> Value {
    let body = json!({
        "name": name, "server_type": "cpx22", "image": "ubuntu-24.04", "location": "fsn1",
        "networks": [network], "labels": labels,
    });
    hetzner.post("/servers", body).await["server"]["id"].clone()
}

async fn add_volume(hetzner: &Hetzner<'_>, name: &str, server: &Value) {
    hetzner
        .post(
            "/volumes",
            json!({"name": name, "size": 10, "server": server}),
        )
        .await;
}

#[tokio::test]
async fn what_the_cluster_made_goes_and_what_is_a_strangers_or_holds_data_stays_and_is_named() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let hetzner = app.simulator.hetzner(&tenant.project);
    let deployment = tenant.create("minimal", json!({"workerCount": 1})).await;
    deployment.ready().await;
    let ours = hetzner.list("networks").await[0]["id"].clone();
    let control_plane = hetzner
        .get("/servers?label_selector=landfall/role=control-plane")
        .await["servers"][0]["id"]
        .clone();

    let subnet = json!({"type": "cloud", "ip_range": "10.0.1.0/24", "network_zone": "eu-central"});
    let theirs = hetzner
        .post(
            "/networks",
            json!({"name": "theirs", "ip_range": "10.0.0.0/16", "subnets": [subnet]}),
        )
        .await;
    let pool = json!({"hcloud/node-group": "pool"});
    let autoscaled = add_server(&hetzner, "autoscaled", &ours, pool.clone()).await;
    add_server(
        &hetzner,
        "autoscaled-elsewhere",
        &theirs["network"]["id"],
        pool,
    )
    .await;
    add_server(&hetzner, "guest", &ours, json!({})).await;
    let balancer = json!({
        "name": "service", "load_balancer_type": "lb11", "location": "fsn1", "network": ours,
        "labels": {"hcloud-ccm/service-uid": "1"},
    });
    hetzner.post("/load_balancers", balancer).await;
    add_volume(&hetzner, "database", &autoscaled).await;

    let warnings = deployment.delete("").await["warnings"].to_string();
    let left = Vec::from_iter(books::standing(&app, &tenant).await);
    assert_eq!(
        left,
        [
            "network theirs",
            "server autoscaled-elsewhere",
            "server guest",
            "volume database"
        ]
    );
    assert!(
        warnings.contains("volume database") && warnings.contains("server guest"),
        "{warnings}"
    );
    let journal = app.simulator.journal(&tenant.project).await;
    let first = journal
        .requests
        .iter()
        .find(|it| it.method == "DELETE")
        .unwrap();
    assert_eq!(first.path, format!("/hetzner/v1/servers/{control_plane}"));
}

#[tokio::test]
async fn volumes_go_on_request_even_when_the_worker_dies_after_their_servers_have() {
    let mut app = TestApp::builder()
        .set("LANDFALL_LEASE_SECONDS", 2)
        .start()
        .await;
    let tenant = app.tenant().await;
    let deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
    deployment.ready().await;
    let hetzner = app.simulator.hetzner(&tenant.project);
    add_volume(
        &hetzner,
        "database",
        &hetzner.list("servers").await[0]["id"],
    )
    .await;
    hetzner
        .post(
            "/volumes",
            json!({"name": "unattached", "size": 10, "location": "fsn1"}),
        )
        .await;

    let rule = json!({"project": tenant.project, "method": "DELETE", "path": "*/servers/*", "effect": {"type": "holdReply"}});
    let deletion = app.simulator.fault(rule).await;
    tenant
        .delete(&format!("{}?purgeVolumes=true", deployment.path))
        .await
        .expect(202);
    deletion.wait_until_fired().await;
    app.restart().await;
    assert_eq!(deployment.ends_as("deleted").await["warnings"], json!([]));
    assert_eq!(
        Vec::from_iter(books::standing(&app, &tenant).await),
        ["volume unattached"]
    );
}

#[tokio::test]
async fn one_protected_server_fails_the_deletion_but_spares_no_other() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let hetzner = app.simulator.hetzner(&tenant.project);
    let deployment = tenant.create("minimal", json!({})).await;
    deployment.ready().await;
    let server = hetzner.list("servers").await.remove(0);
    let path = format!("/servers/{}/actions/change_protection", server["id"]);
    let protect = async |on: bool| {
        hetzner
            .post(&path, json!({"delete": on, "rebuild": on}))
            .await
    };
    protect(true).await;

    tenant.delete(&deployment.path).await.expect(202);
    let detail = deployment.ends_as("failed").await["error"]["detail"].to_string();
    assert!(
        detail.contains(server["name"].as_str().unwrap()) && detail.contains("protected"),
        "{detail}"
    );
    assert_eq!(
        (
            hetzner.list("servers").await.len(),
            hetzner.list("load_balancers").await.len()
        ),
        (1, 0)
    );

    protect(false).await;
    assert_eq!(deployment.retry().await["status"], "deleting");
    deployment.ends_as("deleted").await;
    books::assert_nothing_left(&app, &tenant).await;
}
