//! The OpenAPI document.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::Value;

use super::without_worker;
use crate::support::process;

pub async fn generated() -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_landfall"));
    process::run(command.arg("openapi")).await.success()
}

/// Each operation, with its method and path.
pub fn operations(document: &Value) -> impl Iterator<Item = (&str, &str, &Value)> {
    document["paths"]
        .as_object()
        .unwrap()
        .iter()
        .flat_map(|(path, item)| {
            let methods = item.as_object().unwrap().iter();
            methods.map(move |(method, operation)| (&**method, &**path, operation))
        })
}

#[tokio::test]
async fn a_reader_that_stops_early_causes_no_panic() {
    let script = r#"set -o pipefail; "$0" openapi | head -n 1"#;
    let mut command = Command::new("bash");
    command.args(["-c", script, env!("CARGO_BIN_EXE_landfall")]);
    let output = process::run(&command).await;
    assert_eq!((output.status.code(), &*output.stderr), (Some(141), ""));
}

#[tokio::test]
async fn the_committed_document_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi/openapi.json");
    assert!(
        std::fs::read_to_string(path).unwrap() == generated().await,
        "it is stale: run `cargo run -- openapi > openapi/openapi.json`"
    );
}

/// Whether there is one in `part`, or in a schema that it refers to.
fn has_example(document: &Value, part: &Value) -> bool {
    if let Value::Array(items) = part {
        return items.iter().any(|item| has_example(document, item));
    }
    let mut fields = part.as_object().into_iter().flatten();
    fields.any(|(name, value)| match (&**name, value.as_str()) {
        ("example" | "examples", _) => true,
        ("$ref", Some(target)) => has_example(document, document.pointer(&target[1..]).unwrap()),
        _ => has_example(document, value),
    })
}

#[tokio::test]
async fn the_document_has_what_a_generated_client_needs() {
    let text = generated().await;
    let document: Value = serde_json::from_str(&text).unwrap();
    for reference in text.split("\"$ref\": \"#").skip(1) {
        let target = reference.split('"').next().unwrap();
        assert!(document.pointer(target).is_some(), "{target} is missing");
    }
    assert!(
        !text.contains("\"enum\""),
        "a closed list breaks a client when a value is added"
    );

    let mut ids = BTreeSet::new();
    for (_, path, operation) in operations(&document) {
        let id = operation["operationId"].as_str().unwrap();
        assert!(ids.insert(id) && !id.contains('_'), "{id}");
        assert!(
            operation["summary"].is_string() && operation["tags"][0].is_string(),
            "{id}"
        );
        assert_eq!(
            operation["security"][0].is_object(),
            path.starts_with("/v1"),
            "{id}"
        );
        let responses = operation["responses"].as_object().unwrap().iter();
        for (status, response) in responses.filter(|(status, _)| status.as_str() >= "400") {
            let schema = &response["content"]["application/problem+json"]["schema"];
            assert_eq!(
                schema["$ref"], "#/components/schemas/Problem",
                "{id} {status}"
            );
        }
        let responses = operation["responses"].as_object().unwrap().iter();
        for (status, response) in responses.filter(|(status, _)| status.as_str() < "300") {
            let content = &response["content"];
            assert!(
                content.is_null() || has_example(&document, content),
                "{id} {status} has no example"
            );
        }
        if let Some(body) =
            operation["requestBody"]["content"]["application/json"]["schema"]["$ref"].as_str()
        {
            let schema = document.pointer(&body[1..]).unwrap();
            assert!(
                schema["example"].is_object() || schema["examples"].is_array(),
                "{id} has no example"
            );
        }
    }
}

#[tokio::test]
async fn the_service_shows_the_document_with_files_of_its_own() {
    let app = without_worker().start().await;
    let nobody = app.client(None);
    assert!(nobody.get("/openapi.json").await.text == generated().await);
    assert_eq!(nobody.get("/docs").await.headers["location"], "/docs/");

    let page = nobody.get("/docs/").await.text;
    let files = ["src=\"", "href=\""].map(|attribute| page.split(attribute).skip(1));
    for file in files.into_iter().flatten() {
        let file = file.split('"').next().unwrap();
        assert_eq!(
            nobody.get(&format!("/docs/{file}")).await.status,
            200,
            "{file}"
        );
    }
    let setup = nobody.get("/docs/swagger-initializer.js").await.text;
    assert!(
        setup.contains(r#""validatorUrl": "none""#) && !setup.contains("://"),
        "{setup}"
    );
}
