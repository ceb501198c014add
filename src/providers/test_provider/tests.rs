//! Runs the whole service in this process, since only here does the list have the test's provider.

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

use super::{MACHINES, SIMULATOR_URL};
use crate::cli::isolated_settings;
use crate::postgres::Durability;
use crate::simulator;
use crate::simulator::Simulator;

const ADMIN_TOKEN: &str = "admin-token";
const SPEED: f64 = 100.0;

#[tokio::test(flavor = "multi_thread")]
async fn a_provider_of_one_folder_creates_scales_and_deletes() {
    let listen = "127.0.0.1:0".parse().unwrap();
    let simulator = Simulator::bind(simulator::Options {
        listen,
        speed: SPEED,
    })
    .await
    .unwrap();
    let cloud = SIMULATOR_URL.get_or_init(|| simulator.url());
    tokio::spawn(simulator.run());

    // Under root, Postgres runs as another user, who must be able to pass through.
    let data = tempfile::Builder::new()
        .permissions(Permissions::from_mode(0o711))
        .tempdir()
        .unwrap();
    let mut service = isolated_settings(&[
        ("data-dir", &data.path().to_string_lossy()),
        ("admin-token", ADMIN_TOKEN),
        ("pool-domains", "pool.example"),
        ("hetzner-url", &format!("{cloud}/hetzner/v1")),
        ("s3-url", &format!("{cloud}/s3")),
        ("pace", &SPEED.to_string()),
        ("log", "error"),
    ])
    .unwrap();
    service.database.location.durability = Durability::Throwaway;
    let listener = tokio::net::TcpListener::bind(listen).await.unwrap();
    let (url, stop) = (
        format!("http://{}", listener.local_addr().unwrap()),
        CancellationToken::new(),
    );
    let scenario = async {
        let _stop_the_service = stop.drop_guard_ref();
        tokio::time::timeout(Duration::from_mins(3), create_scale_and_delete(url)).await
    };
    let (served, finished) = tokio::join!(
        Box::pin(service.serve(listener, stop.clone(), drop)),
        scenario
    );
    served.unwrap();
    finished.unwrap();
}

async fn create_scale_and_delete(url: String) {
    let admin = Client {
        url,
        token: ADMIN_TOKEN.into(),
    };
    let tenant = admin
        .send(Method::POST, "/v1/admin/tenants", json!({"name": "Tiny"}))
        .await;
    let client = Client {
        token: tenant["apiKey"].as_str().unwrap().into(),
        ..admin
    };

    let mut request: Value =
        serde_json::from_str(include_str!("../../../examples/requests/minimal.json")).unwrap();
    let regions = json!([{"provider": "tiny", "cloudRegion": "here", "workerCount": 1}]);
    json_patch::merge(
        &mut request,
        &json!({"region": null, "hetznerToken": null, "regions": regions}),
    );
    let created = client.send(Method::POST, "/v1/deployments", request).await;
    let path = format!("/v1/deployments/{}", created["id"].as_str().unwrap());
    client.assert_ends_as(&path, "ready", 2).await;

    for workers in [3, 0] {
        let patch = json!({"regions": {"primary": {"workerCount": workers}}});
        client.send(Method::PATCH, &path, patch).await;
        client.assert_ends_as(&path, "ready", 1 + workers).await;
    }

    client.send(Method::DELETE, &path, Value::Null).await;
    client.assert_ends_as(&path, "deleted", 0).await;
}

struct Client {
    url: String,
    token: String,
}

impl Client {
    async fn send(&self, method: Method, path: &str, body: Value) -> Value {
        let request = reqwest::Client::new().request(method, format!("{}{path}", self.url));
        let reply = request
            .bearer_auth(&self.token)
            .json(&body)
            .send()
            .await
            .unwrap();
        let (status, body) = (reply.status(), reply.json().await.unwrap());
        assert!(status.is_success(), "{status}: {body}");
        body
    }

    async fn assert_ends_as(&self, path: &str, status: &str, machines: usize) {
        let shown = loop {
            let shown = self.send(Method::GET, path, Value::Null).await;
            if shown["operation"]["state"] != "running" {
                break shown;
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        };
        assert_eq!(shown["operation"]["state"], "succeeded", "{shown:#}");
        assert_eq!(shown["status"], status);
        assert_eq!(MACHINES.lock().unwrap().len(), machines);
    }
}
