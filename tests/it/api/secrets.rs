//! Secrets show up nowhere, and their keys can be changed.

use base64::prelude::{BASE64_STANDARD, Engine};
use reqwest::Method;
use serde_json::{Value, json};

use super::Silent;
use crate::support::app::{ADMIN_TOKEN, ENCRYPTION_KEY, Replica, TestApp};
use crate::support::client::{Client, Reply};
use crate::support::peers::postgres::dump;
use crate::support::process::{self, Signal};

/// As text, as `pg_dump` prints bytes, and inside base64 at each of the three offsets.
fn spellings(secret: &str) -> Vec<String> {
    let encoded = (0..3).map(|offset| BASE64_STANDARD.encode(&secret[offset..][..18]));
    encoded
        .chain([secret.into(), hex::encode(secret)])
        .collect()
}

#[tokio::test]
async fn canaries_reach_no_log_event_error_metric_or_dump() {
    let app = TestApp::builder()
        .set("LANDFALL_LOG", "trace")
        .set("RUST_LOG", "trace");
    let app = app.start().await;
    let tenant = app.tenant().await;
    let (storage_key, refused) = ("canary-secret-key-7f3a9c1e", "invalid-canary-token-52d8b6");
    let registry_password = "canary-registry-password-41b7";
    let hook = tenant
        .post("/v1/webhooks", json!({"url": app.simulator.url}))
        .await
        .expect(201);
    let patch = json!({
        "objectStorageRegion": "fsn1", "objectStorageAccessKey": tenant.project,
        "objectStorageSecretKey": storage_key, "gitopsRepoURL": "https://git.acme.example/platform",
        "workerCount": 1, "registries": {"ghcr.io": {"auth": {"username": "u", "password": registry_password}}},
    });
    let site = Silent::start(&app, &tenant, patch).await;
    let mut secrets = vec![tenant.project.clone(), tenant.token.clone().unwrap()];
    secrets.extend(
        [
            storage_key,
            registry_password,
            refused,
            ADMIN_TOKEN,
            ENCRYPTION_KEY,
        ]
        .map(String::from),
    );
    secrets.push(
        hook["secret"]
            .as_str()
            .unwrap()
            .trim_start_matches("whsec_")
            .into(),
    );
    for node in &site.nodes[0] {
        let script = node.get(&site.path("bootstrap")).await.text;
        let join_token = script
            .lines()
            .find_map(|line| line.strip_prefix("JOIN_TOKEN="));
        secrets.extend([join_token.unwrap().into(), node.token.clone().unwrap()]);
    }
    let mut seen = vec![("dump while booting", dump(&app.database_url).await)];

    app.simulator
        .configure(&tenant.project, json!({"boot": true}))
        .await;
    site.deployment.ready().await;
    let file: Value =
        serde_saphyr::from_str(&tenant.get(&site.path("kubeconfig")).await.text).unwrap();
    let pem = BASE64_STANDARD.decode(
        file["users"][0]["user"]["client-key-data"]
            .as_str()
            .unwrap(),
    );
    secrets.push(
        String::from_utf8(pem.unwrap())
            .unwrap()
            .lines()
            .nth(2)
            .unwrap()
            .into(),
    );

    let sound = tenant.body("minimal", json!({}));
    let cut_short = sound.to_string().trim_end_matches('}').to_owned();
    for (path, body) in [
        ("/v1/plans", sound.to_string()),
        ("/v1/deployments", sound.to_string()),
        (
            "/v1/deployments",
            sound.to_string().replace(&tenant.project, refused),
        ),
        (
            "/v1/plans",
            tenant
                .body(
                    "minimal",
                    json!({"hetznerToken": refused, "workerCount": storage_key}),
                )
                .to_string(),
        ),
        ("/v1/plans", cut_short),
        (
            "/v1/credentials/validate",
            json!({"token": refused}).to_string(),
        ),
        (
            "/v1/credentials/object-storage/validate",
            json!({"region": "fsn1", "accessKey": refused, "secretKey": storage_key}).to_string(),
        ),
    ] {
        let request = tenant
            .request(Method::POST, path)
            .header("idempotency-key", "once");
        seen.push((path, Reply::to(request.body(body)).await.text));
    }
    seen.push((
        "refusal",
        app.client(Some(refused))
            .get(&format!("/v1/pools?key={refused}"))
            .await
            .text,
    ));
    seen.push(("dump when ready", dump(&app.database_url).await));
    site.deployment.delete("").await;

    for path in [
        "/v1/deployments",
        "/v1/audit",
        "/v1/api-keys",
        "/v1/webhooks",
        "/metrics",
    ] {
        seen.push((path, tenant.get(path).await.text));
    }
    for what in ["events", "operations", "resources"] {
        seen.push((what, json!(site.deployment.list(what).await).to_string()));
    }
    seen.push(("admin", app.admin().get("/v1/admin/deployments").await.text));
    seen.push((
        "help",
        process::run(app.command().args(["serve", "--help"]))
            .await
            .success(),
    ));
    assert!(app.process.log().contains("DEBUG"));
    seen.push(("log", app.process.log()));
    for secret in secrets {
        for spelling in spellings(&secret) {
            for (place, text) in &seen {
                assert!(
                    !text.contains(&spelling),
                    "{secret} is in {place}, as {spelling}"
                );
            }
        }
    }
}

#[tokio::test]
async fn keys_rotate_while_a_replica_serves() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
    deployment.ready().await;
    let path = format!("{}/kubeconfig", deployment.path);
    let before = tenant.get(&path).await.text;
    let with_keys = |keys: &str, arguments: &[&str]| {
        let mut command = app.command();
        command
            .args(arguments)
            .env("LANDFALL_ENCRYPTION_KEYS", keys);
        command
    };
    let download = async |replica: &Replica| {
        let reply = Client::new(&replica.url, tenant.token.as_deref())
            .get(&path)
            .await;
        assert_eq!((reply.status, &reply.text), (200, &before));
    };

    let new = process::run(app.command().args(["keys", "generate"]))
        .await
        .success();
    let too_soon = process::run(&with_keys(&new, &["serve"])).await;
    assert!(!too_soon.status.success() && too_soon.stderr.contains("keys reseal"));

    let both = format!("{new},{ENCRYPTION_KEY}");
    let replica = Replica::start(&with_keys(&both, &["serve"])).await;
    app.process.stop(Signal::SIGTERM).await;
    let reseal = with_keys(&both, &["keys", "reseal"]);
    tokio::select! {
        output = process::run(&reseal) => drop(output.success()),
        () = async { loop { download(&replica).await } } => {}
    }
    download(&Replica::start(&with_keys(&new, &["serve"])).await).await;
}
