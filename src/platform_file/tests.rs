use super::*;

#[test]
fn a_file_changes_only_the_keys_that_it_names() {
    let platform = Platform::parse("\u{feff}[sizes]\r\nworker = ' CX43 '\r\n").unwrap();
    let defaults = platform.defaults();
    assert_eq!(&*defaults.sizes.worker, "cx43");
    assert_eq!(&*defaults.sizes.control_plane, "cpx22");
    assert_eq!(&*defaults.qa_sizes.worker, "cpx42");
    assert_eq!(defaults.gitops_repo_url, None);
}

#[test]
fn a_file_that_names_no_range_supports_its_own_version_and_charts() {
    let own_cilium = "cilium.chart_version = '1.17.9'";
    let own_charts = format!("{own_cilium}\ngateway_api.crds_url = 'https://crds.example/v1.2.0'");
    for (text, oldest, newest) in [
        ("", Some("v1.33"), "v1.36"),
        ("k3s.version = 'v1.30.3+k3s1'", Some("v1.30"), "v1.36"),
        ("k3s.version = 'v1.38.0+k3s1'", Some("v1.33"), "v1.38"),
        (
            "k3s = {min_version = '1.35', max_version = ' v1.37'}",
            Some("v1.35"),
            "v1.37",
        ),
        (own_cilium, Some("v1.33"), "v1.36"),
        (&own_charts, None, "v1.36"),
    ] {
        let range = Platform::parse(text).unwrap().defaults().supported_k3s;
        let found = range.oldest.map(|version| version.to_string());
        assert_eq!(found.as_deref(), oldest, "{text}");
        assert_eq!(range.newest.to_string(), newest, "{text}");
    }
}

#[test]
fn errors_name_the_key_and_show_no_secret() {
    let secret = |name| format!("[[secrets]]\nnamespace='flux-system'\nname='{name}'\n");
    for (text, cause) in [
        ("[k3s]\nversoin = 'x'".into(), "unknown field `versoin`"),
        ("[k3s]\nversion = '1.36'".into(), "`k3s.version`: must name"),
        (
            "k3s.min_version = '1.33.5'".into(),
            "`k3s.min_version`: must be a minor version",
        ),
        (
            "k3s.min_version = '1.99'".into(),
            "newer than `k3s.version`",
        ),
        (
            "k3s.max_version = '1.9'".into(),
            "older than `k3s.min_version`",
        ),
        ("gitops.commit = 'b8d7a8b'".into(), "whole hash"),
        (
            format!("gitops.commit = '{}'", "a".repeat(40)),
            "needs `gitops.url`",
        ),
        ("sizes.worker = 3".into(), "`sizes.worker`: invalid type"),
        ("substitutions.a-b = 'x'".into(), "`substitutions.a-b`"),
        ("substitutions.A = \"x\\ny\"".into(), "one line"),
        (
            "mirrors.a.endpoint = 'https://u:hunter2@m.example'".into(),
            "`mirrors.a.endpoint`: must not hold credentials",
        ),
        (
            "[[gitops.patches]]\npatch = ''\ntarget.knd = 'A'".into(),
            "unknown variant `knd`",
        ),
        (secret("a") + "data.key = 'hunter2", "line 4"),
        (secret("a"), "`secrets[0]`: missing field `data`"),
        (secret("object-storage") + "data = {}", "writes itself"),
    ] {
        let error = Platform::parse(&text).unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
        assert!(!error.contains("hunter2"), "{error}");
    }
}
