use base64::prelude::{BASE64_STANDARD, Engine};
use reqwest::Method;
use serde_json::{Value, json};

use super::landfall_stub::{Role, Stub};
use crate::support::{peers::kube_apiserver::named_after, simulator::Simulator, wait};

const CHARTS: &str = "/apis/helm.cattle.io/v1/namespaces/kube-system/helmcharts";
const RBAC: &str = "rbac.authorization.k8s.io/v1";

/// Speaks to a cluster through the `kube` crate. A refusal is its status code.
struct Api(kube::Client);

impl Api {
    async fn call(&self, method: &str, path: &str, body: Value) -> Result<Value, u16> {
        let content_type = if method == "PATCH" {
            "application/apply-patch+yaml"
        } else {
            "application/json"
        };
        let request = axum::http::Request::builder()
            .method(method)
            .uri(path)
            .header("content-type", content_type);
        let reply = self
            .0
            .request(request.body(body.to_string().into_bytes()).unwrap())
            .await;
        reply.map_err(|error| match error {
            kube::Error::Api(status) => status.code,
            other => panic!("{other}"),
        })
    }

    async fn get(&self, path: &str) -> Result<Value, u16> {
        self.call("GET", path, Value::Null).await
    }

    async fn apply(
        &self,
        path: &str,
        api_version: &str,
        kind: &str,
        mut object: Value,
    ) -> Result<Value, u16> {
        (object["apiVersion"], object["kind"]) = (json!(api_version), json!(kind));
        let object = named_after(path.split('?').next().unwrap(), object);
        let query = if path.contains('?') {
            ""
        } else {
            "?fieldManager=test"
        };
        self.call("PATCH", &format!("{path}{query}"), object).await
    }

    async fn chart(&self, name: &str) {
        let chart = json!({"spec": {"chart": name, "bootstrap": true}});
        self.apply(
            &format!("{CHARTS}/{name}"),
            "helm.cattle.io/v1",
            "HelmChart",
            chart,
        )
        .await
        .unwrap();
    }

    async fn wait_for(&self, path: &str, kind: &str, status: &str) -> Value {
        wait::until(&format!("{kind}={status} on {path}"), async || {
            let object = self.get(path).await.ok()?;
            let mut conditions = object["status"]["conditions"].as_array()?.iter();
            conditions
                .any(|it| it["type"] == kind && it["status"] == status)
                .then(|| object.clone())
        })
        .await
    }
}

/// A control plane `first` and a worker `worker`, and the worker's address.
async fn cluster() -> (Simulator, Stub, Api, String) {
    let simulator = Simulator::start(200).await;
    let stub = Stub::start(&simulator).await;
    stub.offer("first", "first", Role::First);
    stub.offer("worker", "worker", Role::Worker);
    stub.enrol(&simulator, "first").await;
    let worker = stub.enrol(&simulator, "worker").await;
    assert_eq!(stub.outcome("worker").await, "finished");
    let api = Api(stub.config().await.try_into().unwrap());
    (simulator, stub, api, worker)
}

#[tokio::test]
async fn nodes_are_ready_only_with_cilium_and_only_while_they_run() {
    let (simulator, _, api, worker) = cluster().await;
    api.wait_for("/api/v1/nodes/worker", "Ready", "False").await;
    api.chart("cilium").await;
    api.wait_for("/api/v1/nodes/worker", "Ready", "True").await;
    let pods = api
        .get("/api/v1/pods?fieldSelector=spec.nodeName%3Dworker")
        .await
        .unwrap();
    assert_eq!(pods["items"].as_array().unwrap().len(), 2);
    let eviction = "/api/v1/namespaces/default/pods/app-worker/eviction";
    api.call("POST", eviction, json!({})).await.unwrap();
    assert_eq!(api.call("POST", eviction, json!({})).await, Err(404));
    simulator
        .control(Method::DELETE, &format!("/hosts/{worker}"), Value::Null)
        .await;
    api.wait_for("/api/v1/nodes/worker", "Ready", "Unknown")
        .await;
}

#[tokio::test]
async fn flux_installs_its_releases_and_recovers_from_a_stall() {
    let (simulator, _, api, _) = cluster().await;
    simulator
        .configure(
            "hosts",
            json!({"stallRelease": {"name": "gitea", "message": "no disk"}}),
        )
        .await;
    let path = "/apis/kustomize.toolkit.fluxcd.io/v1/namespaces/default/kustomizations/k";
    let kustomize = async |folder: &str| {
        let spec = json!({"sourceRef": {"name": "git"}, "interval": "1m", "prune": true, "wait": true, "path": folder});
        api.apply(
            path,
            "kustomize.toolkit.fluxcd.io/v1",
            "Kustomization",
            json!({"spec": spec}),
        )
        .await
    };
    assert_eq!(kustomize("a").await, Err(404));
    api.chart("cilium").await;
    api.chart("flux2").await;
    wait::until("Flux's CRDs", async || kustomize("a").await.ok()).await;
    api.wait_for(path, "Ready", "False").await;
    let source = "/apis/source.toolkit.fluxcd.io/v1/namespaces/default/gitrepositories/git";
    let spec = json!({"spec": {"url": "https://git.example", "interval": "1m"}});
    api.apply(source, "source.toolkit.fluxcd.io/v1", "GitRepository", spec)
        .await
        .unwrap();

    let release = "/apis/helm.toolkit.fluxcd.io/v2/namespaces/default/helmreleases/gitea";
    assert!(
        api.wait_for(release, "Stalled", "True")
            .await
            .to_string()
            .contains("no disk")
    );
    simulator
        .configure("hosts", json!({"stallRelease": null}))
        .await;
    assert_eq!(
        api.wait_for(path, "Ready", "True").await["status"]["observedGeneration"],
        1
    );
    api.get("/apis/pkg.crossplane.io/v1/providers")
        .await
        .unwrap();
    assert_eq!(kustomize("a").await.unwrap()["metadata"]["generation"], 1);
    assert_eq!(kustomize("b").await.unwrap()["metadata"]["generation"], 2);
}

#[tokio::test]
async fn k3s_1_37_takes_the_gateway_api_over_unless_told_not_to() {
    let simulator = Simulator::start(200).await;
    let stub = Stub::start(&simulator).await;
    stub.offer("first", "first", Role::First);
    stub.set_version("first", "v1.37.2+k3s1");
    stub.enrol(&simulator, "first").await;
    assert_eq!(stub.outcome("first").await, "finished");
    let api = Api(stub.config().await.try_into().unwrap());
    let path = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/gateways.gateway.networking.k8s.io";
    wait::until("k3s's chart to own the CRD", async || {
        let crd = api.get(path).await.ok()?;
        let owner = &crd["metadata"]["annotations"]["meta.helm.sh/release-name"];
        (owner == "gateway-api-crd").then_some(())
    })
    .await;
}

#[tokio::test]
async fn apply_tracks_who_owns_a_field() {
    let (_simulator, _, api, _) = cluster().await;
    let label = async |query: &str, labels: Value| {
        let path = format!("/api/v1/nodes/worker?fieldManager={query}");
        let node = api
            .apply(&path, "v1", "Node", json!({"metadata": {"labels": labels}}))
            .await?;
        Ok::<_, u16>(json!([
            node["metadata"]["labels"]["a"],
            node["metadata"]["labels"]["b"]
        ]))
    };
    assert_eq!(
        label("one", json!({"a": "1", "b": "1"})).await,
        Ok(json!(["1", "1"]))
    );
    assert_eq!(label("two", json!({"a": "2"})).await, Err(409));
    assert_eq!(label("two", json!({"c": "not valid"})).await, Err(422));
    assert_eq!(
        label("two&force=true", json!({"a": "2"})).await,
        Ok(json!(["2", "1"]))
    );
    assert_eq!(label("one", json!({})).await, Ok(json!(["2", null])));
    let homeless = api.apply(
        "/api/v1/namespaces/none/secrets/s",
        "v1",
        "Secret",
        json!({}),
    );
    assert_eq!(homeless.await, Err(404));
}

#[tokio::test]
async fn tokens_and_signed_certificates_get_what_their_bindings_grant() {
    let (_simulator, stub, api, _) = cluster().await;
    let visitor = async |auth_info| {
        let mut config = stub.config().await;
        config.auth_info = serde_json::from_value(auth_info).unwrap();
        Api(config.try_into().unwrap())
    };
    assert_eq!(visitor(json!({})).await.get("/version").await, Err(401));
    let binding = json!({
        "roleRef": {"kind": "ClusterRole", "name": "view"},
        "subjects": [{"kind": "ServiceAccount", "namespace": "default", "name": "a"}, {"kind": "User", "name": "u"}],
    });
    api.apply(
        &format!("/apis/{RBAC}/clusterrolebindings/b"),
        RBAC,
        "ClusterRoleBinding",
        binding,
    )
    .await
    .unwrap();

    let account = "/api/v1/namespaces/default/serviceaccounts/a";
    api.apply(account, "v1", "ServiceAccount", json!({}))
        .await
        .unwrap();
    let issued = api
        .call("POST", &format!("{account}/token"), json!({}))
        .await
        .unwrap();
    let by_token = visitor(json!({"token": issued["status"]["token"]})).await;

    let (key, mut params) = (
        rcgen::KeyPair::generate().unwrap(),
        rcgen::CertificateParams::default(),
    );
    params
        .distinguished_name
        .push(rcgen::DnType::CommonName, "u");
    let path = "/apis/certificates.k8s.io/v1/certificatesigningrequests/c";
    let submit = async |params: &rcgen::CertificateParams| {
        let request =
            BASE64_STANDARD.encode(params.serialize_request(&key).unwrap().pem().unwrap());
        let spec = json!({"request": request, "signerName": "kubernetes.io/kube-apiserver-client", "usages": ["client auth"]});
        api.apply(
            path,
            "certificates.k8s.io/v1",
            "CertificateSigningRequest",
            json!({"spec": spec}),
        )
        .await
    };
    let mut master = params.clone();
    master
        .distinguished_name
        .push(rcgen::DnType::OrganizationName, "system:masters");
    assert_eq!(submit(&master).await, Err(403));
    submit(&params).await.unwrap();
    let approval = json!({"status": {"conditions": [{"type": "Approved", "status": "True"}]}});
    api.call("PUT", &format!("{path}/approval"), approval)
        .await
        .unwrap();
    let signed = async || {
        api.get(path).await.unwrap()["status"]
            .get("certificate")
            .cloned()
    };
    let by_certificate = visitor(json!({
        "client-certificate-data": wait::until("a signature", signed).await,
        "client-key-data": BASE64_STANDARD.encode(key.serialize_pem()),
    }))
    .await;

    for viewer in [&by_token, &by_certificate] {
        viewer.get("/api/v1/pods").await.unwrap();
        assert_eq!(viewer.get("/api/v1/secrets").await, Err(403));
    }
    api.call("DELETE", account, Value::Null).await.unwrap();
    assert_eq!(by_token.get("/api/v1/pods").await, Err(401));
}

#[tokio::test]
async fn a_plan_upgrades_the_nodes_it_selects() {
    let (_simulator, _, api, _) = cluster().await;
    api.chart("cilium").await;
    api.chart("system-upgrade").await;
    let path = "/apis/upgrade.cattle.io/v1/namespaces/default/plans/server";
    let selector = json!({"matchExpressions": [{"key": "node-role.kubernetes.io/control-plane", "operator": "Exists"}]});
    let plan = json!({"spec": {"version": "v1.37.2+k3s1", "nodeSelector": selector, "upgrade": {"image": "i"}}});
    wait::until("the Plan CRD", async || {
        api.apply(path, "upgrade.cattle.io/v1", "Plan", plan.clone())
            .await
            .ok()
    })
    .await;
    api.wait_for(path, "Complete", "True").await;
    for (name, version) in [("first", "v1.37.2+k3s1"), ("worker", "v1.36.6+k3s1")] {
        let node = api.get(&format!("/api/v1/nodes/{name}")).await.unwrap();
        assert_eq!(node["status"]["nodeInfo"]["kubeletVersion"], version);
    }
}
