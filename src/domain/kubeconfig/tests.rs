use proptest::prelude::*;

use super::*;
use crate::domain::to_yaml;
use crate::testing::seeded;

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
    Kubeconfig::parse(to_yaml(file).as_bytes(), context)
}

#[test]
fn a_file_saved_on_windows_is_read_and_debug_hides_its_key() {
    let text = format!("\u{feff}{}", to_yaml(&file()).replace('\n', "\r\n"));
    let parsed = Kubeconfig::parse(text.as_bytes(), None).unwrap();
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
        ("user", "tokenFile", json!("/hunter2")),
        ("user", "client-certificate-data", Value::Null),
        ("user", "client-certificate-data", hollow.clone()),
        ("user", "client-key-data", json!("hunter2!")),
        ("user", "client-key-data", other_key),
        ("cluster", "proxy-url", json!("http://hunter2")),
        ("cluster", "certificate-authority", json!("/hunter2")),
        ("cluster", "insecure-skip-tls-verify", json!(true)),
        ("cluster", "certificate-authority-data", Value::Null),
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
fn other_entries_count_unless_a_context_is_chosen() {
    let mut file = file();
    let other = json!({"name": "cloud", "user": {"exec": {"command": "login"}}});
    file["users"].as_array_mut().unwrap().push(other);
    assert!(parse(&file, None).unwrap_err().contains("`exec`"));
    assert!(parse(&file, Some("")).is_ok());
    assert!(parse(&file, Some("x")).unwrap_err().contains("`contexts`"));
}

#[test]
fn aliases_depth_and_bulk_are_refused() {
    let level = |n: usize| format!("a{}: &a{0} [*a{n}, *a{n}, *a{n}, *a{n}]\n", n + 1);
    let aliases = format!("a0: &a0 x\n{}", (0..40).map(level).collect::<String>());
    let deep = ["[".repeat(100_000), "- ".repeat(100_000)];
    let wide = "- a\n".repeat(100_000);
    for text in deep
        .into_iter()
        .chain([aliases, wide, "a: 'hunter2".into()])
    {
        let error = Kubeconfig::parse(text.as_bytes(), None).unwrap_err();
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
        let entry = |(name, access): (String, _)| (name.clone(), format!("https://{name}"), access);
        let entries: Vec<_> = names.into_iter().zip(&access).map(entry).collect();
        let merged = Kubeconfig::render(&entries);
        prop_assert_eq!(&Kubeconfig::parse(merged.as_bytes(), None).unwrap().server, &entries[0].1);
        for (name, server, access) in &entries {
            let read = Kubeconfig::parse(merged.as_bytes(), Some(name)).unwrap();
            prop_assert_eq!(&read.server, server);
            prop_assert_eq!(&read.authority, &access.authority);
            prop_assert_eq!(read.identity.as_user(), access.identity.as_user());
        }
    }

    #[test]
    fn a_damaged_file_never_shows_in_an_error(at in 0.0..1.0, noise in r#"[\[\]{}:&*!'"\n -]{1,4}"#) {
        let file = file();
        let mut text = to_yaml(&file);
        text.insert_str((text.len() as f64 * at) as usize, &noise);
        if let Err(error) = Kubeconfig::parse(text.as_bytes(), None) {
            // Base64 of the dashes that start all PEM.
            prop_assert!(error.len() < 150 && !error.contains("LS0t"), "{}", error);
        }
    }
}
