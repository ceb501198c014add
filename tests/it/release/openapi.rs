//! Routes, fields and codes, as the OpenAPI document lists them.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use super::{THIS_PROGRAM, read_json, releases};
use crate::support::process;

/// The program's document, without the parts that only people read.
pub async fn describe(program: &Path) -> Value {
    let text = process::run(Command::new(program).arg("openapi")).await;
    let mut document: Value = serde_json::from_str(&text.success()).unwrap();
    remove_prose(&mut document);
    json!({"paths": document["paths"], "components": document["components"]})
}

fn remove_prose(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            // A schema's property may be called `description` too, and is then an object.
            fields.retain(|key, value| match key.as_str() {
                "description" | "summary" => !value.is_string(),
                "example" | "examples" => false,
                _ => true,
            });
            fields.values_mut().for_each(remove_prose);
        }
        Value::Array(items) => items.iter_mut().for_each(remove_prose),
        _ => {}
    }
}

/// The places at which `now` lacks something that `released` has. Additions are no loss.
pub fn losses(released: &Value, now: &Value, place: &str) -> Vec<String> {
    match (released, now) {
        (Value::Object(fields), Value::Object(_)) => fields
            .iter()
            .flat_map(|(key, value)| losses(value, &now[key], &format!("{place}/{key}")))
            .collect(),
        (Value::Array(released), Value::Array(now)) => released
            .iter()
            .filter(|item| !now.iter().any(|it| losses(item, it, place).is_empty()))
            .map(|item| format!("{place} no longer has {item}"))
            .collect(),
        _ if released == now => Vec::new(),
        _ => vec![format!("{place} was {released} and is {now}")],
    }
}

/// The parameters, bodies and fields that a caller must send, for what `released` already had.
fn demands(document: &Value, released: &Value) -> BTreeSet<String> {
    let mut demands = BTreeSet::new();
    let mut schemas = BTreeSet::new();
    for (path, methods) in released["paths"].as_object().unwrap() {
        for (method, released_operation) in methods.as_object().unwrap() {
            let operation = &document["paths"][path][method];
            for parameter in operation["parameters"].as_array().into_iter().flatten() {
                if parameter["required"] == true {
                    demands.insert(format!("{method} {path} needs {}", parameter["name"]));
                }
            }
            if operation["requestBody"]["required"] == true {
                demands.insert(format!("{method} {path} needs a body"));
            }
            add_referenced_schemas(&released_operation["requestBody"], released, &mut schemas);
        }
    }
    for name in schemas {
        let required = &document["components"]["schemas"][&name]["required"];
        let fields = required.as_array().into_iter().flatten();
        demands.extend(fields.map(|field| format!("{name} needs {field}")));
    }
    demands
}

fn add_referenced_schemas(value: &Value, document: &Value, names: &mut BTreeSet<String>) {
    let children: Vec<&Value> = match value {
        Value::Object(fields) => fields.values().collect(),
        Value::Array(items) => items.iter().collect(),
        Value::String(text) => match text.strip_prefix("#/components/schemas/") {
            Some(name) if names.insert(name.into()) => {
                vec![&document["components"]["schemas"][name]]
            }
            _ => Vec::new(),
        },
        _ => Vec::new(),
    };
    for child in children {
        add_referenced_schemas(child, document, names);
    }
}

fn breaks(released: &Value, now: &Value) -> Vec<String> {
    let mut breaks = losses(released, now, "");
    let released_demands = demands(released, released);
    breaks.extend(
        demands(now, released)
            .difference(&released_demands)
            .cloned(),
    );
    breaks
}

#[tokio::test]
async fn every_released_route_field_and_code_is_still_there() {
    let offered = describe(THIS_PROGRAM.as_ref()).await;
    for release in releases() {
        let breaks = breaks(&read_json(&release.join("openapi.json")), &offered);
        assert!(breaks.is_empty(), "since {release:?}: {breaks:#?}");
    }
}

#[test]
fn a_removal_or_a_new_demand_is_a_break_and_an_addition_is_not() {
    let body = json!({"schema": {"$ref": "#/components/schemas/Order"}});
    let released = json!({
        "paths": {"/orders": {"post": {"requestBody": body}}},
        "components": {"schemas": {"Order": {"properties": {"size": {"enum": ["s", "m"]}}}}},
    });
    let breaks_after = |patch: Value| {
        let mut now = released.clone();
        json_patch::merge(&mut now, &patch);
        breaks(&released, &now).len()
    };
    let order = |patch: Value| json!({"components": {"schemas": {"Order": patch}}});
    let sizes = |sizes: Value| order(json!({"properties": {"size": {"enum": sizes}}}));
    let parameters = json!([{"name": "shop", "required": true}]);

    assert_eq!(breaks_after(sizes(json!(["l", "m", "s"]))), 0);
    assert_eq!(
        breaks_after(order(json!({"properties": {"colour": {}}}))),
        0
    );
    for patch in [
        sizes(json!(["s"])),
        order(json!({"properties": {"size": null}})),
        order(json!({"required": ["size"]})),
        json!({"paths": {"/orders": null}}),
        json!({"paths": {"/orders": {"post": {"parameters": parameters}}}}),
    ] {
        assert_eq!(breaks_after(patch.clone()), 1, "{patch}");
    }
}
