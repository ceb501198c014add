//! `examples/requests/production.json`, as Hetzner's own client and the cluster see it.

use serde_json::{Value, json};

use super::{LANDFALL, app_with_known_source};
use crate::addons::{chart_path, values_of};
use crate::hardware::node;
use crate::support::{books, python};
use crate::updates::site::Site;

/// Each server's name, size, last part of its private address, and placement group.
const SERVERS: [(&str, &str, u8, &str); 8] = [
    ("arm-1", "cax21", 10, "-arm-group1"),
    ("cp1", "cpx22", 2, ""),
    ("cp2", "cpx22", 3, ""),
    ("cp3", "cpx22", 4, ""),
    ("db-1", "ccx23", 11, "-db-group1"),
    ("db-2", "ccx23", 12, "-db-group1"),
    ("general-1", "cpx32", 13, "-general-group1"),
    ("general-2", "cpx32", 14, "-general-group1"),
];

/// The whole project. Only the public addresses come from the deployment.
fn expected_project(shown: &Value, stem: &str) -> Value {
    let region = format!("{stem}-primary");
    let open = |protocol, port: Value| json!(["in", protocol, port, ["0.0.0.0/0", "::/0"]]);
    let subnet = |third| json!(["cloud", format!("10.0.{third}.0/24"), "eu-central"]);
    let service = |(from, to)| json!(["tcp", from, to, to, [15, 10, 3]]);
    let mut project = json!({
        "ssh_keys": {stem: shown["spec"]["sshPublicKey"]},
        "firewalls": {stem: [
            open("tcp", json!("80")), open("tcp", json!("443")), open("tcp", json!("53")),
            open("udp", json!("53")), open("udp", json!("51871")), open("icmp", json!(null)),
            ["in", "tcp", "6443", ["198.51.100.0/24"]],
            ["in", "tcp", "6443", [LANDFALL]],
        ]},
        "networks": {&region: {"range": "10.0.0.0/16", "subnets": [subnet(1), subnet(3)]}},
        "load_balancers": {&region: {
            "type": "lb11", "algorithm": "round_robin", "public": shown["regions"][0]["loadBalancerIP"],
            "private": {&region: "10.0.1.254"}, "private_targets": true,
            "targets": SERVERS.map(|it| format!("{region}-{}", it.0)),
            "services": ([(80, 30080), (443, 30443), (53, 30053)].map(service)),
        }},
    });
    for (name, size, host, group) in SERVERS {
        let (name, group) = (format!("{region}-{name}"), format!("{region}{group}"));
        project["placement_groups"][&group] = json!("spread");
        project["servers"][&name] = json!({
            "status": "running", "size": size, "image": "ubuntu-24.04", "location": "fsn1",
            "public": node(shown, &name)["publicIP"], "private": {&region: format!("10.0.1.{host}")},
            "group": group, "firewalls": [stem],
        });
    }
    project
}

#[tokio::test]
async fn it_becomes_ready_and_the_official_client_sees_exactly_what_it_says() {
    let app = app_with_known_source().await;
    let site = Site::start(&app, "production", json!({"sovereignSubdomain": "acme"})).await;
    let (shown, cluster) = (site.get().await, site.cluster("primary").await);
    site.assert_whole(&shown).await;
    let stem = format!("acme-{}", &site.id[28..]);
    let arguments = [app.simulator.hetzner_url(), site.tenant.project.clone()];
    let seen = python::run("hetzner_project.py", arguments).await;
    assert_eq!(seen["project"], expected_project(&shown, &stem));

    let traits = async |name| {
        let node = cluster.node(&format!("{stem}-primary-{name}")).await;
        let labels = &node["metadata"]["labels"];
        let taint = &node["spec"]["taints"][0]["key"];
        json!([
            labels["landfall/pool"],
            labels["kubernetes.io/arch"],
            labels["disk"],
            taint
        ])
    };
    let dedicated = "node-role.kubernetes.io/control-plane";
    assert_eq!(
        traits("cp3").await,
        json!(["control-plane", "amd64", null, dedicated])
    );
    assert_eq!(
        traits("db-2").await,
        json!(["db", "amd64", "fast", "dedicated"])
    );
    assert_eq!(traits("arm-1").await, json!(["arm", "arm64", null, null]));
    assert_eq!(
        traits("general-1").await,
        json!(["general", "amd64", null, null])
    );
    let autoscaler = values_of(&cluster.get(&chart_path("cluster-autoscaler")).await);
    assert_eq!(autoscaler["autoscalingGroups"][0]["maxSize"], 3);

    assert_eq!(shown["spec"]["oidc"]["clientID"], "kubernetes");
    assert!(!shown.to_string().contains("example-password"));
    site.delete("").await;
    books::assert_nothing_left(&app, &site.tenant).await;
}
