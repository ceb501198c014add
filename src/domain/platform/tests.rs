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
fn errors_name_the_key_and_show_no_secret() {
    let secret = |name| format!("[[secrets]]\nnamespace='flux-system'\nname='{name}'\n");
    for (text, cause) in [
        ("[k3s]\nversoin = 'x'".into(), "unknown field `versoin`"),
        ("[k3s]\nversion = '1.36'".into(), "`k3s.version`: must name"),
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
