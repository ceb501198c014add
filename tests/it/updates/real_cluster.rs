//! Drains and upgrade Plans against a real kube-apiserver. The test plays kubelets and controllers.

use serde_json::{Value, json};

use super::site::{items, text, workers};
use crate::platform::real_cluster::RealCluster;
use crate::support::peers::controllers::Kind;
use crate::support::peers::kube_apiserver::{KubeApiserver, kubectl};
use crate::support::wait;

const PLAN: Kind = Kind::new("upgrade.cattle.io/v1", "Plan", "plans");
const PODS: &str = "/api/v1/namespaces/default/pods";
const BUDGET: &str = "/apis/policy/v1/namespaces/default/poddisruptionbudgets/db";
const VERSION: &str = "v1.37.2+k3s1";

async fn start(workers: u32) -> (RealCluster, Vec<String>) {
    let cluster = RealCluster::start("", "minimal", json!({"workerCount": workers})).await;
    cluster.put_kubeconfig().await;
    cluster.become_ready().await;
    let names = cluster
        .nodes()
        .iter()
        .map(|it| text(&it["name"]).into())
        .collect();
    (cluster, names)
}

async fn set_status(api: &KubeApiserver, path: &str, status: Value) {
    let found = api.wait_for(path).await;
    let metadata = json!({"name": found["metadata"]["name"]});
    let object = json!({"apiVersion": found["apiVersion"], "kind": found["kind"], "metadata": metadata, "status": status});
    api.apply(&format!("{path}/status"), object).await;
}

async fn run_version(api: &KubeApiserver, node: &str, version: &str) {
    let ready = json!([{"type": "Ready", "status": "True"}]);
    let status = json!({"nodeInfo": {"kubeletVersion": version}, "conditions": ready});
    set_status(api, &format!("/api/v1/nodes/{node}"), status).await;
}

async fn run_pod(api: &KubeApiserver, name: &str, node: &str, owner: &str) {
    let owner = json!({"apiVersion": "apps/v1", "kind": owner, "name": name, "uid": name, "controller": true});
    let pod = json!({
        "apiVersion": "v1", "kind": "Pod",
        "metadata": {"name": name, "labels": {"app": name}, "ownerReferences": [owner]},
        "spec": {"nodeName": node, "containers": [{"name": "main", "image": "none"}]},
    });
    let path = format!("{PODS}/{name}");
    api.apply(&path, pod).await;
    let ready = json!({"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]});
    set_status(api, &path, ready).await;
}

async fn allow_disruptions(api: &KubeApiserver, count: u32) {
    let status = json!({"observedGeneration": 1, "disruptionsAllowed": count, "currentHealthy": 1 + count, "desiredHealthy": 1, "expectedPods": 2});
    set_status(api, BUDGET, status).await;
}

#[tokio::test]
async fn a_drain_honours_a_disruption_budget_and_waits_for_pods_to_end() {
    let (
        RealCluster {
            api,
            deployment,
            app,
            tenant,
            ..
        },
        nodes,
    ) = &start(2).await;
    run_pod(api, "db", &nodes[2], "StatefulSet").await;
    run_pod(api, "agent", &nodes[2], "DaemonSet").await;
    run_pod(api, "elsewhere", &nodes[1], "ReplicaSet").await;
    let spec = json!({"minAvailable": 1, "selector": {"matchLabels": {"app": "db"}}});
    let budget = json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": {"name": "db"}, "spec": spec});
    api.apply(BUDGET, budget).await;
    allow_disruptions(api, 0).await;
    let node = format!("/api/v1/nodes/{}", nodes[2]);
    let is_ending = async |pod: &str| {
        api.wait_for(&format!("{PODS}/{pod}")).await["metadata"]["deletionTimestamp"].is_string()
    };
    let servers = async || {
        app.simulator
            .hetzner(&tenant.project)
            .list("servers")
            .await
            .len()
    };

    deployment.patch(workers(1)).await.expect(202);
    let shown = deployment
        .until_waiting_for("The disruption budget db needs 1")
        .await;
    assert!(text(&shown["regions"][0]["waitingFor"]).starts_with("pod default/db to leave"));
    assert_eq!(api.wait_for(&node).await["spec"]["unschedulable"], true);
    deployment.post("cancel", Value::Null).await.expect(202);
    deployment.update_ends("cancelled").await;
    assert_eq!(
        api.wait_for(&node).await["spec"]["unschedulable"],
        Value::Null
    );
    assert!(!is_ending("db").await);

    allow_disruptions(api, 1).await;
    deployment.retry().await;
    wait::until("the eviction", async || is_ending("db").await.then_some(())).await;
    deployment
        .until_waiting_for("pod default/db to leave")
        .await;
    assert_eq!(servers().await, 3);
    let confirm = ["delete", "pod", "db", "--force", "--wait=false"];
    kubectl(&api.kubeconfig(), &confirm).await.success();
    deployment.update_ends("succeeded").await;
    assert_eq!((api.find(&node).await, servers().await), (None, 2));
    assert!(!is_ending("agent").await && !is_ending("elsewhere").await);
}

#[tokio::test]
async fn an_upgrade_installs_the_controller_and_plans_control_planes_first() {
    let (
        RealCluster {
            api, deployment, ..
        },
        nodes,
    ) = &start(1).await;
    deployment
        .patch(json!({"k3sVersion": VERSION}))
        .await
        .expect(202);
    deployment
        .until_waiting_for("the system-upgrade-controller to start")
        .await;
    let controller =
        "/apis/apps/v1/namespaces/system-upgrade/deployments/system-upgrade-controller";
    let pod = &api.wait_for(controller).await["spec"]["template"]["spec"];
    let account = format!("system-upgrade:{}", text(&pod["serviceAccountName"]));
    api.wait_until_allowed(&account, "create", "customresourcedefinitions")
        .await;

    // A controller that Landfall once installed with other settings is brought up to date.
    let env = "/spec/template/spec/containers/0/env";
    let removal = json!([{"op": "remove", "path": env}]).to_string();
    let name = "deployment/system-upgrade-controller";
    let patch = [
        "patch",
        name,
        "-n",
        "system-upgrade",
        "--type=json",
        "-p",
        &removal,
    ];
    kubectl(&api.kubeconfig(), &patch).await.success();
    let restored = async || api.wait_for(controller).await.pointer(env).cloned();
    let retries = json!({"name": "SYSTEM_UPGRADE_JOB_BACKOFF_LIMIT", "value": "99"});
    assert!(items(&wait::until("the settings", restored).await).contains(&retries));

    api.install(&[PLAN]).await;
    let [servers, agents] =
        ["control-planes", "workers"].map(|it| PLAN.path(&format!("system-upgrade/landfall-{it}")));
    for (path, operator) in [(&servers, "Exists"), (&agents, "DoesNotExist")] {
        let spec = &api.wait_for(path).await["spec"];
        let term = json!({"key": "node-role.kubernetes.io/control-plane", "operator": operator});
        assert_eq!(spec["nodeSelector"]["matchExpressions"], json!([term]));
        let terms = json!([
            spec["version"],
            spec["concurrency"],
            spec["cordon"],
            spec["upgrade"]["image"]
        ]);
        assert_eq!(terms, json!([VERSION, 1, true, "rancher/k3s-upgrade"]));
    }
    let prepare = &api.wait_for(&agents).await["spec"]["prepare"];
    assert_eq!(
        prepare["args"],
        json!(["prepare", "landfall-control-planes"])
    );

    // The last node runs the version, but its job has not ended: it is still cordoned.
    set_status(api, &agents, json!({"applying": [nodes[1]]})).await;
    for node in nodes {
        run_version(api, node, VERSION).await;
    }
    let both = format!("Nodes that run k3s {VERSION}: 2");
    wait::until(&both, async || {
        deployment.story().await.contains(&both).then_some(())
    })
    .await;
    assert_eq!(deployment.get().await["status"], "updating");
    set_status(api, &agents, json!({"applying": []})).await;
    deployment.update_ends("succeeded").await;
    assert_eq!(
        (api.find(&servers).await, api.find(&agents).await),
        (None, None)
    );

    run_version(api, &nodes[0], "v1.37.9+k3s1").await;
    deployment
        .patch(json!({"k3sVersion": "v1.37.3+k3s1"}))
        .await
        .expect(202);
    let failed = deployment.update_ends("failed").await;
    assert!(
        text(&failed["error"]["detail"]).contains("a node runs v1.37.9"),
        "{failed}"
    );
    assert_eq!(api.find(&servers).await, None);
}
