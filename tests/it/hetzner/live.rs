//! The smallest deployment, created and deleted: on the real Hetzner Cloud when asked for.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::app::{Builder, TestApp};
use crate::support::client::Client;
use crate::support::wait;

const PATIENCE: Duration = Duration::from_mins(50);

/// Deletes whatever becomes of the create, and judges only then: a panic would leave a bill.
async fn create_and_delete(app: Builder, hetzner_url: Option<&str>, token: &str) {
    let app = app.start().await;
    let tenant = app.tenant().await;
    let deployment = tenant
        .create("minimal", json!({"hetznerToken": token, "workerCount": 0}))
        .await;
    println!(
        "Resources carry the label landfall/deployment={}",
        deployment.id
    );
    let settled =
        async || Some(deployment.get().await).filter(|it| it["operation"]["state"] != "running");
    let created = wait::within(PATIENCE, "the create to end", settled).await;
    let kubeconfig = tenant.get(&format!("{}/kubeconfig", deployment.path)).await;
    tenant.delete(&deployment.path).await.expect(202);
    let deleted = wait::within(PATIENCE, "the deletion to end", settled).await;
    println!("{}", deployment.story().await);

    assert_eq!(
        (&created["status"], &created["error"]),
        (&json!("ready"), &Value::Null)
    );
    assert_eq!(
        (kubeconfig.status, &deleted["status"]),
        (200, &json!("deleted"))
    );
    let hetzner = Client::new(
        hetzner_url.unwrap_or(&app.simulator.hetzner_url()),
        Some(token),
    );
    for kind in [
        "servers",
        "load_balancers",
        "networks",
        "firewalls",
        "ssh_keys",
    ] {
        let left = hetzner
            .get(&format!(
                "/{kind}?label_selector=landfall/deployment={}",
                deployment.id
            ))
            .await;
        assert_eq!(left.expect(200)[kind], json!([]));
    }
}

#[tokio::test]
#[ignore = "spends money at the real Hetzner Cloud; see docs/first-deployment.md"]
async fn on_the_real_hetzner_cloud() {
    let required =
        |name| std::env::var(name).unwrap_or_else(|_| panic!("the live test needs {name}"));
    let (token, url) = (
        required("LANDFALL_LIVE_HETZNER_TOKEN"),
        required("LANDFALL_LIVE_PUBLIC_URL"),
    );
    let hetzner = "https://api.hetzner.cloud/v1";
    let app = TestApp::builder()
        .speed(1)
        .set("LANDFALL_HETZNER_URL", hetzner);
    let app = app
        .set("LANDFALL_PUBLIC_URL", url)
        .set("LANDFALL_LISTEN", "127.0.0.1:8080");
    // The public URL exposes the service, so the other tests' admin token would not do.
    create_and_delete(
        app.set("LANDFALL_ADMIN_TOKEN", uuid::Uuid::new_v4()),
        Some(hetzner),
        &token,
    )
    .await;
}

#[tokio::test]
async fn in_the_simulator() {
    let app = TestApp::builder().set("LANDFALL_ADMIN_TOKEN", uuid::Uuid::new_v4());
    create_and_delete(app, None, "token").await;
}
