//! A region keeps its charts' versions until a patch asks for the platform's present ones.

use serde_json::{Value, json};

use super::{chart_path, component};
use crate::hardware::assert_says;
use crate::platform::{PlatformFile, read};
use crate::support::app::TestApp;
use crate::support::peers::postgres;
use crate::support::tenant::Deployment;
use crate::updates::site::{items, text, workers};

const NEWER: &str = "
cilium.chart_version = '1.21.1'
gateway_api.crds_url = 'https://crds.example/gateway-1.7.yaml'
addons.ingress.chart_version = '42.0.0'
addons.ingress.crds_url = 'https://crds.example/traefik-3.8.yaml'
";

fn upgrade() -> Value {
    json!({"upgradePlatform": true})
}

/// A ready deployment of the built-in versions, under a platform file that is now `offered`.
async fn outdated(addons: Value, offered: &str) -> (TestApp, String, Deployment, PlatformFile) {
    let (mut app, file) = PlatformFile::start_app("").await;
    let tenant = app.tenant().await;
    let request = json!({"workerCount": 0, "addons": addons});
    let deployment = tenant.create("minimal", request).await;
    deployment.ready().await;
    deployment.booted().await;
    file.write(offered);
    app.restart().await;
    (app, tenant.project, deployment, file)
}

async fn running(deployment: &Deployment, region: &str, chart: &str) -> Value {
    read(deployment, region, &chart_path(chart)).await["spec"]["version"].take()
}

#[tokio::test]
async fn versions_move_only_on_request_and_crds_go_first() {
    let (app, project, deployment, _file) = outdated(json!({"ingress": true}), NEWER).await;
    let mut patch = workers(1);
    patch["addRegions"] = json!([{"cloudRegion": "hel1", "workerCount": 0}]);
    deployment.patch(patch).await.expect(202);
    deployment.update_ends("succeeded").await;
    for region in ["primary", "hel1-1"] {
        assert_eq!(running(&deployment, region, "cilium").await, "1.20.4");
        assert_eq!(running(&deployment, region, "traefik").await, "41.3.0");
    }

    let plan = deployment.post("plan", upgrade()).await.expect(200);
    assert_eq!(items(&plan["resources"]).len(), 2, "{plan}");
    let failure = json!({"kubectlError": "unable to read URL"});
    app.simulator.configure(&project, failure).await;
    deployment.patch(upgrade()).await.expect(202);
    deployment.until_waiting_for("unable to read URL").await;
    assert_eq!(running(&deployment, "primary", "cilium").await, "1.20.4");
    let jobs = "/apis/batch/v1/jobs?labelSelector=app.kubernetes.io/managed-by=landfall";
    let job = read(&deployment, "primary", jobs).await;
    assert_says(job, &["gateway-1.7.yaml", "traefik-3.8.yaml"]);

    app.simulator
        .configure(&project, json!({"kubectlError": null}))
        .await;
    let shown = deployment.update_ends("succeeded").await;
    assert_eq!(component(&shown, "cilium")["version"], "1.21.1");
    assert_eq!(running(&deployment, "hel1-1", "traefik").await, "42.0.0");
    let again = deployment.patch(upgrade()).await.expect(202);
    assert_eq!(again["operation"]["id"], shown["operation"]["id"]);
}

#[tokio::test]
async fn cilium_never_skips_a_minor_version() {
    let (_app, _, deployment, _file) = outdated(json!({}), "cilium.chart_version = '1.22.0'").await;
    let refusal = deployment.patch(upgrade()).await.expect(422);
    assert_says(
        text(&refusal["detail"]),
        &["/upgradePlatform", "from 1.20.4 to 1.22.0"],
    );
}

#[tokio::test]
async fn a_region_with_no_record_of_its_versions_keeps_those_that_its_cluster_runs() {
    let (mut app, _, deployment, file) =
        outdated(json!({}), "cilium.chart_version = '1.22.0'").await;
    let forget = "UPDATE deployments SET regions = regions #- '{0,platform_versions}'";
    postgres::execute(&app.database_url, forget).await;
    let refusal = deployment.patch(upgrade()).await.expect(422);
    assert_says(refusal, &["from 1.20.4 to 1.22.0"]);
    deployment.patch(workers(1)).await.expect(202);
    deployment.update_ends("succeeded").await;
    assert_eq!(running(&deployment, "primary", "cilium").await, "1.20.4");

    postgres::execute(&app.database_url, forget).await;
    file.write(NEWER);
    app.restart().await;
    deployment.patch(upgrade()).await.expect(202);
    deployment.update_ends("succeeded").await;
    assert_eq!(running(&deployment, "primary", "cilium").await, "1.21.1");
}
