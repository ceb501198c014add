//! What the Git fields take, and what Flux gets from them.

use serde_json::{Value, json};

use super::{HTTPS, KeyPair, SOURCE, SSH, password};
use crate::hardware::assert_says;
use crate::platform::{secret_path, secret_value};
use crate::support::app::TestApp;
use crate::updates::site::{Site, text};

const SECRET: &str = "flux-system/landfall-git";

#[tokio::test]
async fn a_key_and_its_host_are_taken_as_people_paste_them() {
    let (app, key) = (TestApp::start().await, KeyPair::ed25519().await);
    let indented = key.private.replace('\n', "\r\n    ");
    let scanned = format!(
        "# git.example:22 SSH-2.0-OpenSSH\r\n\r\ngit.example\t{}",
        key.public
    );
    let auth = json!({"sshPrivateKey": indented, "knownHosts": scanned});
    let request = json!({"workerCount": 0, "gitopsRepoURL": SSH, "gitopsAuth": auth});
    let site = Site::start(&app, "minimal", request).await;

    let (shown, cluster) = (site.get().await, site.cluster("primary").await);
    let url = "ssh://git@git.example/acme/platform.git";
    assert_eq!(shown["spec"]["gitopsRepoURL"], url);
    assert_eq!(shown["spec"]["gitopsAuthMethod"], "ssh-key");
    assert_eq!(shown["warnings"], json!([]));
    let source = cluster.get(SOURCE).await["spec"].take();
    assert_eq!(
        (&source["url"], &source["secretRef"]["name"]),
        (&json!(url), &json!("landfall-git"))
    );
    let secret = cluster.get(&secret_path(SECRET)).await;
    assert_eq!(secret_value(&secret, "identity"), key.private);
    let known_hosts = format!(
        "# git.example:22 SSH-2.0-OpenSSH\ngit.example {}",
        key.public
    );
    assert_eq!(secret_value(&secret, "known_hosts"), known_hosts);
}

#[tokio::test]
async fn each_mistake_is_named_and_quotes_no_secret() {
    let (app, key) = (TestApp::start().await, KeyPair::ed25519().await);
    let tenant = app.tenant().await;
    let plan = async |patch| {
        tenant
            .post("/v1/plans", tenant.body("minimal", patch))
            .await
    };
    let ssh = |field: &str, value: Value| {
        let mut auth = key.auth();
        auth[field] = value;
        json!({"gitopsRepoURL": SSH, "gitopsAuth": auth})
    };
    let with_key = |private: &str| ssh("sshPrivateKey", json!(private));
    let https = |auth| json!({"gitopsRepoURL": HTTPS, "gitopsAuth": auth});
    let locked = KeyPair::generate(&["-t", "ed25519", "-N", "phrase"]).await;
    let locked_pem = KeyPair::generate(&["-t", "ecdsa", "-m", "PEM", "-N", "phrase"]).await;
    let other_port =
        json!({"gitopsRepoURL": "ssh://git@git.example:2222/a", "gitopsAuth": key.auth()});

    for (patch, pointer, words) in [
        (
            with_key(&locked.private),
            "/gitopsAuth/sshPrivateKey",
            "passphrase",
        ),
        (
            with_key(&locked_pem.private),
            "/gitopsAuth/sshPrivateKey",
            "passphrase",
        ),
        (
            with_key(&key.public),
            "/gitopsAuth/sshPrivateKey",
            "is a public key",
        ),
        (
            with_key("~/.ssh/id_ed25519"),
            "/gitopsAuth/sshPrivateKey",
            "file's path",
        ),
        (
            with_key(&key.private.replace('\n', " ")),
            "/gitopsAuth/sshPrivateKey",
            "line breaks",
        ),
        (
            with_key(&key.private[..200]),
            "/gitopsAuth/sshPrivateKey",
            "whole private key",
        ),
        (
            with_key(&"A".repeat(40_000)),
            "/gitopsAuth/sshPrivateKey",
            "32 KiB",
        ),
        (
            ssh("knownHosts", Value::Null),
            "/gitopsAuth/knownHosts",
            "required",
        ),
        (
            ssh("knownHosts", json!(key.public)),
            "/gitopsAuth/knownHosts",
            "ssh-keyscan",
        ),
        (
            ssh("knownHosts", json!(format!("other.example {}", key.public))),
            "/gitopsAuth/knownHosts",
            "no key for git.example",
        ),
        (
            other_port,
            "/gitopsAuth/knownHosts",
            "ssh-keyscan -p 2222 git.example",
        ),
        (ssh("password", json!("hunter2")), "/gitopsAuth", "either"),
        (https(key.auth()), "/gitopsAuth", "git@host:path"),
        (
            https(json!({"password": "hunter2"})),
            "/gitopsAuth/username",
            "required",
        ),
        (
            https(json!({"username": "bot", "token": "hunter2"})),
            "/gitopsAuth/token",
            "`password`",
        ),
        (https(json!("hunter2")), "/gitopsAuth", "object"),
        (
            https(password("hunter2\nmore")),
            "/gitopsAuth/password",
            "one line",
        ),
        (
            json!({"gitopsRepoURL": SSH, "gitopsAuth": password("hunter2")}),
            "/gitopsAuth",
            "sshPrivateKey",
        ),
        (
            json!({"gitopsAuth": password("hunter2")}),
            "/gitopsAuth",
            "needs a gitopsRepoURL",
        ),
        (
            json!({"gitopsRepoURL": "bot:hunter2@git.example:a"}),
            "/gitopsRepoURL",
            "git@host:path",
        ),
        (
            json!({"gitopsBranch": "main", "gitopsTag": "v1"}),
            "/gitopsTag",
            "send one of",
        ),
        (
            json!({"gitopsTag": "v1", "gitopsCommit": "a".repeat(40)}),
            "/gitopsCommit",
            "send one of",
        ),
        (json!({"gitopsTag": "v1..2"}), "/gitopsTag", "Git allows"),
        (
            json!({"gitopsCommit": "abc1234"}),
            "/gitopsCommit",
            "whole hash",
        ),
    ] {
        let refusal = plan(patch).await.expect(422);
        let error = &refusal["errors"][0];
        assert!(
            error["pointer"] == pointer && text(&error["detail"]).contains(words),
            "{words}: {refusal}"
        );
        let said = refusal.to_string();
        assert!(
            !said.contains("hunter2") && !said.contains(&key.private[40..80]),
            "{said}"
        );
    }

    for options in [
        &["-t", "ecdsa", "-m", "PEM"][..],
        &["-t", "rsa", "-b", "2048", "-m", "PKCS8"],
        &["-t", "ecdsa"],
        &["-t", "rsa", "-b", "2048"],
    ] {
        let other = KeyPair::generate(&[options, &["-N", ""]].concat()).await;
        plan(json!({"gitopsRepoURL": SSH, "gitopsAuth": other.auth()}))
            .await
            .expect(200);
    }
    assert_says(
        plan(json!({"gitopsRepoURL": SSH})).await.expect(200),
        &["only with a key"],
    );
    let plain = json!({"gitopsRepoURL": "http://git.example/a", "gitopsAuth": password("hunter2")});
    assert_says(plan(plain).await.expect(200), &["unencrypted"]);
}

#[tokio::test]
async fn a_tag_a_commit_and_a_branch_replace_each_other() {
    let app = TestApp::start().await;
    let request = json!({"workerCount": 0, "gitopsRepoURL": HTTPS, "gitopsTag": "refs/tags/v1"});
    let site = Site::start(&app, "minimal", request).await;
    let cluster = site.cluster("primary").await;
    assert_eq!(
        cluster.get(SOURCE).await["spec"]["ref"],
        json!({"tag": "v1"})
    );
    for (patch, reference) in [
        (
            json!({"gitopsCommit": "AB".repeat(20)}),
            json!({"commit": "ab".repeat(20)}),
        ),
        // A client that sends back the spec that it has read names the branch too.
        (
            json!({"gitopsBranch": "main", "gitopsTag": "v2"}),
            json!({"tag": "v2"}),
        ),
        (json!({"gitopsPath": "other"}), json!({"tag": "v2"})),
        (json!({"gitopsBranch": "main"}), json!({"branch": "main"})),
    ] {
        let spec = site.change(patch).await["spec"].take();
        let source = cluster.get(SOURCE).await;
        assert_eq!(source["spec"]["ref"], reference);
        assert_eq!(
            [&spec["gitopsTag"], &spec["gitopsCommit"]],
            [&reference["tag"], &reference["commit"]]
        );
        let root = cluster
            .get(
                &SOURCE
                    .replace("source.", "kustomize.")
                    .replace("gitrepositories", "kustomizations"),
            )
            .await;
        assert_eq!(
            root["status"]["lastAttemptedRevision"],
            source["status"]["artifact"]["revision"]
        );
    }
}

#[tokio::test]
async fn credentials_stay_with_their_server_and_can_be_taken_away() {
    let app = TestApp::start().await;
    let request = json!({"workerCount": 0, "gitopsRepoURL": HTTPS, "gitopsAuth": password("one")});
    let site = Site::start(&app, "minimal", request).await;
    let cluster = site.cluster("primary").await;
    for url in [
        "https://other.example/a",
        "http://git.example/a",
        "https://git.example:8443/a",
        SSH,
    ] {
        let refusal = site.patch(json!({"gitopsRepoURL": url})).await.expect(422);
        assert_says(refusal, &["must be sent again"]);
    }
    site.change(json!({"gitopsRepoURL": "https://git.example/other", "gitopsAuth": null}))
        .await;
    assert_eq!(
        secret_value(&cluster.get(&secret_path(SECRET)).await, "password"),
        "one"
    );

    let shown = site.change(json!({"gitopsAuth": {}})).await;
    assert_eq!(shown["spec"]["gitopsAuthMethod"], Value::Null);
    assert_eq!(cluster.get(SOURCE).await["spec"]["secretRef"], Value::Null);
    assert_eq!(
        cluster.get(&secret_path(SECRET)).await["reason"],
        "NotFound"
    );
}
