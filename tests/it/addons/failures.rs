//! An add-on that fails says why, holds up what depends on it and nothing else, and recovers.

use serde_json::{Value, json};

use super::{all_addons, component};
use crate::hardware::assert_says;
use crate::platform::real_cluster::RealCluster;
use crate::support::app::TestApp;
use crate::support::peers::controllers::{HELM_CHART, Kind};
use crate::support::tenant::Deployment;
use crate::support::wait;
use crate::updates::site::Site;
use crate::updates::world::Kube;

const WORDS: &str = "its very own words";
const SOURCES: &str = "/apis/source.toolkit.fluxcd.io/v1/gitrepositories";

async fn until_state(deployment: &Deployment, name: &str, state: &str) -> Value {
    let is_so = |shown: &Value| component(shown, name)["state"] == state;
    deployment
        .until(&format!("{name} to be {state}"), is_so)
        .await
}

#[tokio::test]
async fn each_kind_of_failure_shows_in_its_component_until_it_has_passed() {
    let app = TestApp::start().await;
    let failure = |name| json!({"name": name, "message": WORDS});
    for (name, setting, value, holds_up_flux) in [
        ("traefik", "failChart", failure("traefik"), true),
        ("hcloud-csi", "crashRelease", failure("hcloud-csi"), true),
        (
            "cert-manager",
            "crashRelease",
            failure("cert-manager"),
            true,
        ),
        ("letsencrypt", "acmeError", json!(WORDS), false),
    ] {
        let tenant = app.tenant().await;
        let configure = async |value| {
            app.simulator
                .configure(&tenant.project, json!({setting: value}))
                .await
        };
        configure(value).await;
        let repository = "https://git.example/platform";
        let request =
            json!({"workerCount": 0, "addons": all_addons(true), "gitopsRepoURL": repository});
        let deployment = tenant.create("minimal", request).await;

        let shown = until_state(&deployment, name, "failed").await;
        assert_says(&component(&shown, name)["message"], &[WORDS]);
        assert_says(
            deployment.story().await,
            &[&format!("Component {name} has failed")],
        );
        until_state(&deployment, "flux2", "installed").await;
        let cluster = Kube::of(&deployment, "primary").await;
        match holds_up_flux {
            true => assert_eq!(cluster.list(SOURCES).await.len(), 0, "{name}"),
            false => {
                drop(wait::until("a source", async || cluster.list(SOURCES).await.pop()).await)
            }
        }
        assert_eq!(deployment.get().await["status"], "bootstrapping");

        configure(Value::Null).await;
        let recovered = component(&deployment.ready().await, name);
        assert_eq!(recovered["state"], "installed");
        assert_eq!(recovered["message"], Value::Null);
    }
}

#[tokio::test]
async fn an_add_on_that_has_broken_since_holds_up_only_a_change_to_itself() {
    let app = TestApp::start().await;
    let request = json!({"workerCount": 0, "addons": {"ingress": true}});
    let site = Site::start(&app, "minimal", request).await;
    let crash = json!({"name": "traefik", "message": WORDS});
    site.configure(json!({"crashRelease": crash})).await;
    site.patch(json!({"addons": {"storage": true}}))
        .await
        .expect(202);
    site.update_ends("succeeded").await;

    site.patch(json!({"addons": {"certificates": true}}))
        .await
        .expect(202);
    site.until_waiting_for(&format!(
        "DaemonSet traefik/traefik: CrashLoopBackOff: {WORDS}"
    ))
    .await;
    site.post("cancel", Value::Null).await.expect(202);
    site.update_ends("cancelled").await;
    site.patch(json!({"addons": {"ingress": false}}))
        .await
        .expect(202);
    let shown = site.update_ends("succeeded").await;
    assert_eq!(component(&shown, "traefik"), Value::Null);
}

#[tokio::test]
async fn a_failed_create_takes_a_patch_that_turns_an_add_on_off() {
    let app = TestApp::builder()
        .set("LANDFALL_BOOTSTRAP_SECONDS", 5)
        .start()
        .await;
    let tenant = app.tenant().await;
    let failure = json!({"failChart": {"name": "traefik", "message": WORDS}});
    app.simulator.configure(&tenant.project, failure).await;
    let request = json!({"workerCount": 0, "addons": {"ingress": true}});
    let deployment = tenant.create("minimal", request).await;
    until_state(&deployment, "traefik", "failed").await;
    deployment.ends_as("failed").await;

    let scale = crate::updates::site::workers(1);
    deployment
        .patch(scale)
        .await
        .expect_problem(409, "invalid-state");
    deployment
        .patch(json!({"addons": {"ingress": false}}))
        .await
        .expect(202);
    deployment
        .until("its recovery", |it| it["status"] == "ready")
        .await;
    let site = Site {
        app: &app,
        tenant,
        deployment,
        powerdns: None,
    };
    assert_eq!(site.proxy_protocol().await["443"], false);
    site.assert_whole(&site.get().await).await;
}

/// The statuses are written as the real controllers do, and the real API server checks their form.
#[tokio::test]
async fn a_rollout_waits_for_its_pods_but_not_for_a_node_that_is_down() {
    let request = json!({"workerCount": 0, "addons": {"ingress": true}});
    let cluster = RealCluster::start("", "minimal", request).await;
    let (api, deployment) = (&cluster.api, &cluster.deployment);
    api.install(&[HELM_CHART]).await;
    cluster.set_nodes_ready().await;
    cluster.put_kubeconfig().await;
    api.wait_for("/api/v1/namespaces/traefik").await;

    let labels = json!({"app": "traefik"});
    let containers = json!([{"name": "traefik", "image": "none"}]);
    let template = json!({"metadata": {"labels": labels}, "spec": {"containers": containers}});
    let daemon_set = Kind::new("apps/v1", "DaemonSet", "daemonsets").path("traefik/traefik");
    let mut workload = json!({
        "apiVersion": "apps/v1", "kind": "DaemonSet",
        "metadata": {
            "labels": {"app.kubernetes.io/managed-by": "Helm"},
            "annotations": {"meta.helm.sh/release-name": "traefik"},
        },
        "spec": {"selector": {"matchLabels": labels}, "template": template},
    });
    api.apply(&daemon_set, workload.clone()).await;
    workload["status"] = json!({
        "observedGeneration": 1, "desiredNumberScheduled": 2, "currentNumberScheduled": 2,
        "updatedNumberScheduled": 2, "numberAvailable": 1, "numberReady": 1,
    });
    api.apply(&format!("{daemon_set}/status"), workload).await;
    api.set_node_ready("second").await;
    let path = "/api/v1/namespaces/traefik/pods/traefik-second";
    let spec = json!({"nodeName": "second", "containers": containers});
    let pod =
        json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"labels": labels}, "spec": spec});
    api.apply(path, pod).await;
    let set_waiting = async |reason: &str| {
        let state = json!({"waiting": {"reason": reason, "message": WORDS}});
        let container = json!({"name": "traefik", "image": "none", "imageID": "", "ready": false, "restartCount": 0, "state": state});
        let status = json!({"apiVersion": "v1", "kind": "Pod", "status": {"containerStatuses": [container]}});
        api.apply(&format!("{path}/status"), status).await;
    };
    set_waiting("ImagePullBackOff").await;
    api.run_helm();

    let shown = until_state(deployment, "traefik", "failed").await;
    let message = format!("ImagePullBackOff: {WORDS}");
    assert_eq!(component(&shown, "traefik")["message"], message);
    set_waiting("ContainerCreating").await;
    let shown = until_state(deployment, "traefik", "installing").await;
    assert_eq!(shown["status"], "bootstrapping");

    let down = json!({"conditions": [{"type": "Ready", "status": "Unknown"}]});
    let node = json!({"apiVersion": "v1", "kind": "Node", "status": down});
    api.apply("/api/v1/nodes/second/status", node).await;
    deployment.ready().await;
}
