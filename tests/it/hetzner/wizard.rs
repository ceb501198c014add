//! A wizard's request, checked through other people's clients and real PowerDNS and MinIO.

use serde_json::{Value, json};

use crate::support::app::TestApp;
use crate::support::peers::minio::{self, Minio};
use crate::support::peers::powerdns::PowerDns;
use crate::support::tenant::sample;
use crate::support::{python, wait};

/// Key, location, and each node's name, size and address.
type Region = (
    &'static str,
    &'static str,
    &'static [(&'static str, &'static str, u8)],
);

const REGIONS: [Region; 3] = [
    (
        "primary",
        "fsn1",
        &[
            ("cp1", "cpx32", 2),
            ("cp2", "cpx32", 3),
            ("cp3", "cpx32", 4),
            ("w1", "cpx42", 10),
            ("w2", "cpx42", 11),
        ],
    ),
    (
        "nbg1-1",
        "nbg1",
        &[("cp1", "cpx22", 2), ("w1", "cpx32", 10)],
    ),
    ("hel1-2", "hel1", &[("cp1", "cpx22", 2)]),
];

/// The whole project. Only the public addresses come from the deployment.
fn expected_project(shown: &Value, stem: &str) -> Value {
    let anywhere =
        |protocol, port: Option<&str>| json!(["in", protocol, port, ["0.0.0.0/0", "::/0"]]);
    let public = [
        ("tcp", "80"),
        ("tcp", "443"),
        ("tcp", "53"),
        ("tcp", "6443"),
        ("udp", "53"),
        ("udp", "51871"),
    ];
    let mut rules = Vec::from(public.map(|(protocol, port)| anywhere(protocol, Some(port))));
    rules.push(anywhere("icmp", None));
    let mut project = json!({
        "ssh_keys": {stem: shown["spec"]["sshPublicKey"]},
        "firewalls": {stem: rules},
        "placement_groups": {format!("{stem}-primary"): "spread"},
    });
    for ((key, location, nodes), region) in REGIONS
        .into_iter()
        .zip(shown["regions"].as_array().unwrap())
    {
        let (name, mesh) = (format!("{stem}-{key}"), format!("{stem}-{key}-mesh"));
        let (mut names, mut control_planes, mut everyone) = (Vec::new(), Vec::new(), Vec::new());
        for (index, (node, size, host)) in nodes.iter().enumerate() {
            let public = region["nodes"][index]["publicIP"].as_str().unwrap();
            let is_control_plane = node.starts_with("cp");
            names.push(format!("{name}-{node}"));
            everyone.push(format!("{public}/32"));
            control_planes.extend(is_control_plane.then(|| format!("{public}/32")));
            project["servers"][&names[index]] = json!({
                "status": "running", "size": size, "image": "ubuntu-24.04", "location": location,
                "public": public, "private": {&name: format!("10.0.1.{host}")},
                "group": (is_control_plane && key == "primary").then_some(&name),
                "firewalls": [stem, mesh],
            });
        }
        control_planes.sort();
        everyone.sort();
        project["firewalls"][&mesh] = json!([
            ["in", "tcp", "2379-2380", control_planes],
            ["in", "tcp", "2381-65535", everyone]
        ]);
        project["networks"][&name] =
            json!({"range": "10.0.0.0/16", "subnets": [["cloud", "10.0.1.0/24", "eu-central"]]});
        let ports = [
            (80, 30080),
            (443, 30443),
            (53, 30053),
            (6443, 6443),
            (32379, 32379),
        ];
        project["load_balancers"][&name] = json!({
            "type": "lb11", "algorithm": "round_robin", "public": region["loadBalancerIP"],
            "private": {&name: "10.0.1.254"}, "private_targets": true, "targets": names,
            "services": ports.map(|(from, to)| json!(["tcp", from, to, to, [15, 10, 3]])),
        });
    }
    project
}

#[tokio::test]
async fn it_becomes_three_clusters_and_leaves_only_its_bucket() {
    let (powerdns, storage) = tokio::join!(PowerDns::start(), Minio::start());
    let app = TestApp::builder()
        .set_all(powerdns.settings())
        .set("LANDFALL_S3_URL", storage.url());
    // The simulated clusters answer on this port, so PowerDNS finds the regions healthy.
    let app = app.set("LANDFALL_DNS_PROBE_PORT", 6443).start().await;
    let tenant = app.tenant().await;
    let mut body = sample("wizard");
    body["objectStorageAccessKey"] = json!(minio::ACCESS_KEY);
    body["objectStorageSecretKey"] = json!(minio::SECRET_KEY);
    let token = body["hetznerToken"].as_str().unwrap().to_owned();
    let look = async || {
        python::run(
            "hetzner_project.py",
            [app.simulator.hetzner_url(), token.clone()],
        )
        .await
    };
    let deployment = tenant.create_from(body).await;
    let shown = deployment.ready().await;
    assert_eq!(
        shown["operation"]["stepsDone"],
        shown["operation"]["stepsTotal"]
    );

    let stem = format!("acme-{}", &deployment.id[28..]);
    let seen = look().await;
    assert_eq!(seen["project"], expected_project(&shown, &stem));
    for entry in seen["labels"].as_array().unwrap() {
        let (name, labels) = (entry[0].as_str().unwrap(), &entry[1]);
        assert_eq!(labels["landfall/deployment"], deployment.id, "{name}");
        let region = REGIONS.iter().map(|it| it.0).find(|key| name.contains(key));
        assert_eq!(labels["landfall/region"].as_str(), region, "{name}");
        let role = [("-cp", "control-plane"), ("-w", "worker")]
            .into_iter()
            .find(|(mark, _)| name.contains(mark));
        assert_eq!(
            labels["landfall/role"].as_str(),
            role.map(|it| it.1),
            "{name}"
        );
    }

    let first = json!([shown["regions"][0]["loadBalancerIP"]]);
    for name in [
        "acme.pool.example",
        "console.acme.pool.example",
        "any.acme.pool.example",
    ] {
        // The first question starts the health checks, whose results come one by one.
        let is_first = async || (json!(powerdns.dig(name, "A").await) == first).then_some(());
        wait::until(&format!("{name} at {first}"), is_first).await;
    }
    assert_eq!(storage.buckets().await, [stem.as_str()]);
    let stranger = crate::support::client::Client::new(&storage.url(), None);
    assert_eq!(stranger.get(&format!("/{stem}")).await.status, 403);
    for region in shown["regions"].as_array().unwrap() {
        let file = tenant
            .get(&format!(
                "{}/kubeconfig?region={}",
                deployment.path,
                region["key"].as_str().unwrap()
            ))
            .await;
        assert_eq!(file.status, 200);
        assert!(
            file.text.contains(region["apiURL"].as_str().unwrap()),
            "{}",
            file.text
        );
    }

    let deleted = deployment.delete("").await;
    assert_eq!(look().await["labels"], json!([]));
    assert!(app.simulator.journal(&token).await.remaining().is_empty());
    assert!(powerdns.dig("acme.pool.example", "A").await.is_empty());
    assert!(tenant.is_name_free(&json!("acme")).await);
    assert_eq!(storage.buckets().await, [stem.as_str()]);
    assert!(
        deleted["warnings"]
            .to_string()
            .contains(&format!("The bucket {stem} stays"))
    );
}
