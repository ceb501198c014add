//! What arrives in the clusters.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::real_cluster::RealCluster;
use super::{cilium_values, read, secret_path, secret_value};
use crate::support::app::TestApp;
use crate::support::peers::controllers::{GIT_REPOSITORY, HELM_CHART, KUSTOMIZATION, Kind};

const CATALYST: &str = include_str!("../../../examples/platform/catalyst.toml");
const PROVIDER: Kind = Kind::new("pkg.crossplane.io/v1", "Provider", "providers").cluster_wide();
const PROVIDER_CONFIG: Kind = Kind::new(
    "hcloud.crossplane.io/v1beta1",
    "ProviderConfig",
    "providerconfigs",
)
.cluster_wide();
const ODD: &str = r#"${HOME} $(id) `x` "a" 'b' \n #c: {d} 東京 Ærø 🚀 &*!|>%@"#;

#[tokio::test]
async fn the_catalyst_platform_applies_in_order_with_tenant_text_unchanged() {
    let platform = format!("{CATALYST}\n[crossplane]\npackage = 'registry.example/hetzner:v1'");
    let brand = json!({"name": ODD, "motto": "two\nlines\u{2028}\u{85}"});
    let request = json!({
        "orgName": ODD, "marketplaceBrand": brand, "qaTestEnabled": true,
        "substitutions": {"OWN": ODD, "NUMBER": "0600", "WORD": "no"},
    });
    let cluster = RealCluster::start(&platform, "wizard", request).await;
    let api = &cluster.api;
    cluster.put_kubeconfig().await;

    // Each kind arrives only after Landfall has applied all that comes before it.
    api.wait_for(&secret_path("kube-system/cilium-ca")).await;
    api.install(&[HELM_CHART]).await;
    let flux = api.wait_for(&HELM_CHART.path("kube-system/flux2")).await;
    api.install(&[GIT_REPOSITORY, KUSTOMIZATION]).await;
    let root = api
        .wait_for(&KUSTOMIZATION.path("flux-system/landfall"))
        .await;
    api.install(&[PROVIDER]).await;
    let provider = api.wait_for(&PROVIDER.path("provider-hcloud")).await;
    api.install(&[PROVIDER_CONFIG]).await;
    api.wait_for(&PROVIDER_CONFIG.path("default")).await;

    assert_eq!(flux["spec"]["version"], "2.17.2");
    assert_eq!(provider["spec"]["package"], "registry.example/hetzner:v1");
    assert_eq!(root["spec"]["path"], "clusters/_template/bootstrap-kit");
    let source = api
        .wait_for(&GIT_REPOSITORY.path("flux-system/landfall"))
        .await;
    let commit = "b8d7a8b9cf4b0f81da8aafe7bd28866f8f86361e";
    assert_eq!(
        source["spec"]["ref"],
        json!({"branch": "main", "commit": commit})
    );
    assert_eq!(root["spec"]["patches"].as_array().unwrap().len(), 3);

    let variables = &root["spec"]["postBuild"]["substitute"];
    for (name, sent) in [
        ("ORG_NAME", ODD),
        ("OWN", ODD),
        ("NUMBER", "0600"),
        ("WORD", "no"),
    ] {
        assert_eq!(variables[name], sent);
        assert_eq!(substituted(&variables[format!("{name}_JSON")]), sent);
    }
    assert_eq!(substituted(&variables["MARKETPLACE_BRAND_JSON"]), brand);
    assert_eq!(
        variables["SOVEREIGN_LB_IP"],
        cluster.region["loadBalancerIP"]
    );
    assert_eq!(
        variables["WILDCARD_CERT_ISSUER"],
        "letsencrypt-dns01-staging-powerdns"
    );

    let secret = async |name| api.find(&secret_path(name)).await.expect(name);
    for name in [
        "flux-system/harbor-robot-token",
        "flux-system/pdm-basicauth",
        "cert-manager/powerdns-api-credentials",
        "cert-manager/dynadot-api-credentials",
    ] {
        secret(name).await;
    }
    assert_eq!(
        secret("flux-system/ghcr-pull").await["type"],
        "kubernetes.io/dockerconfigjson"
    );
    let storage = secret("flux-system/object-storage").await;
    assert_eq!(
        secret_value(&storage, "s3-endpoint"),
        cluster.app.simulator.s3_url()
    );

    let cloud = secret("flux-system/cloud-credentials").await;
    assert_eq!(secret_value(&cloud, "hcloud-token"), cluster.tenant.project);
    let hetzner = cluster.app.simulator.hetzner(&cluster.tenant.project);
    for (key, kind) in [
        ("network", "networks"),
        ("firewall", "firewalls"),
        ("ssh-key", "ssh_keys"),
    ] {
        let name = secret_value(&cloud, &format!("hcloud-{key}-name"));
        assert!(
            hetzner.list(kind).await.iter().any(|it| it["name"] == name),
            "{name}"
        );
    }

    let keys = cluster
        .tenant
        .get(&format!("{}/handover-keys", cluster.deployment.path))
        .await;
    let jwk = secret_value(
        &secret("flux-system/handover-jwt-public").await,
        "public.jwk",
    );
    assert_eq!(keys.expect(200)["keys"][0], jwk.parse::<Value>().unwrap());
}

/// What a manifest's `value: ${NAME}` becomes.
fn substituted(variable: &Value) -> Value {
    let manifest = format!("value: {}\n", variable.as_str().unwrap());
    serde_saphyr::from_str::<Value>(&manifest).unwrap()["value"].take()
}

#[tokio::test]
async fn meshed_regions_share_one_authority_and_name_each_other_as_peers() {
    let app = TestApp::start().await;
    let request = json!({"clusterMeshId": 7, "haEnabled": false});
    let deployment = app.tenant().await.create("wizard", request).await;
    let shown = deployment.ready().await;
    let regions = shown["regions"].as_array().unwrap();
    let mut authorities = BTreeSet::new();
    for (region, id) in regions.iter().zip([7, 8, 9]) {
        let key = region["key"].as_str().unwrap();
        let ca = read(&deployment, key, &secret_path("kube-system/cilium-ca")).await;
        authorities.insert(["ca.crt", "ca.key"].map(|part| secret_value(&ca, part)));
        let values = cilium_values(&deployment, key).await;
        let peers: Vec<_> = (regions.iter().filter(|other| other["key"] != key))
            .map(|it| json!({"name": it["meshName"], "ips": [it["loadBalancerIP"]], "port": 32379}))
            .collect();
        assert_eq!(
            values["cluster"],
            json!({"name": region["meshName"], "id": id})
        );
        assert_eq!(values["clustermesh"]["config"]["clusters"], json!(peers));
    }
    assert_eq!((regions.len(), authorities.len()), (3, 1));
}
