//! Fields that another program gets, checked by that program's rules before anything is made.

use serde_json::{Map, Value, json};

use super::ssh_access::key;
use super::{assert_replies, pointers, without_worker};
use crate::hardware::on_hosts;
use crate::support::app::TestApp;
use crate::support::peers::postgres;
use crate::support::{process, tools};

#[tokio::test]
async fn a_branch_is_accepted_exactly_if_git_accepts_it() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let names = "main|release/1.2|v1.0+x|größe|a@b|a-|a/-b|a]|a{b}|a.lockx|my branch|a..b|a~1|a^|\
                 a:b|a?|a*|a[|a\\b|a@{1}|a//b|/a|a/|a.|.a|a/.b|a.lock|a.lock/b|-a|HEAD";
    let mut cases = Vec::new();
    for name in names.split('|') {
        let mut git = tools::command("git");
        let verdict = process::run(git.args(["check-ref-format", "--branch", name])).await;
        let expected = match verdict.status.success() {
            true => r#""gitopsBranch":"#,
            false => "/gitopsBranch ",
        };
        cases.push((
            tenant.body("minimal", json!({"gitopsBranch": name})),
            expected,
        ));
    }
    assert_replies(&tenant, cases).await;
}

#[tokio::test]
async fn what_flux_kubernetes_or_s3_would_refuse_is_refused_or_cleaned() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let cases = [
        (
            "gitopsRepoURL",
            "ssh:git@git.example/fleet",
            "must have `//` and a host",
        ),
        (
            "gitopsRepoURL",
            "ssh://git@git.example:acme/fleet",
            "put a `/` between",
        ),
        (
            "gitopsRepoURL",
            "ssh://git@git.example/fleet",
            "Send one in gitopsAuth",
        ),
        (
            "gitopsRepoURL",
            "https://github.com/acme/fleet/tree/main/prod",
            "a page in a browser",
        ),
        (
            "gitopsRepoURL",
            "https://git.example/a/b/-/tree/main",
            "a page in a browser",
        ),
        (
            "gitopsRepoURL",
            "https://git.example/fleet?ref=main",
            "a page in a browser",
        ),
        (
            "gitopsRepoURL",
            "https://git.example/100%",
            "starts no escape",
        ),
        (
            "gitopsRepoURL",
            "HTTPS://Git.example/a/tree/b c",
            "https://git.example/a/tree/b%20c",
        ),
        (
            "gitopsBranch",
            "refs/heads/prod",
            r#""gitopsBranch":"prod""#,
        ),
        ("gitopsBranch", "refs/tags/v1", "a tag goes into gitopsTag"),
        (
            "gitopsBranch",
            &"3f".repeat(20),
            "a commit into gitopsCommit",
        ),
        (
            "gitopsPath",
            r".\clusters\prod",
            r#""gitopsPath":"./clusters/prod""#,
        ),
        ("gitopsPath", r"C:\fleet\prod", "from the repository's root"),
        ("gitopsPath", "a/../../prod", "out of the repository"),
        (
            "gitopsPath",
            "prod/kustomization.yaml",
            "must be the folder",
        ),
        ("storageClass", "Fast.SSD", r#""storageClass":"fast.ssd""#),
        (
            "storageClass",
            "local_path",
            "/storageClass is a name in Kubernetes",
        ),
        ("objectStorageBucket", "xn--bcher-kva", "which S3 reserves"),
        ("objectStorageBucket", "backups--x-s3", "which S3 reserves"),
        (
            "sovereignSubdomain",
            "bücher",
            r#""objectStorageBucket":"landfall-xn--bcher-kva-"#,
        ),
    ];
    let body = |field: &str, value: Value| tenant.body("wizard", json!({field: value}));
    let mut cases = Vec::from(cases.map(|(field, value, said)| (body(field, json!(value)), said)));
    let quotes: Map<_, _> = (0..50)
        .map(|n| (format!("V{n}"), json!("\"".repeat(4096))))
        .collect();
    cases.push((
        body("substitutions", quotes.into()),
        "/substitutions are too large",
    ));
    assert_replies(&tenant, cases).await;
}

#[tokio::test]
async fn what_kubernetes_or_ansible_would_refuse_of_a_host_is_refused() {
    let app = without_worker().start().await;
    let long_prefix = format!("{}.example/rack", "a".repeat(70));
    let mut cases = Vec::new();
    for (block, said) in [
        (
            json!({"nodeLabelFieldManager": "acme\u{a0}ops"}),
            "which Kubernetes refuses",
        ),
        (
            json!({"nodeLabelFieldManager": "Söhne & 東京"}),
            "Söhne & 東京",
        ),
        (
            json!({"nodes": {"gpu-a": {"labels": {&long_prefix: "a"}}}}),
            r#"example/rack":"a""#,
        ),
        (
            json!({"sshIdentityFile": "#jinja2:key"}),
            "a template to Ansible",
        ),
        (
            json!({"nodes": {"pi-a": {"sshIdentityFile": "\"my key\""}}}),
            "/pi-a/sshIdentityFile ",
        ),
        (
            json!({"sshIdentityFile": key("ed25519")}),
            "is a public key",
        ),
        (
            json!({"nodes": {"worker": {"role": "worker"}}}),
            "the name of a group",
        ),
    ] {
        cases.push((on_hosts(&app, block).await, said));
    }
    assert_replies(&app.tenant().await, cases).await;
}

#[tokio::test]
async fn a_patch_has_the_same_rules_but_not_for_what_is_stored_already() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let request = json!({"workerCount": 0, "sovereignSubdomain": "bücher"});
    let deployment = tenant.create("minimal", request).await;
    deployment.ready().await;
    let lax = json!({
        "gitopsBranch": "my branch", "gitopsPath": "../prod", "storageClass": "local_path",
    });
    let refused = deployment.patch(lax.clone()).await;
    assert_eq!(
        pointers(refused),
        ["/gitopsBranch", "/gitopsPath", "/storageClass"]
    );

    let mut stored = lax;
    stored["sshPublicKey"] = json!(format!("{} {}", key("ed25519"), key("ecdsa")));
    let as_released = format!("UPDATE deployments SET spec = spec || '{stored}'");
    postgres::execute(&app.database_url, &as_released).await;
    stored["sovereignSubdomain"] = json!("Bücher");
    for patch in [json!({"orgName": "Other"}), stored] {
        deployment.post("plan", patch).await.expect(200);
    }
    let patched = deployment
        .patch(json!({"gitopsBranch": "refs/heads/prod"}))
        .await;
    let spec = &patched.expect(202)["spec"];
    assert_eq!(
        [&spec["gitopsBranch"], &spec["gitopsPath"]],
        ["prod", "../prod"]
    );
}
