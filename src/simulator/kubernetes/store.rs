//! A cluster's objects, as JSON. A write that changes nothing leaves the revision alone, which is
//! how the controllers know that they are done.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::{kinds::CRDS, ownership::Owners};
use crate::simulator::clock::timestamp;

/// Resource, namespace (empty for none) and name.
type Key = (String, String, String);

#[derive(Clone, Default)]
pub struct Store {
    objects: BTreeMap<Key, (Value, Owners)>,
    pub revision: u64,
    /// By pod name.
    pub logs: BTreeMap<String, String>,
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

pub fn name(object: &Value) -> &str {
    text(&object["metadata"]["name"])
}

pub fn namespace(object: &Value) -> &str {
    text(&object["metadata"]["namespace"])
}

pub fn condition(kind: &str, status: &str, reason: &str, message: &str) -> Value {
    json!({"type": kind, "status": status, "reason": reason, "message": message})
}

pub fn is_true(object: &Value, kind: &str) -> bool {
    items(&object["status"]["conditions"]).any(|it| it["type"] == kind && it["status"] == "True")
}

fn key(resource: &str, namespace: &str, name: &str) -> Key {
    (resource.to_owned(), namespace.to_owned(), name.to_owned())
}

impl Store {
    pub fn get(&self, resource: &str, namespace: &str, name: &str) -> Option<&Value> {
        let entry = self.objects.get(&key(resource, namespace, name));
        entry.map(|(object, _)| object)
    }

    pub fn secret_value(&self, namespace: &str, name: &str, key: &str) -> Option<String> {
        let encoded = self.get("secrets", namespace, name)?["data"][key].as_str()?;
        String::from_utf8(BASE64_STANDARD.decode(encoded).ok()?).ok()
    }

    pub fn owners(&self, resource: &str, object: &Value) -> Owners {
        let entry = self
            .objects
            .get(&key(resource, namespace(object), name(object)));
        entry.map(|(_, owners)| owners.clone()).unwrap_or_default()
    }

    pub fn list(&self, resource: &str) -> impl Iterator<Item = &Value> {
        (self.objects.range(key(resource, "", "")..))
            .take_while(move |(key, _)| key.0 == resource)
            .map(|(_, (object, _))| object)
    }

    pub fn snapshot(&self, resource: &str) -> Vec<Value> {
        self.list(resource).cloned().collect()
    }

    /// Stores an object, keeping the metadata that belongs to the server.
    pub fn put(&mut self, resource: &str, mut object: Value, owners: Owners) -> Value {
        let key = key(resource, namespace(&object), name(&object));
        let old = self.objects.get(&key).map(|(old, _)| old);
        if let Some(old) = old {
            for field in ["uid", "creationTimestamp", "generation", "resourceVersion"] {
                object["metadata"][field] = old["metadata"][field].clone();
            }
            if old["spec"] != object["spec"] {
                let generation = old["metadata"]["generation"].as_u64().unwrap_or_default();
                object["metadata"]["generation"] = json!(generation + 1);
            }
        } else {
            object["metadata"]["uid"] = json!(uuid::Uuid::new_v4());
            object["metadata"]["creationTimestamp"] = json!(timestamp());
            object["metadata"]["generation"] = json!(1);
            if let Some(status) = first_status(resource) {
                object["status"] = status;
            }
        }
        if old != Some(&object) {
            self.revision += 1;
            object["metadata"]["resourceVersion"] = json!(self.revision.to_string());
        }
        self.objects.insert(key, (object.clone(), owners));
        object
    }

    /// Creates one of the cluster's own objects, unless it is there.
    pub fn ensure(&mut self, resource: &str, object: Value) {
        if self
            .get(resource, namespace(&object), name(&object))
            .is_none()
        {
            let mut owners = Owners::default();
            owners.update("k3s", &Value::Null, &object);
            self.put(resource, object, owners);
        }
    }

    /// Applies a merge patch to a stored object, as one of the cluster's own controllers.
    pub fn merge(&mut self, resource: &str, namespace: &str, name: &str, patch: &Value) {
        if let Some((mut object, owners)) =
            self.objects.get(&key(resource, namespace, name)).cloned()
        {
            json_patch::merge(&mut object, patch);
            self.put(resource, object, owners);
        }
    }

    /// Replaces the fields of a stored object's status that `status` names.
    pub fn set_status(&mut self, resource: &str, object: &Value, mut status: Value) {
        let Some(mut object) = self.get(resource, namespace(object), name(object)).cloned() else {
            return;
        };
        let conditions = status.get_mut("conditions").and_then(Value::as_array_mut);
        for new in conditions.into_iter().flatten() {
            let same = items(&object["status"]["conditions"])
                .find(|old| old["type"] == new["type"] && old["status"] == new["status"]);
            new["lastTransitionTime"] = same.map_or_else(
                || json!(timestamp()),
                |old| old["lastTransitionTime"].clone(),
            );
        }
        json_patch::merge(&mut object, &json!({"status": status}));
        let owners = self.owners(resource, &object);
        self.put(resource, object, owners);
    }

    /// Removes an object at once, with everything inside a namespace or of a CRD's kind.
    pub fn remove(&mut self, resource: &str, namespace: &str, name: &str) {
        self.objects.remove(&key(resource, namespace, name));
        self.objects
            .retain(|(kind, home, _), (object, _)| match resource {
                "namespaces" => home != name,
                "nodes" => kind != "pods" || object["spec"]["nodeName"] != name,
                CRDS => kind != name,
                _ => true,
            });
        self.revision += 1;
    }
}

fn first_status(resource: &str) -> Option<Value> {
    match resource {
        "namespaces" => Some(json!({"phase": "Active"})),
        CRDS => Some(json!({"conditions": [
            condition("NamesAccepted", "True", "NoConflicts", "no conflicts found"),
            condition("Established", "True", "InitialNamesAccepted", "the names are accepted"),
        ]})),
        _ if resource.ends_with(".fluxcd.io") => Some(json!({"observedGeneration": -1})),
        _ => None,
    }
}
