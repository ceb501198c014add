//! What Landfall applies, and what its examples hold, passes each project's published schema.
//!
//! The schemas come as TypeScript classes. Their `validate` checks the values, and the compiler
//! refuses a field that the schema does not have.

use std::fs;

use serde_json::{Value, json};

use super::traefik::Chart;
use super::{all_addons, chart_path, example, values_of};
use crate::hardware::assert_says;
use crate::platform::PlatformFile;
use crate::support::peers::kube_apiserver::KubeApiserver;
use crate::support::peers::powerdns::PowerDns;
use crate::support::process::{self, Output};
use crate::support::{node, ports, scratch, tools};
use crate::updates::site::{Site, text};
use crate::updates::world::Kube;

const CATALYST: &str = include_str!("../../../examples/platform/catalyst.toml");
const CUSTOM: [&str; 4] = [
    "/apis/cert-manager.io/v1/clusterissuers",
    "/apis/cert-manager.io/v1/certificates",
    "/apis/source.toolkit.fluxcd.io/v1/gitrepositories",
    "/apis/kustomize.toolkit.fluxcd.io/v1/kustomizations",
];
const LANDFALLS: &str = "?labelSelector=app.kubernetes.io/managed-by=landfall";

fn package_of(api_version: &str) -> &'static str {
    match api_version.split('/').next().unwrap() {
        "cert-manager.io" => "cert-manager",
        "gateway.networking.k8s.io" => "gateway-api",
        "traefik.io" => "traefik",
        group if group.ends_with(".toolkit.fluxcd.io") => "flux-cd",
        group => panic!("no package has the schemas of {group}"),
    }
}

/// Compiles and runs a program that builds and validates each object.
async fn validate(objects: &[Value]) -> Output {
    let mut program = String::new();
    for (number, object) in objects.iter().enumerate() {
        let (api, kind) = (text(&object["apiVersion"]), text(&object["kind"]));
        let module = format!("@kubernetes-models/{}/{api}/{kind}", package_of(api));
        let data =
            json!({"metadata": {"name": object["metadata"]["name"]}, "spec": object["spec"]});
        program += &format!("import {{ {kind} as Kind{number} }} from {module:?};\n");
        program += &format!("new Kind{number}({data}).validate();\n");
    }
    let folder = scratch::dir();
    fs::write(folder.path().join("objects.mts"), program).unwrap();
    let modules = node::folder().join("node_modules");
    std::os::unix::fs::symlink(modules, folder.path().join("node_modules")).unwrap();

    let mut compile = node::tool("tsc");
    compile.args([
        "objects.mts",
        "--strict",
        "--module",
        "nodenext",
        "--skipLibCheck",
    ]);
    let compiled = process::run(compile.current_dir(&folder)).await;
    if !compiled.status.success() {
        return compiled;
    }
    process::run(tools::command("node").arg(folder.path().join("objects.mjs"))).await
}

async fn custom_objects(cluster: &Kube) -> Vec<Value> {
    let mut objects = Vec::new();
    for collection in CUSTOM {
        let found = cluster.list(&format!("{collection}{LANDFALLS}")).await;
        assert!(!found.is_empty(), "{collection}");
        objects.extend(found);
    }
    objects
}

#[tokio::test]
async fn the_objects_of_flux_cert_manager_and_the_gateway_api_pass_their_schemas() {
    let (powerdns, file) = (PowerDns::start().await, PlatformFile::with(CATALYST));
    let app = file.app().set_all(powerdns.settings()).start().await;
    let request = json!({"workerCount": 0, "addons": all_addons(true)});
    let site = Site::start(&app, "minimal", request).await;
    let cluster = site.cluster("primary").await;
    let mut objects = custom_objects(&cluster).await;
    let auth = json!({"username": "bot", "password": "token"});
    for patch in [
        json!({"gitopsTag": "v1", "gitopsAuth": auth}),
        json!({"gitopsCommit": "1".repeat(40)}),
    ] {
        site.change(patch).await;
        objects.extend(cluster.list(CUSTOM[2]).await);
    }
    let chart = Chart::new(values_of(&cluster.get(&chart_path("traefik")).await));
    objects.extend([chart.gateway(), chart.tls_store().unwrap()]);
    let route = example("gitops/apps/notes.yaml").pop().unwrap().to_string();
    objects.push(
        route
            .replace("${SOVEREIGN_FQDN}", "acme.example")
            .parse()
            .unwrap(),
    );
    validate(&objects).await.success();

    let broken = |spec: Value| {
        let mut source = objects
            .iter()
            .find(|it| it["kind"] == "GitRepository")
            .unwrap()
            .clone();
        json_patch::merge(&mut source["spec"], &spec);
        [source]
    };
    assert_says(
        validate(&broken(json!({"secretRefs": {}}))).await.stdout,
        &["secretRefs"],
    );
    assert_says(
        validate(&broken(json!({"url": "git@host:path"})))
            .await
            .stderr,
        &["spec/url"],
    );
}

#[tokio::test]
async fn the_real_api_server_takes_the_job_for_new_crds_and_keeps_the_reserved_ports() {
    let (mut app, file) = PlatformFile::start_app("").await;
    let request = json!({"workerCount": 0, "addons": {"ingress": true}});
    let deployment = app.tenant().await.create("minimal", request).await;
    deployment.ready().await;
    file.write("gateway_api.crds_url = 'https://crds.example/newer.yaml'");
    app.restart().await;
    deployment
        .patch(json!({"upgradePlatform": true}))
        .await
        .expect(202);
    deployment.update_ends("succeeded").await;

    let simulated = Kube::of(&deployment, "primary").await;
    let real = KubeApiserver::start_at(([127, 0, 0, 1], ports::free()).into()).await;
    for collection in [
        "/api/v1/namespaces",
        "/api/v1/namespaces/traefik/services",
        "/api/v1/namespaces/kube-system/serviceaccounts",
        "/apis/rbac.authorization.k8s.io/v1/clusterrolebindings",
        "/apis/batch/v1/namespaces/kube-system/jobs",
    ] {
        let objects = simulated.list(&format!("{collection}{LANDFALLS}")).await;
        assert!(!objects.is_empty(), "{collection}");
        for mut object in objects {
            let path = format!("{collection}/{}", text(&object["metadata"]["name"]));
            object["metadata"] = json!({"labels": object["metadata"]["labels"]});
            json_patch::merge(&mut object, &json!({"status": null}));
            real.apply(&path, object).await;
        }
    }
    let account = "kube-system:landfall-crds";
    real.wait_until_allowed(account, "patch", "customresourcedefinitions")
        .await;
    let rival = [
        "create",
        "service",
        "nodeport",
        "rival",
        "--tcp=443",
        "--node-port=30443",
    ];
    let refusal = crate::support::peers::kube_apiserver::kubectl(&real.kubeconfig(), &rival).await;
    assert_says(refusal.stderr, &["already allocated"]);
}
