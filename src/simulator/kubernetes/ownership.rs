//! Field ownership for server-side apply. Maps are owned key by key, and a list as a whole.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::status::{Result, Status};

type Path = Vec<String>;

/// The fields of each manager.
#[derive(Clone, Default)]
pub struct Owners(BTreeMap<String, BTreeSet<Path>>);

impl Owners {
    /// Applies a manager's whole intent: what it set before and now omits is removed, unless
    /// someone else also set it.
    pub fn apply(
        &mut self,
        manager: &str,
        force: bool,
        object: &mut Value,
        intent: &Value,
    ) -> Result<()> {
        let (wanted, current) = (leaves(intent), leaves(object));
        let before = self.0.remove(manager).unwrap_or_default();
        let changes = |path: &Path| {
            wanted
                .get(path)
                .is_some_and(|it| current.get(path) != Some(it))
        };
        let mut causes = Vec::new();
        for (other, paths) in &mut self.0 {
            for path in paths.extract_if(.., changes) {
                causes.push(json!({
                    "reason": "FieldManagerConflict",
                    "message": format!("conflict with {other:?}"),
                    "field": format!(".{}", path.join(".")),
                }));
            }
        }
        if !causes.is_empty() && !force {
            return Err(conflict(causes));
        }
        let kept =
            |path: &Path| wanted.contains_key(path) || self.0.values().any(|it| it.contains(path));
        for path in before.iter().filter(|path| !kept(path)) {
            prune(object, path);
        }
        json_patch::merge(object, intent);
        self.0
            .insert(manager.to_owned(), wanted.into_keys().collect());
        Ok(())
    }

    /// Any other write takes over the fields that it changes.
    pub fn update(&mut self, manager: &str, old: &Value, new: &Value) {
        let (old, new) = (leaves(old), leaves(new));
        let changed = |path: &Path| old.get(path) != new.get(path);
        for paths in self.0.values_mut() {
            paths.retain(|path| !changed(path));
        }
        let taken = new.keys().filter(|path| changed(path)).cloned();
        self.0.entry(manager.to_owned()).or_default().extend(taken);
    }
}

fn conflict(causes: Vec<Value>) -> Status {
    let describe = |cause: &Value| {
        let part = |field: &str| cause[field].as_str().unwrap_or_default();
        format!("{}: {}", part("message"), part("field"))
    };
    let list: Vec<_> = causes.iter().map(describe).collect();
    let plural = if list.len() == 1 { "" } else { "s" };
    let message = format!(
        "Apply failed with {} conflict{plural}: {}",
        list.len(),
        list.join("\n")
    );
    let mut status = Status::new(409, "Conflict", message);
    status.causes = causes;
    status
}

/// Every field that can have an owner, with its value.
fn leaves(object: &Value) -> BTreeMap<Path, Value> {
    let mut found = BTreeMap::new();
    let mut pending = vec![(Path::new(), object)];
    while let Some((path, value)) = pending.pop() {
        let ownable = match &path.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["metadata", field, ..] => ["labels", "annotations"].contains(field),
            [first, ..] => !["apiVersion", "kind", "status"].contains(first),
            [] => true,
        };
        match value {
            Value::Object(fields) if ownable => pending.extend(
                (fields.iter())
                    .map(|(key, value)| ([&path[..], std::slice::from_ref(key)].concat(), value)),
            ),
            Value::Null => {}
            _ if ownable => drop(found.insert(path, value.clone())),
            _ => {}
        }
    }
    found
}

/// Removes a field, and the maps that this leaves empty.
fn prune(value: &mut Value, path: &[String]) {
    let (Some(fields), [first, rest @ ..]) = (value.as_object_mut(), path) else {
        return;
    };
    if let Some(inner) = fields.get_mut(first) {
        prune(inner, rest);
        if rest.is_empty() || *inner == json!({}) {
            fields.remove(first);
        }
    }
}
