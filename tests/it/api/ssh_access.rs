//! SSH keys as people paste them, and the ranges that may reach port 22.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::{assert_replies, without_worker};
use crate::hardware::{assert_says, on_hosts};
use crate::support::app::TestApp;

/// A line that `ssh-keygen` wrote. Its private half was not kept.
pub fn key(kind: &str) -> String {
    let all: Value = serde_json::from_str(include_str!("../../data/ssh_public_keys.json")).unwrap();
    all[kind].as_str().unwrap().into()
}

/// A key of the given type and fields, in SSH's wire format.
fn made_up_key(kind: &str, fields: &[&[u8]]) -> String {
    let mut blob = Vec::new();
    for field in [&[kind.as_bytes()], fields].concat() {
        blob.extend((field.len() as u32).to_be_bytes());
        blob.extend(field);
    }
    format!("{kind} {}", BASE64_STANDARD.encode(blob))
}

#[tokio::test]
async fn a_key_comes_out_clean_or_is_refused_as_what_it_is() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let (line, other) = (key("ed25519"), key("ecdsa"));
    let encoded = line.split(' ').nth(1).unwrap();
    let clean = format!(r#""sshPublicKey":"{line}""#);
    let security_key = made_up_key("sk-ssh-ed25519@openssh.com", &[&[7; 32], b"ssh:"]);
    let cases = [
        (format!("# Ops\n\n{line}\r\n"), &*clean),
        (format!("\u{feff}{line}"), &clean),
        (line.replace(' ', "\t"), &clean),
        (line.replace(' ', "\u{a0}"), &clean),
        (other.clone(), &other),
        (security_key.clone(), &security_key),
        (key("dsa"), "is a DSA key"),
        ("~/.ssh/id_ed25519.pub".into(), "is a file's path"),
        (
            r"C:\Users\Jo Doe\.ssh\id_rsa.pub".into(),
            "is a file's path",
        ),
        ("id_rsa.pub".into(), "is a file's path"),
        ("https://git.example/ops.keys".into(), "is a URL"),
        (
            format!(r#"from="203.0.113.7" {line}"#),
            "authorized_keys options",
        ),
        (
            format!(r#"restrict,command="echo a b" {line}"#),
            "authorized_keys options",
        ),
        (format!("cert-authority {line}"), "authorized_keys options"),
        (format!("host.example {line}"), "a host's name in front"),
        (format!("{line} {other}"), "more than one key"),
        (format!("{line}{other}"), "more than one key"),
        (format!("{line}\n{other}"), "more than one key"),
        (format!("{line}\\n{other}"), "more than one key"),
        (format!("# {line}"), "only a comment"),
        (format!("\"{line}\""), "quotes around"),
        (format!("{}\n{}", &line[..50], &line[50..]), "several lines"),
        (line[..50].into(), "cut short"),
        (other[..120].into(), "cut short"),
        (encoded.into(), "lacks the key's type"),
        (format!("ssh-rsa {encoded}"), "another type"),
        ("256 SHA256:3f1c0aa7d2 ops (ED25519)".into(), "fingerprint"),
        (["3f"; 16].join(":"), "fingerprint"),
        (
            format!("---- BEGIN SSH2 PUBLIC KEY ----\n{encoded}"),
            "ssh-keygen -i -f",
        ),
        ("-----BEGIN PUBLIC KEY-----\nMCow".into(), "-m PKCS8"),
        (key("certificate"), "is a certificate"),
        (
            made_up_key("ssh-rsa", &[&[1, 0, 1], &[0x7f; 96]]),
            "needs at least 1024",
        ),
        (
            made_up_key("future@ssh.example", &[&[7; 64]]),
            "a type that servers do not take",
        ),
    ];
    let body = |key| tenant.body("minimal", json!({"sshPublicKey": key}));
    assert_replies(&tenant, cases.map(|(key, said)| (body(key), said))).await;
}

#[tokio::test]
async fn a_range_that_does_not_do_what_it_seems_to_gets_a_warning() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let cases = [
        (
            "203.0.113.7/0",
            "whole internet, as 0.0.0.0/0; for that one address, write 203.0.113.7/32",
        ),
        ("::/0", "opens SSH to the whole internet"),
        ("203.0.113.7/2", "opens SSH to all of 192.0.0.0/2"),
        ("192.168.1.0/24", "lets nobody in"),
        ("0.0.0.0", "lets nobody in"),
        (
            "::ffff:203.0.113.7",
            r#""sshAllowedCidrs":["203.0.113.7/32"]"#,
        ),
        ("203.0.113.7, 203.0.113.8", "its own entry in the list"),
        ("203.0.113.0/24", r#""warnings":[]"#),
    ];
    let body = |range| tenant.body("minimal", json!({"sshAllowedCidrs": [range]}));
    let mut cases = Vec::from(cases.map(|(range, said)| (body(range), said)));
    let mut own = on_hosts(&app, json!({})).await;
    own["sshAllowedCidrs"] = json!(["203.0.113.7"]);
    cases.push((own, "sshAllowedCidrs has no effect"));
    assert_replies(&tenant, cases).await;
}

#[tokio::test]
async fn a_patch_and_its_plan_warn_of_such_a_range_too() {
    let app = TestApp::start().await;
    let deployment = app
        .tenant()
        .await
        .create("minimal", json!({"workerCount": 0}))
        .await;
    deployment.ready().await;
    let patch = json!({"sshAllowedCidrs": ["203.0.113.7/0"]});
    let plan = deployment.post("plan", patch.clone()).await.expect(200);
    assert_says(&plan["warnings"], &["the whole internet"]);
    let patched = deployment.patch(patch).await.expect(202);
    assert_says(&patched["warnings"], &["the whole internet"]);
}
