//! Turning add-ons on and off, and what a plan says about them.

use reqwest::Method;
use serde_json::{Value, json};

use super::{all_addons, chart_path, component, values_of};
use crate::hardware::assert_says;
use crate::platform::{PlatformFile, secret_path, secret_value};
use crate::support::app::TestApp;
use crate::support::peers::powerdns::PowerDns;
use crate::updates::site::{Site, items, text, workers};

const ISSUERS: &str = "/apis/cert-manager.io/v1/clusterissuers";
const CERTIFICATES: &str = "/apis/cert-manager.io/v1/certificates";

fn component_names(shown: &Value) -> Vec<&str> {
    let components = items(&shown["regions"][0]["components"]);
    assert!(components.iter().all(|it| it["state"] == "installed"));
    components.iter().map(|it| text(&it["name"])).collect()
}

#[tokio::test]
async fn a_patch_turns_them_on_and_off_and_its_plan_says_exactly_what_changes() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", json!({"workerCount": 1})).await;
    let cluster = site.cluster("primary").await;
    let proxied = |is_on| json!({"80": is_on, "443": is_on, "53": false, "6443": false});
    assert_eq!(component_names(&site.get().await), ["cilium"]);
    assert_eq!(site.proxy_protocol().await, proxied(false));

    let shown = site.change(json!({"addons": all_addons(true)})).await;
    let installed = [
        "cilium",
        "hcloud-csi",
        "hcloud-cloud-controller-manager",
        "traefik",
        "cert-manager",
        "letsencrypt",
    ];
    assert_eq!(component_names(&shown), installed);
    assert_eq!(component(&shown, "traefik")["version"], "41.3.0");
    assert_eq!(shown["spec"]["addons"], all_addons(true));
    assert_eq!(site.proxy_protocol().await, proxied(true));
    let certificate = cluster.list(CERTIFICATES).await.remove(0);
    assert_eq!(
        certificate["spec"]["dnsNames"],
        json!([shown["sovereignFQDN"]])
    );

    let shown = site.change(json!({"addons": {"ingress": false}})).await;
    assert_says(&shown["warnings"], &["nothing answers on ports 80 and 443"]);
    assert_eq!(component(&shown, "traefik"), Value::Null);
    assert_eq!(site.proxy_protocol().await, proxied(false));
    assert_eq!(cluster.list(CERTIFICATES).await.len(), 0);
    assert_eq!(cluster.list(ISSUERS).await.len(), 1);

    let shown = site.change(json!({"addons": all_addons(false)})).await;
    assert_eq!(component_names(&shown), ["cilium"]);
    assert_eq!(
        cluster
            .list("/apis/helm.cattle.io/v1/helmcharts")
            .await
            .len(),
        1
    );
    assert_eq!(cluster.list(ISSUERS).await.len(), 0);
    let token = cluster
        .get(&secret_path("kube-system/landfall-hcloud"))
        .await;
    assert_eq!(token["reason"], "NotFound");

    let shown = site.change(json!({"addons": all_addons(true)})).await;
    assert_eq!(component_names(&shown), installed);
    assert_eq!(shown["warnings"], json!([]));
}

#[tokio::test]
async fn what_is_the_tenants_own_stays_while_the_add_on_has_never_been_on() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", json!({"workerCount": 0})).await;
    let cluster = site.cluster("primary").await;
    let spec = json!({"chart": "own-traefik"});
    let chart = json!({"apiVersion": "helm.cattle.io/v1", "kind": "HelmChart", "spec": spec});
    cluster.apply(&chart_path("traefik"), chart).await;
    let balancer = site.hetzner().list("load_balancers").await.remove(0);
    let path = format!("/load_balancers/{}/actions/update_service", balancer["id"]);
    let by_hand = json!({"listen_port": 443, "proxyprotocol": true});
    site.hetzner().complete(Method::POST, &path, by_hand).await;

    let mut patch = workers(30);
    patch["addons"] = json!({"ingress": false, "storage": true});
    site.patch(patch).await.expect(202);
    site.update_ends("succeeded").await;
    assert_eq!(site.proxy_protocol().await["443"], true);
    assert_eq!(cluster.get(&chart_path("traefik")).await["spec"], spec);
}

#[tokio::test]
async fn under_powerdns_the_certificate_is_a_wildcard_and_staging_has_an_issuer_of_its_own() {
    let powerdns = PowerDns::start().await;
    let app = TestApp::builder()
        .set_all(powerdns.settings())
        .start()
        .await;
    let request =
        json!({"workerCount": 0, "addons": all_addons(true), "wildcardCertUseStaging": true});
    let site = Site::start(&app, "minimal", request).await;
    let (cluster, shown) = (site.cluster("primary").await, site.get().await);
    let fqdn = text(&shown["sovereignFQDN"]);

    let acme = cluster.list(ISSUERS).await.remove(0)["spec"]["acme"].take();
    assert_says(&acme["server"], &["acme-staging"]);
    assert_eq!(acme["solvers"][0]["selector"]["dnsZones"], json!([fqdn]));
    let solver = &acme["solvers"][0]["dns01"]["rfc2136"];
    let reference = &solver["tsigSecretSecretRef"];
    let secret = format!("cert-manager/{}", text(&reference["name"]));
    let secret = cluster.get(&secret_path(&secret)).await;
    let secret = secret_value(&secret, text(&reference["key"]));
    let (key, name) = (
        (text(&solver["tsigKeyName"]), &*secret),
        format!("_acme-challenge.{fqdn}"),
    );
    let update = format!("add {name} 60 TXT proof");
    powerdns.nsupdate(Some(key), fqdn, &update).await.success();
    assert_eq!(powerdns.dig(&name, "TXT").await, ["\"proof\""]);

    let certificate = async || cluster.list(CERTIFICATES).await.remove(0)["spec"].take();
    assert_eq!(
        certificate().await["dnsNames"],
        json!([fqdn, format!("*.{fqdn}")])
    );
    assert_eq!(
        certificate().await["issuerRef"]["name"],
        "letsencrypt-staging"
    );
    site.change(json!({"wildcardCertUseStaging": false})).await;
    assert_eq!(certificate().await["issuerRef"]["name"], "letsencrypt");
}

#[tokio::test]
async fn a_new_token_restarts_the_pods_that_read_it() {
    let app = TestApp::start().await;
    let request = json!({"workerCount": 0, "addons": all_addons(true)});
    let site = Site::start(&app, "minimal", request).await;
    let cluster = site.cluster("primary").await;
    let annotations = async || {
        let driver = values_of(&cluster.get(&chart_path("hcloud-csi")).await);
        let controller = cluster
            .get(&chart_path("hcloud-cloud-controller-manager"))
            .await;
        [&driver["controller"], &values_of(&controller)].map(|it| it["podAnnotations"].clone())
    };
    let before = annotations().await;
    let token = format!("{}~2", site.tenant.project);
    site.change(json!({"hetznerToken": token})).await;

    let after = annotations().await;
    assert!(before[0] != after[0] && before[1] != after[1], "{after:?}");
    let secret = cluster
        .get(&secret_path("kube-system/landfall-hcloud"))
        .await;
    assert_eq!(secret_value(&secret, "token"), token);
}

#[tokio::test]
async fn a_plan_says_what_the_cluster_will_lack() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let warnings = async |body| tenant.post("/v1/plans", body).await.expect(200)["warnings"].take();
    let minimal = |patch| tenant.body("minimal", patch);

    let lacks = ["no ingress controller", "stays pending", "node's own disk"];
    assert_says(warnings(minimal(json!({}))).await, &lacks);
    for enough in [
        json!({"addons": all_addons(true)}),
        json!({"gitopsRepoURL": "https://git.example/platform"}),
    ] {
        assert_eq!(warnings(minimal(enough)).await, json!([]));
    }
    let alone = minimal(json!({"addons": {"certificates": true}}));
    assert_says(warnings(alone).await, &["Your own ingress controller"]);
    let several = tenant.body("wizard", json!({"addons": all_addons(true)}));
    assert_says(warnings(several).await, &["proved over HTTP"]);

    let misspelt = minimal(json!({"addons": {"loadBalancer": true, "ingress": "yes"}}));
    let refusal = tenant.post("/v1/plans", misspelt).await.expect(422);
    assert_says(
        &refusal,
        &["did you mean `loadBalancers`", "/addons/ingress"],
    );
}

#[tokio::test]
async fn own_hardware_gets_ingress_without_the_proxy_protocol_and_is_told_what_it_lacks() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let mut body = crate::hardware::on_proxmox(&app, &tenant, json!({}));
    body["addons"] = all_addons(true);
    let deployment = tenant.create_from(body).await;
    let shown = deployment.ready().await;
    let installed = ["cilium", "traefik", "cert-manager", "letsencrypt"];
    assert_eq!(component_names(&shown), installed);
    assert_says(
        &shown["warnings"],
        &["storage does not apply", "loadBalancers does not apply"],
    );

    let chart = crate::platform::read(&deployment, "primary", &chart_path("traefik")).await;
    let web = json!({"port": 30443, "asDefault": true});
    assert_eq!(values_of(&chart)["ports"]["websecure"], web);
}

#[tokio::test]
async fn the_platform_file_sets_the_default_and_a_request_overrules_it() {
    let file = "addons.ingress.default = true\naddons.storage.default = true";
    let (app, _file) = PlatformFile::start_app(file).await;
    let request = json!({"workerCount": 0, "addons": {"storage": false}});
    let shown = app
        .tenant()
        .await
        .create("minimal", request)
        .await
        .ready()
        .await;
    assert_eq!(component_names(&shown), ["cilium", "traefik"]);
}
