use serde_json::{Value, json};

use super::*;

/// An object at generation 2, whose conditions are `(type, status, reason)` at `observed`.
fn object(name: &str, observed: i64, conditions: &[(&str, &str, &str)]) -> Object {
    let condition = |(kind, status, reason): &(&str, &str, &str)| {
        json!({
            "type": kind, "status": status, "reason": reason,
            "message": format!("{reason}\0said"), "observedGeneration": observed,
        })
    };
    let conditions: Vec<Value> = conditions.iter().map(condition).collect();
    let (namespace, name) = name.split_once('/').unwrap_or((FLUX_NAMESPACE, name));
    serde_json::from_value(json!({
        "metadata": {"name": name, "namespace": namespace, "generation": 2},
        "status": {"observedGeneration": observed, "conditions": conditions},
    }))
    .unwrap()
}

fn ready(name: &str) -> Object {
    object(name, 2, &[("Ready", "True", "Succeeded")])
}

fn busy(name: &str, reason: &str) -> Object {
    object(name, 2, &[("Ready", "False", reason)])
}

fn observed(source: Object, kustomization: Option<Object>, listed: Vec<Object>) -> Observation {
    let mut releases = Vec::new();
    add_releases(&mut releases, listed);
    Observation {
        nodes: [ready("a").as_node(), busy("b", "NoNetwork").as_node()].into(),
        flux: Some(Flux {
            source: Some(source),
            kustomization,
            releases,
        }),
    }
}

fn words(observation: &Observation, nodes: &[&str]) -> String {
    match observation.verdict(nodes) {
        Verdict::Ready => "ready".into(),
        Verdict::Waiting(what) => format!("waiting for {what}"),
        Verdict::Failed(error) => format!("failed: {error}"),
    }
}

#[test]
fn every_expected_node_must_be_ready_and_others_do_not_count() {
    let seen = observed(ready("git"), Some(ready("root")), vec![]);
    assert_eq!(words(&seen, &["a"]), "ready");
    assert_eq!(words(&seen, &["a", "b"]), "waiting for node b to be Ready");
    assert_eq!(
        words(&seen, &["c", "b"]),
        "waiting for node c and 1 more to be Ready"
    );
    let states = ["a", "b", "c"].map(|name| seen.node_ready(name));
    assert_eq!(states, [Some(true), Some(false), None]);
}

#[test]
fn releases_decide_by_their_current_conditions() {
    let stalled = [
        ("Stalled", "True", "RetriesExceeded"),
        ("Ready", "False", "InstallFailed"),
    ];
    for (releases, expected) in [
        (vec![ready("x")], "ready"),
        (
            vec![busy("x", "DependencyNotReady"), busy("y", "InstallFailed")],
            "waiting for HelmRelease y: InstallFailed said",
        ),
        (
            vec![object("x", 1, &[("Ready", "True", "Succeeded")])],
            "waiting for HelmRelease x",
        ),
        (vec![object("x", 1, &stalled)], "waiting for HelmRelease x"),
        (
            vec![busy("a", "Progressing"), object("x", 2, &stalled)],
            "failed: HelmRelease x has stalled: RetriesExceeded said: InstallFailed said",
        ),
        (
            vec![ready("one/x"), busy("two/x", "Progressing")],
            "waiting for HelmRelease two/x: Progressing said",
        ),
    ] {
        let seen = observed(ready("git"), Some(ready("root")), releases);
        assert_eq!(words(&seen, &["a"]), expected);
    }
}

#[test]
fn with_no_releases_the_kustomization_decides_and_its_source_explains() {
    let unbuilt = || Some(busy("root", "BuildFailed"));
    for (source, kustomization, expected) in [
        (ready("git"), None, "waiting for Kustomization landfall"),
        (
            ready("git"),
            unbuilt(),
            "waiting for Kustomization landfall: BuildFailed said",
        ),
        (
            busy("git", "NotFound"),
            unbuilt(),
            "waiting for GitRepository landfall: NotFound said",
        ),
        (busy("git", "Timeout"), Some(ready("root")), "ready"),
    ] {
        let seen = observed(source, kustomization, vec![]);
        assert_eq!(words(&seen, &["a"]), expected);
    }
}

#[test]
fn of_very_many_releases_the_record_keeps_those_that_are_not_installed() {
    let mut releases: Vec<_> = (0..25_000)
        .map(|number| ready(&format!("app-{number}")))
        .collect();
    releases.push(busy("zebra", "Progressing"));
    let seen = observed(ready("git"), Some(ready("root")), releases);
    let components = seen.components();
    assert_eq!(components.len(), MOST_COMPONENTS);
    assert_eq!(components.last().unwrap().name, "zebra");
    assert!(words(&seen, &[]).starts_with("waiting for HelmRelease zebra"));
}

/// A GitRepository as Flux leaves it after a failed fetch, which had been asked for as `requested`.
fn unfetched(reason: &str, message: &str, requested: &str) -> Object {
    let condition = |kind, status| json!({"type": kind, "status": status, "reason": reason, "message": message, "observedGeneration": 1});
    serde_json::from_value(json!({
        "metadata": {"name": "git", "generation": 1, "annotations": {"reconcile.fluxcd.io/requestedAt": requested}},
        "status": {
            "observedGeneration": -1,
            "lastHandledReconcileAt": "first",
            "conditions": [condition("Ready", "False"), condition("FetchFailed", "True")],
        },
    }))
    .unwrap()
}

/// The refusals are the ends of what source-controller 1.9.1 has said.
#[test]
fn a_refusal_fails_once_it_is_fresh_and_an_outage_never_does() {
    let verdict = |reason, message, requested| {
        words(
            &observed(unfetched(reason, message, requested), None, vec![]),
            &[],
        )
    };
    for message in [
        "ssh: handshake failed: ssh: unable to authenticate, attempted methods [none publickey]",
        "ssh: handshake failed: knownhosts: key mismatch",
        "repository not found: ",
        "authentication required: ",
        "couldn't find remote ref \"refs/tags/v9\"",
        "unable to resolve commit object for '1111': object not found",
    ] {
        let failed = format!("failed: Flux cannot read the repository: {message}");
        assert_eq!(verdict("GitOperationFailed", message, "first"), failed);
        assert!(verdict("GitOperationFailed", message, "second").starts_with("waiting"));
    }
    let no_key = "invalid 'ssh' auth option: 'identity' is required";
    assert!(verdict("AuthenticationFailed", no_key, "first").starts_with("failed"));
    for outage in [
        "connect: connection refused",
        "context deadline exceeded",
        "status code: 503",
    ] {
        let waiting = format!("waiting for GitRepository landfall: {outage}");
        assert_eq!(verdict("GitOperationFailed", outage, "first"), waiting);
    }
}

#[test]
fn a_kustomization_that_is_ready_at_an_earlier_commit_is_not_ready() {
    let (mut source, mut kustomization) = (ready("git"), ready("root"));
    source.status.artifact.revision = Some("v2@sha1:b".into());
    kustomization.status.last_attempted_revision = Some("v1@sha1:a".into());
    let seen = observed(source, Some(kustomization), vec![]);
    assert_eq!(words(&seen, &[]), "waiting for Kustomization landfall");
    let unseen_spec = object("git", 1, &[("Ready", "True", "Succeeded")]);
    let seen = observed(unseen_spec, Some(ready("root")), vec![]);
    assert_eq!(words(&seen, &[]), "waiting for GitRepository landfall");
}
