//! Flux, with a repository that always holds the same few releases, each needing the one before.

use serde_json::{Value, json};

use super::{
    git::{self, SOURCES},
    kinds::{Definition, define},
    store::{Store, condition, is_true, items, name, namespace, text},
};
use crate::simulator::settings::Settings;

const KUSTOMIZATIONS: &str = "kustomizations.kustomize.toolkit.fluxcd.io";
const RELEASES: &str = "helmreleases.helm.toolkit.fluxcd.io";
const PROVIDERS: &str = "providers.pkg.crossplane.io";

const CONTENTS: [&str; 4] = ["cert-manager", "crossplane", "gitea", "console"];

#[rustfmt::skip]
pub const DEFINITIONS: &[Definition] = &[
    ("source.toolkit.fluxcd.io/v1", "gitrepositories", "GitRepository", true),
    ("source.toolkit.fluxcd.io/v1", "helmrepositories", "HelmRepository", true),
    ("kustomize.toolkit.fluxcd.io/v1", "kustomizations", "Kustomization", true),
    ("helm.toolkit.fluxcd.io/v2", "helmreleases", "HelmRelease", true),
];

const CROSSPLANE: &[Definition] = &[("pkg.crossplane.io/v1", "providers", "Provider", false)];

/// The kinds that Hetzner providers are known to bring. Any Provider brings them all.
#[rustfmt::skip]
const PROVIDER_CONFIGS: &[Definition] = &[
    ("hcloud.crossplane.io/v1beta1", "providerconfigs", "ProviderConfig", false),
    ("hetzner.crossplane.io/v1beta1", "providerconfigs", "ProviderConfig", false),
    ("hetzner.m.crossplane.io/v1beta1", "providerconfigs", "ProviderConfig", true),
    ("hetzner.m.crossplane.io/v1beta1", "clusterproviderconfigs", "ClusterProviderConfig", false),
];

/// Later stages go first, so that each takes a round of its own.
pub fn reconcile(store: &mut Store, settings: &Settings) {
    for provider in store.snapshot(PROVIDERS) {
        define(store, PROVIDER_CONFIGS);
        let conditions = [
            condition("Installed", "True", "ActivePackageRevision", ""),
            condition("Healthy", "True", "HealthyPackageRevision", ""),
        ];
        store.set_status(PROVIDERS, &provider, json!({"conditions": conditions}));
    }
    for release in store.snapshot(RELEASES) {
        install(store, settings, &release);
    }
    for kustomization in store.snapshot(KUSTOMIZATIONS) {
        kustomize(store, &kustomization);
    }
    git::reconcile(store, settings);
}

fn observe(store: &mut Store, resource: &str, object: &Value, mut conditions: Vec<Value>) {
    let generation = &object["metadata"]["generation"];
    for condition in &mut conditions {
        condition["observedGeneration"] = generation.clone();
    }
    let mut status = json!({"conditions": conditions});
    // Flux moves the status's own generation only once it has come to an end, good or bad.
    if !conditions.iter().any(|it| it["type"] == "Reconciling") {
        status["observedGeneration"] = generation.clone();
    }
    store.set_status(resource, object, status);
}

fn pending(ready: &str, reason: &str, message: &str) -> Vec<Value> {
    let progress = if ready == "False" {
        "ProgressingWithRetry"
    } else {
        "Progressing"
    };
    vec![
        condition("Reconciling", "True", progress, message),
        condition("Ready", ready, reason, message),
    ]
}

fn install(store: &mut Store, settings: &Settings, release: &Value) {
    let (home, name) = (namespace(release), name(release));
    let waits_for = items(&release["spec"]["dependsOn"])
        .map(|dependency| text(&dependency["name"]))
        .find(|other| {
            !store
                .get(RELEASES, home, other)
                .is_some_and(|it| is_true(it, "Ready"))
        });
    let started = items(&release["status"]["conditions"])
        .any(|it| it["reason"] == "Progressing" || it["type"] == "Released");
    let stall = settings.stall_release.as_ref().filter(|it| it.name == name);
    let conditions = if let Some(other) = waits_for {
        let message = format!("dependency '{home}/{other}' is not ready");
        pending("False", "DependencyNotReady", &message)
    } else if !started {
        pending(
            "Unknown",
            "Progressing",
            "Running 'install' action with timeout of 5m0s",
        )
    } else if let Some(stall) = stall {
        vec![
            condition(
                "Stalled",
                "True",
                "RetriesExceeded",
                "Failed to install after 1 attempt(s)",
            ),
            condition("Ready", "False", "InstallFailed", &stall.message),
            condition("Released", "False", "InstallFailed", &stall.message),
        ]
    } else {
        if name == "crossplane" {
            define(store, CROSSPLANE);
        }
        let message = format!("Helm install succeeded for release {home}/{name}.v1");
        ["Ready", "Released"]
            .map(|kind| condition(kind, "True", "InstallSucceeded", &message))
            .into()
    };
    observe(store, RELEASES, release, conditions);
}

fn kustomize(store: &mut Store, kustomization: &Value) {
    let (home, reference) = (
        namespace(kustomization),
        &kustomization["spec"]["sourceRef"],
    );
    let source_home = reference["namespace"].as_str().unwrap_or(home);
    let source = store.get(SOURCES, source_home, text(&reference["name"]));
    let Some(revision) = source
        .and_then(|it| it.pointer("/status/artifact/revision"))
        .cloned()
    else {
        let conditions = pending(
            "False",
            "ArtifactFailed",
            "Source artifact not found, retrying",
        );
        return observe(store, KUSTOMIZATIONS, kustomization, conditions);
    };
    let attempt = json!({"lastAttemptedRevision": revision});
    store.set_status(KUSTOMIZATIONS, kustomization, attempt);
    let mut needs = Vec::new();
    for name in CONTENTS {
        let release = json!({
            "apiVersion": "helm.toolkit.fluxcd.io/v2",
            "kind": "HelmRelease",
            "metadata": {"name": name, "namespace": home, "labels": {
                "kustomize.toolkit.fluxcd.io/name": self::name(kustomization),
                "kustomize.toolkit.fluxcd.io/namespace": home,
            }},
            "spec": {"interval": "15m", "chart": {"spec": {"chart": name}}, "dependsOn": needs},
        });
        store.ensure(RELEASES, release);
        needs = vec![json!({"name": name})];
    }
    let releases = || {
        CONTENTS
            .iter()
            .filter_map(|name| store.get(RELEASES, home, name))
    };
    let waits = kustomization["spec"]["wait"] == true;
    let conditions = match releases().find(|release| is_true(release, "Stalled")) {
        Some(stalled) if waits => {
            let message = format!(
                "health check failed: HelmRelease/{home}/{} status: 'Failed'",
                name(stalled)
            );
            pending("False", "HealthCheckFailed", &message)
        }
        _ if waits && !releases().all(|release| is_true(release, "Ready")) => {
            pending("Unknown", "Progressing", "Reconciliation in progress")
        }
        _ => vec![condition(
            "Ready",
            "True",
            "ReconciliationSucceeded",
            "Applied revision",
        )],
    };
    observe(store, KUSTOMIZATIONS, kustomization, conditions);
}
