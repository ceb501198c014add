//! The verdict on a region, with the test in Flux's part.

use serde_json::{Value, json};

use super::real_cluster::RealCluster;
use crate::support::peers::controllers::{
    Condition, GIT_REPOSITORY, HELM_CHART, HELM_RELEASE, KUSTOMIZATION, READY,
};
use crate::support::peers::postgres;

const ROOT: &str = "flux-system/landfall";
const APP: &str = "flux-system/app";
const BASE: &str = "flux-system/base";
const FAILED: Condition = [
    "Ready",
    "False",
    "InstallFailed",
    "Helm install failed: no such chart",
];

/// A region whose Flux has been given its repository, and has said nothing yet.
async fn with_flux() -> RealCluster {
    let request = json!({"gitopsRepoURL": "https://git.example/platform", "workerCount": 1});
    let cluster = RealCluster::start("", "minimal", request).await;
    let kinds = [HELM_CHART, GIT_REPOSITORY, KUSTOMIZATION, HELM_RELEASE];
    cluster.api.install(&kinds).await;
    cluster.api.run_helm();
    cluster.put_kubeconfig().await;
    cluster.api.wait_for(&KUSTOMIZATION.path(ROOT)).await;
    cluster
}

fn releases(shown: &Value) -> Value {
    let components = shown["regions"][0]["components"].as_array().unwrap().iter();
    components
        .filter(|it| it["source"] == "git")
        .cloned()
        .collect()
}

/// Waits for a look that finds `app` and `base` in these states. Its verdict commits with them.
async fn sees(cluster: &RealCluster, states: [&str; 2]) -> Value {
    let matches = |shown: &Value| {
        let components = releases(shown);
        (0..2).all(|n| components[n]["state"] == states[n])
    };
    cluster
        .deployment
        .until(&states.join(" and "), matches)
        .await
}

#[tokio::test]
async fn it_waits_for_what_flux_will_retry_fails_on_a_stall_and_survives_outages() {
    let mut cluster = with_flux().await;
    let report = async |release, conditions: &[Condition]| {
        cluster
            .api
            .set_status(HELM_RELEASE, release, conditions)
            .await;
    };
    let waits_at = async |states| {
        let shown = sees(&cluster, states).await;
        assert_eq!(shown["status"], "bootstrapping", "{states:?}");
        releases(&shown)
    };

    // No releases at all, before Flux has built the repository.
    cluster.set_nodes_ready().await;
    let nodes_ready = |it: &Value| it["regions"][0]["nodes"][1]["status"] == "ready";
    let shown = cluster.deployment.until("ready nodes", nodes_ready).await;
    assert_eq!(shown["status"], "bootstrapping");
    assert_eq!(releases(&shown), json!([]));

    // From here on only the releases stand in the way.
    for release in [APP, BASE] {
        cluster
            .api
            .set_spec(HELM_RELEASE, release, json!({"version": 1}))
            .await;
    }
    cluster.api.set_status(KUSTOMIZATION, ROOT, &[READY]).await;
    report(
        APP,
        &[["Ready", "False", "DependencyNotReady", "base is not ready"]],
    )
    .await;
    report(
        BASE,
        &[["Ready", "Unknown", "Progressing", "Running 'install'"]],
    )
    .await;
    let expected = json!([
        {"name": "app", "source": "git", "version": null, "state": "pending", "message": "base is not ready"},
        {"name": "base", "source": "git", "version": null, "state": "installing", "message": "Running 'install'"},
    ]);
    assert_eq!(waits_at(["pending", "installing"]).await, expected);

    // A failure that Flux will try again, and its recovery.
    report(BASE, &[READY]).await;
    report(APP, &[FAILED]).await;
    assert_eq!(
        waits_at(["installing", "installed"]).await[0]["message"],
        FAILED[3]
    );
    // Both say Ready, but one says it of an earlier generation.
    cluster
        .api
        .set_spec(HELM_RELEASE, BASE, json!({"version": 2}))
        .await;
    waits_at(["installing", "pending"]).await;
    report(APP, &[READY]).await;
    waits_at(["installed", "pending"]).await;

    // The API server is down for several looks, and Landfall is killed meanwhile.
    cluster.api.stop().await;
    cluster.app.restart().await;
    postgres::execute(
        &cluster.app.database_url,
        "CREATE TABLE mark AS SELECT epoch FROM queue",
    )
    .await;
    cluster
        .until_queued("epoch > (SELECT epoch + 3 FROM mark)")
        .await;
    assert_eq!(
        sees(&cluster, ["installed", "pending"]).await["status"],
        "bootstrapping"
    );
    cluster.api.resume().await;

    let stalled = [
        "Stalled",
        "True",
        "RetriesExceeded",
        "Failed to install after 3 attempts",
    ];
    cluster
        .api
        .set_status(HELM_RELEASE, BASE, &[stalled, FAILED])
        .await;
    let shown = cluster.deployment.ends_as("failed").await;
    let expected = json!({
        "code": "platform-failed", "region": "primary", "retryable": true,
        "detail": "HelmRelease base has stalled: Failed to install after 3 attempts: \
                   Helm install failed: no such chart",
    });
    assert_eq!(shown["error"], expected);
    assert_eq!(shown["regions"][0]["components"][1]["state"], "failed");

    cluster.api.set_status(HELM_RELEASE, BASE, &[READY]).await;
    let shown = sees(&cluster, ["installed", "installed"]).await;
    assert_eq!(
        (&shown["status"], &shown["error"]),
        (&json!("ready"), &Value::Null)
    );
    let story = cluster.deployment.story().await;
    for once in [
        "Applied the platform",
        "Component app is installed",
        "Component base has failed",
    ] {
        assert_eq!(story.matches(once).count(), 1, "{once}:\n{story}");
    }
}

#[tokio::test]
async fn a_repository_without_releases_is_ready_once_flux_says_so_and_every_node_is() {
    let cluster = with_flux().await;
    cluster.api.set_status(KUSTOMIZATION, ROOT, &[READY]).await;
    cluster
        .api
        .set_node_ready(cluster.nodes()[0]["name"].as_str().unwrap())
        .await;
    let first_ready = |it: &Value| it["regions"][0]["nodes"][0]["status"] == "ready";
    let shown = cluster.deployment.until("a ready node", first_ready).await;
    assert_eq!(shown["status"], "bootstrapping");
    cluster.set_nodes_ready().await;
    cluster.deployment.ready().await;
}
