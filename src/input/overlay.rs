//! Merges a patch's JSON into the value that it changes.

use serde_json::{Value, json};

/// Whether a field counts as given. `null` and blank text do not.
pub fn is_set(value: &Value) -> bool {
    !value.is_null() && value.as_str().is_none_or(|text| !text.trim().is_empty())
}

/// Merges `patch` into `base`. An unset field changes nothing, except at the paths that
/// `is_removable` accepts, where `null` removes the field.
pub fn overlay(base: &mut Value, patch: &Value, is_removable: fn(&[&str]) -> bool) {
    overlay_at(base, patch, &[], is_removable);
}

fn overlay_at(base: &mut Value, patch: &Value, path: &[&str], is_removable: fn(&[&str]) -> bool) {
    let Some(fields) = patch.as_object() else {
        return base.clone_from(patch);
    };
    if !base.is_object() {
        *base = json!({});
    }
    for (name, value) in fields {
        let path = [path, &[name.as_str()]].concat();
        // An empty string is a real value in the tenant's own maps.
        let is_verbatim = path.iter().any(|key| super::VERBATIM.contains(key)) && value.is_string();
        if value.is_null() && is_removable(&path) {
            base.as_object_mut().map(|fields| fields.remove(name));
        } else if is_set(value) || is_verbatim {
            overlay_at(&mut base[name], value, &path, is_removable);
        }
    }
}
