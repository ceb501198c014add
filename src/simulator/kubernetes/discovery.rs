//! What a cluster says that it serves. kubectl asks this before anything else.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{kinds::Kind, store::Store};

const VERBS: [&str; 6] = ["create", "delete", "get", "list", "patch", "update"];

/// `None` for a path that is not one of discovery.
pub fn answer(store: &Store, segments: &[&str]) -> Option<Value> {
    match segments {
        ["api"] => Some(json!({"kind": "APIVersions", "versions": ["v1"]})),
        ["apis"] => Some(groups(store)),
        ["api", version] => resources(store, version),
        ["apis", group, version] => resources(store, &format!("{group}/{version}")),
        _ => None,
    }
}

fn groups(store: &Store) -> Value {
    let served: BTreeSet<_> = Kind::all(store).map(|kind| kind.api_version).collect();
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (group, version) in served.iter().filter_map(|it| it.split_once('/')) {
        let entry = json!({"groupVersion": format!("{group}/{version}"), "version": version});
        groups.entry(group).or_default().push(entry);
    }
    let groups = groups.into_iter().map(|(name, versions)| {
        json!({"name": name, "preferredVersion": versions[0], "versions": versions})
    });
    json!({"kind": "APIGroupList", "apiVersion": "v1", "groups": Value::from_iter(groups)})
}

fn resources(store: &Store, api_version: &str) -> Option<Value> {
    let kinds = Kind::all(store).filter(|kind| kind.api_version == api_version);
    let describe = |kind: Kind| {
        json!({
            "name": kind.plural(), "singularName": kind.name.to_lowercase(), "kind": kind.name,
            "namespaced": kind.namespaced, "verbs": VERBS,
        })
    };
    let resources: Vec<_> = kinds.map(describe).collect();
    (!resources.is_empty()).then(|| {
        json!({
            "kind": "APIResourceList", "apiVersion": "v1",
            "groupVersion": api_version, "resources": resources,
        })
    })
}
