//! Flux's source controller, and the Git host that it fetches from.
//!
//! It fetches when a GitRepository's spec changes, and when it is asked to. The real one also
//! fetches at intervals, which after a failure grow to 15 minutes.

use serde_json::{Value, json};

use super::store::{Store, condition, items, namespace, text};
use crate::simulator::settings::Settings;

pub const SOURCES: &str = "gitrepositories.source.toolkit.fluxcd.io";

pub fn reconcile(store: &mut Store, settings: &Settings) {
    for source in store.snapshot(SOURCES) {
        let generation = &source["metadata"]["generation"];
        let request = &source["metadata"]["annotations"]["reconcile.fluxcd.io/requestedAt"];
        let has_seen = items(&source["status"]["conditions"])
            .any(|it| it["observedGeneration"] == *generation);
        if has_seen && source["status"]["lastHandledReconcileAt"] == *request {
            continue;
        }
        let mut status = match fetch(store, settings, &source) {
            Ok(revision) => json!({
                "observedGeneration": generation,
                "artifact": {"revision": revision},
                "conditions": [condition("Ready", "True", "Succeeded", "stored artifact")],
            }),
            // The artifact of an earlier fetch stays, and so the Kustomization stays ready.
            Err((reason, message)) => json!({"conditions": [
                condition("Ready", "False", reason, &message),
                condition("FetchFailed", "True", reason, &message),
            ]}),
        };
        for condition in status["conditions"].as_array_mut().into_iter().flatten() {
            condition["observedGeneration"] = generation.clone();
        }
        status["lastHandledReconcileAt"] = request.clone();
        store.set_status(SOURCES, &source, status);
    }
}

/// The revision, or else Flux's reason and message.
fn fetch(
    store: &Store,
    settings: &Settings,
    source: &Value,
) -> Result<String, (&'static str, String)> {
    let spec = &source["spec"];
    let url = text(&spec["url"]);
    let value = |key| store.secret_value(namespace(source), text(&spec["secretRef"]["name"]), key);
    let is_ssh = url.starts_with("ssh://");
    let lacks = |key| is_ssh && value(key).is_none();
    if let Some(key) = ["identity", "known_hosts"]
        .into_iter()
        .find(|key| lacks(key))
    {
        let message = format!(
            "failed to configure authentication options: invalid 'ssh' auth option: '{key}' is required"
        );
        return Err(("AuthenticationFailed", message));
    }

    let failed = |why: &str| {
        let message =
            format!("failed to checkout and determine revision: unable to clone '{url}': {why}");
        Err(("GitOperationFailed", message))
    };
    let given = value(if is_ssh { "identity" } else { "password" });
    if (settings.git_secret.as_deref())
        .is_some_and(|it| given.as_deref().map(str::trim) != Some(it.trim()))
    {
        return failed(match is_ssh {
            true => {
                "ssh: handshake failed: ssh: unable to authenticate, attempted methods [none publickey], no supported methods remain"
            }
            false => "authentication required: ",
        });
    }
    // A commit counts before a tag, and a tag before a branch.
    let mut wanted = ["commit", "tag", "branch"]
        .into_iter()
        .filter_map(|kind| spec["ref"][kind].as_str());
    let wanted = wanted.next().unwrap_or("master");
    match &settings.git_refs {
        Some(refs) if !refs.iter().any(|it| it == wanted) => {
            failed(&format!("couldn't find remote ref {wanted:?}"))
        }
        _ => Ok(format!("{wanted}@{url}")),
    }
}
