//! Adopting a running cluster, which is a real kube-apiserver.

mod kubeconfigs;

use futures_util::{StreamExt, stream};
use serde_json::{Value, json};

use super::{assert_says, faults, on_hosts};
use crate::support::app::TestApp;
use crate::support::peers::controllers::{GIT_REPOSITORY, KUSTOMIZATION};
use crate::support::peers::kube_apiserver::{KubeApiserver, kubectl};
use crate::support::tenant::Tenant;
use crate::support::{ports, scratch};

const REPOSITORY: &str = "https://git.example/acme/fleet";

pub struct Rack {
    pub app: TestApp,
    pub tenant: Tenant,
    pub api: KubeApiserver,
}

impl Rack {
    pub async fn start() -> Self {
        let address = ([127, 0, 0, 1], ports::free()).into();
        let (app, api) = tokio::join!(TestApp::start(), KubeApiserver::start_at(address));
        for name in ["cp-a", "gpu-a"] {
            api.set_node_ready(name).await;
        }
        Self {
            tenant: app.tenant().await,
            app,
            api,
        }
    }

    /// The hosts sample, adopting this cluster, with `patch` merged into its `hosts`.
    pub async fn body(&self, patch: Value) -> Value {
        let mut hosts = json!({"kubeconfig": self.api.kubeconfig()});
        json_patch::merge(&mut hosts, &patch);
        on_hosts(&self.app, hosts).await
    }

    pub async fn labels(&self, node: &str) -> Value {
        self.api.wait_for(&format!("/api/v1/nodes/{node}")).await["metadata"]["labels"].take()
    }

    /// As another manager.
    pub async fn label(&self, node: &str, label: &str) {
        let arguments = [
            "label",
            "--overwrite",
            "--field-manager=gpu-operator",
            "node",
            node,
            label,
        ];
        kubectl(&self.api.kubeconfig(), &arguments).await.success();
    }
}

#[tokio::test]
async fn a_patch_can_add_it_as_a_region() {
    let rack = Rack::start().await;
    let deployment = rack
        .tenant
        .create("minimal", json!({"workerCount": 0}))
        .await;
    deployment.ready().await;
    let patch = json!({"addRegions": rack.body(json!({})).await["regions"]});
    deployment.post("plan", patch.clone()).await.expect(200);
    deployment.patch(patch).await.expect(202);
    let shown = deployment.update_ends("succeeded").await;
    assert_eq!(shown["regions"][1]["apiURL"], rack.api.url());
    assert_eq!(rack.labels("gpu-a").await["hardware"], "gpu");
}

#[tokio::test]
async fn it_gets_its_labels_and_nothing_else_and_a_conflict_names_the_owner_until_forced() {
    let rack = Rack::start().await;
    let Rack { tenant, api, .. } = &rack;
    rack.label("gpu-a", "zone=cellar").await;
    let deployment = tenant
        .create_from(
            rack.body(json!({"nodes": {"pi-a": {"labels": {"a": "b"}}}}))
                .await,
        )
        .await;
    let shown = deployment.ready().await;
    let ours =
        json!({"hardware": "gpu", "node-role.kubernetes.io/worker": "true", "zone": "cellar"});
    assert_eq!(rack.labels("gpu-a").await, ours);
    assert_says(
        api.wait_for("/api/v1/nodes/gpu-a").await,
        &[r#""manager":"landfall-node-labels""#],
    );
    assert_eq!(api.find("/api/v1/nodes/pi-a").await, None);
    assert_eq!(api.find("/api/v1/namespaces/flux-system").await, None);
    assert_eq!(shown["regions"][0]["apiURL"], api.url());
    assert_says(&shown["warnings"], &["no node named pi-a"]);
    assert!(!shown.to_string().contains("client-key-data"));
    let download = tenant
        .get(&format!("{}/kubeconfig", deployment.path))
        .await
        .text;
    kubectl(&download, &["get", "node", "cp-a"]).await.success();
    let enrolment = tenant
        .post(
            &format!("{}/nodes/cp-a/enrolment", deployment.path),
            Value::Null,
        )
        .await;
    enrolment.expect_problem(409, "invalid-state");

    deployment.delete("").await;
    assert_eq!(rack.labels("gpu-a").await, json!({"zone": "cellar"}));

    rack.label("gpu-a", "hardware=tpu").await;
    let contested = tenant.create_from(rack.body(json!({})).await).await;
    assert_says(
        &contested.ends_as("failed").await["error"],
        &["label-conflict", "gpu-a", "gpu-operator", "hardware"],
    );
    contested.delete("").await;
    assert_eq!(
        rack.labels("gpu-a").await,
        json!({"hardware": "tpu", "zone": "cellar"})
    );

    let forced = json!({"forceNodeLabelConflicts": true, "nodeLabelFieldManager": "acme ops&co"});
    tenant
        .create_from(rack.body(forced).await)
        .await
        .ready()
        .await;
    assert_eq!(rack.labels("gpu-a").await, ours);
    assert_says(
        api.wait_for("/api/v1/nodes/gpu-a").await,
        &[r#""manager":"acme ops&co""#],
    );
}

#[tokio::test]
async fn flux_objects_are_rendered_always_and_applied_only_on_request() {
    let rack = Rack::start().await;
    let Rack { tenant, api, .. } = &rack;
    let body = async |apply: bool| {
        let mut body = rack.body(json!({"applyFluxDayZero": apply})).await;
        body["gitopsRepoURL"] = json!(REPOSITORY);
        body
    };
    assert_says(
        faults(tenant, body(true).await).await,
        &["/applyFluxDayZero needs Flux"],
    );
    api.install(&[GIT_REPOSITORY, KUSTOMIZATION]).await;
    let namespace =
        json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "flux-system"}});
    api.apply("/api/v1/namespaces/flux-system", namespace).await;
    let [source, root] =
        [GIT_REPOSITORY, KUSTOMIZATION].map(|kind| kind.path("flux-system/landfall"));

    let rendered = tenant.create_from(body(false).await).await;
    rendered.ready().await;
    assert_eq!(
        (api.find(&source).await, api.find(&root).await),
        (None, None)
    );
    let manifests = tenant
        .get(&format!("{}/flux-manifests", rendered.path))
        .await
        .text;
    let folder = scratch::dir();
    let file = folder.path().join("flux.yaml");
    std::fs::write(&file, &manifests).unwrap();
    let trial = [
        "apply",
        "--dry-run=server",
        "--output=name",
        "--filename",
        file.to_str().unwrap(),
    ];
    assert_says(
        kubectl(&api.kubeconfig(), &trial).await.success(),
        &["gitrepository", "kustomization"],
    );
    assert_says(manifests, &[REPOSITORY, "clusters/rack.acme.example"]);
    rendered.delete("").await;

    tenant.create_from(body(true).await).await.ready().await;
    assert_eq!(api.find(&source).await.unwrap()["spec"]["url"], REPOSITORY);
    assert_eq!(
        api.find(&root).await.unwrap()["spec"]["path"],
        "clusters/rack.acme.example"
    );
    let secrets = api.wait_for("/api/v1/namespaces/flux-system/secrets").await;
    assert_eq!(secrets["items"], json!([]));
}

#[tokio::test]
async fn only_the_chosen_context_counts_and_it_must_be_safe_and_work() {
    let rack = Rack::start().await;
    let mut file: Value = serde_saphyr::from_str(&rack.api.kubeconfig()).unwrap();
    let (own, cluster) = (
        file["current-context"].take(),
        file["clusters"][0]["name"].clone(),
    );
    for (name, user) in [
        ("sso", json!({"exec": {"command": "true"}})),
        ("stale", json!({"token": "expired"})),
    ] {
        file["users"]
            .as_array_mut()
            .unwrap()
            .push(json!({"name": name, "user": user}));
        let context = json!({"name": name, "context": {"cluster": cluster, "user": name}});
        file["contexts"].as_array_mut().unwrap().push(context);
    }
    file["current-context"] = json!("sso");
    let body = async |file: &Value, context: &Value| {
        rack.body(json!({"kubeconfig": file.to_string(), "kubeconfigContext": context}))
            .await
    };
    for (context, why) in [
        (Value::Null, "must not use `exec`"),
        (json!("stale"), "401"),
        (json!("other"), "has no entry"),
    ] {
        assert_says(
            faults(&rack.tenant, body(&file, &context).await).await,
            &["/hosts/kubeconfig ", why],
        );
    }
    rack.tenant
        .create_from(body(&file, &own).await)
        .await
        .ready()
        .await;

    let strict = TestApp::builder()
        .set("LANDFALL_EGRESS_ALLOW", "127.0.0.2/32")
        .start()
        .await;
    assert_says(
        faults(&strict.tenant().await, body(&file, &own).await).await,
        &["LANDFALL_EGRESS_ALLOW"],
    );
    file["clusters"][0]["cluster"]["server"] = json!(rack.api.url().replace("https", "http"));
    assert_says(
        faults(&rack.tenant, body(&file, &own).await).await,
        &["must have a `server` such as https://"],
    );
}

#[tokio::test]
async fn a_cluster_whose_nodes_do_not_fit_in_one_reply_is_read_in_pages() {
    let rack = Rack::start().await;
    let add_node = async |number: u32| {
        let name = format!("a-{number}");
        let metadata = json!({"name": name, "annotations": {"padding": "x".repeat(32_000)}});
        let node = json!({"apiVersion": "v1", "kind": "Node", "metadata": metadata});
        rack.api.apply(&format!("/api/v1/nodes/{name}"), node).await;
    };
    stream::iter(0..540).for_each_concurrent(8, add_node).await;

    // The nodes that it needs are on the last page.
    let deployment = rack.tenant.create_from(rack.body(json!({})).await).await;
    assert!(
        !deployment.ready().await["warnings"]
            .to_string()
            .contains("no node named gpu-a")
    );
}

#[tokio::test]
async fn a_cluster_without_nodes_can_be_adopted() {
    let address = ([127, 0, 0, 1], ports::free()).into();
    let (app, api) = tokio::join!(TestApp::start(), KubeApiserver::start_at(address));
    let hosts = json!({"kubeconfig": api.kubeconfig(), "ingressAddress": "127.0.0.1"});
    let mut request = on_hosts(&app, hosts).await;
    request["regions"][0]["hosts"]["nodes"] = Value::Null;
    app.tenant().await.create_from(request).await.ready().await;
}
