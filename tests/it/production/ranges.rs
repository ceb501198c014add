//! `podCidr` and `serviceCidr`.

use serde_json::{Value, json};

use super::{one_region, refusal};
use crate::api::{Silent, assert_replies};
use crate::hardware::{assert_says, enrolment_command, node, on_hosts, refused_alike};
use crate::support::app::TestApp;
use crate::updates::site::text;

/// Nothing dials a worker's address, and the simulated host calls Landfall on loopback.
#[tokio::test]
async fn a_host_inside_the_default_pod_range_joins_once_that_is_moved() {
    let public_url = "https://landfall.example";
    let app = TestApp::builder()
        .set("LANDFALL_PUBLIC_URL", public_url)
        .start()
        .await;
    let tenant = app.tenant().await;
    let mut body = on_hosts(&app, json!({"nodes": {"pi-a": null}})).await;
    body["regions"][0]["hosts"]["nodes"]["gpu-a"]["ip"] = json!("10.42.0.12");
    assert_says(
        refused_alike(&tenant, body.clone()).await,
        &["/gpu-a/ip", "10.42.0.0/16", "podCidr"],
    );

    body["regions"][0]["podCidr"] = json!("10.200.0.0/16");
    let deployment = tenant.create_from(body).await;
    for name in ["cp-a", "gpu-a"] {
        let command = enrolment_command(&deployment, name).await;
        let (shown, command) = (
            deployment.get().await,
            command.replace(public_url, &app.url),
        );
        app.simulator
            .enrol(text(&node(&shown, name)["privateIP"]), &command)
            .await;
    }
    let shown = deployment.ready().await;
    assert_eq!(node(&shown, "gpu-a")["status"], "ready");

    let inside = json!({"hosts": {"nodes": {"new": {"ip": "10.200.3.4", "role": "worker"}}}});
    let patch = json!({"regions": {"primary": inside}});
    assert_says(
        refusal(&deployment, patch).await,
        &["/new/ip", "10.200.0.0/16"],
    );
}

#[tokio::test]
async fn k3s_gets_both_ranges() {
    let app = TestApp::start().await;
    let ranges = json!({"podCidr": "172.20.0.0/16", "serviceCidr": "172.21.0.0/20"});
    let site = Silent::start(&app, &app.tenant().await, one_region(ranges)).await;
    let config = site.first_nodes_yaml("K3S_CONFIG").await;
    assert_eq!(
        [&config["cluster-cidr"], &config["service-cidr"]],
        ["172.20.0.0/16", "172.21.0.0/20"]
    );
}

#[tokio::test]
async fn every_overlap_is_refused_at_the_field_that_moves_it() {
    let app = TestApp::builder().set("LANDFALL_ROLE", "api").start().await;
    let tenant = app.tenant().await;
    let pods = |range| one_region(json!({"podCidr": range}));
    let with = |field: &str, value: Value| {
        let mut body = one_region(json!({}));
        body[field] = value;
        body
    };
    let two = |second: Value| {
        let regions = json!([{"cloudRegion": "fsn1"}, second]);
        json!({"region": null, "regions": regions})
    };
    let cases = [
        (
            pods("10.0.0.0/12"),
            "/regions/0/podCidr must be another range: 10.0.0.0/12 overlaps 10.0.0.0/16",
        ),
        (
            pods("172.16.0.0/12"),
            "/regions/0/podCidr must be another range: 172.16.0.0/12 holds 172.31.1.1",
        ),
        (
            pods("10.96.0.0/16"),
            "/regions/0/serviceCidr must be another range",
        ),
        (
            pods("10.200.0.1/16"),
            "the range that holds it is 10.200.0.0/16",
        ),
        (pods("8.0.0.0/16"), "must be a private range"),
        (
            one_region(json!({"podCidr": "10.200.0.0/22", "workerCount": 4})),
            "has room for 4 nodes",
        ),
        (
            two(json!({"cloudRegion": "nbg1", "podCidr": "10.42.128.0/17"})),
            "/regions/1/podCidr",
        ),
        (
            two(json!({"cloudRegion": "nbg1", "serviceCidr": "10.42.0.0/20"})),
            "/regions/1/serviceCidr",
        ),
        (
            with("gitopsRepoURL", json!("https://10.42.0.9/fleet")),
            "holds 10.42.0.9, the Git host",
        ),
        (
            with("registries", json!({"10.96.0.9:5000": {}})),
            "/regions/0/serviceCidr",
        ),
    ];
    assert_replies(
        &tenant,
        cases.map(|(it, words)| (tenant.body("minimal", it), words)),
    )
    .await;
}
