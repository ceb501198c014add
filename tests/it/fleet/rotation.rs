//! Saved credentials.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;

use crate::api::pointers;
use crate::hardware::column;
use crate::support::app::TestApp;
use crate::support::peers::postgres;
use crate::updates::site::items;

const SAVED: &str = "/v1/saved-credentials/main";

#[tokio::test]
async fn one_rotation_reaches_twenty_clusters() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let configure = |settings| app.simulator.configure(&tenant.project, settings);
    configure(json!({"rateLimit": 100_000})).await;
    let [old, new] = [1, 2].map(|number| format!("{}~{number}", tenant.project));
    let saved = json!({"name": "main", "hetznerToken": old});
    tenant
        .post("/v1/saved-credentials", saved.clone())
        .await
        .expect(201);
    tenant
        .post("/v1/saved-credentials", saved)
        .await
        .expect_problem(409, "name-taken");

    let request = json!({"workerCount": 0, "hetznerToken": null, "credentials": "main"});
    let fleet = join_all([(); 20].map(|()| tenant.create("minimal", request.clone()))).await;
    for deployment in &fleet {
        deployment.ready().await;
    }
    tenant
        .delete(SAVED)
        .await
        .expect_problem(409, "credentials-in-use");

    let rotate = async |token: &str| {
        tenant
            .call(Method::PUT, SAVED, json!({"hetznerToken": token}))
            .await
    };
    assert_eq!(pointers(rotate("invalid-token").await), ["/hetznerToken"]);
    let foreign = rotate("another-project").await.expect(200);
    assert_eq!(
        column(items(&foreign["deployments"]), "rotated"),
        json!(vec![false; 20])
    );
    let rotation = rotate(&new).await.expect(200);
    assert_eq!(
        column(items(&rotation["deployments"]), "rotated"),
        json!(vec![true; 20])
    );
    for deployment in &fleet {
        assert_eq!(deployment.ready().await["operation"]["state"], "succeeded");
    }
    assert!(!postgres::dump(&app.database_url).await.contains(&new));

    // Only a deployment that has the new token can be deleted now.
    configure(json!({"revoked": [old]})).await;
    for deployment in &fleet {
        tenant.delete(&deployment.path).await.expect(202);
    }
    for deployment in &fleet {
        deployment.ends_as("deleted").await;
    }
    assert!(
        app.simulator
            .journal(&tenant.project)
            .await
            .remaining()
            .is_empty()
    );
    tenant.delete(SAVED).await.expect(204);
    let refused = tenant
        .post("/v1/deployments", tenant.body("minimal", request))
        .await;
    assert_eq!(pointers(refused), ["/credentials"]);
}
