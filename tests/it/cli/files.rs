//! Request files as people and their editors save them.

use serde_json::json;

use super::{Shell, assert_has};
use crate::api::without_worker;
use crate::support::process;
use crate::support::tenant::sample;

/// A plan's names hold an id that is new each time.
fn without_id(plan: &str) -> String {
    let is_id = |word: &&str| word.len() == 8 && word.bytes().all(|it| it.is_ascii_hexdigit());
    let id = plan.split(['-', '\n']).find(is_id);
    id.map_or(plan.into(), |id| plan.replace(id, ""))
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[tokio::test]
async fn the_samples_give_the_same_plan_however_they_are_saved() {
    let app = without_worker().start().await;
    let shell = Shell::of(&app.tenant().await);
    let plan = async |content: &[u8]| {
        without_id(
            &process::run_with_input(&shell.command("plan -f -"), content)
                .await
                .success(),
        )
    };
    for name in ["minimal", "wizard", "large", "proxmox", "hosts"] {
        let mut request = sample(name);
        if let Some(url) = request.pointer_mut("/regions/0/proxmox/url") {
            *url = json!(format!("{}/proxmox", app.simulator.url));
        }
        request["orgName"] = json!("Acme 🚚 Fracht & Söhne: #1");
        let (json, yaml) = (
            format!("{request:#}"),
            serde_saphyr::to_string(&request).unwrap(),
        );
        let expected = plan(json.as_bytes()).await;
        assert_has(&expected, &[" to create", "Price: "]);
        let saved: [Vec<u8>; _] = [
            request.to_string().into(),
            json.replace('\n', "\r\n").into(),
            format!("\u{feff}{json}\r\n\r\n").into(),
            json.replace("  ", "\t").into(),
            json.replace('"', "'").into(),
            json.replace('🚚', "\\ud83d\\ude9a").into(),
            json.replace("\n}", ",\n}").into(),
            json.replace("fsn1", " FSN1 ").into(),
            utf16(&format!("\u{feff}{json}")),
            format!("---\n{yaml}---\n# The end\n").into(),
            format!("%YAML 1.2\n---\n{yaml}...\n").into(),
            yaml.replace('\n', "\u{a0}\n").into(),
            format!("\u{feff}# Ours\n---\n{yaml}")
                .replace('\n', "\r\n")
                .into(),
        ];
        for (index, content) in saved.iter().enumerate() {
            assert_eq!(plan(content).await, expected, "form {index} of {name}");
        }
    }
}

#[tokio::test]
async fn a_file_that_cannot_be_meant_is_refused_with_its_cause() {
    let app = without_worker().start().await;
    let shell = Shell::of(&app.tenant().await);
    let yaml = serde_saphyr::to_string(&sample("minimal")).unwrap();
    let cases: [(Vec<u8>, &str); _] = [
        (vec![], "must hold fields"),
        ("- region: fsn1".into(), "must hold fields"),
        (
            format!("// Ours\n{:#}", sample("minimal")).into(),
            "not `//`",
        ),
        (format!("{yaml}region: hel1").into(), "duplicate"),
        (format!("{yaml}---\n{yaml}").into(), "document"),
        (
            format!("{yaml}labels: {{a: \"b}}").into(),
            "unclosed quote at line",
        ),
        (
            format!("{yaml}workerCount: '3'").into(),
            "/workerCount must be a whole number",
        ),
        (
            format!("{yaml}haEnabled: yes").into(),
            "/haEnabled must be true or false",
        ),
        (
            format!("{yaml}hetznerProjectID: 48").into(),
            "/hetznerProjectID must be a string",
        ),
        (
            [yaml.as_bytes(), b"qaOrganization: S\xf6hne"].concat(),
            "utf-8",
        ),
        (
            format!("{yaml}#{}", "x".repeat(1 << 20)).into(),
            "larger than 1 MiB",
        ),
        (
            format!("a: {}", "[".repeat(10_000)).into(),
            "cannot read request.yaml",
        ),
    ];
    for (content, cause) in cases {
        shell.save("request.yaml", content);
        let said = shell.refusal("plan -f request.yaml").await;
        assert_has(&said, &[cause]);
        assert!(!said.contains("example0000"), "the token is in: {said}");
    }
    assert_has(
        &shell.refusal("plan -f absent.yaml").await,
        &["absent.yaml", "No such file"],
    );

    // The file's own token wins over the variable.
    shell.save("request.yaml", yaml.replace("example0000", "invalid"));
    assert_has(
        &shell.refusal("plan -f request.yaml").await,
        &["/hetznerToken"],
    );
}

#[tokio::test]
async fn a_mistake_in_yaml_is_named_in_plain_words_with_its_line() {
    let app = without_worker().start().await;
    let shell = Shell::of(&app.tenant().await);
    let mut request = sample("minimal");
    json_patch::merge(&mut request, &json!({"orgName": null}));
    let rest = serde_saphyr::to_string(&request).unwrap();
    let mut wrong = Vec::new();
    for (start, cause) in [
        ("orgName: !env ORG", "a `!` tag at line 1"),
        ("labels: !include labels.yaml", "a `!` tag at line 1"),
        ("orgName: !vault |\n  ciphertext", "a `!` tag at line"),
        ("labels: !reference [a, b]", "a `!` tag at line 1"),
        ("orgName:\u{a0}Acme", "a no-break space (U+00A0) at line 1"),
        ("orgName: A\nhaEnabled:\u{a0}true", "(U+00A0) at line 2"),
        (
            "orgName\u{a0}: Acme",
            "holds a no-break space (U+00A0); did you mean `orgName`?",
        ),
        ("labels:\n\u{a0}\u{a0}team: web", "holds a no-break space"),
        ("labels:\n  team:\u{a0}web", "/labels has a no-break space"),
        ("orgName:Acme", "no space after the colon at line 1"),
        (
            "orgName: Acme: Freight",
            "put a value that holds `: ` in quotes",
        ),
        ("orgName: *Acme", "starts with `*` in quotes"),
        ("orgName: @acme", "starts with `@`"),
        ("orgName: {{ org }}", "with `{`, `[` or `!` in quotes"),
        ("orgName: 'Acme's'", "text after a closing quote at line 1"),
        ("orgName: \"C:\\Users\"", "a backslash inside double quotes"),
        ("labels:\n\tteam: web", "a tab at line 2"),
        ("```yaml", "code fence at line 1"),
        ("orgName: A\n---", "a second document"),
        ("orgName: A\nworkerCount: 03", "a leading zero"),
    ] {
        shell.save("request.yaml", format!("{start}\n{rest}"));
        let said = shell.run("plan -f request.yaml").await.stderr;
        if !said.contains(cause) || said.contains("example0000") {
            wrong.push(format!("{start:?}: {said}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
