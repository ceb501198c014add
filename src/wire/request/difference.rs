//! How a deployment differs from a create request, and the patch that closes the gap.
//!
//! Both specs are written as requests, so that one comparison of JSON covers every field.

use serde::Serialize;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::Declaration;
use super::export::as_request;
use crate::input::{FieldError, ValidationErrors, below, is_set};
use crate::model::{Deployment, RegionKey, Spec};

const GIT_REFERENCES: [&str; 3] = ["gitopsBranch", "gitopsTag", "gitopsCommit"];

/// One value that an apply changes.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Difference {
    /// As in a patch, where regions go by their keys.
    #[schema(example = "/regions/primary/nodePools/default/count")]
    pub pointer: String,
    /// As JSON text. A secret has neither this nor `to`.
    from: Option<String>,
    to: Option<String>,
}

pub struct Comparison<'a> {
    declaration: &'a Declaration,
    wanted: Value,
    /// In the order of the request.
    keys: Vec<RegionKey>,
    /// The positions in the request of the regions that are added.
    added: Vec<usize>,
    pub patch: Value,
    /// A renewal by `expiresIn` is in the patch, but not among these.
    pub differences: Vec<Difference>,
    /// The regions, pools and hosts that would go, in words.
    pub removals: Vec<String>,
}

impl<'a> Comparison<'a> {
    pub fn new(declaration: &'a Declaration, current: &Deployment, wanted: &Spec) -> Self {
        let keys: Vec<_> = wanted.regions.iter().map(|it| it.key.clone()).collect();
        let (body, present) = (&declaration.body, comparable(&current.spec));
        let mut wanted = comparable(wanted);
        let has_bucket = current.spec.bucket().is_some();
        for field in Vec::from_iter(
            fields(&present)
                .chain(fields(&wanted))
                .map(|(name, _)| name.clone()),
        ) {
            // The deployment may be older than a default that it lacks.
            let lacks_default = body[&field].is_null()
                && present[&field].is_null()
                && (field == "gitopsRepoURL" || field == "backups" && has_bucket);
            if declaration.repeats(&field) || lacks_default {
                wanted[&field] = present[&field].clone();
            }
        }

        let mut differences = differences("", &present, &wanted);
        differences.retain(|it| it.pointer != "/expiresAt" || !is_set(&body["expiresIn"]));
        let is_added = |position: &usize| current.spec.region(&keys[*position]).is_none();
        let mut comparison = Self {
            declaration,
            added: (0..keys.len()).filter(is_added).collect(),
            patch: merge_patch(&present, &wanted),
            removals: differences.iter().filter_map(Difference::removal).collect(),
            differences,
            keys,
            wanted,
        };
        comparison.reword_settings();
        comparison.reword_regions();
        comparison.add_secrets(current);
        comparison
    }

    /// For the fields that a patch replaces as a whole, or resets by another value than `null`.
    fn reword_settings(&mut self) {
        let (patch, wanted) = (&mut self.patch, &self.wanted);
        if patch.get("oidc").is_some() {
            patch["oidc"] = wanted.get("oidc").cloned().unwrap_or_else(|| json!({}));
        }
        if patch.get("apiAllowedCidrs").is_some_and(Value::is_null) {
            patch["apiAllowedCidrs"] = json!(["0.0.0.0/0"]);
        }
        if GIT_REFERENCES
            .iter()
            .any(|field| patch.get(field).is_some())
        {
            GIT_REFERENCES
                .iter()
                .for_each(|field| patch[field] = wanted[field].clone());
        }
        let registries = patch.get_mut("registries").and_then(Value::as_object_mut);
        for (name, registry) in registries.into_iter().flatten() {
            *registry = wanted["registries"][name].clone();
        }
        let lifetime = &self.declaration.body["expiresIn"];
        if is_set(lifetime) {
            json_patch::merge(patch, &json!({"expiresAt": null, "expiresIn": lifetime}));
        }
    }

    fn reword_regions(&mut self) {
        let Some(Value::Object(mut regions)) = self
            .patch
            .as_object_mut()
            .and_then(|it| it.remove("regions"))
        else {
            return;
        };
        let gone = regions.iter().filter(|(_, changes)| changes.is_null());
        let removed: Vec<_> = gone.map(|(key, _)| key.clone()).collect();
        let mut added = Vec::new();
        for position in &self.added {
            regions.remove(self.keys[*position].as_str());
            added.push(self.declaration.body["regions"][position].clone());
        }
        regions.retain(|_, changes| !changes.is_null());
        for (field, value) in [
            ("regions", json!(regions)),
            ("addRegions", json!(added)),
            ("removeRegions", json!(removed)),
        ] {
            if value != json!({}) && value != json!([]) {
                self.patch[field] = value;
            }
        }
    }

    fn add_secrets(&mut self, current: &Deployment) {
        let secrets = self.declaration.secrets_for(&self.patch, current);
        for (field, value) in fields(&secrets) {
            let pointer = below("", field);
            let pointers = match field.as_str() {
                "regions" | "registries" => fields(value)
                    .map(|(name, _)| below(&pointer, name))
                    .collect(),
                _ => vec![pointer],
            };
            self.differences
                .extend(pointers.into_iter().map(|pointer| Difference {
                    pointer,
                    from: None,
                    to: None,
                }));
        }
        json_patch::merge(&mut self.patch, &secrets);
    }

    /// Refuses a patch that would leave the spec as `after`, unless that is what the request says.
    pub fn check_outcome(&self, after: &Spec) -> Result<(), ValidationErrors> {
        let mut errors = ValidationErrors::default();
        let mut places = self.keys.iter().zip(&after.regions);
        if let Some(position) = places.position(|(key, region)| *key != region.key) {
            let why = "is out of place: regions keep their order, which is that of failover, and new ones go last";
            errors.add(&format!("/regions/{position}"), why);
        }
        for left in differences("", &comparable(after), &self.wanted) {
            let why = match (&left.from, &left.to) {
                _ if left.pointer == "/expiresAt" => continue,
                (Some(present), None) => format!("is {present}, and cannot be taken away"),
                _ => "cannot be changed to this in a deployment that exists".into(),
            };
            errors.add(&self.pointer_in_request(&left.pointer), why);
        }
        errors.finish(Some(()))
    }

    /// Moves the faults of the patch to their places in the request.
    pub fn in_request(&self, faults: Vec<FieldError>) -> ValidationErrors {
        let mut errors = ValidationErrors::default();
        for FieldError { pointer, detail } in faults {
            errors.add(&self.pointer_in_request(&pointer), detail);
        }
        errors
    }

    fn pointer_in_request(&self, pointer: &str) -> String {
        let mut parts = pointer.splitn(4, '/').skip(1);
        let (field, item, rest) = (parts.next(), parts.next().unwrap_or_default(), parts.next());
        let position = match field {
            Some("regions") => self.keys.iter().position(|key| key.as_str() == item),
            Some("addRegions") => item
                .parse()
                .ok()
                .and_then(|it: usize| self.added.get(it).copied()),
            Some("removeRegions") => None,
            _ => return pointer.into(),
        };
        let (Some(position), Some(rest)) = (position, rest) else {
            return position.map_or("/regions".into(), |it| format!("/regions/{it}"));
        };
        let region = &self.declaration.body["regions"][position];
        let has_default_pool = region["nodePools"]["default"].is_object();
        let rest = match rest {
            "nodePools/default/count" if !has_default_pool => "workerCount",
            "nodePools/default/size" if !has_default_pool => "workerSize",
            "cloudRegion" if region.is_null() => "region",
            other => other,
        };
        match region.is_null() {
            true => format!("/{rest}"),
            false => format!("/regions/{position}/{rest}"),
        }
    }
}

impl Difference {
    fn removal(&self) -> Option<String> {
        let parts: Vec<_> = self.pointer.split('/').skip(1).collect();
        match parts[..] {
            _ if self.to.is_some() => None,
            ["regions", key] => Some(format!("the region {key}")),
            ["regions", key, "nodePools", pool] => Some(format!("the pool {pool} of {key}")),
            ["regions", key, _, "nodes", host] => Some(format!("the host {host} of {key}")),
            _ => None,
        }
    }
}

/// A line for each value that differs, if any does.
pub fn describe_changes(before: &Spec, after: &Spec) -> Option<String> {
    let line = |Difference { pointer, from, to }| {
        let [from, to] = [from, to].map(|it| it.unwrap_or_else(|| "none".into()));
        format!("{}: {from} → {to}", pointer.trim_start_matches('/'))
    };
    let all = differences("", &comparable(before), &comparable(after));
    (!all.is_empty()).then(|| Vec::from_iter(all.into_iter().map(line)).join("\n"))
}

/// With its regions by key, and the address ranges that they have in effect.
fn comparable(spec: &Spec) -> Value {
    let mut request = as_request(spec);
    let mut by_key = Map::new();
    for (position, region) in spec.regions.iter().enumerate() {
        let (mut shown, ranges) = (
            request["regions"][position].take(),
            region.ranges(region.key.index()),
        );
        (shown["podCidr"], shown["serviceCidr"]) = (json!(ranges.pods), json!(ranges.services));
        by_key.insert(region.key.to_string(), shown);
    }
    request["regions"] = by_key.into();
    request
}

fn fields(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

/// The names of the fields in which two objects differ.
fn changed_fields<'a>(old: &'a Value, new: &'a Value) -> impl Iterator<Item = &'a String> {
    let added = fields(new).filter(|(name, _)| old.get(name).is_none());
    fields(old)
        .chain(added)
        .map(|(name, _)| name)
        .filter(|name| old[name] != new[name])
}

/// After RFC 7396.
fn merge_patch(old: &Value, new: &Value) -> Value {
    if !old.is_object() || !new.is_object() {
        return new.clone();
    }
    let change = |name: &String| (name.clone(), merge_patch(&old[name], &new[name]));
    changed_fields(old, new).map(change).collect()
}

fn differences(pointer: &str, old: &Value, new: &Value) -> Vec<Difference> {
    if old.is_object() && new.is_object() {
        let inside = |name: &String| differences(&below(pointer, name), &old[name], &new[name]);
        return changed_fields(old, new).flat_map(inside).collect();
    }
    let text = |value: &Value| (!value.is_null()).then(|| value.to_string());
    vec![Difference {
        pointer: pointer.into(),
        from: text(old),
        to: text(new),
    }]
}
