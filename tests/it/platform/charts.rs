//! Helm jobs that fail, under each kind of Helm controller that k3s has had.

use serde_json::{Value, json};

use super::real_cluster::RealCluster;
use super::{PlatformFile, read};
use crate::hardware::assert_says;
use crate::support::app::TestApp;
use crate::support::peers::controllers::HELM_CHART;
use crate::support::peers::kube_apiserver::kubectl;
use crate::support::peers::postgres;
use crate::support::tenant::Deployment;
use crate::support::wait;
use crate::updates::site::{Site, items, workers};
use crate::updates::world::Kube;

/// Its job fails for as long as the release is failed.
const OLDEST: &str = "v1.33.5+k3s1";
/// Its job completes after a failed upgrade.
const MIDDLE: &str = "v1.36.2+k3s1";
/// It has the policy `retry`, whose job always completes.
const NEWEST: &str = "v1.36.3+k3s1";
const ERROR: &str = "etcdserver: request timed out";
const REPOSITORY: &str = "https://git.example/platform";

fn failing(chart: &str, times: Option<u32>) -> Value {
    json!({"failChart": {"name": chart, "message": ERROR, "times": times}})
}

async fn create(app: &TestApp, version: &str, settings: Value) -> Deployment {
    let tenant = app.tenant().await;
    app.simulator.configure(&tenant.project, settings).await;
    let request = json!({"k3sVersion": version, "workerCount": 0, "gitopsRepoURL": REPOSITORY});
    tenant.create("minimal", request).await
}

/// A second node gives Cilium's operator a second replica, so the first worker upgrades the chart.
async fn without_workers<'a>(app: &'a TestApp, version: &str) -> Site<'a> {
    let request = json!({"k3sVersion": version, "workerCount": 0});
    Site::start(app, "minimal", request).await
}

/// How the operation ends once its deadline has passed.
async fn at_the_deadline(app: &TestApp, deployment: &Deployment) -> Value {
    let age = "UPDATE operations SET phase_started_at = now() - interval '1 day'";
    wait::until("the deadline", async || {
        // Each time, since the end of a boot or a node's arrival may start the clock anew.
        postgres::execute(&app.database_url, age).await;
        let error = deployment.get().await["operation"]["error"].take();
        error.is_object().then_some(error)
    })
    .await
}

#[tokio::test]
async fn an_install_that_fails_is_tried_again() {
    let app = TestApp::start().await;
    let mut deployments = Vec::new();
    for version in [OLDEST, MIDDLE, NEWEST] {
        for chart in ["cilium", "flux2"] {
            deployments.push(create(&app, version, failing(chart, Some(2))).await);
        }
    }
    for deployment in deployments {
        deployment.ready().await;
    }
}

#[tokio::test]
async fn a_create_that_times_out_quotes_helm() {
    let mut download = failing("cilium", None);
    download["failChart"]["download"] = json!(true);
    for (version, chart, settings) in [
        (OLDEST, "flux2", failing("flux2", None)),
        (NEWEST, "cilium", failing("cilium", None)),
        (NEWEST, "cilium", download),
    ] {
        let app = TestApp::start().await;
        let deployment = create(&app, version, settings).await;
        let has_cluster = |it: &Value| it["regions"][0]["kubeconfigReceived"] == true;
        deployment.until("a kubeconfig", has_cluster).await;
        let cluster = Kube::of(&deployment, "primary").await;
        let pod = format!("/api/v1/namespaces/kube-system/pods/helm-install-{chart}");
        wait::until("Helm's first run", async || {
            let pod = cluster.get(&pod).await;
            pod.pointer("/status/containerStatuses").map(drop)
        })
        .await;
        let error = at_the_deadline(&app, &deployment).await;
        assert_says(&error, &["timed-out", &format!("HelmChart {chart}"), ERROR]);
    }
}

#[tokio::test]
async fn a_failed_cilium_upgrade_is_not_done_until_a_retry_succeeds_and_uninstalls_nothing() {
    let app = TestApp::start().await;
    for version in [OLDEST, MIDDLE, NEWEST] {
        let site = without_workers(&app, version).await;
        site.configure(failing("cilium", None)).await;
        site.patch(workers(1)).await.expect(202);
        site.until_waiting_for(ERROR).await;
        site.post("cancel", Value::Null).await.expect(202);
        site.update_ends("cancelled").await;
        site.retry().await;
        site.until_waiting_for(ERROR).await;

        site.configure(json!({"failChart": null})).await;
        site.assert_whole(&site.update_ends("succeeded").await)
            .await;
        let secrets = "/api/v1/namespaces/kube-system/secrets?labelSelector=owner%3Dhelm";
        let revisions = read(&site, "primary", secrets).await;
        let status = |secret: &Value| secret["metadata"]["labels"]["status"].to_string();
        let statuses: String = items(&revisions["items"]).iter().map(status).collect();
        assert_says(statuses, &["superseded", "deployed"]);
    }
}

#[tokio::test]
async fn an_update_that_times_out_quotes_helm() {
    let app = TestApp::start().await;
    let site = without_workers(&app, NEWEST).await;
    site.configure(failing("cilium", None)).await;
    site.patch(workers(1)).await.expect(202);
    site.until_waiting_for(ERROR).await;
    site.booted().await;
    let error = at_the_deadline(&app, &site).await;
    assert_says(&error, &["timed-out", "HelmChart cilium", ERROR]);
}

#[tokio::test]
async fn a_chart_that_an_update_leaves_alone_does_not_hold_it_up() {
    let app = TestApp::start().await;
    let site = without_workers(&app, NEWEST).await;
    site.configure(failing("cilium", None)).await;
    // Run again, the job fails, as it would on values that the tenant has added.
    let kubeconfig = super::kubeconfig(&site, "primary").await;
    let job = "/apis/batch/v1/namespaces/kube-system/jobs/helm-install-cilium";
    kubectl(&kubeconfig, &["delete", "--raw", job])
        .await
        .success();
    let cluster = site.cluster("primary").await;
    let failed = "/api/v1/secrets?labelSelector=status%3Dfailed";
    wait::until("a failure", async || cluster.list(failed).await.pop()).await;

    let token = format!("{}~2", site.tenant.project);
    site.patch(json!({"hetznerToken": token})).await.expect(202);
    site.update_ends("succeeded").await;
}

#[tokio::test]
async fn a_new_cilium_can_be_installed_while_its_agents_are_down() {
    let (mut app, file) = PlatformFile::start_app("").await;
    let tenant = app.tenant().await;
    let deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
    deployment.ready().await;
    let down = json!({"ciliumAgentsDown": true});
    app.simulator.configure(&tenant.project, down).await;
    file.write("cilium.chart_version = '1.20.5'");
    app.restart().await;
    let upgrade = json!({"upgradePlatform": true});
    deployment.patch(upgrade).await.expect(202);
    deployment
        .until_waiting_for("DaemonSet kube-system/cilium")
        .await;
    let second = "/api/v1/namespaces/kube-system/secrets/sh.helm.release.v1.cilium.v2";
    let revision = Kube::of(&deployment, "primary").await.get(second).await;
    assert_eq!(revision["metadata"]["labels"]["status"], "deployed");

    let up = json!({"ciliumAgentsDown": false});
    app.simulator.configure(&tenant.project, up).await;
    deployment.update_ends("succeeded").await;
}

#[tokio::test]
async fn a_job_that_has_given_up_fails_the_create_until_it_is_replaced() {
    let cluster = RealCluster::start("", "minimal", json!({"workerCount": 0})).await;
    let (api, deployment) = (&cluster.api, &cluster.deployment);
    api.install(&[HELM_CHART]).await;
    api.fail_helm_job("cilium", "Installing helm chart").await;
    cluster.set_nodes_ready().await;
    cluster.put_kubeconfig().await;
    let error = &deployment.ends_as("failed").await["error"];
    let words = ["HelmChart cilium", "backoff limit", "Installing helm chart"];
    assert_says(error, &words);
    assert_eq!(error["code"], "platform-failed");

    api.delete_helm_job("cilium").await;
    api.run_helm();
    let is_ready = |it: &Value| it["status"] == "ready";
    deployment.until("its recovery", is_ready).await;
}
