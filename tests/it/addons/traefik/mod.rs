//! The real Traefik, with the settings and the rights that Landfall's values give it, serves the
//! examples from the real API server.

mod chart;
mod network;
mod real_charts;

use std::fs;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};
use serde_json::{Value, json};

use self::chart::{GATEWAY_KINDS, NAMESPACE, TRAEFIK_KINDS, plural};
use self::network::{CLIENT, NODE, Network};
use super::{example, values_of};
use crate::hardware::assert_says;
use crate::platform::real_cluster::RealCluster;
use crate::support::peers::controllers::{HELM_CHART, Kind, READY};
use crate::support::peers::kube_apiserver::{KubeApiserver, kubectl};
use crate::support::process::{self, Process};
use crate::support::{scratch, wait};
use crate::updates::site::{items, text};

pub use chart::Chart;

const ISSUER: Kind =
    Kind::new("cert-manager.io/v1", "ClusterIssuer", "clusterissuers").cluster_wide();
const CERTIFICATE: Kind = Kind::new("cert-manager.io/v1", "Certificate", "certificates");
/// Where DNS would point. The real one is on this machine's loopback, outside the namespace.
const BALANCER: &str = "198.51.100.1";
/// Traefik ranks a route by the length of its host, and one under 14 characters can lose to an
/// Ingress that names none.
const ROUTED_HOST: &str = "notes.acme.example";

type Authority = CertifiedIssuer<'static, KeyPair>;

async fn apply_all(api: &KubeApiserver, objects: Vec<Value>) {
    let folder = scratch::dir();
    let path = folder.path().join("objects.json");
    let list = json!({"apiVersion": "v1", "kind": "List", "items": objects});
    fs::write(&path, list.to_string()).unwrap();
    let arguments = ["apply", "--filename", path.to_str().unwrap()];
    kubectl(&api.kubeconfig(), &arguments).await.success();
}

async fn install_crds(api: &KubeApiserver) {
    let kind = |api, name| match Kind::new(api, name, plural(name).leak()) {
        kind if name == "GatewayClass" => kind.cluster_wide(),
        kind => kind,
    };
    let mut kinds = vec![HELM_CHART, ISSUER, CERTIFICATE];
    kinds.extend(TRAEFIK_KINDS.map(|name| kind("traefik.io/v1alpha1", name)));
    kinds.extend(GATEWAY_KINDS.map(|name| kind("gateway.networking.k8s.io/v1", name)));
    kinds.push(kind("gateway.networking.k8s.io/v1beta1", "ReferenceGrant"));
    api.install(&kinds).await;
}

fn authority() -> Authority {
    let mut params = CertificateParams::default();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params
        .distinguished_name
        .push(rcgen::DnType::CommonName, "A test authority");
    CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap()
}

fn tls_secret(name: &Value, hosts: Vec<String>, authority: &Authority) -> Value {
    let key = KeyPair::generate().unwrap();
    let certificate = CertificateParams::new(hosts)
        .unwrap()
        .signed_by(&key, authority);
    json!({
        "apiVersion": "v1", "kind": "Secret", "type": "kubernetes.io/tls",
        "metadata": {"name": name, "namespace": NAMESPACE},
        "stringData": {"tls.crt": certificate.unwrap().pem(), "tls.key": key.serialize_pem()},
    })
}

/// Makes the chart's objects, and returns a kubeconfig that has the rights of its account.
async fn install_chart(api: &KubeApiserver, chart: &Chart) -> String {
    let rule = |[verb, group, resource]: [String; 3]| json!({"verbs": [verb], "apiGroups": [group], "resources": [resource]});
    let rbac = "rbac.authorization.k8s.io";
    let metadata = json!({"name": "traefik"});
    let mut objects = chart.objects();
    objects.extend([
        json!({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": "traefik", "namespace": NAMESPACE}}),
        json!({
            "apiVersion": format!("{rbac}/v1"), "kind": "ClusterRole", "metadata": metadata,
            "rules": chart.permissions().into_iter().map(rule).collect::<Value>(),
        }),
        json!({
            "apiVersion": format!("{rbac}/v1"), "kind": "ClusterRoleBinding", "metadata": metadata,
            "roleRef": {"apiGroup": rbac, "kind": "ClusterRole", "name": "traefik"},
            "subjects": [{"kind": "ServiceAccount", "namespace": NAMESPACE, "name": "traefik"}],
        }),
    ]);
    // The one extra object is a certificate that Helm makes for the HTTPS listener.
    let name = chart.gateway()["spec"]["listeners"][1]["tls"]["certificateRefs"][0]["name"].take();
    assert_says(
        chart.extra_objects.concat(),
        &[&format!("name: {}\n", text(&name)), "placeholder.invalid"],
    );
    objects.push(tls_secret(
        &name,
        vec!["placeholder.invalid".into()],
        &authority(),
    ));
    apply_all(api, objects).await;
    api.wait_until_allowed("traefik:traefik", "list", "ingresses")
        .await;

    let token = kubectl(
        &api.kubeconfig(),
        &["create", "token", "traefik", "-n", NAMESPACE],
    )
    .await;
    let mut kubeconfig: Value = serde_saphyr::from_str(&api.k3s_kubeconfig()).unwrap();
    kubeconfig["users"][0]["user"] = json!({"token": token.success().trim()});
    kubeconfig.to_string()
}

/// Applies an example, and does what the kubelet and the endpoint controller would for its pod.
async fn run_example(
    api: &KubeApiserver,
    network: &mut Network,
    file: &str,
    name: &'static str,
    pod: &str,
) {
    let substituted = json!(example(file))
        .to_string()
        .replace("${SOVEREIGN_FQDN}", ROUTED_HOST);
    let mut objects: Vec<Value> = serde_json::from_str(&substituted).unwrap();
    let service = objects.iter().find(|it| it["kind"] == "Service").unwrap();
    let port = service["spec"]["ports"][0].clone();
    network
        .run_pod(name, pod, port["targetPort"].as_u64().unwrap())
        .await;
    objects.push(json!({
        "apiVersion": "discovery.k8s.io/v1", "kind": "EndpointSlice", "addressType": "IPv4",
        "metadata": {"name": name, "labels": {"kubernetes.io/service-name": name}},
        "ports": [{"name": port["name"], "port": port["targetPort"]}],
        "endpoints": [{"addresses": [pod], "conditions": {"ready": true}}],
    }));
    apply_all(api, objects).await;
}

/// Passes the web's ports on as the simulator's load balancer is set to. curl writes the PROXY
/// header that the real one would.
async fn run_load_balancer(cluster: &RealCluster, network: &mut Network) {
    let hetzner = cluster.app.simulator.hetzner(&cluster.tenant.project);
    let balancer = hetzner.list("load_balancers").await.remove(0);
    let own_address = text(&balancer["private_net"][0]["ip"]);
    for service in items(&balancer["services"])
        .iter()
        .filter(|it| it["proxyprotocol"] == true)
    {
        let target = format!(
            "TCP:{NODE}:{},bind={own_address}",
            service["destination_port"]
        );
        network
            .relay(BALANCER, service["listen_port"].as_u64().unwrap(), &target)
            .await;
    }
}

/// What `url` answers through the proxy at `via`, or curl's complaint.
async fn fetch(network: &Network, via: &str, url: &str, options: &[&str]) -> String {
    let mut curl = network.command("curl");
    curl.args([
        "--silent",
        "--show-error",
        "--max-time",
        "20",
        "--haproxy-protocol",
    ]);
    curl.args(["--interface", CLIENT, "--connect-to", &format!("::{via}:")]);
    let output = process::run(curl.args(options).arg(url)).await;
    output.stdout + &output.stderr
}

async fn until_answer(network: &Network, url: &str, options: &[&str], expected: String) {
    let answers = async || (fetch(network, BALANCER, url, options).await == expected).then_some(());
    wait::until(&format!("{expected:?} from {url}"), answers).await;
}

#[tokio::test]
async fn the_examples_answer_on_both_ports_and_see_the_clients_address() {
    let addons = json!({"ingress": true, "certificates": true});
    let cluster =
        RealCluster::start("", "minimal", json!({"workerCount": 0, "addons": addons})).await;
    let api = &cluster.api;
    install_crds(api).await;
    cluster.put_kubeconfig().await;
    let issuer = api.set_status(ISSUER, "letsencrypt", &[READY]);
    let (shown, ()) = tokio::join!(cluster.become_ready(), issuer);
    let domain = text(&shown["sovereignFQDN"]);

    let chart = Chart::new(values_of(
        &api.wait_for(&HELM_CHART.path("kube-system/traefik")).await,
    ));
    let mut network = Network::start().await;
    fs::write(
        network.folder.path().join("kubeconfig"),
        install_chart(api, &chart).await,
    )
    .unwrap();
    network.let_in_api_server(cluster.address).await;
    run_load_balancer(&cluster, &mut network).await;
    run_example(api, &mut network, "hello.yaml", "hello", "10.42.0.5").await;
    run_example(
        api,
        &mut network,
        "gitops/apps/notes.yaml",
        "notes",
        "10.42.0.6",
    )
    .await;
    let mut traefik = network.command("traefik");
    traefik
        .env("KUBECONFIG", "kubeconfig")
        .args(chart.arguments());
    let traefik = Process::spawn("traefik", &traefik);

    // Until cert-manager has been here, HTTPS has a certificate that nobody trusts.
    for (host, pod) in [(domain, "hello"), (ROUTED_HOST, "notes")] {
        for scheme in ["http", "https"] {
            let (url, answer) = (
                format!("{scheme}://{host}/"),
                format!("{pod} {scheme} {CLIENT}"),
            );
            until_answer(&network, &url, &["--insecure"], answer).await;
        }
    }
    let wanted = api
        .wait_for(&CERTIFICATE.path("traefik/default-certificate"))
        .await["spec"]
        .take();
    let mut hosts: Vec<String> = serde_json::from_value(wanted["dnsNames"].clone()).unwrap();
    hosts.push(ROUTED_HOST.into());
    let authority = authority();
    fs::write(network.folder.path().join("ca.pem"), authority.pem()).unwrap();
    apply_all(
        api,
        vec![tls_secret(&wanted["secretName"], hosts, &authority)],
    )
    .await;
    for (host, pod) in [(domain, "hello"), (ROUTED_HOST, "notes")] {
        let (url, answer) = (format!("https://{host}/"), format!("{pod} https {CLIENT}"));
        until_answer(&network, &url, &["--cacert", "ca.pem"], answer).await;
    }

    // Only the load balancer is believed, and no application answers on the metrics port.
    let (stranger, url) = ("10.0.1.77", format!("http://{domain}/"));
    network
        .relay(stranger, 80, &format!("TCP:{NODE}:30080,bind={stranger}"))
        .await;
    assert_eq!(
        fetch(&network, stranger, &url, &[]).await,
        format!("hello http {stranger}")
    );
    let metrics = fetch(
        &network,
        NODE,
        "http://any:30082/",
        &["--no-haproxy-protocol"],
    )
    .await;
    assert_eq!(metrics, "404 page not found\n");

    let ingress = "/apis/networking.k8s.io/v1/namespaces/default/ingresses/hello";
    let address = async || {
        api.wait_for(ingress)
            .await
            .pointer("/status/loadBalancer/ingress/0/ip")
            .cloned()
    };
    assert_eq!(
        wait::until("the Ingress's address", address).await,
        cluster.region["loadBalancerIP"]
    );
    assert!(!traefik.log().contains("forbidden"), "{}", traefik.log());
}
