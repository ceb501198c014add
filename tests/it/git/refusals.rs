//! A repository that refuses Flux fails the operation soon, and a patch corrects it.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::{HTTPS, KeyPair, SSH, password};
use crate::hardware::assert_says;
use crate::support::app::TestApp;
use crate::support::peers::postgres;
use crate::updates::site::{Site, text};

#[tokio::test]
async fn a_refused_create_takes_a_patch_and_a_retry_and_no_key_is_kept_in_the_clear() {
    let app = TestApp::builder()
        .set("LANDFALL_LOG", "debug")
        .start()
        .await;
    let (tenant, right, wrong) = (
        app.tenant().await,
        KeyPair::ed25519().await,
        KeyPair::ed25519().await,
    );
    app.simulator
        .configure(&tenant.project, json!({"gitSecret": right.private}))
        .await;
    let request = json!({"workerCount": 0, "gitopsRepoURL": SSH, "gitopsAuth": wrong.auth()});
    let deployment = tenant.create("minimal", request).await;
    let error = deployment.ends_as("failed").await["error"].take();
    assert_says(&error, &["repository-refused", "unable to authenticate"]);

    let patched = deployment.patch(json!({"gitopsAuth": right.auth()})).await;
    let mut seen = patched.expect(202).to_string();
    deployment.retry().await;
    seen += &deployment.ready().await.to_string();

    let token = "a-token-for-the-https-url";
    app.simulator
        .configure(&tenant.project, json!({"gitSecret": token}))
        .await;
    let patch = json!({"gitopsRepoURL": HTTPS, "gitopsAuth": password(token)});
    seen += &deployment.post("plan", patch.clone()).await.text;
    deployment.patch(patch).await.expect(202);
    deployment.update_ends("succeeded").await;

    for route in [
        "",
        "/events",
        "/operations",
        "/resources",
        "/recovery",
        "/flux-manifests",
    ] {
        let reply = tenant.get(&format!("{}{route}", deployment.path)).await;
        assert_eq!(reply.status, 200, "{route}");
        seen += &reply.text;
    }
    seen += &tenant.get("/v1/audit").await.text;
    seen += &app.process.log();
    seen += &postgres::dump(&app.database_url).await;
    // The first lines are alike in every key, and the fourth has its private part.
    let private_line = |key: &KeyPair| key.private.lines().nth(3).unwrap().to_owned();
    for secret in [private_line(&right), private_line(&wrong), token.into()] {
        assert!(
            !seen.contains(&secret) && !seen.contains(&hex::encode(&secret)),
            "{secret}"
        );
    }
    for secret in [&*right.private, &wrong.private, token] {
        assert!(!seen.contains(&BASE64_STANDARD.encode(secret)));
    }
}

#[tokio::test]
async fn a_retry_is_enough_once_the_repository_has_been_put_right() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    app.simulator
        .configure(&tenant.project, json!({"gitRefs": ["master"]}))
        .await;
    let deployment = tenant
        .create("minimal", json!({"workerCount": 0, "gitopsRepoURL": HTTPS}))
        .await;
    let error = deployment.ends_as("failed").await["error"].take();
    assert_says(
        text(&error["detail"]),
        &["couldn't find remote ref \"main\""],
    );

    app.simulator
        .configure(&tenant.project, json!({"gitRefs": null}))
        .await;
    deployment.retry().await;
    deployment.ready().await;
}

#[tokio::test]
async fn a_rotation_succeeds_only_once_flux_has_fetched_with_the_new_credentials() {
    let app = TestApp::start().await;
    let request = json!({"workerCount": 0, "gitopsRepoURL": HTTPS, "gitopsAuth": password("old")});
    let site = Site::start(&app, "minimal", request).await;
    site.configure(json!({"gitSecret": "new"})).await;
    site.patch(json!({"gitopsAuth": password("mistyped")}))
        .await
        .expect(202);
    let error = site.update_ends("failed").await["error"].take();
    assert_says(&error, &["repository-refused", "authentication required"]);

    // A repository that refuses Flux holds up no change to the nodes.
    site.patch(crate::updates::site::workers(1))
        .await
        .expect(202);
    site.update_ends("succeeded").await;
    let shown = site.change(json!({"gitopsAuth": password("new")})).await;
    assert_eq!(shown["error"], Value::Null);
}
