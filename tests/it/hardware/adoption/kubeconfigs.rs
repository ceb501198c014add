//! The keys and forms of a kubeconfig, with kubectl as the judge of what a file means.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use time::{Duration, OffsetDateTime};

use super::Rack;
use crate::api::assert_replies;
use crate::hardware::{assert_says, faults, on_hosts};
use crate::support::app::TestApp;
use crate::support::peers::kube_apiserver::kubectl;
use crate::support::peers::postgres;
use crate::support::scratch;

const AUTHORITY: &str = "certificate-authority-data";
const ADOPTED: &str = r#""adoptedServer":"https://127.0.0.1:"#;

/// The admin's file as JSON, with `patch` merged into its cluster, its user or its context.
fn edited(rack: &Rack, kind: &str, patch: Value) -> String {
    let mut file: Value = serde_saphyr::from_str(&rack.api.kubeconfig()).unwrap();
    json_patch::merge(&mut file[format!("{kind}s")][0][kind], &patch);
    file.to_string()
}

fn embedded(rack: &Rack, kind: &str, key: &str) -> String {
    let file: Value = serde_saphyr::from_str(&rack.api.kubeconfig()).unwrap();
    let encoded = file[format!("{kind}s")][0][kind][key].as_str().unwrap();
    String::from_utf8(BASE64_STANDARD.decode(encoded).unwrap()).unwrap()
}

async fn assert_adoptions(rack: &Rack, files: impl IntoIterator<Item = (String, &str)>) {
    let mut cases = Vec::new();
    for (file, said) in files {
        cases.push((rack.body(json!({"kubeconfig": file})).await, said));
    }
    assert_replies(&rack.tenant, cases).await;
}

#[tokio::test]
async fn a_file_that_works_with_kubectl_is_adopted_and_told_what_is_left_out() {
    let rack = Rack::start().await;
    let (yaml, url) = (rack.api.kubeconfig(), rack.api.url());
    let (user, cluster) = (
        |it| edited(&rack, "user", it),
        |it| edited(&rack, "cluster", it),
    );
    let key = embedded(&rack, "user", "client-key-data");
    let chain = embedded(&rack, "user", "client-certificate-data");
    let both =
        BASE64_STANDARD.encode(format!("Bag Attributes\n{key}{chain}").replace('\n', "\r\n"));
    let public = rcgen::KeyPair::from_pem(&key).unwrap().public_key_pem();
    let anchored = format!(
        "x-name: &name default\n{}",
        yaml.replace(": default", ": *name")
    );
    let files = [
        (format!("---\n{yaml}---\n"), ADOPTED),
        (format!("  {}", yaml.replace('\n', "\n  ")), ADOPTED),
        (anchored, ADOPTED),
        (
            user(json!({"client-certificate-data": both, "client-key-data": both})),
            ADOPTED,
        ),
        (
            user(json!({"client-key-data": BASE64_STANDARD.encode(key + &public)})),
            ADOPTED,
        ),
        (
            user(json!({"as": "", "as-groups": [], "as-user-extra": {}, "other": 1})),
            ADOPTED,
        ),
        (cluster(json!({"server": format!("{url}/?a=b#c")})), ADOPTED),
        (cluster(json!({"tls-server-name": "127.0.0.1"})), ADOPTED),
        (
            cluster(json!({"extensions": [{"name": "a", "extension": {"b": 1}}]})),
            ADOPTED,
        ),
        (
            cluster(json!({"disable-compression": true})),
            "`disable-compression` is left out",
        ),
        (user(json!({"token": "other"})), "`token` is left out"),
        (
            user(json!({"username": "a", "password": "b"})),
            "`password` are left out",
        ),
        (
            edited(&rack, "context", json!({"namespace": "web"})),
            "`namespace` is left out",
        ),
    ];
    for (file, _) in &files {
        kubectl(file, &["get", "--raw", "/api/v1/nodes"])
            .await
            .success();
    }
    assert_adoptions(&rack, files).await;
}

#[tokio::test]
async fn what_landfall_cannot_honour_is_refused_by_name_with_its_cause() {
    let rack = Rack::start().await;
    let (yaml, url) = (rack.api.kubeconfig(), rack.api.url());
    let (user, cluster) = (
        |it| edited(&rack, "user", it),
        |it| edited(&rack, "cluster", it),
    );
    let as_viewer = user(json!({"as": "viewer"}));
    let refusal = kubectl(&as_viewer, &["get", "--raw", "/api/v1/nodes"]).await;
    assert_says(refusal.stderr, &["Forbidden", "viewer"]);
    let without_raw = kubectl(&yaml, &["config", "view"]).await.success();
    let basic = json!({"client-certificate-data": null, "username": "a", "password": "b"});
    let mut twice: Value = serde_saphyr::from_str(&yaml).unwrap();
    twice["users"] = json!([twice["users"][0], twice["users"][0]]);
    let now = OffsetDateTime::now_utc();
    let mut files = vec![
        (as_viewer, "must not use `as`: Landfall cannot impersonate"),
        (user(json!({"as-uid": "1"})), "must not use `as-uid`"),
        (
            user(json!({"as-groups": ["viewers"]})),
            "must not use `as-groups`",
        ),
        (
            user(json!({"as-user-extra": {"scope": ["a"]}})),
            "must not use `as-user-extra`",
        ),
        (user(json!({"client-key": "admin.key"})), "--flatten"),
        (
            user(json!({"tokenFile": "token"})),
            "`tokenFile`: Landfall cannot read your files",
        ),
        (
            user(json!({"auth-provider": {"name": "oidc"}})),
            "runs no login program",
        ),
        (user(basic), "must not use `username` and `password`"),
        (
            cluster(json!({"tls-server-name": "k8s.example"})),
            "must not use `tls-server-name`",
        ),
        (cluster(json!({"proxy-url": url})), "connects only directly"),
        (
            cluster(json!({"insecure-skip-tls-verify": true})),
            "always verifies",
        ),
        (
            cluster(json!({"server": url.replace("https://", "")})),
            "is not encrypted",
        ),
        (
            cluster(json!({"server": url.replace("//", "//a:b@")})),
            "no user name or password",
        ),
        (
            cluster(json!({"server": format!("{url}/k8s/c-1/")})),
            "/k8s/c-1 is not a Kubernetes API",
        ),
        (
            cluster(json!({AUTHORITY: null})),
            "no public authority has signed it",
        ),
        (
            edited(&rack, "context", json!({"user": null})),
            "names no `user`",
        ),
        (without_raw, "add `--raw`"),
        (twice.to_string(), "more than one entry in `users`"),
        (format!("{yaml}{yaml}"), "a duplicate key at line"),
        (format!("{yaml}---\n{yaml}"), "a second document"),
        (
            yaml.replace("kind: Config", "kind: Secret"),
            "is not a kubeconfig",
        ),
        (BASE64_STANDARD.encode(&yaml), "decode it first"),
        ("~/.kube/config".into(), "is a file's path"),
    ];
    rack.api
        .reissue_admin(now - Duration::days(9)..now - Duration::days(2));
    files.push((rack.api.kubeconfig(), "the client certificate expired on"));
    assert_adoptions(&rack, files).await;
}

#[tokio::test]
async fn a_server_that_the_system_trusts_needs_no_authority_in_the_file() {
    let rack = Rack::start().await;
    let folder = scratch::dir();
    let roots = folder.path().join("roots.pem");
    std::fs::write(&roots, embedded(&rack, "cluster", AUTHORITY)).unwrap();
    let app = TestApp::builder()
        .set("SSL_CERT_FILE", roots.display())
        .start()
        .await;
    let tenant = app.tenant().await;
    let body = async |authority: Value| {
        let file = edited(&rack, "cluster", json!({AUTHORITY: authority}));
        on_hosts(&app, json!({"kubeconfig": file})).await
    };

    // A file's own authority replaces the system's.
    let other = rcgen::generate_simple_self_signed([]).unwrap().cert.pem();
    let refusal = faults(&tenant, body(json!(BASE64_STANDARD.encode(other))).await).await;
    assert_says(refusal, &["/kubeconfig ", "invalid peer certificate"]);

    let deployment = tenant.create_from(body(Value::Null).await).await;
    deployment.ready().await;
    let labels = json!({"nodes": {"gpu-a": {"labels": {"zone": "attic"}}}});
    deployment
        .patch(json!({"regions": {"primary": {"hosts": labels}}}))
        .await
        .expect(202);
    deployment.update_ends("succeeded").await;
    assert_eq!(rack.labels("gpu-a").await["zone"], "attic");
    let download = tenant
        .get(&format!("{}/kubeconfig", deployment.path))
        .await
        .text;
    assert!(!download.contains(AUTHORITY));
    let trust = format!("--certificate-authority={}", roots.display());
    kubectl(&download, &["get", "node", "cp-a", &trust])
        .await
        .success();
}

#[tokio::test]
async fn a_stored_value_that_a_create_would_now_refuse_blocks_no_patch() {
    let rack = Rack::start().await;
    let deployment = rack.tenant.create_from(rack.body(json!({})).await).await;
    deployment.ready().await;
    let as_released = r#"UPDATE deployments
        SET spec = jsonb_set(spec, '{regions,0,settings,sshIdentityFile}', '"a\"b"')"#;
    postgres::execute(&rack.app.database_url, as_released).await;
    let plan = async |block: Value| {
        deployment
            .post("plan", json!({"regions": {"primary": {"hosts": block}}}))
            .await
    };
    plan(json!({"nodes": {"GPU-a.": {"sshPort": 2200}}}))
        .await
        .expect(200);
    plan(json!({"sshIdentityFile": "c\"d"})).await.expect(422);
}
