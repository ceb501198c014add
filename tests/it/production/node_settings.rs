//! Settings that a node reads when it is made.

use serde_json::{Value, json};

use super::one_region;
use crate::api::{Silent, assert_replies};
use crate::hardware::assert_says;
use crate::support::app::TestApp;
use crate::updates::site::{Site, short_names};

const OTHER_KEY: &str = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILM+rvN+ot98qgEN796jTiQfZfG1KaT0PtFDJ/XFSqti new@acme.example";

#[tokio::test]
async fn they_reach_k3s_as_text() {
    let app = TestApp::start().await;
    let password = "it's $(touch x) \"quoted\": yes";
    let login = json!({"username": "cluster", "password": password});
    let body = json!({
        "kubeletArgs": ["--max-pods=250"],
        "registries": {"docker.io": {"endpoint": "https://mirror.acme.example:5000/", "auth": login}},
    });
    let site = Silent::start(&app, &app.tenant().await, body).await;
    assert_eq!(
        site.first_nodes_yaml("K3S_CONFIG").await["kubelet-arg"][0],
        "max-pods=250"
    );
    let registries = site.first_nodes_yaml("K3S_REGISTRIES").await;
    let endpoints = &registries["mirrors"]["docker.io"]["endpoint"];
    assert_eq!(*endpoints, json!(["https://mirror.acme.example:5000"]));
    assert_eq!(
        registries["configs"]["mirror.acme.example:5000"]["auth"],
        login
    );
}

#[tokio::test]
async fn a_change_replaces_just_the_nodes_that_read_it() {
    let app = TestApp::start().await;
    let site = Site::start(&app, "minimal", json!({"workerCount": 1})).await;
    let login = |password| json!({"registries": {"ghcr.io": {"auth": {"username": "u", "password": password}}}});
    for (patch, expected) in [
        (json!({"apiServerArgs": ["event-ttl=2h"]}), ["cp2", "w1"]),
        (login("first"), ["cp3", "w2"]),
        (login("second"), ["cp4", "w3"]),
    ] {
        let plan = site.post("plan", patch.clone()).await.expect(200);
        assert_says(&plan["warnings"], &["replaced, one at a time"]);
        let shown = site.change(patch.clone()).await;
        let mut names = short_names(&shown["regions"][0]);
        names.sort();
        assert_eq!(names, expected);
        assert_eq!(
            site.post("plan", patch).await.expect(200)["resources"],
            json!([])
        );
    }

    site.patch(json!({"sshPublicKey": OTHER_KEY}))
        .await
        .expect(202);
    let shown = site.update_ends("succeeded").await;
    site.assert_whole(&shown).await;
    assert_eq!(
        short_names(&shown["regions"][0]).into_iter().min(),
        Some("cp5")
    );
    let keys = site.hetzner().list("ssh_keys").await;
    assert!(
        keys.len() == 1 && keys[0]["public_key"] == OTHER_KEY,
        "{keys:?}"
    );
}

#[tokio::test]
async fn the_most_that_is_accepted_fits_into_an_autoscaled_servers_user_data() {
    let app = TestApp::start().await;
    let label = |n| (format!("{n:063}"), json!("v".repeat(63)));
    let labels: serde_json::Map<_, _> = (0..14).map(label).collect();
    let pool = json!({"count": 0, "maxCount": 1, "labels": labels});
    let mut body = one_region(json!({"nodePools": {"a": pool}}));
    let quotes = |count| "'".repeat(count);
    body["kubeletArgs"] = (0..4).map(|n| format!("flag{n}={}", quotes(490))).collect();
    body["nodePackages"] = (0..32).map(|n| format!("{n:060}")).collect();
    let login = json!({"username": quotes(2900), "password": quotes(2900)});
    body["registries"] = json!({"ghcr.io": {"auth": login}});
    let tenant = app.tenant().await;
    let refused = tenant
        .post("/v1/plans", tenant.body("minimal", body.clone()))
        .await;
    assert_says(
        refused.expect(422),
        &["/kubeletArgs", "/registries", "must fit into"],
    );

    let plain: Value = serde_json::from_str(&body.to_string().replace('\'', "x")).unwrap();
    Site::of(&app, tenant, "minimal", plain).await;
}

#[tokio::test]
async fn a_faulty_setting_is_refused_at_its_field() {
    let app = TestApp::builder().set("LANDFALL_ROLE", "api").start().await;
    let tenant = app.tenant().await;
    let issuer = |url| json!({"oidc": {"issuerURL": url, "clientID": "k"}});
    let cases = [
        (
            json!({"kubeletArgs": ["node-ip=1.2.3.4"]}),
            "/kubeletArgs/0 is a flag that Landfall sets",
        ),
        (json!({"kubeletArgs": ["max-pods=1\nx"]}), "/kubeletArgs/0"),
        (
            json!({"apiServerArgs": ["oidc-client-id=k"]}),
            "use the field oidc",
        ),
        (
            json!({"apiServerArgs": ["oidc-groups-prefix=k"]}),
            "needs the field oidc",
        ),
        (
            issuer("http://login.example"),
            "/oidc/issuerURL must be an https://",
        ),
        (
            issuer("https://a.example/.well-known/openid-configuration"),
            "such as https://a.example\n",
        ),
        (
            json!({"oidc": {"issuerURL": "https://a.example"}}),
            "/oidc/clientID is required",
        ),
        (json!({"nodePackages": ["-o=APT::x"]}), "/nodePackages/0"),
        (
            json!({"registries": {"https://ghcr.io": {}}}),
            "with no scheme and no path",
        ),
        (
            json!({"registries": {"ghcr.io": {"auth": {"username": "u"}}}}),
            "/auth/password is required",
        ),
        (
            json!({"registries": {"*": {"endpoint": "https://u:p@a.example"}}}),
            "they go into `auth`",
        ),
    ];
    assert_replies(
        &tenant,
        cases.map(|(it, words)| (tenant.body("minimal", it), words)),
    )
    .await;
}
