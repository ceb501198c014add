//! The k3s versions that the platform's charts support.

use serde_json::{Value, json};

use super::{PlatformFile, read};
use crate::hardware::{assert_says, lines};
use crate::support::app::TestApp;
use crate::updates::site::workers;

#[tokio::test]
async fn a_version_below_the_range_is_refused_and_one_above_it_gets_a_warning() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let body = |version| tenant.body("minimal", json!({"k3sVersion": version, "workerCount": 0}));
    for route in ["/v1/plans", "/v1/deployments"] {
        for version in ["v1.30.3+k3s1", "v1.32.13+k3s1", "v0.99.0+k3s1"] {
            let reply = tenant.post(route, body(version)).await;
            let problem = reply.expect_problem(422, "invalid-request");
            assert_says(lines(&problem), &["/k3sVersion", "v1.33 to v1.36"]);
        }
    }
    let warnings = async |version| {
        let plan = tenant.post("/v1/plans", body(version)).await;
        plan.expect(200)["warnings"].to_string()
    };
    for version in ["v1.33.0+k3s1", "v1.36.99+k3s2"] {
        assert!(!warnings(version).await.contains("k3s"), "{version}");
    }
    let newer = "v1.37.2+k3s1 is newer than";
    assert_says(warnings("v1.37.2+k3s1").await, &[newer]);

    let deployment = tenant.create_from(body("v1.36.6+k3s1")).await;
    deployment.ready().await;
    let patch = json!({"k3sVersion": "v1.37.2+k3s1"});
    let plan = deployment.post("plan", patch.clone()).await.expect(200);
    assert_says(&plan["warnings"], &[newer]);
    assert_says(
        &deployment.patch(patch).await.expect(202)["warnings"],
        &[newer],
    );
}

#[tokio::test]
async fn a_deployment_below_the_range_can_be_changed_and_upgraded_but_gets_no_new_region() {
    let old = "v1.31.9+k3s1";
    let (mut app, file) = PlatformFile::start_app(&format!("k3s.version = '{old}'")).await;
    let tenant = app.tenant().await;
    let deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
    deployment.ready().await;
    file.write("");
    app.restart().await;
    let change = async |patch: Value| {
        deployment.patch(patch).await.expect(202);
        deployment.update_ends("succeeded").await["warnings"].to_string()
    };

    let mut unchanged = workers(1);
    unchanged["k3sVersion"] = json!(old);
    change(unchanged).await;
    let region = json!({"addRegions": [{"cloudRegion": "hel1", "workerCount": 0}]});
    let reply = deployment.patch(region.clone()).await;
    let problem = reply.expect_problem(422, "invalid-request");
    assert_says(lines(&problem), &["/addRegions", old, "v1.33 to v1.36"]);

    let warnings = change(json!({"k3sVersion": "v1.32.5+k3s1"})).await;
    assert_says(warnings, &["v1.32.5+k3s1 is older than"]);
    let warnings = change(json!({"k3sVersion": "v1.33.5+k3s1"})).await;
    assert!(!warnings.contains("older"), "{warnings}");
    change(region).await;
}

#[tokio::test]
async fn k3s_1_37_leaves_the_gateway_api_to_landfall() {
    let app = TestApp::start().await;
    let request = json!({"k3sVersion": "v1.37.2+k3s1", "workerCount": 0});
    let deployment = app.tenant().await.create("minimal", request).await;
    deployment.ready().await;
    let path = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/gateways.gateway.networking.k8s.io";
    let crd = read(&deployment, "primary", path).await;
    assert_eq!(crd["metadata"]["annotations"], Value::Null);
}
