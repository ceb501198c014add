//! What the holder of the admin token does across tenants.

use reqwest::Method;
use serde_json::json;

use crate::support::app::TestApp;
use crate::support::books;
use crate::support::client::Reply;
use crate::support::wait;

#[tokio::test]
async fn the_operator_finds_a_tenants_deployments_and_deletes_them_once_it_is_suspended() {
    let app = TestApp::start().await;
    let (admin, tenant, other) = (app.admin(), app.tenant().await, app.tenant().await);
    let old = json!({"workerCount": 0, "k3sVersion": "v1.36.2+k3s1", "deleteProtection": true});
    let deployment = tenant.create("minimal", old).await;
    other.create("minimal", json!({"workerCount": 0})).await;
    for filter in [
        format!("tenantId={}", tenant.id),
        "k3sVersion=v1.36.2+k3s1".into(),
    ] {
        let found = admin.list(&format!("/v1/admin/deployments?{filter}")).await;
        assert_eq!((found.len(), &found[0]["id"]), (1, &json!(deployment.id)));
    }
    assert_eq!(
        tenant.get("/v1/tenant").await.expect(200)["used"]["servers"],
        1
    );

    let path = format!("/v1/admin/tenants/{}", tenant.id);
    let delete = async || -> Reply {
        admin
            .delete(&format!("{path}/deployments/{}", deployment.id))
            .await
    };
    delete().await.expect_problem(409, "invalid-state");
    let patch = json!({"suspended": true, "name": "Gone Freight"});
    assert_eq!(
        admin.call(Method::PATCH, &path, patch).await.expect(200)["name"],
        "Gone Freight"
    );
    delete().await.expect(202);
    wait::until("the deletion", async || {
        admin
            .list("/v1/admin/deployments?status=deleted")
            .await
            .pop()
    })
    .await;
    books::assert_nothing_left(&app, &tenant).await;
    assert_eq!(tenant.get("/v1/tenant").await.status, 403);
}
