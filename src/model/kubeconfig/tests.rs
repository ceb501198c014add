use proptest::prelude::*;
use serde_json::Value;

use super::*;
use crate::model::to_yaml;
use crate::testing::seeded;

/// What `openssl x509 -req` makes before OpenSSL 3.2, unless it is given an extension.
const VERSION_1: &str = "\
-----BEGIN CERTIFICATE-----
MIIBFjCBvgIUDk0ouUK3mmgpK+vTmzUxDf0at0IwCgYIKoZIzj0EAwIwDTELMAkG
A1UEAwwCY2EwIBcNMjYxMjI2MTIxNjIzWhgPMjEyNjEyMDIxMjE2MjNaMA4xDDAK
BgNVBAMMA29sZDBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABCcNSd+sY27pnCqz
7ww+tmgRq4E7nlTZPwk+UGJ+k0muSmtGlF0JDGVICDIbb/Obp/sCuA8T+wsyMe9/
Hav2kGEwCgYIKoZIzj0EAwIDRwAwRAIgDiX0qQkARCKtuhHxEXcgPMQ9CW+VOjrH
9TnxnVlxXxQCIC8Jzo1EzZDc8lhV0xxpSH4GoL3Pw0kiTX8pHX2BYC7L
-----END CERTIFICATE-----";

fn file() -> Value {
    let own = rcgen::generate_simple_self_signed(["admin".to_owned()]).unwrap();
    let certificate = BASE64_STANDARD.encode(own.cert.pem());
    json!({
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": "default",
        "contexts": [{"name": "default", "context": {"cluster": "c", "user": "u"}}],
        "clusters": [{"name": "c", "cluster": {
            "server": "https://127.0.0.1:6443",
            "certificate-authority-data": certificate,
        }}],
        "users": [{"name": "u", "user": {
            "client-certificate-data": certificate,
            "client-key-data": BASE64_STANDARD.encode(own.signing_key.serialize_pem()),
        }}],
    })
}

fn parse(file: &Value, context: Option<&str>) -> Result<Kubeconfig, String> {
    match context {
        Some(name) => Kubeconfig::to_adopt(&to_yaml(file), name).map(|it| it.access),
        None => Kubeconfig::parse(to_yaml(file).as_bytes()),
    }
}

#[test]
fn a_file_saved_on_windows_is_read_and_debug_hides_its_key() {
    let text = format!("\u{feff}{}", to_yaml(&file()).replace('\n', "\r\n"));
    let parsed = Kubeconfig::parse(text.as_bytes()).unwrap();
    assert_eq!(parsed.server, "https://127.0.0.1:6443");
    assert!(!format!("{parsed:?}").contains("PRIVATE KEY"));
}

#[test]
fn what_is_unsafe_or_broken_is_refused_by_name_and_not_quoted() {
    let other_key = file()["users"][0]["user"]["client-key-data"].clone();
    let hollow = "-----BEGIN CERTIFICATE-----\naHVudGVyMg==\n-----END CERTIFICATE-----";
    let hollow = json!(BASE64_STANDARD.encode(hollow));
    for (kind, key, value) in [
        ("user", "exec", json!({"command": "hunter2"})),
        ("user", "auth-provider", json!({"name": "hunter2"})),
        ("user", "client-certificate", json!("/hunter2")),
        ("user", "client-key", json!("/hunter2")),
        ("user", "as", json!("hunter2")),
        ("user", "tokenFile", json!("/hunter2")),
        ("user", "client-certificate-data", Value::Null),
        ("user", "client-certificate-data", hollow.clone()),
        ("user", "client-key-data", json!("hunter2!")),
        ("user", "client-key-data", other_key),
        ("cluster", "proxy-url", json!("http://hunter2")),
        ("cluster", "certificate-authority", json!("/hunter2")),
        ("cluster", "insecure-skip-tls-verify", json!(true)),
        ("cluster", "certificate-authority-data", hollow),
    ] {
        let mut file = file();
        file[format!("{kind}s")][0][kind][key] = value;
        for context in [None, Some("default")] {
            let error = parse(&file, context).unwrap_err();
            assert!(error.contains(&format!("`{key}`")), "{key}: {error}");
            assert!(!error.contains("hunter2"), "{error}");
        }
    }
}

#[test]
fn only_a_tenants_file_may_rely_on_public_authorities() {
    let mut file = file();
    file["clusters"][0]["cluster"][AUTHORITY] = Value::Null;
    assert_eq!(parse(&file, Some("")).unwrap().authority, "");
    assert!(parse(&file, None).unwrap_err().contains(AUTHORITY));
}

#[test]
fn a_client_certificate_or_key_that_cannot_be_used_is_refused_with_its_cause() {
    let encrypted =
        "-----BEGIN ENCRYPTED PRIVATE KEY-----\nAAAA\n-----END ENCRYPTED PRIVATE KEY-----";
    let unknown = encrypted.replace("ENCRYPTED ", "");
    for (key, pem, cause) in [
        ("client-certificate-data", VERSION_1, "X.509 version 1"),
        ("client-key-data", encrypted, "is encrypted"),
        ("client-key-data", &unknown, "at least 2048 bits"),
    ] {
        let mut file = file();
        file["users"][0]["user"][key] = json!(BASE64_STANDARD.encode(pem));
        let error = parse(&file, Some("")).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn other_entries_count_unless_a_context_is_chosen() {
    let mut file = file();
    let other = json!({"name": "cloud", "user": {"exec": {"command": "login"}}});
    file["users"].as_array_mut().unwrap().push(other);
    assert!(parse(&file, None).unwrap_err().contains("`exec`"));
    assert!(parse(&file, Some("")).is_ok());
    assert!(parse(&file, Some("x")).unwrap_err().contains("`contexts`"));
}

#[test]
fn alias_bombs_depth_and_bulk_are_refused() {
    let level = |n: usize| format!("a{}: &a{0} [*a{n}, *a{n}, *a{n}, *a{n}]\n", n + 1);
    let aliases = format!("a0: &a0 x\n{}", (0..40).map(level).collect::<String>());
    let deep = ["[".repeat(100_000), "- ".repeat(100_000)];
    let wide = "- a\n".repeat(100_000);
    let copies = format!("a: &a {}\nb: [{}]", "x".repeat(500_000), "*a, ".repeat(50));
    for text in deep
        .into_iter()
        .chain([aliases, wide, copies, "a: 'hunter2".into()])
    {
        let error = Kubeconfig::parse(text.as_bytes()).unwrap_err();
        assert!(error.starts_with("must be one YAML document"), "{error}");
        assert!(!error.contains("hunter2"), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn each_entry_of_a_merged_file_reads_back(
        names in proptest::collection::btree_set("[a-z0-9]{1,4}(-[a-z0-9]{1,4})?|no|1e3", 1..4),
        token in "[!-~]{1,200}",
    ) {
        let mut access = vec![parse(&file(), None).unwrap(); names.len()];
        access[0].identity = ClusterIdentity::Token(token.into());
        let entry = |(name, access): (String, _)| {
            let server = format!("https://{name}.example");
            (name, Kubeconfig { server, ..access })
        };
        let entries: Vec<_> = names.into_iter().zip(access).map(entry).collect();
        let merged = Kubeconfig::render(&entries);
        prop_assert_eq!(&Kubeconfig::parse(merged.as_bytes()).unwrap().server, &entries[0].1.server);
        for (name, access) in &entries {
            let read = Kubeconfig::to_adopt(&merged, name).unwrap().access;
            prop_assert_eq!(&read.server, &access.server);
            prop_assert_eq!(&read.authority, &access.authority);
            prop_assert_eq!(read.identity.as_user(), access.identity.as_user());
        }
    }

    #[test]
    fn a_damaged_file_never_shows_in_an_error(at in 0.0..1.0, noise in r#"[\[\]{}:&*!'"\n -]{1,4}"#) {
        let file = file();
        let mut text = to_yaml(&file);
        text.insert_str((text.len() as f64 * at) as usize, &noise);
        if let Err(error) = Kubeconfig::parse(text.as_bytes()) {
            // Base64 of the dashes that start all PEM.
            prop_assert!(error.len() < 250 && !error.contains("LS0t"), "{}", error);
        }
    }
}
