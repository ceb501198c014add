//! The system upgrade controller: a Plan moves its nodes to its version, one at a time.

use serde_json::{Value, json};

use super::{
    kinds::Definition,
    store::{Store, condition, is_true, items, name, namespace, text},
};

const PLANS: &str = "plans.upgrade.cattle.io";

pub const DEFINITIONS: &[Definition] = &[("upgrade.cattle.io/v1", "plans", "Plan", true)];

pub fn reconcile(store: &mut Store) {
    for plan in store.snapshot(PLANS) {
        let Some(version) = plan["spec"]["version"].as_str() else {
            continue;
        };
        // The node named in the last round is done now, unless it is down or has to wait.
        if let Some(node) = behind(store, &plan).cloned()
            && plan["status"]["applying"][0] == name(&node)
            && is_true(&node, "Ready")
            && is_prepared(store, &plan)
        {
            store.set_status(
                "nodes",
                &node,
                json!({"nodeInfo": {"kubeletVersion": version}}),
            );
        }
        let next = behind(store, &plan).map(name);
        let complete = match next {
            Some(_) => condition("Complete", "False", "SyncJob", ""),
            None => condition("Complete", "True", "Complete", ""),
        };
        let status = json!({
            "latestVersion": version.replace('+', "-"),
            "applying": next.map(|node| [node]),
            "conditions": [condition("LatestResolved", "True", "Version", ""), complete],
        });
        store.set_status(PLANS, &plan, status);
    }
}

/// The first selected node that runs another version.
fn behind<'a>(store: &'a Store, plan: &Value) -> Option<&'a Value> {
    store.list("nodes").find(|node| {
        selects(&plan["spec"]["nodeSelector"], &node["metadata"]["labels"])
            && node["status"]["nodeInfo"]["kubeletVersion"] != plan["spec"]["version"]
    })
}

/// Whether the plan named by `prepare.args: [prepare, <plan>]` has finished.
fn is_prepared(store: &Store, plan: &Value) -> bool {
    plan["spec"]["prepare"]["args"][1]
        .as_str()
        .is_none_or(|first| {
            (store.get(PLANS, namespace(plan), first)).is_some_and(|first| {
                first["spec"]["version"] == plan["spec"]["version"]
                    && behind(store, first).is_none()
            })
        })
}

fn selects(selector: &Value, labels: &Value) -> bool {
    let mut exact = selector["matchLabels"].as_object().into_iter().flatten();
    selector.is_object()
        && exact.all(|(key, value)| labels[key] == *value)
        && items(&selector["matchExpressions"]).all(|term| {
            let value = &labels[text(&term["key"])];
            let listed = items(&term["values"]).any(|it| it == value);
            match text(&term["operator"]) {
                "In" => listed,
                "NotIn" => !listed,
                "Exists" => !value.is_null(),
                "DoesNotExist" => value.is_null(),
                _ => false,
            }
        })
}
